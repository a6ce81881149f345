//! `tengen import`, `export` and `remove`, with a server running and without.

use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use crate::harness::{Browser, Game, Server, patiently, tengen};

/// Whether the command succeeded, its output and its messages.
async fn run(data: &Path, arguments: &[&str]) -> (bool, String, String) {
    let mut command = tengen();
    command.current_dir(data.parent().unwrap()).args(arguments).arg("--data").arg(data);
    let output = patiently("the command's end", command.output()).await.unwrap();
    let [out, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.success(), out, messages)
}

/// More different games than one batch holds.
fn many_games() -> String {
    let point = |n: u32| format!("{}{}", char::from(b'a' + (n % 15) as u8), 1 + n / 15);
    (0..700).map(|n| format!("o15 {} {}\n", point(n % 100), point(100 + n / 100))).collect()
}

/// Enough for the prints of some to be written, while those of the others wait in memory.
#[tokio::test]
async fn every_game_of_a_large_import_is_known_after_a_kill_until_it_is_removed() {
    let mut server = Server::start().await;
    let data = server.data();
    let game = |n: u32| {
        let [x, y, z] = [n % 15, n / 15 % 15, n / 225].map(|line| char::from(b'a' + line as u8));
        format!("(;GM[4]SZ[20]PB[{}];B[{x}{y}];W[t{z}])", ["Lan", "Bo"][n as usize % 2])
    };
    std::fs::write(data.with_file_name("all.sgf"), String::from_iter((0..3200).map(game))).unwrap();
    let import = async || run(&data, &["import", "all.sgf"]).await.1;
    assert_eq!(import().await, "all.sgf: 3200 games added, 0 already there\n");
    let mut database = server.database_in("archive.db").await;
    let written = sqlx::query_scalar("SELECT count(*) FROM prints").fetch_one(&mut database).await;
    assert!((1..3200).contains(&written.unwrap()));
    assert_eq!(import().await, "all.sgf: 0 games added, 3200 already there\n");
    server.kill().await;
    server.restart().await;
    assert!(run(&data, &["remove", "--player", "lan", "--yes"]).await.0);
    assert_eq!(import().await, "all.sgf: 1600 games added, 1600 already there\n");
}

/// Each file is a batch, and after 64 of those the host's games are known by a filter in memory.
#[tokio::test]
async fn games_are_known_again_however_they_came_while_the_host_imports() {
    let mut server = Server::start().await;
    let data = server.data();
    let write = |name: &str, text: String| std::fs::write(data.with_file_name(name), text).unwrap();
    let save = |updated: u32| {
        json!({"id": "g", "size": 15, "updatedAt": updated, "nodes": [[0, updated, 0]]}).to_string()
    };
    std::fs::create_dir(data.with_file_name("files")).unwrap();
    for (number, game) in many_games().lines().take(70).enumerate() {
        std::fs::write(data.with_file_name("files").join(number.to_string()), game).unwrap();
    }
    write("many", many_games());
    let import = async |name| run(&data, &["import", name]).await.1;
    for known in [70, 700] {
        import("files").await;
        assert_eq!(
            import("many").await,
            format!("many: {} games added, {known} already there\n", 700 - known)
        );
        assert_eq!(import("many").await, "many: 0 games added, 700 already there\n");
        if known == 70 {
            server.kill().await;
            server.restart().await;
        }
    }
    for updated in [1, 2] {
        write("save", save(updated));
        import("save").await;
    }
    // The moves of the save that replaced the first, with nothing else to know it by.
    write("typed", "c15".to_owned());
    assert_eq!(import("typed").await, "typed: 0 games added, 1 already there\n");
}

#[tokio::test]
async fn commands_work_beside_a_server_and_after_its_end() {
    let mut server = Server::start().await;
    let (data, visitor) = (server.data(), Browser::new(&server).await);
    let write = |name, text: &str| std::fs::write(data.with_file_name(name), text).unwrap();
    write("many.txt", &many_games());
    write("two.sgf", "(;GM[4]PB[Lan];B[hh])\n(;GM[4]SZ[15];B[zz])");

    let (succeeded, out, messages) =
        run(&data, &["import", "missing", "two.sgf", "many.txt"]).await;
    assert!(!succeeded);
    assert_eq!(
        out,
        "two.sgf: 1 game added, 0 already there\nmany.txt: 700 games added, 0 already there\n"
    );
    for expected in
        ["cannot open missing", "two.sgf: game 2: line 2", "700 games: note:", "2 faults"]
    {
        assert!(messages.contains(expected), "{messages}");
    }
    let lans = visitor.ids(&server, "player=lan").await;
    let (_, one, _) =
        run(&data, &["export", &format!("{}/g/{}?move=1", server.url, lans[0]), "--to", "sgf"])
            .await;
    assert!(one.contains("PB[Lan]"), "{one}");
    assert_eq!(run(&data, &["export", "--player", "lan", "--to", "sgf"]).await.1, one);

    let mut unlisted = Game::start(&server).await;
    unlisted.play(1, json!({"type": "resign"})).await;
    server.kill().await;
    let count = |json: &str| serde_json::from_str::<Vec<Value>>(json).unwrap().len();
    assert_eq!(count(&run(&data, &["export"]).await.1), 701);
    let (_, everything, _) = run(&data, &["export", "--all"]).await;
    assert_eq!(count(&everything), 702);
    write("all.json", &everything);
    let (succeeded, out, _) = run(&data, &["import", "all.json"]).await;
    assert_eq!((succeeded, &*out), (true, "all.json: 0 games added, 702 already there\n"));

    server.restart().await;
    assert!(run(&data, &["import", "many.txt"]).await.1.contains("0 games added"));
    let (succeeded, _, messages) = run(&data, &["export", "no-such-game"]).await;
    assert!(!succeeded && messages.contains("no such game"), "{messages}");
}

#[tokio::test]
async fn the_host_removes_games_by_id_or_by_filter_from_a_rebuilt_index() {
    let mut server = Server::start().await;
    let (data, visitor) = (server.data(), Browser::new(&server).await);
    std::fs::write(data.with_file_name("many.txt"), many_games()).unwrap();
    run(&data, &["import", "many.txt", "--rules", "standard"]).await;
    visitor.import(&server, "", "(;GM[4]GN[Rude];B[hh])(;GM[4]RU[1]GN[Private];B[aa])").await;
    let rude = &visitor.ids(&server, "mine=true&q=rude").await[0];
    visitor.patch(&server, &format!("/api/games/{rude}"), json!({"published": true})).await;

    server.kill().await;
    let another_version = sqlx::query(
        "UPDATE search_version SET value = 0; UPDATE entries SET terms = '{}';
         INSERT INTO search (rowid, tokens) VALUES (1, 'p::standard::')",
    );
    another_version.execute(&mut server.database_in("archive.db").await).await.unwrap();
    server.restart().await;
    assert!(server.log().contains("index is being built anew"), "{}", server.log());

    let (succeeded, _, messages) = run(&data, &["remove", rude, "missing"]).await;
    assert!(!succeeded && messages.contains("no game \"missing\""), "{messages}");
    let (succeeded, _, messages) = run(&data, &["remove", "--rules", "standard"]).await;
    assert!(!succeeded && messages.contains("would remove 700 games"), "{messages}");
    let (_, out, _) = run(&data, &["remove", "--rules", "standard", "--yes"]).await;
    assert_eq!(out, "700 games removed\n");
    assert_eq!(visitor.ids(&server, "").await, [rude.as_str()]);
    let link = format!("{}/g/{rude}", server.url);
    assert_eq!(run(&data, &["remove", &link]).await.1, "1 game removed\n");
    assert_eq!(visitor.get(&server, &format!("/api/games/{rude}")).await.status, 404);
    assert_eq!(visitor.games(&server, "mine=true").await[0]["name"], "Private");
    assert_eq!(run(&data, &["remove", "--all", "--yes"]).await.1, "1 game removed\n");
    assert!(run(&data, &["import", "many.txt"]).await.1.contains("700 games added"));
}

#[tokio::test]
async fn an_export_follows_what_changes_while_it_runs() {
    let server = Server::start().await;
    let (data, visitor) = (server.data(), Browser::new(&server).await);
    let import = async |text: &str| {
        std::fs::write(data.with_file_name("file"), text).unwrap();
        assert!(run(&data, &["import", "file"]).await.0);
    };
    let save = |id: &str, created: u64, updated: u64| json!({"id": id, "size": 15, "createdAt": created, "updatedAt": updated, "nodes": []});
    import(&many_games()).await;
    visitor.import(&server, "", "(;GM[4]GN[Withdrawn];B[hh])").await;
    let withdrawn = format!("/api/games/{}", visitor.ids(&server, "mine=true").await[0]);
    visitor.patch(&server, &withdrawn, json!({"published": true})).await;
    // Each of these is a batch that fills the pipe, so the export waits within its first page.
    let large = |at| format!("(;GM[4]GN[{at}];B[{at}]LB[aa:{}])", "x".repeat(2 << 20));
    import(&["aa", "bb", "cc"].map(large).concat()).await;
    import(&json!([save("rises", 1, 1), save("sinks", 0, 1)]).to_string()).await;

    let mut export = tengen();
    let mut export =
        export.args(["export", "--data"]).arg(&data).stdout(Stdio::piped()).spawn().unwrap();
    let mut out = export.stdout.take().unwrap();
    let mut file = vec![patiently("the first byte", out.read_u8()).await.unwrap()];
    visitor.patch(&server, &withdrawn, json!({"published": false})).await;
    import(&json!([save("rises", 0, 2), save("sinks", 1, 2)]).to_string()).await;
    patiently("the export's end", out.read_to_end(&mut file)).await.unwrap();
    let file = String::from_utf8(file).unwrap();
    let times = ["Withdrawn", "rises", "sinks", "\"nodes\""].map(|text| file.matches(text).count());
    assert_eq!(times, [0, 1, 1, 705]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_folder_is_imported_by_name_without_its_hidden_files_or_the_data() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    for inner in ["b", ".git", "empty"] {
        std::fs::create_dir(folder.path().join(inner)).unwrap();
    }
    for (name, text) in
        [("c.txt", "h8 h8"), ("b/Deep.txt", "h8 i9"), ("a.txt", "a1 b2"), (".git/x", "c3 d4")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let (succeeded, out, messages) = run(&data, &["import", "."]).await;
    let line = |name| format!("./{name}.txt: 1 game added, 0 already there\n");
    assert_eq!((succeeded, out), (true, ["a", "b/Deep", "c"].map(line).concat()), "{messages}");
    assert!(messages.contains("c.txt: game 1: note: Move 2 breaks a rule"), "{messages}");
    assert!(run(&data, &["export", "--to", "sgf"]).await.1.contains("GN[Deep]"));
    let (succeeded, _, messages) = run(&data, &["import", "empty"]).await;
    assert!(!succeeded && messages.contains("empty: the folder has no file"), "{messages}");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_socket_is_the_owners_and_serves_a_folder_with_a_long_path() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("deep".repeat(40));
    std::fs::write(folder.path().join("one.txt"), "h8 i9").unwrap();
    let mut serve = tengen();
    serve.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(&data);
    let mut server = serve.stdout(Stdio::piped()).spawn().unwrap();
    patiently("the start", server.stdout.as_mut().unwrap().read_u8()).await.unwrap();

    assert_eq!(
        run(&data, &["import", "one.txt"]).await.1,
        "one.txt: 1 game added, 0 already there\n"
    );
    assert_eq!(data.join("control").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

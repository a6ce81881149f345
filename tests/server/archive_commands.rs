//! `tengen import` and `tengen export`, with a server running and without.

use std::path::Path;

use serde_json::{Value, json};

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

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_socket_is_the_owners_and_serves_a_folder_with_a_long_path() {
    use std::os::unix::fs::PermissionsExt;
    use tokio::io::AsyncReadExt;

    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("deep".repeat(40));
    std::fs::write(folder.path().join("one.txt"), "h8 i9").unwrap();
    let mut serve = tengen();
    serve.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(&data);
    let mut server = serve.stdout(std::process::Stdio::piped()).spawn().unwrap();
    patiently("the start", server.stdout.as_mut().unwrap().read_u8()).await.unwrap();

    assert_eq!(
        run(&data, &["import", "one.txt"]).await.1,
        "one.txt: 1 game added, 0 already there\n"
    );
    assert_eq!(data.join("control").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

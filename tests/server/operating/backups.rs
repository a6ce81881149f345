//! `tengen backup`.

use std::cell::Cell;

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::query;

use super::*;

async fn restored(backup: &Path) -> TempDir {
    let (folder, data) = new_folder();
    done(&data, &["restore", backup.to_str().unwrap()]).await;
    folder
}

#[tokio::test]
async fn a_backup_of_a_running_server_holds_all_and_needs_no_lock() {
    let server = Server::start().await;
    let data = server.data();
    let (mut game, [black, _]) = seated(&server, ["Hà", "민준"], json!({})).await;
    let archived = resign_and_rematch(&server, &mut game).await;
    let (study_id, mut socket) = study(&server, &black, &archived).await;
    comment(&mut socket, 1, "Not yet folded").await;
    // The next game that ends has to wait in the outbox.
    let mut locks = [server.database_in("archive.db").await, server.database().await];
    query("BEGIN IMMEDIATE").execute(&mut locks[0]).await.unwrap();
    let waiting = resign_and_rematch(&server, &mut game).await;
    let view = game.room.view(&server).await;
    query("BEGIN IMMEDIATE").execute(&mut locks[1]).await.unwrap();

    let said = done(&data, &["backup", "all.tar.gz"]).await;
    assert!(said.starts_with("Backed up to all.tar.gz ("), "{said}");
    let backup = data.with_file_name("all.tar.gz");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&backup.metadata().unwrap()) & 0o777, 0o600);
    assert_eq!(names_in(data.parent().unwrap()), ["all.tar.gz", "data", "log"]);

    let copy = serve(restored(&backup).await).await;
    let mut game = Game::connect(&copy, game.room, game.white_token).await;
    assert_eq!(game.room.view(&copy).await["game"], view["game"]);
    assert_eq!(black.ids(&copy, "mine=true&kind=played").await, [waiting, archived]);
    let record = enter_study(&copy, &black, &study_id).await.welcome["record"].take();
    assert_eq!(record["nodes"][1]["comment"], "Not yet folded");
    game.play(0, json!({"type": "resign"})).await;
}

#[tokio::test]
async fn backups_taken_while_games_end_lose_none_and_double_none() {
    let server = Server::start().await;
    let (data, is_over) = (server.data(), Cell::new(false));
    let mut games = join_all([(); 4].map(|()| Game::start(&server))).await;
    resign_and_rematch(&server, &mut games[0]).await;
    let play = join_all(games.iter_mut().map(async |game| {
        while !is_over.get() {
            resign_and_rematch(&server, game).await;
        }
    }));
    let names = ["a", "b", "c", "d"];
    let back_up = async {
        for name in names {
            done(&data, &["backup", name]).await;
        }
        is_over.set(true);
    };
    tokio::join!(play, back_up);

    for name in names {
        let folder = restored(&data.with_file_name(name)).await;
        let data = folder.path().join("data");
        // Like a server, an export first takes in the games that were on their way.
        done(&data, &["export", "--all", "--to", "sgf"]).await;
        let ended = sql(
            &data.join("tengen.db"),
            r#"SELECT upper(replace((SELECT id FROM games WHERE room = log.room
                   AND first_seq <= seq ORDER BY first_seq DESC), '-', ''))
               FROM log WHERE events LIKE '%"scored"%' ORDER BY 1"#,
        )
        .await;
        let archived = "SELECT hex(id) FROM entries ORDER BY 1";
        assert_eq!(sql(&data.join("archive.db"), archived).await, ended);
    }
}

#[tokio::test]
async fn a_backup_passes_through_pipes_and_leaves_a_stopped_servers_files_alone() {
    let mut server = Server::start().await;
    let data = server.data();
    let mut game = Game::start(&server).await;
    game.turn(1, 7).await;
    stop(&mut server).await;
    let before = files(&data);
    let missing = data.join("no such folder");
    let mut backup = command(&data, &["backup", "-"]);
    let sent = output(backup.env("TMPDIR", &missing).env("SQLITE_TMPDIR", &missing)).await;
    assert_eq!((sent.status.success(), text(sent.stderr)), (true, String::new()));
    assert!(files(&data) == before, "{:?}", names_in(&data));

    let (folder, copy) = new_folder();
    std::fs::write(folder.path().join("sent"), sent.stdout).unwrap();
    let input = std::fs::File::open(folder.path().join("sent")).unwrap();
    let said = text(output(command(&copy, &["restore", "-"]).stdin(input)).await.stdout);
    assert!(said.starts_with("Restored the backup of 20") && said.lines().count() == 1, "{said}");
    let stones: Value = game.room.view(&serve(folder).await).await["game"]["stones"].take();
    assert_eq!(stones, json!([[180], [7]]));
}

#[tokio::test]
async fn a_backup_replaces_only_a_backup_and_never_by_a_damaged_one() {
    let mut server = Server::start().await;
    let (data, folder) = (server.data(), server.data().with_file_name("nightly"));
    Room::create(&server).await;
    stop(&mut server).await;
    assert_says(&refused(&data, &["backup", "nightly/"]).await, &["there is no folder", "nightly"]);
    assert_says(&refused(&data, &["backup", "data/tengen.db"]).await, &["is not a backup"]);
    std::fs::create_dir(&folder).unwrap();
    assert_says(&refused(&folder, &["backup"]).await, &["there is no data of Tengen's in"]);

    // What a killed backup has left goes with the next.
    std::fs::create_dir(folder.join(".tengen-scratch-killed")).unwrap();
    std::fs::write(folder.join(".tengen-scratch-killed/lock"), "").unwrap();
    done(&data, &["backup", "nightly"]).await;
    let [name] = &names_in(&folder)[..] else { panic!("{:?}", names_in(&folder)) };
    assert!(name.starts_with("tengen-20") && name.ends_with("Z.tar.gz"), "{name}");
    let again = ["backup", &format!("nightly/{name}")];
    done(&data, &again).await;

    let good = files(&folder);
    checks::damage_page_of(&data.join("tengen.db"), "updates").await;
    assert_says(&refused(&data, &again).await, &["no backup was made", "tengen.db is damaged"]);
    assert!(files(&folder) == good);
}

//! A data folder that is not the server's alone, or not its to write, and what a stop leaves in it.

use serde_json::json;
use sqlx::query;

use super::*;

#[tokio::test]
async fn a_second_server_is_refused_and_disturbs_neither_play_nor_commands() {
    let server = Server::start().await;
    let (data, mut game) = (server.data(), Game::start(&server).await);
    let said = refused(&data, &["serve", "--listen", "127.0.0.1:0"]).await;
    assert_says(&said, &["another server is using the data folder", data.to_str().unwrap()]);
    game.turn(1, 7).await;
    assert_says(&done(&data, &["export"]).await, &["No game matches"]);
}

/// The rooms' database has the same test among those of durability.
#[tokio::test]
async fn both_databases_are_in_wal_mode_and_a_locked_archive_is_reported() {
    let server = Server::start().await;
    for database in ["tengen.db", "archive.db"] {
        assert_eq!(sql(&server.data().join(database), "PRAGMA journal_mode").await, ["wal"]);
    }
    let (mut game, [black, _]) = seated(&server, ["Hà", "Lan"], json!({})).await;
    let id = resign_and_rematch(&server, &mut game).await;
    let (_, mut socket) = study(&server, &black, &id).await;
    let mut other_program = server.database_in("archive.db").await;
    query("BEGIN IMMEDIATE").execute(&mut other_program).await.unwrap();
    let edit = json!({"type": "comment", "node": 0, "text": "Hm"});
    assert_eq!(socket.refusal_of(edit).await, "storage_failed");
    query("ROLLBACK").execute(&mut other_program).await.unwrap();
    comment(&mut socket, 0, "Hm").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_folder_that_cannot_be_written_is_named_with_the_uid_and_the_fix() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let (folder, data, _) = old_databases::copy_of("rooms-3-archive-2");
    let set_mode =
        |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    set_mode(folder.path(), 0o755);
    // Root can write anything, so it has another user run the program, from where that one can.
    let is_root = data.metadata().unwrap().uid() == 0;
    let uid = if is_root { 65534 } else { data.metadata().unwrap().uid() };
    let (built, program) = (env!("CARGO_BIN_EXE_tengen"), folder.path().join("tengen"));
    if fs::hard_link(built, &program).is_err() {
        assert!(Command::new("cp").arg(built).arg(&program).status().await.unwrap().success());
    }
    let run = async |data: &Path, arguments: &[&str]| {
        let mut command = Command::new(&program);
        command.env_clear().args(arguments).arg("--data").arg(data).kill_on_drop(true);
        if is_root {
            command.uid(uid).gid(uid);
        }
        let Output { status, stderr, .. } = output(&mut command).await;
        (status.success(), text(stderr))
    };
    let (serve, user) = (["serve", "--listen", "127.0.0.1:0"], format!("uid {uid} cannot write"));
    let shown = data.to_str().unwrap();
    let fix = if is_root {
        format!("chown -R {uid}:{uid} '{shown}'")
    } else {
        format!("chmod -R u+rwX '{shown}'")
    };

    ["tengen.db", "archive.db"].into_iter().for_each(|file| set_mode(&data.join(file), 0o444));
    set_mode(&data, 0o555);
    assert_says(&run(&data, &serve).await.1, &[&format!("{shown}: {user} it:"), &fix]);
    assert_says(&run(&data.join("new"), &serve).await.1, &[&user, &format!("install -d -o {uid}")]);
    // It can still be checked.
    assert_eq!(run(&data, &["check"]).await, (true, String::new()));

    set_mode(&data, 0o777);
    assert_says(&run(&data, &serve).await.1, &[&format!("{user} {shown}/tengen.db:"), &fix]);

    // What cannot be read is not called damage.
    let archive = data.join("archive.db");
    for (closed, mode) in [(&archive, 0o444), (&data, 0o777)] {
        set_mode(closed, 0);
        for command in ["check", "backup"] {
            let (_, said) = run(&data, &[command]).await;
            assert_says(&said, &[&format!("uid {uid} cannot read {}:", closed.display()), &fix]);
            assert!(!said.contains("fault") && !said.contains("file:"), "{said}");
        }
        set_mode(closed, mode);
    }

    // What root restores into a user's folder is that user's.
    done(&data, &["backup", "backup"]).await;
    std::os::unix::fs::chown(&data, Some(uid), None).unwrap();
    done(&data, &["restore", "backup"]).await;
    let (succeeded, said) = run(&data, &["compact"]).await;
    assert!(succeeded, "{said}");
}

#[tokio::test]
async fn a_clean_stop_and_a_command_leave_each_database_as_one_file() {
    let mut server = Server::start().await;
    let data = server.data();
    let (mut game, [black, _]) = seated(&server, ["Hà", "Lan"], json!({})).await;
    resign_and_rematch(&server, &mut game).await;
    let is_folded = || !names_in(&data).iter().any(|name| name.contains(".db-"));
    // A slow disk may need more than the time that one stop has.
    eventually("a stop with no log left", async || {
        games_by_position(&server, &black, "size=19&black=180&mine=true").await;
        assert!(data.join("positions.db-wal").exists() && server.terminate().await.success());
        let was_folded = is_folded();
        if !was_folded {
            server.restart().await;
        }
        was_folded
    })
    .await;
    eventually("a command with no log left", async || {
        done(&data, &["compact"]).await;
        is_folded()
    })
    .await;
}

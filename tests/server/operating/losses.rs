//! A database that is lost or damaged, and one that has only yet to be made.

use std::fs;

use super::old_databases::{copy_of, copy_of_current};
use super::*;

const SERVE: &[&str] = &["serve", "--listen", "127.0.0.1:0"];

#[tokio::test]
async fn a_lost_database_is_refused_until_it_is_given_up() {
    for (lost, is_emptied) in
        [("tengen.db", false), ("tengen.db", true), ("archive.db", false), ("archive.db", true)]
    {
        let (_folder, data, _) = copy_of_current();
        let (path, sound) = (data.join(lost), done(&data, &["check"]).await);
        assert_says(&refused(&data, &["recreate"]).await, &["no database", "is lost"]);
        if is_emptied { fs::write(&path, "") } else { fs::remove_file(&path) }.unwrap();
        fs::write(data.join(format!("{lost}-wal")), "its last commits").unwrap();
        let before = files(&data);
        for command in [SERVE, &["backup"], &["import", "-"], &["compact"], &["check"]] {
            let advice = [lost, "missing or empty", "`tengen restore FILE`", "`tengen recreate`"];
            assert_says(&refused(&data, command).await, &advice);
            assert!(files(&data) == before, "{command:?}: {:?}", names_in(&data));
        }

        assert_eq!(done(&data, &["recreate"]).await, format!("Made an empty {}\n", path.display()));
        let other = sound.lines().find(|line| !line.starts_with(lost)).unwrap();
        assert_says(&done(&data, &["check"]).await, &[other, &format!("{lost}: 0 ")]);
        // That held for one loss alone.
        fs::remove_file(&path).unwrap();
        assert_says(&refused(&data, SERVE).await, &["missing or empty"]);
    }
}

#[tokio::test]
async fn the_loss_of_both_is_seen_and_a_restore_mends_it() {
    let mut server = Server::start().await;
    let (data, room) = (server.data(), Room::create(&server).await);
    done(&data, &["backup", "backup"]).await;
    server.kill().await;
    for name in names_in(&data).iter().filter(|name| name.contains(".db")) {
        fs::remove_file(data.join(name)).unwrap();
    }
    for command in [SERVE, &["backup", "backup"], &["check"]] {
        assert_says(&refused(&data, command).await, &["tengen.db and ", "archive.db are missing"]);
    }
    done(&data, &["restore", "backup"]).await;
    server.restart().await;
    assert_eq!(room.view(&server).await["seq"], 1);
}

#[cfg(unix)]
#[tokio::test]
async fn a_first_start_or_an_upgrade_that_ended_before_the_archive_was_made_is_finished() {
    let (old_folder, old_data, _) = copy_of("rooms-1-archive-0");
    for (folder, data) in [new_folder(), (old_folder, old_data)] {
        fs::create_dir_all(&data).unwrap();
        // No archive can be made there, so the start ends between the two.
        std::os::unix::fs::symlink("nowhere/archive.db", data.join("archive.db")).unwrap();
        assert_says(&refused(&data, SERVE).await, &["cannot open", "archive.db"]);
        fs::remove_file(data.join("archive.db")).unwrap();
        assert!(old_databases::versions(&data).await[0] > 1);
        done(&data, &["check"]).await;
        Room::create(&serve(folder).await).await;
    }
}

#[tokio::test]
async fn a_damaged_database_is_refused_with_the_commands_that_help() {
    for damaged in ["tengen.db", "archive.db"] {
        let (_folder, data, _) = copy_of_current();
        checks::damage_page_of(&data.join(damaged), "_sqlx_migrations").await;
        for command in [SERVE, &["export"], &["backup"]] {
            let advice = [damaged, "malformed", "`tengen check`", "`tengen restore FILE`"];
            assert_says(&refused(&data, command).await, &advice);
        }
    }
}

//! Data of another version: newer is refused, and older is backed up before it is migrated.

use std::fs;
use std::time::{Duration, SystemTime};

use serde_json::json;

use super::old_databases::{copy_of, versions};
use super::*;

pub const NEWER: &str =
    "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                         VALUES (999, 'from the future', true, x'00', 0)";
const OLD: &str = "rooms-2-archive-1";
const SERVE: &[&str] = &["serve", "--listen", "127.0.0.1:0"];

#[tokio::test]
async fn a_newer_database_is_refused_by_every_command_and_nothing_is_touched() {
    let commands: [&[&str]; 9] = [
        SERVE,
        &["import", "-"],
        &["export"],
        &["remove", "--all", "--yes"],
        &["remove-room", "--abandoned", "1", "--yes"],
        &["remove-name", "Lan", "--yes"],
        &["compact"],
        &["backup"],
        &["check"],
    ];
    for newer in ["tengen.db", "archive.db"] {
        // The other database is old, and would be migrated.
        let (_folder, data, _) = copy_of(OLD);
        sql(&data.join(newer), &format!("PRAGMA journal_mode = delete; {NEWER}")).await;
        let before = (names_in(&data), files(&data));
        for command in commands {
            assert_says(
                &refused(&data, command).await,
                &[newer, "a newer version", "999", "restore"],
            );
            assert!(
                (names_in(&data), files(&data)) == before,
                "{command:?}: {:?}",
                names_in(&data)
            );
        }
    }
}

#[tokio::test]
async fn a_newer_version_that_was_killed_is_seen_in_its_log_and_a_restore_goes_back() {
    let mut server = Server::start().await;
    let data = server.data();
    let room = Room::create(&server).await;
    done(&data, &["backup", "backup"]).await;
    sql(&data.join("tengen.db"), NEWER).await;
    server.kill().await;
    for index in [None, Some("tengen.db-shm")] {
        index.inspect(|index| fs::remove_file(data.join(index)).unwrap());
        let before = files(&data);
        for command in [SERVE, &["check"]] {
            assert_says(&refused(&data, command).await, &["a newer version"]);
            assert!(files(&data) == before, "{command:?} without {index:?}");
        }
    }

    let mut newer = files(&data);
    newer.remove("tengen.lock");
    let said = done(&data, &["restore", "backup"]).await;
    assert!(files(Path::new(said.split_once(" is in ").unwrap().1.trim_end())) == newer);
    server.restart().await;
    assert_eq!(room.view(&server).await["seq"], 1);
}

#[tokio::test]
async fn a_migration_is_preceded_by_a_backup_and_the_latest_three_are_kept() {
    let (folder, data, contents) = copy_of(OLD);
    let backups = data.join("backups");
    fs::create_dir(&backups).unwrap();
    for (days, name) in
        (1..).zip(["before-upgrade-b", "before-upgrade-c", "before-upgrade-a", "mine"])
    {
        let made = SystemTime::now() - Duration::from_secs(days * 86_400);
        fs::File::create(backups.join(name)).unwrap().set_modified(made).unwrap();
    }
    let mut server = serve(folder).await;
    let kept = ["before-upgrade-2-1.tar.gz", "before-upgrade-b", "before-upgrade-c", "mine"];
    assert_eq!(names_in(&backups), kept);
    assert_says(&server.log(), &[kept[0]]);
    let made = files(&backups);
    server.kill().await;
    server.restart().await;
    server.kill().await;
    assert!(files(&backups) == made);

    done(&data, &["restore", &format!("data/backups/{}", kept[0])]).await;
    assert_eq!(versions(&data).await, [2, 1]);
    server.restart().await;
    let view = server.get(&format!("/api/rooms/{}", contents["in_play"])).await.body;
    assert_eq!(view["game"]["stones"], json!([[8, 180], [7]]));
}

#[tokio::test]
async fn nothing_is_migrated_if_the_backup_cannot_be_written() {
    let (_folder, data, _) = copy_of(OLD);
    fs::write(data.join("backups"), "a file in the folder's place").unwrap();
    let before = files(&data);
    for command in [SERVE, &["export"]] {
        assert_says(&refused(&data, command).await, &["nothing has been changed", "backups"]);
        let mut after = files(&data);
        after.remove("tengen.lock");
        assert!(after == before, "{:?}", names_in(&data));
    }
}

#[tokio::test]
async fn another_programs_database_is_refused_and_left_alone() {
    let (_folder, data) = new_folder();
    fs::create_dir(&data).unwrap();
    sql(&data.join("archive.db"), "CREATE TABLE recipes (name)").await;
    let before = fs::read(data.join("archive.db")).unwrap();
    assert_says(&refused(&data, SERVE).await, &["archive.db", "some other program"]);
    assert_eq!(names_in(&data), ["archive.db", "tengen.lock"]);
    assert!(fs::read(data.join("archive.db")).unwrap() == before);
}

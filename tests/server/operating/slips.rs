//! Commands that are nearly right, and what they say to do.

use serde_json::json;

use super::old_databases::{copy_of, copy_of_current};
use super::*;

#[tokio::test]
async fn flags_may_come_before_the_command() {
    let (folder, data, _) = copy_of_current();
    std::fs::rename(data, folder.path().join("check")).unwrap();
    for words in [&["--data", "check", "check"][..], &["--data=check", "check"]] {
        let checked = output(tengen().current_dir(&folder).args(words)).await;
        assert!(checked.status.success(), "{checked:?}");
        assert_says(&text(checked.stdout), &["archive.db: ", "0 faults"]);
    }
    let wrong = output(tengen().args(["--max-rooms", "1", "check"])).await;
    assert_eq!(wrong.status.code(), Some(2));
    assert_says(&text(wrong.stderr), &["--max-rooms"]);
}

#[tokio::test]
async fn a_room_and_a_game_each_name_the_command_that_removes_them() {
    let server = Server::start().await;
    let (mut game, _) = seated(&server, ["Hà", "Lan"], json!({})).await;
    let played = format!("{}/g/{}", server.url, resign_and_rematch(&server, &mut game).await);
    let (data, room) = (server.data(), format!("{}/r/{}", server.url, game.room.id));
    assert_says(&refused(&data, &["remove", &room]).await, &["`tengen remove-room`"]);
    assert_says(&refused(&data, &["remove-room", &played]).await, &["`tengen remove`"]);
    assert_eq!(done(&data, &["remove", &played]).await, "1 game removed\n");
}

#[tokio::test]
async fn the_copies_in_a_data_folder_are_named_by_a_removal_and_can_be_restored() {
    let (_folder, data, _) = copy_of("rooms-3-archive-2");
    assert_says(&refused(&data, &["backup", "nowhere/file"]).await, &["`tengen backup - > FILE`"]);
    done(&data, &["backup", "backup"]).await;
    let said = done(&data, &["restore", "backup"]).await;
    let aside = said.split_once(" is in ").unwrap().1.trim_end();
    let said = done(&data, &["remove-name", "Lan", "--yes"]).await;
    assert_says(&said, &["/backups may still hold", &format!("{aside} may still hold")]);

    let advice = format!("`tengen backup FILE --data '{aside}'`");
    assert_says(&refused(&data, &["restore", aside]).await, &["is a folder", &advice]);
    assert_says(&refused(&data, &["restore", "data/backups"]).await, &["Name a file"]);
}

//! `tengen check`.

use std::fs;

use serde_json::json;

use super::*;

/// Overwrites the head of a table's first page, in a database that nothing has open.
pub async fn damage_page_of(database: &Path, table: &str) {
    let start = format!(
        "SELECT format('%d', (rootpage - 1) * page_size) FROM sqlite_schema, pragma_page_size
         WHERE name = '{table}'"
    );
    let start: usize = sql(database, &start).await[0].parse().unwrap();
    let mut bytes = fs::read(database).unwrap();
    bytes[start..start + 64].fill(0xff);
    fs::write(database, bytes).unwrap();
}

#[tokio::test]
async fn sound_data_passes_while_it_is_served_and_after_and_is_not_changed() {
    let mut server = Server::start().await;
    let data = server.data();
    let (mut game, [black, _]) = seated(&server, ["Hà", "Lan"], json!({})).await;
    let id = resign_and_rematch(&server, &mut game).await;
    let (_, mut socket) = study(&server, &black, &id).await;
    comment(&mut socket, 1, "Not yet folded").await;
    let sound = "tengen.db: 1 room, 5 updates, 0 faults\narchive.db: 1 game, 1 study, 0 faults\n";
    assert_eq!(done(&data, &["check"]).await, sound);

    // After a kill SQLite has to make the log's index anew, which holds no data.
    server.kill().await;
    let logged =
        || Vec::from_iter(files(&data).into_iter().filter(|file| !file.0.ends_with("-shm")));
    let before = logged();
    assert_eq!(done(&data, &["check"]).await, sound);
    assert!(logged() == before);

    server.restart().await;
    stop(&mut server).await;
    let before = files(&data);
    assert_eq!(done(&data, &["check"]).await, sound);
    assert!(files(&data) == before, "{:?}", names_in(&data));
}

#[tokio::test]
async fn each_damaged_room_game_and_study_is_named() {
    let mut server = Server::start().await;
    let data = server.data();
    let (mut rooms, mut games) = (Vec::new(), Vec::new());
    for _ in 0..7 {
        let mut game = Game::start(&server).await;
        game.turn(1, 7).await;
        games.push(resign_and_rematch(&server, &mut game).await);
        rooms.push(game.room.id);
    }
    let (study_id, _) = study(&server, &Browser::new(&server).await, &games[6]).await;
    stop(&mut server).await;
    // All but the last of these faults are in a game that loading its room does not read.
    let damage = r#"
        UPDATE recent_updates SET events = 'not JSON' WHERE room = 1 AND seq = 3;
        UPDATE recent_updates SET events = '[{"type":"placed","side":1,"at":9999}]' WHERE room = 2 AND seq = 3;
        DELETE FROM recent_updates WHERE room = 3 AND seq = 4;
        DELETE FROM games WHERE room = 4 AND first_seq = 1;
        INSERT INTO ended_games VALUES (1, 5, 5, 'public', '[', '[]');
        DELETE FROM seats WHERE room = 6 AND seat = 1"#;
    sql(&data.join("tengen.db"), damage).await;
    let damage = r#"
        UPDATE entries SET head = '{' WHERE key = 1;
        UPDATE entries SET tree = x'00ff3f' WHERE key = 2;
        UPDATE entries SET digest = '7' WHERE key = 3;
        INSERT INTO study_edits VALUES (8, 1, '{"type":"commented","node":999,"text":"x"}');
        DELETE FROM shelves WHERE key <> 0"#;
    sql(&data.join("archive.db"), damage).await;

    let said = refused(&data, &["check"]).await;
    let faults = [
        "tengen.db: 1 reference of tokens to a missing row of seats".to_owned(),
        format!("tengen.db: room {}: update 3 is unreadable", rooms[0]),
        format!("tengen.db: room {}: update 3 does not fit its game", rooms[1]),
        format!("tengen.db: room {}: update 4 is missing", rooms[2]),
        format!("tengen.db: room {}: its list of games does not match", rooms[3]),
        format!("tengen.db: room {}: the game that ends at update 5 cannot be archived", rooms[4]),
        format!("tengen.db: room {}: its seats", rooms[5]),
        "archive.db: 1 reference of devices to a missing row of shelves".to_owned(),
        "archive.db: 1 reference of holdings to a missing row of shelves".to_owned(),
        format!("archive.db: game {}: an entry of the archive is damaged", games[0]),
        format!("archive.db: game {}: its record is unsound", games[1]),
        format!("archive.db: game {}: what lists and searches know", games[2]),
        format!("archive.db: study {study_id}: an edit does not fit"),
        "tengen: 13 faults".to_owned(),
    ];
    assert_eq!(said.lines().count(), faults.len(), "{said}");
    for (line, fault) in said.lines().zip(faults) {
        assert!(line.starts_with(&fault), "{fault:?} in {said}");
    }

    // A room that cannot be loaded can still be removed, and what `check` names is what that takes.
    done(&data, &["remove-room", &rooms[1], &rooms[4], &rooms[5]]).await;
    done(&data, &["remove", &games[0], &study_id]).await;
    assert_says(&refused(&data, &["check"]).await, &["tengen: 6 faults"]);
}

#[tokio::test]
async fn a_damaged_page_and_a_missing_or_foreign_file_are_faults() {
    let mut server = Server::start().await;
    let data = server.data();
    Room::create(&server).await;
    stop(&mut server).await;
    damage_page_of(&data.join("archive.db"), "devices").await;
    let said = refused(&data, &["check"]).await;
    assert!(said.starts_with("archive.db: ") && said.contains("page"), "{said}");

    fs::remove_file(data.join("archive.db")).unwrap();
    fs::write(data.join("tengen.db"), "a shopping list\n".repeat(100)).unwrap();
    let faults = ["tengen.db: file is not a database", "archive.db: it is missing", "2 faults"];
    assert_says(&refused(&data, &["check"]).await, &faults);
}

#[cfg(unix)]
#[tokio::test]
async fn a_killed_servers_data_is_read_whole_where_no_file_can_grow() {
    let mut server = Server::start().await;
    Game::start(&server).await.turn(1, 7).await;
    server.kill().await;
    let mut check = Command::new("sh");
    check.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" check --data "$1""#]);
    let checked = output(check.arg(env!("CARGO_BIN_EXE_tengen")).arg(server.data())).await;
    assert_eq!((checked.status.success(), text(checked.stderr)), (true, String::new()));
    assert_says(&text(checked.stdout), &["1 room, 4 updates, 0 faults"]);
}

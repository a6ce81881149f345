//! The host's removal of a room, a game and a name.

use reqwest::Method;
use serde_json::json;

use super::*;
use crate::harness::Answer;

/// The files of a data folder that hold a text, in capitals or not.
pub fn files_with(data: &Path, wanted: &str) -> Vec<String> {
    let holds =
        |bytes: &[u8]| String::from_utf8_lossy(&bytes.to_ascii_lowercase()).contains(wanted);
    files(data).into_iter().filter(|file| holds(&file.1)).map(|file| file.0).collect()
}

/// The search index stores a Latin word letter by letter, and the character that ends each of
/// these words whole.
#[track_caller]
pub fn assert_no_trace(data: &Path, word: &str) {
    let (latin, character) = word.split_at(word.len() - 4);
    assert_eq!([latin, character].map(|part| files_with(data, part)), [[""; 0]; 2]);
}

async fn page(server: &Server, path: &str) -> String {
    server.request(Method::GET, path).send().await.unwrap().text().await.unwrap()
}

#[tokio::test]
async fn a_removed_room_tells_everyone_and_leaves_every_list_and_the_files() {
    let server = Server::start().await;
    let data = server.data();
    let public = json!({"visibility": "public"});
    let (mut game, [black, _]) = seated(&server, ["Quixotry𠮷", "Lan"], public.clone()).await;
    let mut other = Game::with(&server, json!({"game": {"rules": "omok"}})).await;
    let played = resign_and_rematch(&server, &mut game).await;
    say(&mut game.black, json!({"text": "zymurgist𩸽"})).await;
    let mut live = Socket::connect(&server, "/api/live/ws").await;
    live.first(|now| now["playing"] == json!([game.room.id])).await;
    assert!(!files_with(&data, "zymurgist𩸽").is_empty());

    let link = format!("{}/r/{}#invite=x", server.url, game.room.id);
    assert_says(
        &refused(&data, &["remove-room", &link, "missing"]).await,
        &["no room \"missing\""],
    );
    let said = done(&data, &["remove-room", &link]).await;
    assert_says(&said, &["1 room removed\n", "The archive keeps 1 game", "--games"]);
    for socket in [&mut game.black, &mut game.white, &mut game.spectator] {
        assert_eq!(
            socket.first(|message| message["type"] == "refused").await["code"],
            "room_removed"
        );
        assert_eq!(socket.closed().await, Some(1008));
    }
    live.first(|now| now["playing"] == json!([])).await;
    assert_eq!(server.get(&game.room.path("")).await.refusal(), (404, "unknown_room"));
    assert_eq!(black.get(&server, "/api/my/rooms").await.body["rooms"], json!([]));
    assert_eq!(black.ids(&server, "mine=true").await, [played]);
    assert_eq!(files_with(&data, "zymurgist𩸽"), [""; 0]);
    other.turn(1, 7).await;

    assert_eq!(
        done(&data, &["remove-room", &link, "--games"]).await,
        "0 rooms and 1 game removed\n"
    );
    assert_eq!(black.ids(&server, "mine=true").await, [""; 0]);
    assert_no_trace(&data, "quixotry𠮷");
}

#[tokio::test]
async fn a_room_is_not_removed_before_its_finished_game_is_in_the_archive() {
    let mut server = Server::start().await;
    let data = server.data();
    let full =
        "CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT raise(FAIL, 'no room'); END";
    sql(&data.join("archive.db"), full).await;
    let (mut game, [black, _]) = seated(&server, ["Hà", "Lan"], json!({})).await;
    let played = resign_and_rematch(&server, &mut game).await;
    server.kill().await;
    assert_says(&refused(&data, &["remove-room", &game.room.id]).await, &["no room"]);

    sql(&data.join("archive.db"), "DROP TRIGGER full").await;
    assert_says(&done(&data, &["remove-room", &game.room.id]).await, &["1 room removed"]);
    server.restart().await;
    assert_eq!(black.ids(&server, "mine=true").await, [played]);
}

#[tokio::test]
async fn a_removed_name_leaves_all_that_shows_it_at_once_and_the_files() {
    let server = Server::start().await;
    let data = server.data();
    let public = json!({"visibility": "public"});
    let (mut game, [black, white]) = seated(&server, ["Quixotry𠮷", "Lan"], public).await;
    let played = resign_and_rematch(&server, &mut game).await;
    let path = format!("/api/games/{played}");
    white.patch(&server, &path, json!({"name": "Lost to Quixotry𠮷", "group": "quixotry𠮷"})).await;
    let file = "(;GM[4]PB[QUIXOTRY𠮷]PW[Hà]EV[Quixotry𠮷 Cup]RO[Quixotry𠮷];B[hh]C[by Quixotry𠮷.]LB[aa:Quixotry𠮷])";
    black.import(&server, "", file).await;
    let imported = black.ids(&server, "mine=true&kind=imported").await.remove(0);
    let (studied, mut studying) = study(&server, &white, &played).await;
    comment(&mut studying, 0, "Quixotry𠮷, in an edit that the next replaces").await;
    comment(&mut studying, 0, "Quixotry𠮷's idea").await;
    say(&mut game.white, json!({"text": "Hello, Quixotry𠮷!"})).await;
    let device = server.new_device().await;
    say(&mut game.spectator, json!({"text": "hi", "name": "quixotry𠮷", "device": device})).await;
    let mut live = Socket::connect(&server, "/api/live/ws").await;
    live.first(|now| now["rooms"][0]["names"] == json!(["Quixotry𠮷", "Lan"])).await;
    let previews =
        [format!("/r/{}", game.room.id), format!("/g/{played}"), format!("/g/{studied}")];
    let times = each(&json!(black.games(&server, "mine=true").await), "at");

    let counted = refused(&data, &["remove-name", "quixotry𠮷"]).await;
    assert_says(&counted, &["would remove the name from 1 room, 2 games and 1 study"]);
    for preview in &previews {
        assert_says(&page(&server, preview).await, &["Quixotry𠮷", "Lan"]);
    }
    assert!(!files_with(&data, "quixotry𠮷").is_empty());
    let said = done(&data, &["remove-name", "quixotry𠮷", "--yes"]).await;
    assert_eq!(said, "The name is removed from 1 room, 2 games and 1 study\n");
    assert_no_trace(&data, "quixotry𠮷");

    let is_welcome = |message: &Value| message["type"] == "welcome";
    let welcome = game.white.first(is_welcome).await;
    assert_eq!(each(&welcome["view"]["seats"], "name"), json!([null, "Lan"]));
    assert_eq!(each(&welcome["chat"], "text"), json!(["Hello, …!"]));
    let chat = game.spectator.first(is_welcome).await["chat"].take();
    assert_eq!((each(&chat, "name"), each(&chat, "text")), (json!([null]), json!(["hi"])));
    game.black.first(is_welcome).await;
    live.first(|now| now["rooms"][0]["names"] == json!([null, "Lan"])).await;
    let record = studying.first(is_welcome).await["record"].take();
    assert_eq!(record["nodes"][0]["comment"], "…'s idea");
    for preview in &previews {
        let page = page(&server, preview).await;
        assert!(page.contains("Lan") && !page.contains("Quixotry"), "{page}");
    }
    let sgf = black.download(&server, &format!("/api/games/{imported}/export?format=sgf")).await;
    assert_says(&sgf, &["PW[Hà]", "EV[… Cup]", "C[by ….]"]);
    let Answer { body: card, .. } = white.get(&server, &format!("{path}/card")).await;
    assert_eq!(card["mine"]["name"], "Lost to …");
    assert_eq!(white.ids(&server, "mine=true&q=quix").await, [""; 0]);
    assert_eq!(white.ids(&server, "player=lan").await, [played.as_str()]);
    assert_eq!(each(&json!(black.games(&server, "mine=true").await), "at"), times);
    assert_eq!(games_by_position(&server, &white, "size=19").await, json!([played]));

    // Play and study go on, and the name does not come back with them.
    game.play(0, json!({"type": "resign"})).await;
    comment(&mut studying, 1, "More").await;
    assert_eq!(white.ids(&server, "player=lan").await.len(), 2);
    assert_no_trace(&data, "quixotry𠮷");

    done(&data, &["remove", &studied]).await;
    assert_eq!(studying.closed().await, Some(1013));
}

#[tokio::test]
async fn removals_work_with_no_server_and_the_position_index_follows_later() {
    let mut server = Server::start().await;
    let data = server.data();
    let (mut game, [black, _]) =
        seated(&server, ["Quixotry𠮷", "Lan"], json!({"visibility": "public"})).await;
    let played = resign_and_rematch(&server, &mut game).await;
    say(&mut game.white, json!({"text": "Is Lan there?"})).await;
    black.import(&server, "", "(;GM[4]SZ[19]GN[Zymurgist𩸽];B[jj]C[zymurgist𩸽])").await;
    let rude = black.ids(&server, "mine=true&kind=imported").await.remove(0);
    black.patch(&server, &format!("/api/games/{rude}"), json!({"published": true})).await;
    assert_eq!(
        games_by_position(&server, &black, "size=19&mine=true").await,
        json!([rude, played])
    );
    server.kill().await;
    // As a version that did not overwrite deleted rows has left them.
    let stale = "PRAGMA secure_delete = off; CREATE TABLE old AS SELECT format('%.*c', 90000, ' ')
                 || 'Quixotry𠮷' || format('%.*c', 90000, ' '); DROP TABLE old";
    sql(&data.join("tengen.db"), stale).await;

    assert_eq!(done(&data, &["remove", &rude]).await, "1 game removed\n");
    assert_no_trace(&data, "zymurgist𩸽");
    assert_says(&refused(&data, &["remove-name", " "]).await, &["blank"]);
    done(&data, &["remove-name", "Quixotry𠮷", "--yes"]).await;
    assert_no_trace(&data, "quixotry𠮷");
    done(&data, &["remove-name", "lan", "--keep-mentions", "--yes"]).await;

    server.restart().await;
    let welcome = game.room.enter(&server, Some(&game.room.token)).await.welcome;
    assert_eq!(each(&welcome["view"]["seats"], "name"), json!([null, null]));
    assert_eq!(each(&welcome["chat"], "text"), json!(["Is Lan there?"]));
    for scope in ["size=19&mine=true", "size=19"] {
        assert_eq!(games_by_position(&server, &black, scope).await, json!([played]));
    }
    assert!(!server.log().contains("built again"), "{}", server.log());
}

#[tokio::test]
async fn a_large_database_is_rewritten_only_when_the_host_asks() {
    let server = Server::start().await;
    let (data, mut game) = (server.data(), Game::start(&server).await);
    let rooms = data.join("tengen.db");
    sql(&rooms, "CREATE TABLE wide AS SELECT zeroblob(33 << 20); DROP TABLE wide").await;
    let said = done(&data, &["remove-room", &Room::create(&server).await.id]).await;
    assert_says(&said, &["1 room removed", "tengen.db is large", "`tengen compact`"]);
    assert!(rooms.metadata().unwrap().len() > 33 << 20);

    assert_says(&done(&data, &["compact"]).await, &["tengen.db: ", "archive.db: "]);
    assert!(rooms.metadata().unwrap().len() < 1 << 20);
    game.turn(1, 7).await;
}

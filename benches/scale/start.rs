//! How soon a server with much stored answers.

use std::time::Instant;

use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::harness::{Game, Server, quiet_point};
use crate::import;

const UNFINISHED: usize = 25_000;
const AT_ONCE: usize = 200;

pub async fn measure(games: u64) {
    let (mut server, folder) = (Server::start().await, tempfile::tempdir().unwrap());
    import::import(&server, &import::write_files(folder.path(), games)).await;
    import::until_indexed(&server).await;
    let begin = async |number: usize| {
        let clock =
            number.is_multiple_of(2).then(|| json!({ "kind": "per_move", "move_ms": 3_600_000 }));
        let mut game =
            Game::with(&server, json!({ "game": { "rules": "omok" }, "clock": clock })).await;
        for turn in 0..2 {
            game.turn(1 - turn as u8, quiet_point(turn)).await;
        }
        game.room
    };
    let rooms: Vec<_> =
        stream::iter(0..UNFINISHED).map(begin).buffer_unordered(AT_ONCE).collect().await;
    for room in rooms.iter().step_by(UNFINISHED / 5) {
        server.kill().await;
        let began = Instant::now();
        server.restart().await;
        assert_eq!(server.get("/healthz").await.status, 200);
        let healthy = began.elapsed();
        assert_eq!(room.view(&server).await["game"]["result"], json!(null));
        assert_eq!(server.get("/api/games").await.status, 200);
        println!(
            "{games} and {UNFINISHED} games, after a kill: healthy in {healthy:.0?}, a room and the archive in {:.0?}",
            began.elapsed()
        );
    }
}

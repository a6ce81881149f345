//! Rooms whose game starts from a position.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Game, Room, Server};

fn renju_from(stones: Value) -> Value {
    json!({"game": {"rules": "renju", "start": {"stones": stones, "turn": 1}}})
}

#[tokio::test]
async fn the_position_is_previewed_played_from_and_kept_through_a_kill() {
    let mut server = Server::start().await;
    let room = Room::with(&server, renju_from(json!([[112, 113], [1]]))).await;
    assert_eq!(room.view(&server).await["game"]["stones"], json!([[112, 113], [1]]));
    let page = server.request(Method::GET, &format!("/r/{}", room.id)).send().await.unwrap();
    let page = page.text().await.unwrap();
    assert!(page.contains("15×15 · from a position · White moves first · waiting"), "{page}");
    let picture = server.request(Method::GET, &room.path("/picture.png")).send().await.unwrap();
    let png = resvg::tiny_skia::Pixmap::decode_png(&picture.bytes().await.unwrap()).unwrap();
    // Beside the middle of the second point of the top row, where wood has under 130.
    assert!(png.pixel(366, 45).unwrap().blue() > 200, "a white stone");

    let token = room.join(&server).await;
    let mut game = Game::connect(&server, room, token).await;
    assert_eq!(game.white.refusal_of(json!({"type": "place", "at": 112})).await, "occupied");
    game.play(1, json!({"type": "place", "at": 2})).await;
    server.kill().await;
    server.restart().await;
    let view = game.room.view(&server).await;
    assert_eq!(view["game"]["stones"], json!([[112, 113], [1, 2]]));
    assert_eq!(view["game"]["events"][1], json!({"type": "arranged", "stones": [[112, 113], [1]]}));
}

#[tokio::test]
async fn a_position_that_cannot_be_played_is_refused_with_its_problem() {
    let server = Server::start().await;
    let mut with_opening = renju_from(json!([[0], [1]]));
    with_opening["game"]["opening"] = json!("swap2");
    for (body, problem) in [
        (renju_from(json!([[7], [7]])), json!({"kind": "start_point", "at": 7})),
        (renju_from(json!([[225], []])), json!({"kind": "start_point", "at": 225})),
        (renju_from(json!([[7]])), json!({"kind": "start_sides"})),
        (renju_from(json!([[0, 1, 2, 3, 4], []])), json!({"kind": "start_decided"})),
        (with_opening, json!({"kind": "start_with_opening"})),
    ] {
        let answer = server.post("/api/rooms", body).await;
        assert_eq!((answer.refusal(), &answer.body["problem"]), ((400, "bad_setup"), &problem));
    }
}

//! Every kind of set-up through the API, possible and not.

use serde_json::json;

use crate::harness::{Game, Server};

#[tokio::test]
async fn a_five_through_a_portal_and_across_the_seam_says_which_way_it_runs() {
    let server = Server::start().await;
    let board =
        json!({"kind": "grid", "size": 15, "walls": [48], "portals": [[32, 178]], "torus": true});
    let mut game =
        Game::with(&server, json!({"game": {"rules": "freestyle", "board": board}})).await;
    assert_eq!(game.black.refusal_of(json!({"type": "place", "at": 48})).await, "blocked");
    for (at, reply) in [(30, 0), (31, 1), (179, 2), (165, 3)] {
        game.play(0, json!({"type": "place", "at": at})).await;
        game.play(1, json!({"type": "place", "at": reply})).await;
    }
    let ended = game.play(0, json!({"type": "place", "at": 166})).await["events"][1].take();
    assert_eq!(ended["lines"], json!([[30, 31, 179, 165, 166]]));
    assert_eq!(ended["directions"], json!([[1, 0]]));

    // The picture rings the winning stones: here is the top of the one on point 31.
    let picture = server.request(reqwest::Method::GET, &game.room.path("/picture.png")).send();
    let bytes = picture.await.unwrap().bytes().await.unwrap();
    let ring = resvg::tiny_skia::Pixmap::decode_png(&bytes).unwrap().pixel(375, 111).unwrap();
    assert_eq!((ring.red(), ring.green(), ring.blue()), (0x12, 0xa5, 0x8f));
}

#[tokio::test]
async fn an_impossible_setup_is_refused_with_its_reason_by_the_check_and_at_creation() {
    let server = Server::start().await;
    let on = |rules, mut board: serde_json::Value| {
        board["kind"] = json!("grid");
        json!({"game": {"rules": rules, "board": board}})
    };
    let zero_clock =
        json!({"game": {"rules": "omok"}, "clock": {"kind": "per_move", "move_ms": 0}});
    let no_clock = json!({"game": {"rules": "omok"}, "clock": {"kind": "hourglass"}});
    for (body, code, problem) in [
        (on("standard", json!({"size": 27})), "bad_setup", json!({"kind": "size", "size": 27})),
        (
            on("omok", json!({"portals": [[0, 2]]})),
            "bad_setup",
            json!({"kind": "portals_too_close", "points": [0, 2]}),
        ),
        (
            on("omok", json!({"walls": [180]})),
            "bad_setup",
            json!({"kind": "centre_blocked", "at": 180}),
        ),
        (on("renju", json!({"torus": true})), "bad_setup", json!({"kind": "renju_on_torus"})),
        (zero_clock, "bad_clock", json!(null)),
        (no_clock, "bad_clock", json!(null)),
    ] {
        for route in ["/api/setups/check", "/api/rooms"] {
            let answer = server.post(route, body.clone()).await;
            assert_eq!((answer.refusal(), &answer.body["problem"]), ((400, code), &problem));
        }
    }
}

#[tokio::test]
async fn a_scattered_board_can_be_played_and_is_new_each_time() {
    let server = Server::start().await;
    let wish = json!({"game": {"rules": "omok"}, "walls": 12, "portals": 4});
    let first = server.post("/api/setups/scatter", wish.clone()).await.body;
    let count = |what: &str| first["game"]["board"][what].as_array().unwrap().len();
    assert_eq!((count("walls"), count("portals")), (12, 4));
    assert_eq!(server.post("/api/setups/check", first.clone()).await.body, first);
    assert_ne!(server.post("/api/setups/scatter", wish).await.body, first);
}

#[tokio::test]
async fn the_largest_board_fits_in_an_offer_and_spectators_stay_for_it() {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    game.play(1, json!({"type": "abort"})).await;
    let board = json!({"kind": "grid", "size": 26, "walls": Vec::from_iter(2..676)});
    let setup = json!({"rules": "freestyle", "board": board});
    game.play(1, json!({"type": "offer", "kind": "swap", "game": setup})).await;
    game.play(0, json!({"type": "accept", "kind": "swap"})).await;
    game.play(1, json!({"type": "place", "at": 0})).await;
    let last = game.play(0, json!({"type": "place", "at": 1})).await;
    assert_eq!(last["events"][1]["result"], json!({"winner": null, "reason": "full_board"}));
}

//! Games that start from a position.

use serde_json::{Value, from_value, json};
use tengen_rules::{Game, Illegal, Point, SetupError};

use crate::diagram::{Board, O, X};

fn setup(rules: &str, stones: Value, turn: u8) -> Value {
    let board = json!({"kind": "grid", "size": 6, "walls": [35]});
    json!({"rules": rules, "board": board, "start": {"stones": stones, "turn": turn}})
}

fn problem(setup: Value) -> Option<SetupError> {
    Game::new(&from_value(setup).unwrap()).err()
}

#[test]
fn omok_from_a_position_has_no_centre_stone_and_keeps_its_dead_pairs() {
    Board::started_under(setup("omok", json!([[0, 3], [1, 2]]), 0))
        .shows("XOOX..\n......\n......\n......\n......\n......")
        .has_dead_pairs(&[("b6 c6", X)])
        .refuses(O, "a1", Illegal::NotYourTurn)
        .play(X, "remove b6 c6, b6, done");
}

#[test]
fn a_takeback_stops_at_the_position() {
    let mut board = Board::started_under(setup("renju", json!([[0], []]), 1));
    assert_eq!(board.game.takeback(X), None);
    board.play(O, "c3").play(X, "d3").take_back(O).is_turn_of(O);
    board.shows("X.....\n......\n......\n......\n......\n......");
    assert_eq!(board.game.takeback(O), None);
}

#[test]
fn a_position_that_cannot_be_played_on_is_refused() {
    use SetupError::*;
    let (five, six) = (json!([[0, 1, 2, 3, 4], []]), json!([[0, 1, 2, 3, 4, 5], []]));
    for (rules, stones, turn, expected) in [
        ("freestyle", json!([[36], []]), 0, Some(StartPoint { at: Point(36) })),
        ("freestyle", json!([[35], []]), 0, Some(StartPoint { at: Point(35) })),
        ("freestyle", json!([[4], [4]]), 0, Some(StartPoint { at: Point(4) })),
        ("freestyle", json!([[4]]), 0, Some(StartSides)),
        ("freestyle", json!([[], []]), 2, Some(StartSides)),
        ("omok", five.clone(), 1, Some(StartDecided)),
        ("standard", five, 1, Some(StartDecided)),
        ("freestyle", six.clone(), 1, Some(StartDecided)),
        ("standard", six, 1, None),
    ] {
        assert_eq!(problem(setup(rules, stones.clone(), turn)), expected, "{rules} {stones}");
    }
    let mut swept = setup("omok", json!([[0, 3], [1, 2]]), 0);
    swept["window"] = json!("immediate");
    assert_eq!(problem(swept), Some(StartDecided));
    let mut opened = setup("freestyle", json!([[0], []]), 1);
    opened["opening"] = json!("swap2");
    assert_eq!(problem(opened), Some(StartWithOpening));
}

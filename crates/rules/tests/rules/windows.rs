//! Omok's capture windows other than `done`.

use serde_json::json;
use tengen_rules::ActionKind::{Pass, Place, Remove, Resign};
use tengen_rules::Illegal::*;
use tengen_rules::Reason;

use crate::diagram::{Board, O, X};

const TWO_PAIRS_OPEN: &str = "
    . . . . .
    X O O . .
    . . . O .
    . . . O .
    . . . X .";

fn under(window: &str, diagram: &str) -> Board {
    Board::under(json!({"rules": "omok", "window": window}), X, diagram)
}

#[test]
fn a_timed_window_is_played_like_done() {
    let mut board = under("timed", TWO_PAIRS_OPEN);
    board.play(X, "d4, remove b4 c4").is_turn_of(X).play(X, "done").is_turn_of(O);
    assert_eq!(board.game.window_ms(), Some(5000));
    assert_eq!(under("done", TWO_PAIRS_OPEN).game.window_ms(), None);
}

#[test]
fn an_open_window_lasts_until_the_opponent_acts() {
    let mut board = under("open", TWO_PAIRS_OPEN);
    board.play(X, "d4").is_turn_of(O).refuses(X, "done", NotYourTurn).refuses(
        O,
        "done",
        NoSuchAction,
    );
    assert_eq!(board.game.hints().allowed, [vec![Remove, Resign], vec![Place, Pass, Resign]]);
    board.refuses(O, "d4", Occupied).play(X, "remove b4 c4").is_turn_of(O);
    board.play(O, "b4").play(X, "remove d3 d2");
}

#[test]
fn any_accepted_action_closes_an_open_window() {
    let with_black_pair = "
        . . . . .
        X O O . .
        . . . . .
        . . . . .
        O X X O .";
    let mut board = under("open", with_black_pair);
    board.play(X, "d4").play(O, "remove b1 c1").refuses(X, "remove b4 c4", NotYourTurn);
}

#[test]
fn a_pass_opens_no_window() {
    let mut board = under("open", TWO_PAIRS_OPEN);
    board.play(X, "d4").play(O, "a1").play(X, "pass").refuses(X, "remove b4 c4", NotYourTurn);
}

#[test]
fn in_the_classic_game_every_dead_pair_leaves_at_once() {
    let mut board = under("immediate", TWO_PAIRS_OPEN);
    board.play(X, "d4").is_turn_of(O).refuses(O, "remove b4 c4", NoSuchAction).shows(
        ". . . . .
         X . . X .
         . . . . .
         . . . . .
         . . . X .",
    );
    assert_eq!(board.game.position().captures(), [4, 0]);
}

#[test]
fn in_the_classic_game_pairs_of_both_colours_leave_together() {
    // The stone on d4 encloses a white pair, and is itself half of a dead black one.
    let both = "
        . . . O .
        X O O . .
        . . . X .
        . . . O .
        . . . . .";
    let mut board = under("immediate", both);
    board.play(X, "d4").shows(
        ". . . O .
         X . . . .
         . . . . .
         . . . O .
         . . . . .",
    );
    assert_eq!(board.game.position().captures(), [2, 2]);
}

#[test]
fn in_the_classic_game_a_winning_stone_captures_nothing() {
    let five = "
        . . . X .
        X O O . .
        . . . X .
        . . . X .
        . . . X .";
    let mut board = under("immediate", five);
    board.play(X, "d4").has_ended(Some(X), Reason::Five);
    assert_eq!(board.game.position().captures(), [0, 0]);
}

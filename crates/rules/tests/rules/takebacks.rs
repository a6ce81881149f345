use serde_json::json;
use tengen_rules::Illegal::NotYourTurn;
use tengen_rules::{GameEvent, Reason};

use crate::diagram::{Board, O, X};

const PAIR_OPEN: &str = "
    . . . . .
    . . . . .
    X O O . .
    . . . . .
    . . . . .";

#[test]
fn a_takeback_undoes_a_whole_turn_with_its_removals() {
    for turn in ["d3", "d3, remove b3 c3", "d3, remove b3 c3, done"] {
        let mut board = Board::with(X, PAIR_OPEN);
        board.play(X, turn).take_back(X).shows(PAIR_OPEN).is_turn_of(X);
        assert_eq!(board.game.position().captures(), [0, 0]);
        board.play(X, "a1");
    }
}

#[test]
fn it_goes_back_to_the_askers_own_last_turn() {
    let mut board = Board::with(X, PAIR_OPEN);
    board.play(X, "a1, done").play(O, "b1, done").take_back(X).shows(PAIR_OPEN).is_turn_of(X);
}

#[test]
fn nothing_goes_back_before_a_players_first_turn() {
    let mut board = Board::started(5);
    assert_eq!((board.game.takeback(X), board.game.takeback(O)), (None, None));
    board.play(O, "a1, done");
    assert_eq!(board.game.takeback(X), None);
    board.take_back(O);
    assert_eq!(board.game.takeback(O), None);
}

#[test]
fn the_undone_line_stays_among_the_events_and_takebacks_can_follow_each_other() {
    let mut board = Board::started_under(json!({"rules": "freestyle"}));
    board
        .play(X, "a1")
        .play(O, "b1")
        .play(X, "c1")
        .take_back(X)
        .play(X, "d1")
        .take_back(X)
        .take_back(O);
    assert_eq!(board.game.position().stones(X).collect::<Vec<_>>(), [board.point("a1")]);
    assert_eq!(board.game.position().stones(O).count(), 0);
    let placed = board.game.events().filter(|event| matches!(event, GameEvent::Placed { .. }));
    assert_eq!(placed.count(), 4);
    board.is_turn_of(O);
}

#[test]
fn the_count_of_passes_goes_back_too() {
    let mut board = Board::started(5);
    board
        .play(O, "pass")
        .play(X, "a1, done")
        .take_back(X)
        .play(X, "pass")
        .has_ended(None, Reason::Passes);
    let mut board = Board::started(5);
    board.play(O, "pass").take_back(O).play(O, "pass").is_turn_of(X);
}

#[test]
fn it_reopens_no_window_and_leaves_the_opponents_late_removal() {
    let open = || Board::under(json!({"rules": "omok", "window": "open"}), X, PAIR_OPEN);
    open().play(X, "d3").play(O, "a1").take_back(O).refuses(X, "remove b3 c3", NotYourTurn);

    let mut board = open();
    board.play(X, "d3, remove b3 c3").play(O, "a1").take_back(O).is_turn_of(O);
    assert_eq!(board.game.position().captures(), [2, 0]);
    board.take_back(X).shows(PAIR_OPEN);
}

#[test]
fn it_follows_the_player_through_a_swap_of_colours() {
    let mut board = Board::started_under(json!({"rules": "freestyle", "opening": "swap2"}));
    board.play(X, "a1, b1, c1").play(O, "take black").take_back(X).is_turn_of(O);
    assert_eq!(board.game.position().dealt_side(O), O);
    assert_eq!(board.game.position().stones(X).count(), 2);
}

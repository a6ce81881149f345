//! Freestyle, Standard and Renju side by side, and the Swap2 opening.

use serde_json::json;
use tengen_rules::ActionKind::{Choose, Place, Resign};
use tengen_rules::Illegal::*;
use tengen_rules::{Action, Reason, Side, Swap2Stage, Swap2Step};

use crate::diagram::{Board, O, X};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    Wins,
    GoesOn,
    Refused,
}

/// What a stone on the middle of a 9×9 board does, with these stones in its row and its column.
fn stone_between(rules: &str, side: Side, row: &str, column: &str) -> Then {
    let cell = |x: usize, y: usize| match (x, y) {
        (_, 4) => row.as_bytes()[x],
        (4, _) => column.as_bytes()[y],
        _ => b'.',
    };
    let mark = |x, y| if cell(x, y) == b'x' { ['X', 'O'][side.index()] } else { '.' };
    let rows: Vec<String> = (0..9).map(|y| (0..9).map(|x| mark(x, y)).collect()).collect();
    let mut board = Board::under(json!({"rules": rules}), side, &rows.join("\n"));
    match board.game.decide(side, Action::Place(board.point("e5"))) {
        Ok(events) => board.apply(events),
        Err(why) => return (why == Forbidden).then_some(Then::Refused).unwrap(),
    }
    if board.game.position().result().is_some() { Then::Wins } else { Then::GoesOn }
}

#[test]
fn overlines_and_forks_under_every_rule_set() {
    use Then::*;
    let none = "....*....";
    let columns = [
        ("omok", X),
        ("freestyle", X),
        ("standard", X),
        ("standard", O),
        ("renju", X),
        ("renju", O),
    ];
    for (case, row, column, expected) in [
        ("five", "..xx*xx..", none, [Wins, Wins, Wins, Wins, Wins, Wins]),
        ("overline", ".xxx*xx..", none, [Wins, Wins, GoesOn, GoesOn, Refused, Wins]),
        ("five and overline", ".xxx*xx..", "xxxx*....", [Wins; 6]),
        ("five and two fours", "x.xx*.x..", "xxxx*....", [Wins; 6]),
        ("two fours", ".xxx*....", ".xxx*....", [GoesOn, GoesOn, GoesOn, GoesOn, Refused, GoesOn]),
        (
            "two fours in a line",
            ".x.x*x.x.",
            none,
            [GoesOn, GoesOn, GoesOn, GoesOn, Refused, GoesOn],
        ),
        ("two threes", "..xx*....", "....*.xx.", [GoesOn, GoesOn, GoesOn, GoesOn, Refused, GoesOn]),
        ("four and three", ".xxx*....", "..xx*....", [GoesOn; 6]),
    ] {
        assert_eq!(
            columns.map(|(rules, side)| stone_between(rules, side, row, column)),
            expected,
            "{case}"
        );
    }
}

#[test]
fn a_turn_is_one_stone_with_no_done_and_no_captures() {
    Board::started_under(json!({"rules": "freestyle"}))
        .is_turn_of(X)
        .play(X, "a1")
        .refuses(X, "b1", NotYourTurn)
        .refuses(O, "done", NoSuchAction)
        .refuses(O, "take black", NoSuchAction)
        .play(O, "b1")
        .play(X, "pass")
        .play(O, "c1")
        .play(X, "d1")
        .has_dead_pairs(&[])
        .play(O, "pass")
        .refuses(X, "remove b1 c1", NoSuchAction)
        .play(X, "pass")
        .has_ended(None, Reason::Passes);
}

fn after_three_stones() -> Board {
    let setup =
        json!({"rules": "standard", "opening": "swap2", "board": {"kind": "grid", "size": 5}});
    let mut board = Board::started_under(setup);
    board.play(X, "a1, b1").refuses(X, "pass", Opening).refuses(X, "take black", Opening);
    board.refuses(O, "c1", NotYourTurn).play(X, "c1").is_turn_of(O);
    board
}

#[test]
fn after_three_stones_the_second_player_may_take_either_colour() {
    for (choice, dealt_to_white) in [("take white", O), ("take black", X)] {
        let mut board = after_three_stones();
        assert_eq!(board.game.hints().allowed, [vec![Resign], vec![Place, Choose, Resign]]);
        board.refuses(O, "pass", Opening).play(O, choice).is_turn_of(O);
        assert_eq!(board.game.position().dealt_side(O), dealt_to_white);
        assert_eq!(board.game.hints().opening, None);
        board.refuses(O, "take black", NoSuchAction).play(O, "pass");
    }
}

#[test]
fn or_set_two_more_and_let_the_first_choose() {
    let mut board = after_three_stones();
    board.play(O, "d1").refuses(O, "take white", Opening);
    assert_eq!(
        board.game.hints().opening,
        Some(Swap2Step { stage: Swap2Stage::AddFifth, stone: Some(X) })
    );
    board.play(O, "e1").is_turn_of(X).refuses(X, "a2", Opening);
    assert_eq!(board.game.decide(X, Action::Choose(Side(2))), Err(Opening));
    board.play(X, "take white").is_turn_of(O).play(O, "a2").shows(
        ". . . . .
         . . . . .
         . . . . .
         O . . . .
         X O X O X",
    );
    assert_eq!(board.game.position().dealt_side(O), X);
}

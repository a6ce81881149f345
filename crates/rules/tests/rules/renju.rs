//! Renju's forbidden points, where it takes more than counting stones.

use serde_json::{Value, json};
use tengen_rules::ActionKind::{Pass, Resign};
use tengen_rules::Illegal::Forbidden;
use tengen_rules::{Action, GameEvent, Point, Side};

use crate::diagram::{Board, O, X};

fn renju(diagram: &str) -> Board {
    Board::under(json!({"rules": "renju"}), X, diagram)
}

const FORK: &str = "
    . . . . . . . . .
    . . . . . . . . .
    . . . . X . . . .
    . . . . X . . . .
    . . X X . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .";

#[test]
fn a_forbidden_point_is_marked_and_refused_to_black_alone() {
    renju(FORK).forbids("e5").refuses(X, "e5", Forbidden).play(X, "pass").forbids("").play(O, "e5");
}

#[test]
fn a_three_needs_room_to_become_a_straight_four() {
    for cramped in ["O . X X . . O . .", "# . X X . . # . .", ". O X X . . . . ."] {
        renju(&FORK.replace(". . X X . . . . .", cramped)).forbids("");
    }
}

#[test]
fn a_three_whose_straight_four_could_end_in_an_overline_is_none() {
    renju(&FORK.replace(". . X X . . . . .", "O . X X . . . X .")).forbids("");
}

#[test]
fn a_three_is_none_if_its_only_straight_four_is_forbidden() {
    // The row's only straight four is at f5, where Black would make an overline.
    let recursive = "
        . . . . . . . . .
        . . . . . . . . .
        . . . . X X . . .
        . . . . X X . . .
        O . X X . . . . .
        . . . . . X . . .
        . . . . . X . . .
        . . . . . X . . .
        . . . . . . . . .";
    renju(recursive).refuses(X, "f5", Forbidden).play(X, "e5");
}

#[test]
fn black_can_pass_when_only_forbidden_points_are_left() {
    let one_point = format!("X X X . X X\n{}", "# # # # # #\n".repeat(5));
    let mut board = renju(&one_point);
    assert_eq!(board.game.hints().allowed[X.index()], [Pass, Resign]);
    board.forbids("d6").play(X, "pass");
}

/// Holds the marks to another program's. Each line of the file is
/// `{"moves":[[x,y],…],"forbidden":[[x,y],…]}` on 15×15, with Black to move.
#[test]
#[ignore = "needs a file of positions in RENJU_POSITIONS"]
fn forbidden_points_agree_with_a_file_of_positions() {
    let text = std::fs::read_to_string(std::env::var("RENJU_POSITIONS").unwrap()).unwrap();
    assert_ne!(text.lines().count(), 0);
    for (number, line) in (1..).zip(text.lines()) {
        let row: Value = serde_json::from_str(line).unwrap();
        let points = |key: &str| {
            let spots: Vec<[u16; 2]> = serde_json::from_value(row[key].clone()).unwrap();
            spots.into_iter().map(|[x, y]| Point(y * 15 + x))
        };
        let mut board = Board::started_under(json!({"rules": "renju"}));
        board.apply(
            (0..).zip(points("moves")).map(|(i, at)| GameEvent::Placed { side: Side(i % 2), at }),
        );
        board.apply([GameEvent::Turn { side: X }]);
        let mut expected: Vec<_> = points("forbidden").collect();
        expected.sort();
        assert_eq!(board.game.hints().forbidden, expected, "line {number}");
        let refused = |at: &Point| board.game.decide(X, Action::Place(*at)) == Err(Forbidden);
        assert_eq!(Vec::from_iter((0..225).map(Point).filter(refused)), expected, "line {number}");
    }
    println!("{} positions agree", text.lines().count());
}

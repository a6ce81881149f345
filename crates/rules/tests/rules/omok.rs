use tengen_rules::ActionKind::{Done, Pass, Place, Remove, Resign};
use tengen_rules::Illegal::*;
use tengen_rules::{Action, GameEvent, MAX_ACTIONS, Point, Reason};

use crate::diagram::{Board, O, X};

const WHITE_PAIR_DEAD: &str = "
    . . . . .
    . . . . .
    X O O X .
    . . . . .
    . . . . .";

#[test]
fn black_begins_on_the_centre_and_white_is_to_move() {
    for (size, centre) in [(5, "c3"), (15, "h8"), (19, "j10"), (20, "j11"), (26, "m14")] {
        let mut board = Board::started(size);
        let black: Vec<_> = board.game.position().stones(X).collect();
        assert_eq!(black, [board.point(centre)]);
        board.is_turn_of(O).refuses(O, centre, Occupied).refuses(X, "a1", NotYourTurn);
    }
}

#[test]
fn nothing_is_played_before_the_start() {
    Board::waiting(serde_json::json!({"rules": "omok"}))
        .refuses(X, "a1", NotStarted)
        .refuses(O, "resign", NotStarted);
}

#[test]
fn a_turn_is_one_stone_and_then_done() {
    Board::started(5)
        .refuses(O, "done", NothingPlaced)
        .play(O, "a1")
        .is_turn_of(O)
        .refuses(O, "b1", AlreadyPlaced)
        .refuses(O, "pass", AlreadyPlaced)
        .refuses(X, "b1", NotYourTurn)
        .refuses(X, "done", NotYourTurn)
        .play(O, "done")
        .is_turn_of(X);
}

#[test]
fn points_off_the_board_are_refused() {
    let game = Board::started(5).game;
    assert_eq!(game.decide(O, Action::Place(Point(25))), Err(OffBoard));
    assert_eq!(game.decide(O, Action::Remove([Point(24), Point(u16::MAX)])), Err(OffBoard));
}

#[test]
fn an_enclosed_pair_stays_until_it_is_removed() {
    let before = "
        . . . . .
        . . . . .
        X O O . .
        . . . . .
        . . . . .";
    let after = "
        . . . . .
        . . . . .
        X . . X .
        . . . . .
        . . . . .";
    let mut board = Board::with(X, before);
    board.refuses(X, "remove b3 c3", NotDead).play(X, "d3").shows(WHITE_PAIR_DEAD);
    board.has_dead_pairs(&[("b3 c3", X)]).play(X, "remove c3 b3").shows(after).is_turn_of(X);
    assert_eq!(board.game.position().captures(), [2, 0]);
}

#[test]
fn a_dead_pair_blocks_its_points_and_can_be_removed_turns_later() {
    Board::with(X, WHITE_PAIR_DEAD)
        .refuses(X, "b3", Occupied)
        .play(X, "a1, done")
        .refuses(X, "remove b3 c3", NotYourTurn)
        .play(O, "e5, done")
        .play(X, "remove b3 c3, b3, done")
        .shows(
            ". . . . O
             . . . . .
             X X . X .
             . . . . .
             X . . . .",
        );
}

#[test]
fn nobody_removes_their_own_stones() {
    Board::with(O, WHITE_PAIR_DEAD).refuses(O, "remove b3 c3", OwnPair);
}

#[test]
fn stepping_between_two_enemies_makes_your_own_pair_dead() {
    let gap = "
        . . . . .
        . . . . .
        X O . X .
        . . . . .
        . . . . .";
    Board::with(O, gap).play(O, "c3, done").has_dead_pairs(&[("b3 c3", X)]).play(X, "remove b3 c3");
}

#[test]
fn only_exactly_two_stones_between_enemies_are_dead() {
    let none_dead = "
        X O X . . .
        . . . . . .
        X O O O X .
        . . . . . .
        X O . O X .
        O O X . . .";
    Board::with(X, none_dead)
        .has_dead_pairs(&[])
        .refuses(X, "remove b4 c4", NotDead)
        .refuses(X, "remove b2 d2", NotDead)
        .refuses(X, "remove a1 b1", NotDead)
        .refuses(X, "remove b6 b6", NotDead)
        .refuses(X, "remove e5 f5", NotDead);
}

#[test]
fn lines_do_not_wrap_from_one_row_to_the_next() {
    let wrapped = "
        . . . X O
        O X . . .
        . . . . .
        . . X X X
        X . . . .";
    Board::with(X, wrapped).has_dead_pairs(&[]).play(X, "b1").is_turn_of(X);
}

#[test]
fn a_stone_in_several_dead_pairs_goes_with_the_one_that_is_named() {
    let shared = "
        X X . . .
        X O O X .
        . O O . .
        . X . X .
        . . . . .";
    Board::with(X, shared)
        .has_dead_pairs(&[("b4 c4", X), ("b4 b3", X), ("b4 c3", X)])
        .play(X, "remove b4 c3")
        .has_dead_pairs(&[])
        .refuses(X, "remove b4 c4", NotDead)
        .shows(
            "X X . . .
             X . O X .
             . O . . .
             . X . X .
             . . . . .",
        );
}

#[test]
fn a_pair_lives_again_when_an_enclosing_stone_goes() {
    let both_dead = "
        . . . O .
        X O O X .
        . . . X .
        . . . O .
        . . . . .";
    Board::with(O, both_dead)
        .has_dead_pairs(&[("b4 c4", X), ("d4 d3", O)])
        .play(O, "remove d4 d3, pass")
        .has_dead_pairs(&[])
        .refuses(X, "remove b4 c4", NotDead);
}

#[test]
fn any_number_of_pairs_go_in_one_turn_and_captures_never_win() {
    let six_pairs = "X O O X . .\n".repeat(6);
    let mut board = Board::with(X, &six_pairs);
    board.play(X, "remove b1 c1, remove b2 c2, remove b3 c3, f1");
    board.play(X, "remove b4 c4, remove b5 c5, remove b6 c6, done").is_turn_of(O);
    assert_eq!(board.game.position().captures(), [12, 0]);
}

#[test]
fn five_win_at_once_along_any_line() {
    let star = "
        X . X . X
        . X X X .
        X X . X X
        . X X X .
        X . X . X";
    let lines = ["a3 b3 c3 d3 e3", "c5 c4 c3 c2 c1", "a5 b4 c3 d2 e1", "e5 d4 c3 b2 a1"];
    Board::with(X, star)
        .play(X, "c3")
        .is_won_along(X, &lines)
        .refuses(X, "done", GameOver)
        .refuses(O, "resign", GameOver);
}

#[test]
fn more_than_five_win_and_dead_stones_count() {
    let overline = "
        . . . . . .
        . X . . . .
        O O O . O O
        . O . . . .
        . X . . . .
        . . . . . .";
    Board::with(O, overline)
        .has_dead_pairs(&[("b4 b3", X)])
        .play(O, "d4")
        .is_won_along(O, &["a4 b4 c4 d4 e4 f4"]);
}

#[test]
fn two_passes_in_a_row_tie_even_with_a_removal_between() {
    Board::with(O, WHITE_PAIR_DEAD)
        .play(O, "pass")
        .play(X, "remove b3 c3, pass")
        .has_ended(None, Reason::Passes);
}

#[test]
fn a_stone_between_two_passes_keeps_the_game_going() {
    Board::started(5).play(O, "pass").play(X, "a1, done").play(O, "pass").is_turn_of(X);
}

#[test]
fn a_full_board_with_no_dead_pair_ties() {
    let nearly_full = "
        X X X X O
        O O O O X
        X X X X O
        O O O O X
        X X O X .";
    Board::with(O, nearly_full).play(O, "e1").has_ended(None, Reason::FullBoard);
}

#[test]
fn a_full_board_with_a_dead_pair_goes_on() {
    let nearly_full = "
        X O X O X
        O X O X O
        X O O O X
        O X O X X
        X X O O .";
    let mut board = Board::with(X, nearly_full);
    board.play(X, "e1, done").is_turn_of(O);
    assert!(!board.game.hints().allowed[O.index()].contains(&Place));
    board.play(O, "pass").play(X, "remove c1 d1, c1, done").is_turn_of(O);
}

#[test]
fn a_five_on_the_last_point_wins() {
    let nearly_full = "
        X X X O O
        O O O X X
        X X X O O
        O O O X X
        X X X X .";
    Board::with(X, nearly_full).play(X, "e1").is_won_along(X, &["a1 b1 c1 d1 e1"]);
}

#[test]
fn either_side_may_resign_at_any_moment() {
    Board::started(5).play(X, "resign").has_ended(Some(O), Reason::Resignation);
    Board::started(5).play(O, "a1, resign").has_ended(Some(X), Reason::Resignation);
}

#[test]
fn hints_say_what_each_side_may_do() {
    let mut board = Board::with(X, WHITE_PAIR_DEAD);
    assert_eq!(board.game.hints().allowed, [vec![Place, Pass, Remove, Resign], vec![Resign]]);
    board.play(X, "a1");
    assert_eq!(board.game.hints().allowed, [vec![Done, Remove, Resign], vec![Resign]]);
    board.play(X, "done");
    assert_eq!(board.game.hints().allowed, [vec![Resign], vec![Place, Pass, Resign]]);
    board.play(O, "resign").has_dead_pairs(&[]);
    assert_eq!(board.game.hints().allowed, [vec![], vec![]]);
}

#[test]
fn a_game_is_tied_by_its_last_allowed_action_unless_that_wins() {
    let four = "
        . . . . .
        . . . . .
        X X X X .
        . . . . .
        . . . . .";
    let with_actions_left = |left: u32| {
        let mut board = Board::with(X, four);
        board.apply((4..MAX_ACTIONS - left).map(|_| GameEvent::Done { side: O }));
        board
    };
    with_actions_left(2)
        .play(X, "a1")
        .is_turn_of(X)
        .play(X, "done")
        .has_ended(None, Reason::ActionLimit);
    with_actions_left(1).play(X, "e3").has_ended(Some(X), Reason::Five);
}

//! Walls, portals and the torus.

use serde_json::{Value, json};
use tengen_rules::Illegal::*;
use tengen_rules::Reason;

use crate::diagram::{Board, O, X};

fn flat(rules: &str) -> Value {
    json!({"rules": rules})
}

fn torus(rules: &str) -> Value {
    json!({"rules": rules, "board": {"torus": true}})
}

#[test]
fn a_wall_holds_no_stone_ends_a_line_and_encloses_nothing() {
    let walled = "
        X X # X X .
        . . . . . .
        . . . . . .
        # O O X . .
        . . . . . .
        . . . . . .";
    Board::with(X, walled)
        .refuses(X, "c6", Blocked)
        .has_dead_pairs(&[])
        .play(X, "f6")
        .is_turn_of(X);
}

#[test]
fn a_portal_has_no_width_and_keeps_the_direction() {
    let diagonal = "
        . . . . . . . .
        . . . . 1 . . .
        . . . . . X . .
        X . . . . . . .
        . X . . . . . X
        . . 1 . . . . .
        . . . . . . . .
        . . . . . . . .";
    Board::under(flat("standard"), X, diagonal)
        .refuses(X, "c3", Blocked)
        .play(X, "g5")
        .is_won_along(X, &["a5 b4 f6 g5 h4"]);
}

#[test]
fn a_wall_or_the_edge_beyond_a_portal_ends_the_line() {
    let blocked = "
        X X X . 1 .
        . . . . . .
        . . . . . .
        1 # X X . .
        . . . . . .
        . . . . . .";
    Board::under(flat("freestyle"), X, blocked).play(X, "d6").is_turn_of(O);
}

#[test]
fn a_pair_can_be_dead_through_a_portal_and_across_the_seam() {
    let through = "
        X O 1 . . .
        . . . . . .
        . . . . . .
        . . . 1 O X
        . . . . . .
        . . . . . .";
    Board::with(X, through).has_dead_pairs(&[("b6 e3", X)]).play(X, "remove e3 b6");
    let across = "
        O . . . .
        . X . . .
        . . . . .
        . . . X .
        . . . . O";
    Board::under(torus("omok"), X, across).has_dead_pairs(&[("a5 e1", X)]);
    Board::with(X, across).has_dead_pairs(&[]);
}

#[test]
fn a_five_runs_across_the_seam() {
    let split = "
        X X . . . X X
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .";
    Board::under(torus("freestyle"), X, split).play(X, "c7").is_won_along(X, &["f7 g7 a7 b7 c7"]);
}

#[test]
fn a_full_ring_counts_each_stone_once() {
    let ring_of = |length: usize| {
        let empty = ".".repeat(length) + "\n";
        format!(".{}\n{}", "X".repeat(length - 1), empty.repeat(length - 1))
    };
    Board::under(torus("standard"), X, &ring_of(5))
        .play(X, "a5")
        .is_won_along(X, &["a5 b5 c5 d5 e5"]);
    Board::under(torus("standard"), X, &ring_of(6)).play(X, "a6").is_turn_of(O);
    Board::under(torus("freestyle"), X, &ring_of(6)).play(X, "a6").has_ended(Some(X), Reason::Five);
}

#[test]
fn a_small_ring_never_wins_and_one_stone_cannot_enclose_both_ends() {
    let rings = "
        1 X X X . 1 .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        2 O O X 2 . .
        . . . . . . .
        . . . . . . .";
    Board::with(X, rings).has_dead_pairs(&[]).play(X, "e7").is_turn_of(X);
}

#[test]
fn a_board_is_full_when_only_walls_and_portals_are_left() {
    let cramped = "
        1 # # # 1
        # # # # #
        # X O . #
        # # # # #
        # # # # #";
    Board::under(flat("freestyle"), X, cramped).play(X, "d3").has_ended(None, Reason::FullBoard);
}

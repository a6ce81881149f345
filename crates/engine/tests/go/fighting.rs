use super::*;

pub const WHITE_IN_ATARI: &str = "
    . . . . . . .
    . . X X X . .
    . X O O O X .
    . . X X . O .
    . . O O . O .
    . . . . . . .
    . . . . . . .";

#[test]
fn it_captures_a_cutting_group() {
    assert_eq!(Table::from(WHITE_IN_ATARI, json!({})).best(), "e4");
}

#[test]
fn it_saves_a_group_in_atari() {
    let swapped = WHITE_IN_ATARI.replace('X', "x").replace('O', "X").replace('x', "O");
    assert_eq!(Table::from(&swapped, json!({})).best(), "e4");
}

#[test]
fn it_does_not_run_in_a_ladder_unless_a_friend_breaks_it() {
    let ladder = "
        . . . . . . . . .
        . . O . . . . . .
        . O X . . . . . .
        . O . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . X . .
        . . . . . . . . .
        . . . . . . . . .";
    let glance = |diagram: &str| {
        let mut table = Table::from(diagram, json!({}));
        table.play("pass d3");
        table.choice(&playouts(0))
    };
    assert_eq!(glance(ladder), "c4");
    assert_ne!(glance(&ladder.replace(". X . .", ". . . .")), "c4");
}

#[test]
fn it_plays_the_vital_point_to_kill_and_to_live() {
    let white_corner = "
        . . . O X . .
        O O O O X . X
        X X X X X X .
        O O O O O X X
        . . . . O X .
        . O . . O X X
        . . . . O X .";
    assert_eq!(Table::from(white_corner, json!({"komi": 2.5})).best(), "b1");
    let mut table = Table::from(white_corner, json!({"komi": 2.5}));
    table.play("pass");
    assert_eq!(table.best(), "b1");
}

#[test]
fn it_spends_a_delegate_on_a_group_that_nothing_else_saves_and_not_on_an_empty_board() {
    let doomed = "
        . . . . . . .
        . O O O O O .
        O X X X X X O
        O X X . X X O
        . O O O O O .
        . . . . . . .
        . . . . . . .";
    let delegates = json!({"count": 1});
    assert_eq!(Table::from(doomed, json!({"delegates": delegates})).best(), "D:d4");
    let mut empty = ordinary(7);
    empty["delegates"] = delegates;
    assert!(matches!(Table::new(empty).think(&playouts(300)).choice[..], [Deed::Place { .. }]));
}

#[test]
fn it_knows_that_a_group_beside_wasteland_cannot_be_taken() {
    let diagram = "
        X O X . . . .
        . O X . . . .
        X X X . . . .
        . . . . . . .
        . . . . . O .
        . . . O . . .
        . . . . . . .";
    let is_dead = |options: Value| {
        let mut table = Table::from(diagram, options);
        table.play("pass a2");
        tengen_engine::go::dead_groups(&table.setup, &table.game, 0).contains(&table.point("b1"))
    };
    assert!(is_dead(json!({})));
    assert!(!is_dead(json!({"nuclear": {"rounds": null}})));
}

#[test]
fn it_leaves_a_ko_alone_and_tires_of_one_that_the_rules_let_go_on() {
    let ko = "
        . X O . O
        X O . O .
        . X O O O
        X X X O .
        . X O O O";
    let mut table = Table::from(ko, json!({}));
    table.play("c2");
    assert_ne!(table.best(), "b2");

    let mut table = Table::from(ko, json!({"ko": "none"}));
    table.play("c2 b2 c2 b2 c2 b2");
    let all = table.think(&Request { candidates: 20, ..playouts(100) }).candidates;
    assert!(all.iter().all(|it| it.point() != Some(table.point("c2"))));
}

#[test]
fn on_the_largest_board_it_takes_a_group_that_would_run_and_otherwise_spreads_out() {
    let mut table = Table::new(json!({"board": {"kind": "torus", "around": 60, "rows": 60}}));
    let at = |x: u16, y: u16| Point(60 * y + x);
    let black = [at(9, 10), at(10, 9), at(11, 9), at(12, 9), at(10, 11), at(11, 11), at(12, 11)];
    let white =
        [at(40, 40), at(40, 20), at(20, 40), at(50, 50), at(10, 10), at(11, 10), at(12, 10)];
    for (black, white) in black.into_iter().zip(white) {
        table.act(Side::BLACK, Action::Place(black));
        table.act(Side::WHITE, Action::Place(white));
    }
    assert_eq!(table.step(&playouts(600)), Deed::Place { at: at(13, 10) });

    let far = table.step(&playouts(600)).point().unwrap();
    let graph = table.game.go().unwrap().graph();
    assert!(graph.neighbours(far).iter().all(|&at| table.game.position().stone(at).is_none()));
}

//! Strengths and styles.

use serde_json::json;
use tengen_engine::{Request, Style};
use tengen_rules::{Grid, Point, Side};

use crate::table::{Table, nodes};

fn at_strength(strength: u8, seed: u32) -> Request {
    Request { strength, seed, ..nodes(5000) }
}

/// In how many of forty tries it plays on a point marked `a`.
fn times_on_the_mark(diagram: &str, request: Request) -> usize {
    let table = Table::drawn(json!({ "rules": "freestyle" }), diagram);
    let choice =
        |seed| table.think(&Request { seed, ..request.clone() }).choice[0].point().unwrap();
    (0..40).filter(|&seed| table.all('a').contains(&choice(seed))).count()
}

#[test]
fn the_stronger_wins_with_either_colour() {
    for (weak, strong) in [(0, 40), (30, 70), (55, 100)] {
        let wins = (0..10).filter(|&seed| {
            let mut table = Table::of(json!({ "rules": "freestyle" }));
            let mut requests = [at_strength(weak, seed), at_strength(weak, seed)];
            requests[seed as usize % 2].strength = strong;
            table.play_out(requests, |_| {});
            table.winner() == Some(Side(seed as u8 % 2))
        });
        assert!(wins.count() >= 7, "{strong} against {weak}");
    }
}

#[test]
fn the_weakest_takes_its_five_and_sometimes_overlooks_a_three() {
    assert_eq!(times_on_the_mark(".\n. O X X X X a", at_strength(0, 0)), 40);
    assert!(times_on_the_mark(".\n. X O O O O a", at_strength(0, 0)) >= 36);
    let three = ".\n. a\n. . O . X X\n. . . O\n. . . . O\n. . . . . a";
    assert!((8..32).contains(&times_on_the_mark(three, at_strength(0, 0))));
    assert_eq!(times_on_the_mark(three, at_strength(60, 0)), 40);
}

#[test]
fn the_aggressive_keeps_to_its_own_stones_more_than_the_defensive() {
    let (mut attacks, mut blocks) = (0, 0);
    for seed in 0..12 {
        Table::careless_game("freestyle", seed, |table| {
            let side = table.game.position().turn().unwrap();
            let grid = Grid::new(table.setup.grid().unwrap()).unwrap();
            let company = |style| {
                let at = table.think(&Request { style, ..nodes(300) }).choice[0].point();
                let is_near = |&stone: &Point| at.is_some_and(|at| grid.distance(at, stone) <= 2);
                let near = |side| table.game.position().stones(side).filter(is_near);
                near(side).count() as i32 - near(side.opponent()).count() as i32
            };
            (attacks, blocks) =
                (attacks + company(Style::Aggressive), blocks + company(Style::Defensive));
        });
    }
    assert!(attacks > blocks + 20, "{attacks}, {blocks}");
}

#[test]
fn the_troll_wins_only_when_all_else_loses() {
    let troll = Request { style: Style::Troll, ..nodes(2000) };
    assert_eq!(times_on_the_mark(".\n. O X X X X a", troll.clone()), 0);
    assert_eq!(times_on_the_mark("O X X X X .\n.\n.\nX O O O O a", troll.clone()), 40);
    assert_eq!(times_on_the_mark("O X X X X a\n.\n.\n. O O O O .", troll.clone()), 40);
    for (seed, rules) in (0..4).zip(["freestyle", "renju", "standard", "freestyle"]) {
        let mut table =
            Table::of(json!({ "rules": rules, "board": { "kind": "grid", "size": 9 } }));
        table.play_out([at_strength(5, seed), troll.clone()], |_| {});
        assert!(table.is_over() && table.winner().is_none(), "{rules}");
    }
}

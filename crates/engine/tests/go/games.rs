//! Whole games, in which the real rules judge every action.

use tengen_engine::Style;
use tengen_engine::go::count_actions;
use tengen_rules::Reason;

use super::*;

const CUBE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n\
    f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

/// Plays and counts, and gives each side's score as it was agreed, in halves.
fn finish(table: &mut Table, request: impl Fn(Side) -> Request) -> Vec<i32> {
    let (mut scores, most) = (Vec::new(), 6 * table.setup.point_count() as u32 + 60);
    for step in 0..most {
        if table.game.position().result().is_some() {
            return scores;
        }
        if let Some(side) = table.game.position().turn() {
            table.step(&request(side));
            continue;
        }
        scores = table.game.go().unwrap().hints().sides.iter().map(|side| side.score.0).collect();
        let action =
            |side| Some((side, *count_actions(&table.setup, &table.game, side, step).first()?));
        let (side, action) = table.game.position().sides().find_map(action).unwrap();
        table.act(side, action);
    }
    panic!("{} goes on and on", json!(table.setup));
}

#[test]
fn games_on_every_surface_with_mixes_of_all_options_end_in_a_count() {
    let boards = [
        json!({"kind": "sphere", "sites": 16}),
        json!({"kind": "sphere", "sites": 24, "points": "voronoi-cells"}),
        json!({"kind": "grid", "size": 5, "torus": true}),
        json!({"kind": "cylinder", "around": 6, "rows": 5}),
        json!({"kind": "torus", "around": 5, "rows": 6}),
        json!({"kind": "triangle", "side": 7}),
        json!({"kind": "levels", "size": 3, "levels": 3}),
        json!({"kind": "mesh", "obj": CUBE}),
        json!({"kind": "grid", "size": 6}),
    ];
    for mix in 0..32 {
        let rule = |bit: usize, value: Value| if mix >> bit & 1 == 1 { value } else { Value::Null };
        let mut table = Table::new(json!({
            "board": boards[mix % 9],
            "sides": 2 + (mix + mix / 9) % 3,
            "ko": (["positional", "simple", "none"][mix / 2 % 3]),
            "supply": (["limited", "unlimited"][mix / 3 % 2]),
            "scoring": (["pieces", "area"][mix / 5 % 2]),
            "nuclear": rule(0, json!({"rounds": (mix % 4 == 1).then_some(2)})),
            "delegates": rule(1, json!({"count": 2})),
            "prisoner_treason": rule(2, json!({"rounds": 2})),
            "delegate_treason": rule(3, json!({"percent": 30})),
            "player_treason": rule(4, json!({"percent": 30})),
        }));
        let styles = [Style::Normal, Style::Aggressive, Style::Defensive, Style::Troll];
        let request = |side: Side| Request {
            strength: [100, 0, 40][(mix + side.index()) % 3],
            style: styles[(mix / 2 + side.index()) % 4],
            ..playouts(60)
        };
        if table.setup.side_count() > 2 && mix % 2 == 0 {
            (0..4).for_each(|_| _ = table.step(&playouts(0)));
            table.act(Side::WHITE, Action::Resign);
        }
        finish(&mut table, request);
        assert_eq!(table.game.position().result().unwrap().reason, Reason::Score);
    }
}

#[test]
fn full_strength_beats_the_weakest_and_a_troll_does_so_narrowly() {
    let lead = |style, seed| {
        let scores = finish(&mut Table::new(ordinary(6)), |side| match side {
            Side::BLACK => Request { style, seed, ..playouts(400) },
            _ => Request { strength: 0, seed, ..playouts(60) },
        });
        (scores[0] - scores[1]) / 2
    };
    let [normal, troll] =
        [Style::Normal, Style::Troll].map(|style| [0, 1, 2].map(|seed| lead(style, seed)));
    assert!(normal.iter().all(|&lead| lead > 0), "{normal:?}");
    assert!(troll.iter().all(|&lead| lead >= 0), "{troll:?}");
    assert!(2 * troll.iter().sum::<i32>() < normal.iter().sum(), "{troll:?} {normal:?}");
}

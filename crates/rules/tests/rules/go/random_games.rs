//! Seeded games on every surface, under every mix of options, beside plain recounts.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const OPTIONS: [&str; 5] =
    ["nuclear", "delegates", "prisoner_treason", "delegate_treason", "player_treason"];

fn random_options(mix: u64, rng: &mut StdRng) -> Value {
    let points = ["voronoi-vertices", "triangle-centres", "voronoi-cells", "delaunay-vertices"];
    let boards = [
        json!({"kind": "sphere", "sites": rng.random_range(12..30), "seed": mix, "points": points.choose(rng)}),
        json!({"kind": "sphere", "sites": rng.random_range(12..30), "seed": mix}),
        json!({"kind": "grid", "size": 5, "torus": rng.random::<bool>()}),
        json!({"kind": "cylinder", "around": 5, "rows": 5}),
        json!({"kind": "torus", "around": 6, "rows": 5}),
        json!({"kind": "triangle", "side": 6}),
        json!({"kind": "levels", "size": 3, "levels": 3}),
        json!({"kind": "mesh", "obj": surfaces::CUBE}),
    ];
    let mut options = json!({
        "board": boards.choose(rng),
        "sides": 2 + mix / 32 % 3,
        "ko": (["positional", "simple", "none"].choose(rng)),
        "supply": (["limited", "limited", "unlimited"].choose(rng)),
        "scoring": (["pieces", "area"].choose(rng)),
    });
    let rounds = [json!({"rounds": 1}), json!({"rounds": 3}), json!({"rounds": null})];
    let values = [
        rounds.choose(rng).cloned().unwrap(),
        json!({}),
        rounds[1].clone(),
        json!({"percent": 50}),
        json!({"percent": 50}),
    ];
    for (bit, (name, value)) in OPTIONS.iter().zip(values).enumerate() {
        options[name] = if mix >> bit & 1 == 1 { value } else { Value::Null };
    }
    options
}

fn random_action(game: &Game, rng: &mut StdRng) -> Action {
    let at = Point(rng.random_range(0..game.go().unwrap().graph().point_count() as u16));
    match (game.position().is_marking(), rng.random_range(0..400)) {
        (_, 0) => Action::Resign,
        (true, ..100) => Action::Mark { at, dead: rng.random() },
        (true, ..150) => Action::Refuse,
        (true, _) => Action::Agree,
        (false, ..20) => Action::Pass,
        (false, ..50) => Action::Delegate(at),
        (false, _) => Action::Place(at),
    }
}

/// By spreading safety from piece to piece until nothing changes.
fn has_enclosed_group(game: &Game) -> bool {
    let (go, position) = (game.go().unwrap(), game.position());
    let mut safe = BTreeSet::from_iter(go.landmarks().delegates);
    loop {
        let is_saved = |at: Point, next: &Point| {
            position
                .stone(*next)
                .is_none_or(|side| Some(side) == position.stone(at) && safe.contains(next))
        };
        let mut unsure =
            go.graph().points().filter(|at| position.stone(*at).is_some() && !safe.contains(at));
        match unsure
            .clone()
            .find(|&at| go.graph().neighbours(at).iter().any(|next| is_saved(at, next)))
        {
            Some(at) => safe.insert(at),
            None => return unsure.next().is_some(),
        };
    }
}

fn arrangement(game: &Game) -> (Vec<Vec<Point>>, Vec<Point>) {
    let stones = game.position().sides().map(|side| game.position().stones(side).collect());
    (stones.collect(), game.go().unwrap().landmarks().delegates)
}

#[test]
fn no_piece_appears_or_vanishes_no_enclosed_group_stays_and_a_replay_equals_the_game() {
    let mut kinds = BTreeSet::new();
    for mix in 0..3 * 96 {
        let rng = &mut StdRng::seed_from_u64(mix);
        let options = random_options(mix, rng);
        let mut game = Match::new(options.clone());
        let total = |game: &Match| {
            game.each(|it| it.unplayed + it.on_board + it.prisoners).iter().sum::<u32>()
        };
        let (pieces, mut seen) = (total(&game), BTreeSet::from([arrangement(&game.0)]));
        for _ in 0..600 {
            let anyone = Side(rng.random_range(0..game.0.position().sides().count() as u8));
            let (side, action) =
                (game.0.position().turn().unwrap_or(anyone), random_action(&game.0, rng));
            if game.act(side.0, action).is_err() {
                continue;
            }
            let is_new = seen.insert(arrangement(&game.0));
            let places = matches!(action, Action::Place(_) | Action::Delegate(_));
            assert!(is_new || !places || options["ko"] != "positional", "{options}");
            game.take(game.0.draw(rng.random()).unwrap_or_default());
            seen.insert(arrangement(&game.0));
            assert!(!has_enclosed_group(&game.0), "{options}");
            assert!(options["supply"] == "unlimited" || total(&game) == pieces, "{options}");
        }
        let mut replay = Match(Game::new(&setup(options.clone()).unwrap()).unwrap());
        let stored = json!(Vec::from_iter(game.0.events()));
        kinds.extend(stored.as_array().unwrap().iter().map(|event| event["type"].to_string()));
        replay.take(serde_json::from_value(stored).unwrap());
        let whole =
            |game: &Game| (game.position().clone(), game.hints(), game.go().unwrap().landmarks());
        assert_eq!(whole(&replay.0), whole(&game.0), "{options}");
    }
    for kind in
        ["wasted", "recovered", "defected", "betrayed", "retired", "marked", "resumed", "ended"]
    {
        assert!(kinds.contains(&format!("{kind:?}")), "no game had {kind}");
    }
}

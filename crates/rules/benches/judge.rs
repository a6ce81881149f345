//! How long the rules take, over whole seeded games.
//!
//! `cargo bench -p tengen-rules`
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tengen_rules::{Action, ActionKind, Game, Point, Setup, Side};

const GAMES: usize = 300;
/// The fastest of these counts, since whatever else the machine does only adds.
const ROUNDS: usize = 15;

/// A game as it starts, and the actions that play it to its end.
type Script = (Game, Vec<(Side, Action)>);

fn main() {
    println!("{:<22}{:<7}{:>9}{:>12}{:>12}", "game", "board", "actions", "judge µs", "hints µs");
    for (name, setup) in [
        ("omok", json!({"rules": "omok"})),
        ("omok, immediate", json!({"rules": "omok", "window": "immediate"})),
        ("freestyle", json!({"rules": "freestyle"})),
        ("standard", json!({"rules": "standard"})),
        ("renju", json!({"rules": "renju"})),
    ] {
        for bent in [false, true] {
            let mut rng = StdRng::seed_from_u64(1);
            let scripts: Vec<_> = (0..GAMES).map(|_| play(&setup, bent, &mut rng)).collect();
            let actions: usize = scripts.iter().map(|(_, actions)| actions.len()).sum();
            let each = |total: Duration| total.as_secs_f64() * 1e6 / actions as f64;
            let judge = each(fastest(|| replay(&scripts, |_| {})));
            let hinted = each(fastest(|| replay(&scripts, |game| drop(black_box(game.hints())))));
            let board = if bent { "bent" } else { "plain" };
            println!("{name:<22}{board:<7}{actions:>9}{judge:>12.2}{:>12.2}", hinted - judge);
            if name == "renju" && !bent {
                report_forbidden_points(&scripts);
            }
        }
    }
}

/// Times each position with Black to move by itself, so that the slowest shows.
fn report_forbidden_points(scripts: &[Script]) {
    let (mut times, mut with_marks) = (Vec::new(), 0);
    replay(scripts, |game| {
        if game.position().turn() == Some(Side::BLACK) {
            times.push(fastest(|| drop(black_box(game.hints()))).as_secs_f64() * 1e6);
            with_marks += usize::from(!game.hints().forbidden.is_empty());
        }
    });
    let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
    let slowest = times.into_iter().fold(0.0, f64::max);
    println!("  all forbidden points: mean {mean:.1} µs, slowest {slowest:.1} µs");
    println!("  over {count} positions, {with_marks} of which have one");
}

fn fastest(mut work: impl FnMut()) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..ROUNDS).map(timed).min().unwrap()
}

fn replay(scripts: &[Script], mut after_each: impl FnMut(&Game)) {
    for (start, actions) in scripts {
        let mut game = start.clone();
        for &(side, action) in actions {
            game.play(side, action).unwrap();
            after_each(&game);
        }
        black_box(game);
    }
}

/// Plays next to earlier stones, as people do, so that there are lines to follow. A bent board
/// has 12 walls, and 4 pairs of portals on a torus where the rules allow those.
fn play(setup: &Value, bent: bool, rng: &mut StdRng) -> Script {
    let mut setup = setup.clone();
    setup["board"] = json!({"kind": "grid", "torus": bent && setup["rules"] != "renju"});
    let setup: Setup = serde_json::from_value(setup).unwrap();
    let (walls, portals) = if bent { (12, 4) } else { (0, 0) };
    let setup = setup.scatter(walls, portals, |points| points.shuffle(rng)).unwrap();
    let size = setup.grid().unwrap().size as i32;
    let mut game = Game::started(&setup).unwrap();

    let (start, mut actions, mut tried) = (game.clone(), Vec::new(), vec![size * size / 2]);
    while let Some(side) = game.position().turn() {
        let hints = game.hints();
        let may = |kind| hints.allowed[side.index()].contains(&kind);
        let action = match hints.dead_pairs.iter().find(|dead| dead.removable_by == side) {
            Some(dead) if may(ActionKind::Remove) => Action::Remove(dead.pair),
            _ if may(ActionKind::Done) => Action::Done,
            _ if may(ActionKind::Place) => {
                let step = rng.random_range(-1..=1) * size + rng.random_range(-1..=1);
                tried.push((tried.choose(rng).unwrap() + step).rem_euclid(size * size));
                Action::Place(Point(tried[tried.len() - 1] as u16))
            }
            _ => Action::Pass,
        };
        if game.play(side, action).is_ok() {
            actions.push((side, action));
        }
    }
    (start, actions)
}

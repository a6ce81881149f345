//! Times the largest sphere: making it, and judging random games on it.
#![allow(clippy::unwrap_used)]

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tengen_rules::{Action, Game, Point, Setup};

const BOARDS: u64 = 20;

fn main() {
    let mut making =
        Vec::from_iter((0..BOARDS).map(|seed| timed(|| Game::new(&sphere(seed, json!({})))).1));
    making.sort_unstable();
    println!(
        "A board of 2,000 sites: median {:.1?}, most {:.1?}",
        making[making.len() / 2],
        making.last().unwrap()
    );

    let everything = json!({
        "sides": 4, "nuclear": {}, "delegates": {}, "prisoner_treason": {},
        "delegate_treason": {}, "player_treason": {},
    });
    let games = [
        ("Plain", json!({})),
        ("An unlimited supply", json!({"supply": "unlimited"})),
        ("Every optional rule", everything),
    ];
    for (name, options) in games {
        let (mut judging, mut hinting, mut actions) = (Duration::ZERO, Duration::ZERO, 0);
        for seed in 0..BOARDS {
            let (mut game, mut rng) = (
                Game::started(&sphere(seed, options.clone())).unwrap(),
                StdRng::seed_from_u64(seed),
            );
            while let Some(side) = game.position().turn() {
                let mut vacant = (0..200).map(|_| Point(rng.random_range(0..3996)));
                let legal = vacant.find(|&at| game.decide(side, Action::Place(at)).is_ok());
                let (action, luck) = (legal.map_or(Action::Pass, Action::Place), rng.random());
                judging += timed(|| {
                    game.play(side, action).unwrap();
                    game.apply_all(&game.draw(luck).unwrap_or_default());
                })
                .1;
                hinting += timed(|| game.hints()).1;
                actions += 1;
            }
        }
        println!(
            "{name}, {actions} actions on 3,996 points: {:.2?} to judge and apply one, {:.1?} for the live score",
            judging / actions,
            hinting / actions
        );
    }
}

fn sphere(seed: u64, mut options: Value) -> Setup {
    options["rules"] = "go".into();
    options["board"] = json!({"kind": "sphere", "sites": 2000, "seed": seed});
    serde_json::from_value::<Setup>(options).unwrap().with_mesh().unwrap()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

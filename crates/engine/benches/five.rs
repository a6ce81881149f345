//! How fast the engine searches five in a row, and how soon it stops when told to.

use std::error::Error;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tengen_engine::{Engine, Request, Resources, Solver, Style};
use tengen_rules::{Game, Setup};

const POSITIONS: u32 = 20;
const THOUGHT: Duration = Duration::from_millis(100);

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let bent = json!({ "kind": "grid", "size": 26, "torus": true, "walls": [300, 380], "portals": [[270, 430]] });
    println!(
        "| Game | Threads | Nodes a second | Latest stop: search; solver |\n|---|---|---|---|"
    );
    for (name, setup, threads) in [
        ("Freestyle, 15×15", json!({ "rules": "freestyle" }), 1),
        ("The same", json!({ "rules": "freestyle" }), 2),
        ("Renju", json!({ "rules": "renju" }), 1),
        ("Omok, 19×19", json!({ "rules": "omok" }), 1),
        ("Omok, 26×26 and bent", json!({ "rules": "omok", "board": bent }), 1),
    ] {
        println!("| {name} | {threads} | {} |", measure(setup, threads)?);
    }
    Ok(())
}

fn measure(setup: Value, threads: u32) -> Fallible<String> {
    let setup: Setup = serde_json::from_value(setup)?;
    let mut engine = Engine::new(Resources { hash_mb: 16, threads });
    let (mut nodes, mut time, mut late) = (0, Duration::ZERO, [Duration::ZERO; 2]);
    for seed in 0..POSITIONS {
        let game = middle_game(&setup, &mut engine, seed)?;
        let began = Instant::now();
        nodes +=
            engine.think(&setup, &game, &Request::default(), &|| began.elapsed() >= THOUGHT)?.nodes;
        time += began.elapsed();
        late[0] = late[0].max(began.elapsed().saturating_sub(THOUGHT));
        let began = Instant::now();
        Solver::new(&setup, &game)?.work(&|| began.elapsed() >= THOUGHT);
        late[1] = late[1].max(began.elapsed().saturating_sub(THOUGHT));
    }
    let [search, solver] = late.map(|late| late.as_secs_f64() * 1e3);
    Ok(format!(
        "{:.2} million | {search:.1} ms; {solver:.1} ms",
        nodes as f64 / time.as_secs_f64() / 1e6
    ))
}

/// A few turns by a player that defends and makes no five.
fn middle_game(setup: &Setup, engine: &mut Engine, seed: u32) -> Fallible<Game> {
    let mut game = Game::started(setup)?;
    for turn in 0..6 + seed {
        let style = if turn < 4 { Style::Normal } else { Style::Troll };
        let request = Request { strength: 25, style, seed, ..Request::default() };
        let report = engine.think(setup, &game, &request, &|| false)?;
        for deed in report.choice {
            game.play(report.side, deed.into())?;
        }
    }
    Ok(game)
}

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Deserialize;
use tengen_engine::{Deed, Solver, Verdict};
use tengen_rules::{Game, Point};

use crate::games;

const SIZE: u16 = 15;

#[derive(Args)]
pub struct Settings {
    /// A line for each 15×15 position, as {"rule":"renju","moves":[[7,7],…]}
    file: PathBuf,
    /// For each
    #[arg(long, default_value_t = 1000)]
    ms: u64,
}

#[derive(Deserialize)]
struct Puzzle {
    rule: String,
    moves: Vec<[u16; 2]>,
    /// If `complete`, the only first moves that win.
    #[serde(default)]
    winning: Vec<[u16; 2]>,
    #[serde(default)]
    complete: bool,
}

pub fn run(Settings { file, ms }: Settings) -> Result<()> {
    let text =
        fs::read_to_string(&file).with_context(|| format!("{} cannot be read", file.display()))?;
    let (mut times, mut missed) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        let began = Instant::now();
        match solve(line, began + Duration::from_millis(ms))
            .with_context(|| format!("line {number}"))?
        {
            Verdict::Win(_) => times.push(began.elapsed()),
            Verdict::NoWin => missed.push(format!("{number} (no threats win)")),
            Verdict::Unknown => missed.push(number.to_string()),
        }
    }
    times.sort();
    println!(
        "Proved {} of {}. Missed: {}",
        times.len(),
        times.len() + missed.len(),
        missed.join(", ")
    );
    if let Some(slowest) = times.last() {
        let all: Duration = times.iter().sum();
        println!("Median {:.1?}, slowest {slowest:.1?}, all {all:.1?}", times[times.len() / 2]);
    }
    Ok(())
}

fn solve(line: &str, deadline: Instant) -> Result<Verdict> {
    let puzzle: Puzzle = serde_json::from_str(line)?;
    let setup = serde_json::from_value(serde_json::json!({ "rules": puzzle.rule }))?;
    let (mut game, point) = (Game::started(&setup)?, |[x, y]: [u16; 2]| Point(y * SIZE + x));
    for &at in &puzzle.moves {
        games::play(&mut game, &[Deed::Place { at: point(at) }])?;
    }
    let mut solver = Solver::new(&setup, &game)?;
    solver.work(&|| Instant::now() >= deadline);
    let verdict = solver.verdict();
    if let Verdict::Win(win) = &verdict {
        let is_listed =
            puzzle.winning.iter().any(|&at| win.steps[0].play.deed.point() == Some(point(at)));
        ensure!(
            is_listed || !puzzle.complete,
            "the solver's first move is not among those that win"
        );
    }
    Ok(verdict)
}

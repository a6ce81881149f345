use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};
use tengen_engine::learning::Tuning;
use tengen_engine::{Engine, Request};
use tengen_rules::Setup;

use crate::games::{self, MOST_TURNS, Played, Turn};
use crate::players;

/// The share of turns that are one of the five best at random, so that the network also meets the
/// positions that a search has to refute.
const STRAYING: f64 = 0.05;

#[derive(Args)]
pub struct Settings {
    /// The game's set-up
    #[arg(long, default_value = r#"{"rules":"freestyle"}"#, value_parser = games::read_setup)]
    game: Setup,
    /// In place of the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    #[arg(long)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 3000)]
    nodes: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(Settings { game: setup, weights, games, nodes, seed }: Settings) -> Result<()> {
    let mut engine = players::engine(weights.as_deref(), Tuning::default())?;
    let (mut dice, mut out) = (SmallRng::seed_from_u64(seed), BufWriter::new(io::stdout().lock()));
    for _ in 0..games {
        serde_json::to_writer(&mut out, &play_one(&setup, &mut engine, nodes, &mut dice)?)?;
        writeln!(out)?;
        out.flush()?;
    }
    Ok(())
}

pub fn play_one(
    setup: &Setup,
    engine: &mut Engine,
    nodes: u32,
    dice: &mut impl Rng,
) -> Result<Played> {
    let (mut game, mut turns) = games::opening(setup, engine, 0.3, dice)?;
    while game.position().result().is_none() && turns.len() < MOST_TURNS {
        let candidates = if dice.random_bool(STRAYING) { 5 } else { 1 };
        let request = Request { max_nodes: Some(nodes), candidates, ..Request::default() };
        let report = engine.think(setup, &game, &request, &|| false)?;
        let (best, played) = (&report.candidates[0], dice.random_range(0..report.candidates.len()));
        let played = Some(&report.candidates[played]).filter(|it| it.odds > best.odds - 0.25);
        let deeds = played.unwrap_or(best).turn.clone();
        games::play(&mut game, &deeds)?;
        turns.push(Turn { deeds, searched: best.point().map(|at| (best.odds, at)) });
    }
    let winner = game.position().result().and_then(|result| result.winner);
    Ok(Played { setup: setup.clone(), turns, winner })
}

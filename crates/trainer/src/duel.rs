use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Args;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use tengen_rules::Setup;

use crate::games::{self, MOST_TURNS};
use crate::players::{self, Description, Player};

#[derive(Args)]
pub struct Settings {
    /// As {"weights":FILE,"tuning":{…},"request":{…},"ms":N}, each part optional, or {"two_ply":true}
    #[arg(value_parser = players::read_description)]
    a: Description,
    #[arg(value_parser = players::read_description)]
    b: Description,
    /// The game's set-up
    #[arg(long, default_value = r#"{"rules":"freestyle"}"#, value_parser = games::read_setup)]
    game: Setup,
    #[arg(long, default_value_t = 100)]
    pairs: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(Settings { a, b, game: setup, pairs, seed }: Settings) -> Result<()> {
    let mut judge = players::engine(b.weights.as_deref(), Default::default())?;
    let (mut players, mut dice) =
        ([Player::new(a)?, Player::new(b)?], SmallRng::seed_from_u64(seed));
    let (mut results, mut work) = ([0u32; 3], [(0, Duration::ZERO); 2]);
    for pair in 0..pairs {
        let (opening, _) = games::opening(&setup, &mut judge, 0.08, &mut dice)?;
        for black in [0, 1] {
            players.iter_mut().for_each(|player| player.engine.forget());
            let mut game = opening.clone();
            for _ in 0..MOST_TURNS {
                let Some(side) = game.position().turn() else { break };
                let (who, began) = (side.index() ^ black, Instant::now());
                let (deeds, nodes) = players[who].turn(&setup, &game, pair)?;
                work[who] = (work[who].0 + nodes, work[who].1 + began.elapsed());
                games::play(&mut game, &deeds)?;
            }
            let winner = game.position().result().and_then(|result| result.winner);
            results[winner.map_or(1, |side| 2 * (side.index() ^ black))] += 1;
        }
    }
    let [wins, draws, losses] = results;
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(2 * pairs);
    let [a, b] = work.map(|(nodes, time)| {
        format!(
            "{:.1} s at {:.0} nodes/ms",
            time.as_secs_f64(),
            nodes as f64 / time.as_secs_f64() / 1e3
        )
    });
    println!(
        "A won {wins}, drew {draws}, lost {losses}: {:.1}%. A took {a}, B {b}.",
        100.0 * score
    );
    Ok(())
}

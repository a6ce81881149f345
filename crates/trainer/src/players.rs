//! Who can play a duel.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde::Deserialize;
use tengen_engine::learning::{Judgement, Network, Tuning, Weights};
use tengen_engine::{Deed, Engine, Request, Resources};
use tengen_rules::{Game, Setup};

use crate::two_ply;

/// A player, as JSON on the command line.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Description {
    pub weights: Option<PathBuf>,
    pub tuning: Tuning,
    pub request: Request,
    /// The time for a move, besides any limit in the request.
    pub ms: Option<u64>,
    /// In place of the engine, a player that looks one turn and one reply ahead.
    pub two_ply: bool,
}

pub struct Player {
    pub engine: Engine,
    description: Description,
}

pub fn read_description(json: &str) -> Result<Description> {
    Ok(serde_json::from_str(json)?)
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    let read = || Ok::<_, anyhow::Error>(Weights::read(&std::fs::read(path)?)?);
    read().with_context(|| format!("{} cannot be read", path.display()))
}

/// With the built-in weights unless it is given others.
pub fn judgement(weights: Option<&Path>, tuning: Tuning) -> Result<Judgement> {
    let network = weights.map(read_weights).transpose()?.map(Network::new).map(Arc::new);
    Ok(Judgement { network, tuning })
}

pub fn engine(weights: Option<&Path>, tuning: Tuning) -> Result<Engine> {
    Ok(Engine::judging_by(Resources { hash_mb: 2, threads: 1 }, judgement(weights, tuning)?))
}

impl Player {
    pub fn new(description: Description) -> Result<Player> {
        Ok(Player {
            engine: engine(description.weights.as_deref(), description.tuning)?,
            description,
        })
    }

    /// Its turn, and the nodes that it searched.
    pub fn turn(&mut self, setup: &Setup, game: &Game, seed: u32) -> Result<(Vec<Deed>, u64)> {
        if self.description.two_ply {
            return Ok((two_ply::turn(setup, game, seed)?, 0));
        }
        let deadline = self.description.ms.map(|ms| Instant::now() + Duration::from_millis(ms));
        let pause = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let request = Request { seed, ..self.description.request.clone() };
        let report = self.engine.think(setup, game, &request, &pause)?;
        Ok((report.choice, report.nodes))
    }
}

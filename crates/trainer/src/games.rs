//! Games as the trainer plays and stores them.

use anyhow::{Context, Result};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use tengen_engine::{Deed, Engine, Request};
use tengen_rules::{Action, Game, Point, Setup, Side};

/// Long games are all but drawn, and teach little.
pub const MOST_TURNS: usize = 150;

#[derive(Serialize, Deserialize)]
pub struct Played {
    pub setup: Setup,
    pub turns: Vec<Turn>,
    pub winner: Option<Side>,
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub deeds: Vec<Deed>,
    /// The mover's odds and best point before it, if there was a search.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub searched: Option<(f32, Point)>,
}

pub fn read_setup(json: &str) -> Result<Setup> {
    Ok(serde_json::from_str(json)?)
}

pub fn play(game: &mut Game, deeds: &[Deed]) -> Result<()> {
    let side = game.require_in_play()?;
    for &deed in deeds {
        game.play(side, deed.into())?;
    }
    Ok(())
}

/// A stone and any Done that it needs, if the stone is legal.
pub fn turn_at(game: &Game, at: Point) -> Option<Vec<Deed>> {
    let (mut after, side) = (game.clone(), game.position().turn()?);
    play(&mut after, &[Deed::Place { at }]).ok()?;
    let done = after.decide(side, Action::Done).ok().map(|_| Deed::Done);
    Some([Deed::Place { at }].into_iter().chain(done).collect())
}

/// A few stones near one another, anywhere, after which the judge finds the odds within `slack` of even.
pub fn opening(
    setup: &Setup,
    judge: &mut Engine,
    slack: f32,
    dice: &mut impl Rng,
) -> Result<(Game, Vec<Turn>)> {
    let size = setup.grid().context("that is no game of five in a row")?.size as i32;
    for attempt in 0.. {
        let (mut game, mut turns) = (Game::started(setup)?, Vec::new());
        let first =
            game.position().last_stone().map(|at| [i32::from(at.0) % size, i32::from(at.0) / size]);
        let centre = first.unwrap_or_else(|| [0; 2].map(|_| dice.random_range(2..size - 2)));
        let reach = dice.random_range(2..=4);
        for _ in 0..dice.random_range(2..=7) {
            let [x, y] =
                centre.map(|it| (it + dice.random_range(-reach..=reach)).clamp(0, size - 1));
            if let Some(deeds) = turn_at(&game, Point((y * size + x) as u16)) {
                play(&mut game, &deeds)?;
                turns.push(Turn { deeds, searched: None });
            }
        }
        let mut is_even = |max_nodes, slack| {
            let request = Request { max_nodes: Some(max_nodes), ..Request::default() };
            let report = judge.think(setup, &game, &request, &|| false);
            report.is_ok_and(|report| (report.candidates[0].odds - 0.5).abs() <= slack)
        };
        if !turns.is_empty() && (attempt > 200 || is_even(1, slack + 0.1) && is_even(1500, slack)) {
            return Ok((game, turns));
        }
    }
    unreachable!("the attempts have no end")
}

//! Help for a form that sets up a game, so that the form needs no rule of its own.

use serde_json::Value;
use tengen_rules::{Game, Point, Setup};

use crate::{ClockSetup, Clockwork, Code, Refusal, read_object};

pub fn read_setup(json: Value) -> Result<Setup, Refusal> {
    read_object(json, Code::BadSetup, "game")
}

pub fn read_clock(json: Option<Value>) -> Result<ClockSetup, Refusal> {
    json.map_or(Ok(ClockSetup::None), |json| read_object(json, Code::BadClock, "clock"))
}

/// The set-up with its defaults filled in, if it can be played under that clock.
pub fn check_setup(game: Value, clock: Option<Value>) -> Result<Setup, Refusal> {
    let game = read_setup(game)?;
    Game::new(&game)?;
    read_clock(clock)?.check()?;
    Ok(game)
}

/// The set-up with new walls and portal pairs, as by [`Setup::scatter`].
pub fn scatter_setup(
    game: Value,
    walls: u8,
    portals: u8,
    shuffle: impl FnOnce(&mut [Point]),
) -> Result<Setup, Refusal> {
    Ok(read_setup(game)?.scatter(walls.into(), portals.into(), shuffle)?)
}

//! Help for a form that sets up a game, so that the form needs no rule of its own.

use serde::Serialize;
use serde_json::Value;
use tengen_rules::{Game, Point, Setup, SurfaceView};
use ts_rs::TS;

use crate::{ClockSetup, Clockwork, Code, Refusal, read_object};

/// A set-up that can be played, with its defaults filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CheckedSetup {
    pub game: Setup,
    /// For a game of Go.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub surface: Option<SurfaceView>,
}

pub fn read_setup(json: Value) -> Result<Setup, Refusal> {
    read_object(json, Code::BadSetup, "game")
}

pub fn read_clock(json: Option<Value>) -> Result<ClockSetup, Refusal> {
    json.map_or(Ok(ClockSetup::None), |json| read_object(json, Code::BadClock, "clock"))
}

/// The set-up with its defaults and its mesh filled in, if it can be played under that clock.
pub fn check_setup(game: Value, clock: Option<Value>) -> Result<CheckedSetup, Refusal> {
    check_whole_setup(read_setup(game)?.with_mesh()?, clock)
}

/// The same where no mesh is to be made, which takes code that is worth leaving out of a download.
pub fn check_whole_setup(game: Setup, clock: Option<Value>) -> Result<CheckedSetup, Refusal> {
    Game::new(&game)?;
    read_clock(clock)?.check()?;
    Ok(CheckedSetup { surface: game.go().and_then(|go| go.board.view()), game })
}

/// The set-up with new walls and portal pairs, as by [`Setup::scatter`].
pub fn scatter_setup(
    game: Value,
    walls: u8,
    portals: u8,
    shuffle: impl FnOnce(&mut [Point]),
) -> Result<CheckedSetup, Refusal> {
    let game = read_setup(game)?.scatter(walls.into(), portals.into(), shuffle)?;
    Ok(CheckedSetup { game, surface: None })
}

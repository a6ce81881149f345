//! Help for a form that sets up a game, so that the form needs no rule of its own.

use axum::Json;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tengen_room::{ClockSetup, Clockwork, Code, Refusal, read_object};
use tengen_rules::{Game, Setup};
use ts_rs::TS;

use super::error::ApiError;
use super::extract::Body;

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckSetup {
    #[ts(type = "Setup")]
    #[schemars(with = "Setup")]
    game: Value,
    #[ts(optional, type = "ClockSetup")]
    #[schemars(with = "Option<ClockSetup>")]
    clock: Option<Value>,
}

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    #[ts(type = "Setup")]
    #[schemars(with = "Setup")]
    game: Value,
    #[serde(default)]
    walls: u8,
    /// How many pairs.
    #[serde(default)]
    portals: u8,
}

/// A set-up that can be played, with its defaults filled in.
#[derive(Serialize, TS, JsonSchema)]
pub struct CheckedSetup {
    game: Setup,
}

pub async fn check(Body(body): Body<CheckSetup>) -> Result<Json<CheckedSetup>, ApiError> {
    let game = read_setup(body.game)?;
    Game::new(&game)?;
    read_clock(body.clock)?.check()?;
    Ok(Json(CheckedSetup { game }))
}

pub async fn scatter(Body(body): Body<Scatter>) -> Result<Json<CheckedSetup>, ApiError> {
    let shuffle = |points: &mut [_]| points.shuffle(&mut rand::rng());
    let game = read_setup(body.game)?.scatter(body.walls.into(), body.portals.into(), shuffle)?;
    Ok(Json(CheckedSetup { game }))
}

pub fn read_setup(json: Value) -> Result<Setup, Refusal> {
    read_object(json, Code::BadSetup, "game")
}

pub fn read_clock(json: Option<Value>) -> Result<ClockSetup, Refusal> {
    json.map_or(Ok(ClockSetup::None), |json| read_object(json, Code::BadClock, "clock"))
}

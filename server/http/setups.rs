//! Help for a form that sets up a game, so that the form needs no rule of its own.

use axum::Json;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tengen_room::{ClockSetup, check_setup, scatter_setup};
use tengen_rules::Setup;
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
    Ok(Json(CheckedSetup { game: check_setup(body.game, body.clock)? }))
}

pub async fn scatter(Body(body): Body<Scatter>) -> Result<Json<CheckedSetup>, ApiError> {
    let shuffle = |points: &mut [_]| points.shuffle(&mut rand::rng());
    Ok(Json(CheckedSetup { game: scatter_setup(body.game, body.walls, body.portals, shuffle)? }))
}

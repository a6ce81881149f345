//! Help for a form that sets up a game, so that the form needs no rule of its own.

use axum::Json;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tengen_room::{CheckedSetup, ClockSetup, check_setup, scatter_setup};
use tengen_rules::Setup;
use ts_rs::TS;

use super::error::ApiError;
use super::extract::{Body, SetupBody};
use crate::meshes;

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

pub async fn check(SetupBody(body): SetupBody<CheckSetup>) -> Result<Json<CheckedSetup>, ApiError> {
    Ok(Json(meshes::aside(|| check_setup(body.game, body.clock)).await?))
}

pub async fn scatter(Body(body): Body<Scatter>) -> Result<Json<CheckedSetup>, ApiError> {
    let shuffle = |points: &mut [_]| points.shuffle(&mut rand::rng());
    Ok(Json(scatter_setup(body.game, body.walls, body.portals, shuffle)?))
}

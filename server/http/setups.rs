//! Help for a form that sets up a game, so that the form needs no rule of its own.

use axum::Json;
use axum::extract::State;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tengen_room::{
    CheckedSetup, ClockSetup, Refusal, check_whole_setup, read_setup, scatter_setup,
};
use tengen_rules::Setup;
use ts_rs::TS;

use super::error::ApiError;
use super::extract::{Body, SetupBody};
use super::{App, AppState};
use crate::meshes;
use crate::rate_limits::Visitor;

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

pub async fn check(
    State(app): AppState,
    visitor: Visitor,
    SetupBody(body): SetupBody<CheckSetup>,
) -> Result<Json<CheckedSetup>, ApiError> {
    let game = whole_setup(&app, visitor, body.game).await?;
    Ok(Json(meshes::lay_out(game, |game| check_whole_setup(game, body.clock)).await?))
}

/// Making a mesh counts as a file.
pub(super) async fn whole_setup(
    app: &App,
    visitor: Visitor,
    json: Value,
) -> Result<Setup, Refusal> {
    let setup = read_setup(json)?;
    if setup.lacks_mesh() {
        app.rate_limits.spend_file(visitor)?;
    }
    meshes::complete(setup).await
}

pub async fn scatter(Body(body): Body<Scatter>) -> Result<Json<CheckedSetup>, ApiError> {
    let shuffle = |points: &mut [_]| points.shuffle(&mut rand::rng());
    Ok(Json(scatter_setup(body.game, body.walls, body.portals, shuffle)?))
}

//! "My games" as a whole: its groups, and the link that brings another device to it.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Body, FromDevice, Query};
use crate::archive::{HoldingChange, Shelf};
use crate::rate_limits::Visitor;
use crate::secret::Secret;

/// The secret of a link to "My games". It opens no seat, and the server cannot tell it again.
#[derive(Serialize, Deserialize, TS, JsonSchema)]
pub struct ShelfLink {
    link: Secret,
}

#[derive(Deserialize, JsonSchema)]
pub struct GroupName {
    name: String,
}

pub async fn describe(State(app): AppState, device: FromDevice) -> Result<Json<Shelf>, ApiError> {
    Ok(Json(app.archive.shelf(device.required()?.hash()).await?))
}

pub async fn new_link(
    State(app): AppState,
    device: FromDevice,
) -> Result<(StatusCode, Json<ShelfLink>), ApiError> {
    let link = app.archive.new_link(device.required()?.hash()).await?;
    Ok((StatusCode::CREATED, Json(ShelfLink { link })))
}

pub async fn unlink(State(app): AppState, device: FromDevice) -> Result<StatusCode, ApiError> {
    app.archive.unlink(device.required()?.hash()).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn join(
    State(app): AppState,
    device: FromDevice,
    Body(ShelfLink { link }): Body<ShelfLink>,
) -> Result<Json<Shelf>, ApiError> {
    let device = device.required()?.hash();
    app.archive.join(device, &link).await?;
    Ok(Json(app.archive.shelf(device).await?))
}

pub async fn change_group(
    State(app): AppState,
    visitor: Visitor,
    device: FromDevice,
    Query(GroupName { name }): Query<GroupName>,
    Body(change): Body<HoldingChange>,
) -> Result<StatusCode, ApiError> {
    let admit = |guess: Option<&str>| app.admit(guess, visitor);
    app.archive.change_group(device.required()?.hash(), &name, Some(change), admit).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete_group(
    State(app): AppState,
    device: FromDevice,
    Query(GroupName { name }): Query<GroupName>,
) -> Result<StatusCode, ApiError> {
    app.archive.change_group(device.required()?.hash(), &name, None, |_| Ok(())).await?;
    Ok(StatusCode::NO_CONTENT)
}

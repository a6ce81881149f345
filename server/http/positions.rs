//! Search by position.

use axum::Json;
use axum::extract::State;

use super::AppState;
use super::error::ApiError;
use super::extract::{FromDevice, Query};
use crate::archive::Caller;
use crate::positions::{PositionQuery, PositionReport};

pub async fn search(
    State(app): AppState,
    caller: Caller,
    Query(query): Query<PositionQuery>,
) -> Result<Json<PositionReport>, ApiError> {
    if query.mine && caller.device.is_none() {
        return Err(FromDevice::missing().into());
    }
    Ok(Json(app.positions.search(query, caller.device).await?))
}

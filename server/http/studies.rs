//! Making studies, and connecting to one.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_room::GameId;
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Body, FromDevice};
use crate::archive::{Caller, Found, Opened};
use crate::rate_limits::Visitor;
use crate::socket::Destination;

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreateStudy {
    /// The game or study to begin from.
    game: String,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct OpenedStudy {
    pub study: GameId,
}

type Answer = Result<(StatusCode, Json<OpenedStudy>), ApiError>;

pub async fn create(
    State(app): AppState,
    visitor: Visitor,
    caller: Caller,
    Body(CreateStudy { game }): Body<CreateStudy>,
) -> Answer {
    let device = caller.device.ok_or_else(FromDevice::missing)?;
    let origin = app.archive.find(&game, caller).await?;
    let allowance = app.rate_limits.allowance(visitor);
    Ok(answer(app.archive.own_study(&origin, device, allowance).await?))
}

pub async fn review(State(app): AppState, caller: Caller, game: Found) -> Answer {
    Ok(answer(app.archive.review(&game, caller.device).await?))
}

pub async fn connect(
    State(app): AppState,
    visitor: Visitor,
    study: Found,
    request: Request,
) -> Result<Response, ApiError> {
    let study = app.studies.open(&study, app.rate_limits.allowance(visitor))?;
    app.open_socket(request, visitor, Destination::Study(Box::new(study)))
}

fn answer(Opened { study, is_new }: Opened) -> (StatusCode, Json<OpenedStudy>) {
    (if is_new { StatusCode::CREATED } else { StatusCode::OK }, Json(OpenedStudy { study }))
}

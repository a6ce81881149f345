//! Seating the server's computer.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use tengen_room::{Code, Computer, Refusal, Seat};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Bearer, Body};
use crate::computer::{Challenge, KeyProof};
use crate::rooms::{Credentials, RoomHandle, SeatRequest};

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SeatComputer {
    computer: Computer,
    proof: Option<KeyProof>,
}

pub async fn challenge(State(app): AppState) -> (StatusCode, Json<Challenge>) {
    (StatusCode::CREATED, Json(app.computers.challenge()))
}

pub async fn seat(
    State(app): AppState,
    room: RoomHandle,
    Path((_, seat)): Path<(String, String)>,
    bearer: Bearer,
    Body(SeatComputer { computer, proof }): Body<SeatComputer>,
) -> Result<StatusCode, ApiError> {
    let seat = seat.parse().map_err(|_| Refusal::new(Code::NotFound, "There is no such seat."))?;
    let token = bearer.required()?;
    let credentials = Credentials { token: Some(token.hash()), invite: None };
    let is_hosted = room.is_hosted(credentials).await.unwrap_or(false);
    app.computers.admit(proof, is_hosted).await?;
    room.change_seats(SeatRequest::SeatComputer { token, seat: Seat(seat), computer }).await?;
    Ok(StatusCode::NO_CONTENT)
}

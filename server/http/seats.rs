//! Taking a seat, naming its holder, and getting it back.

use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use tengen_room::{Code, Name, Refusal, Seat};
use ts_rs::TS;

use super::error::ApiError;
use super::extract::{Bearer, Body, FromDevice};
use crate::rooms::{Claim, Grant, RoomHandle, SeatRequest};
use crate::secret::Secret;

/// An invite to join, a token to continue on another device, or neither to join a public room.
#[derive(Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct ClaimSeat {
    invite: Option<Secret>,
    name: Option<String>,
    token: Option<Secret>,
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct Rename {
    /// Empty for no name.
    name: String,
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct AskBack {
    invite: Secret,
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct AnswerAskBack {
    approve: bool,
}

type Granted = Result<(StatusCode, Json<Grant>), ApiError>;

pub async fn claim(room: RoomHandle, device: FromDevice, Body(body): Body<ClaimSeat>) -> Granted {
    let claim = match (body.invite, body.token) {
        (invite, None) => {
            Claim::Join { invite, name: Name::parse(&body.name.unwrap_or_default())? }
        }
        (None, Some(token)) => Claim::Continue { token },
        _ => {
            return Err(
                Refusal::new(Code::BadMessage, "Give `invite` or `token`, not both.").into()
            );
        }
    };
    grant(room, claim, device).await
}

pub async fn ask_back(room: RoomHandle, device: FromDevice, Body(body): Body<AskBack>) -> Granted {
    grant(room, Claim::AskBack { invite: body.invite }, device).await
}

pub async fn answer_ask_back(
    room: RoomHandle,
    Path((_, seat)): Path<(String, String)>,
    bearer: Bearer,
    Body(AnswerAskBack { approve }): Body<AnswerAskBack>,
) -> Result<StatusCode, ApiError> {
    let seat = seat.parse().map_err(|_| Refusal::new(Code::NotFound, "There is no such seat."))?;
    let token = bearer.required()?;
    room.change_seats(SeatRequest::AnswerAskBack { token, seat: Seat(seat), approve }).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn rename(
    room: RoomHandle,
    bearer: Bearer,
    Body(body): Body<Rename>,
) -> Result<StatusCode, ApiError> {
    let request = SeatRequest::Rename { token: bearer.required()?, name: Name::parse(&body.name)? };
    room.change_seats(request).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn grant(room: RoomHandle, claim: Claim, FromDevice(device): FromDevice) -> Granted {
    Ok((StatusCode::CREATED, Json(room.change_seats(SeatRequest::Claim { claim, device }).await?)))
}

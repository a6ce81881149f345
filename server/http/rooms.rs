//! Making a room, looking at it, and connecting to it.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use tengen_room::{ClockSetup, Computer, Creator, GameId, Name, View, Visibility, read_clock};
use tengen_rules::{Game, Setup, Side};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Bearer, Body, FromDevice, SetupBody};
use super::setups::whole_setup;
use crate::computer::KeyProof;
use crate::rate_limits::Visitor;
use crate::rooms::{CreatedRoom, NewRoom, RoomHandle, SeatRequest};
use crate::socket::Destination;

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CreateRoom {
    #[ts(type = "Pick<Setup, \"rules\"> & Partial<Setup>")]
    #[schemars(with = "Setup")]
    game: Value,
    #[ts(optional, type = "ClockSetup")]
    #[schemars(with = "Option<ClockSetup>")]
    clock: Option<Value>,
    name: Option<String>,
    side: Option<SideChoice>,
    visibility: Option<Visibility>,
    /// For a server whose host has set one for creating rooms.
    password: Option<String>,
    /// Takes every seat but the creator's, so the game starts at once.
    computer: Option<Computer>,
    proof: Option<KeyProof>,
}

/// The side that the creator plays in the first game.
#[derive(Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SideChoice {
    Random,
    /// The creator takes no seat, and gets an invite for each.
    None,
    #[serde(untagged)]
    Side(Side),
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct SetVisibility {
    visibility: Visibility,
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct CallToReview {
    game: GameId,
}

pub async fn create(
    State(app): AppState,
    visitor: Visitor,
    FromDevice(device): FromDevice,
    SetupBody(body): SetupBody<CreateRoom>,
) -> Result<(StatusCode, Json<CreatedRoom>), ApiError> {
    app.admit(body.password.as_deref(), visitor)?;
    let setup = whole_setup(&app, visitor, body.game).await?;
    let creator = match body.side.unwrap_or(SideChoice::Side(Side::BLACK)) {
        SideChoice::Side(side) => Creator::Plays(side),
        SideChoice::None => Creator::Hosts,
        SideChoice::Random => {
            let side = Game::new(&setup)?.position().sides().choose(&mut rand::rng());
            Creator::Plays(side.unwrap_or(Side::BLACK))
        }
    };
    let new = NewRoom {
        setup,
        clock: read_clock(body.clock)?,
        creator,
        visibility: body.visibility.unwrap_or(app.default_visibility),
        name: Name::parse(&body.name.unwrap_or_default())?,
        device,
        computer: body.computer,
    };
    if new.computer.is_some() {
        app.computers.admit(body.proof, !matches!(new.creator, Creator::Plays(_))).await?;
    }
    app.rate_limits.spend_new_room(visitor)?;
    Ok((StatusCode::CREATED, Json(app.rooms.create(new).await?)))
}

pub async fn view(room: RoomHandle, bearer: Bearer) -> Result<Json<View>, ApiError> {
    Ok(Json(room.view(bearer.credentials()).await?))
}

pub async fn set_visibility(
    room: RoomHandle,
    bearer: Bearer,
    Body(SetVisibility { visibility }): Body<SetVisibility>,
) -> Result<StatusCode, ApiError> {
    room.change_seats(SeatRequest::SetVisibility { token: bearer.required()?, visibility }).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn call_to_review(
    room: RoomHandle,
    bearer: Bearer,
    Body(CallToReview { game }): Body<CallToReview>,
) -> Result<StatusCode, ApiError> {
    room.call_to_review(bearer.required()?, game).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn connect(
    State(app): AppState,
    visitor: Visitor,
    room: RoomHandle,
    request: Request,
) -> Result<Response, ApiError> {
    app.open_socket(request, visitor, Destination::Room(room))
}

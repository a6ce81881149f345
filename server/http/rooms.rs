//! Making a room, looking at it, and connecting to it.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use serde_json::Value;
use tengen_room::{Code, Name, View, Visibility};
use tengen_rules::Side;
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Bearer, Body, FromDevice, read_object};
use crate::rate_limits::Visitor;
use crate::rooms::{CreatedRoom, Credentials, NewRoom, RoomHandle};
use crate::socket::{self, Upgrade};

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CreateRoom {
    #[ts(type = "Pick<Setup, \"rules\"> & Partial<Setup>")]
    game: Value,
    name: Option<String>,
    /// The side that the creator plays in the first game.
    side: Option<Side>,
    visibility: Option<Visibility>,
}

pub async fn create(
    State(app): AppState,
    visitor: Visitor,
    FromDevice(device): FromDevice,
    Body(body): Body<CreateRoom>,
) -> Result<(StatusCode, Json<CreatedRoom>), ApiError> {
    let new = NewRoom {
        setup: read_object(body.game, Code::BadSetup, "game")?,
        side: body.side.unwrap_or(Side::BLACK),
        visibility: body.visibility.unwrap_or_default(),
        name: Name::parse(&body.name.unwrap_or_default())?,
        device,
    };
    app.rate_limits.spend_new_room(visitor)?;
    Ok((StatusCode::CREATED, Json(app.rooms.create(new).await?)))
}

pub async fn view(room: RoomHandle, Bearer(secret): Bearer) -> Result<Json<View>, ApiError> {
    let hash = secret.map(|secret| secret.hash());
    Ok(Json(room.view(Credentials { token: hash, invite: hash }).await?))
}

pub async fn connect(
    State(app): AppState,
    visitor: Visitor,
    room: RoomHandle,
    request: Request,
) -> Result<Response, ApiError> {
    let (upgrade, response) = Upgrade::accept(request)?;
    app.sockets.spawn(socket::serve(upgrade, room, app.rate_limits.open_socket(visitor)));
    Ok(response)
}

//! Introducing two peers, and telling them how to find a path to each other.

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use hex::FromHex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_room::{Code, Refusal};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Bearer, Body, Query};
use crate::connections::forwarded::Arrival;
use crate::ice::IceServer;
use crate::pairings::PairingId;
use crate::rate_limits::Visitor;
use crate::secret::{RoomId, Secret, SecretHash};
use crate::socket::Destination;

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct OpenPairing {
    /// The creator's, to open a pairing again under the same id.
    token: Option<String>,
    /// From that pairing's `presence`, to keep the friend's place.
    friend: Option<String>,
    /// For a server whose host has set one for creating rooms.
    password: Option<String>,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct OpenedPairing {
    pairing: PairingId,
    token: Secret,
}

#[derive(Deserialize, JsonSchema)]
pub struct IceQuery {
    /// The room whose seat the token holds, if it is not a pairing's.
    room: Option<String>,
}

#[derive(Serialize, TS, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct IceServers {
    ice_servers: Vec<IceServer>,
}

pub async fn open(
    State(app): AppState,
    visitor: Visitor,
    Body(body): Body<OpenPairing>,
) -> Result<(StatusCode, Json<OpenedPairing>), ApiError> {
    app.admit(body.password.as_deref(), visitor)?;
    let token = body.token.as_deref().map_or_else(|| Ok(Secret::random()), Secret::chosen)?;
    let friend = body.friend.map(FromHex::from_hex).transpose().map_err(|_| {
        Refusal::new(Code::BadMessage, "`friend` must be as a pairing's `presence` gave it.")
    })?;
    app.rate_limits.spend_new_room(visitor)?;
    let pairing = app.pairings.open(token.hash(), friend.map(SecretHash))?;
    Ok((StatusCode::CREATED, Json(OpenedPairing { pairing, token })))
}

pub async fn connect(
    State(app): AppState,
    visitor: Visitor,
    id: PairingId,
    request: Request,
) -> Result<Response, ApiError> {
    app.open_socket(request, visitor, Destination::Pairing(app.pairings.handle(id)))
}

pub async fn ice(
    State(app): AppState,
    arrival: Arrival,
    Bearer(token): Bearer,
    Query(query): Query<IceQuery>,
) -> Result<Json<IceServers>, ApiError> {
    let token = token.map(|token| token.hash());
    let is_player = match (token, query.room.as_deref().and_then(RoomId::parse)) {
        (Some(token), Some(room)) => app.store.holds_seat(&room, token).await?,
        (Some(token), None) => app.pairings.has_member(token),
        (None, _) => false,
    };
    let host = arrival.host.as_ref().map(|host| host.host());
    Ok(Json(IceServers { ice_servers: app.ice.servers(host, token.filter(|_| is_player)) }))
}

//! A browser's secret, and the rooms in which it has a seat.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::Seat;
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::FromDevice;
use crate::rooms::RoomCard;
use crate::secret::Secret;

#[derive(Serialize, TS, JsonSchema)]
pub struct NewDevice {
    device: Secret,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct MyRooms {
    /// Latest activity first.
    rooms: Vec<MyRoom>,
}

/// A room in which a device plays or hosts.
#[derive(Serialize, TS, JsonSchema)]
pub struct MyRoom {
    #[serde(flatten)]
    card: RoomCard,
    /// None for a host.
    seat: Option<Seat>,
    /// In milliseconds since 1970.
    #[ts(type = "number")]
    updated_at: i64,
}

/// Stores nothing: a device leaves its first trace when it takes a seat.
pub async fn create() -> (StatusCode, Json<NewDevice>) {
    (StatusCode::CREATED, Json(NewDevice { device: Secret::random() }))
}

/// Reads the store, which is never behind what anyone has heard, and so wakes no room.
pub async fn list_rooms(
    State(app): AppState,
    device: FromDevice,
) -> Result<Json<MyRooms>, ApiError> {
    let mut rooms = Vec::new();
    for (key, seat) in app.store.seats_of(device.required()?.hash()).await? {
        match app.store.load_room(key).await {
            Ok(room) => {
                let card = RoomCard::new(&room.id, &room.seats, &room.table);
                rooms.push(MyRoom { card, seat, updated_at: room.updated_at });
            }
            Err(error) => tracing::error!(%error, "a room was left out of a list"),
        }
    }
    Ok(Json(MyRooms { rooms }))
}

//! A browser's secret, and the rooms in which it has a seat.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use tengen_room::{Name, Score, Seat, Seating, TableView};
use tengen_rules::{Outcome, Point, Setup, Side};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::FromDevice;
use crate::secret::{RoomId, Secret};
use crate::store::StoredRoom;

#[derive(Serialize, TS)]
pub struct NewDevice {
    device: Secret,
}

#[derive(Serialize, TS)]
pub struct MyRooms {
    /// Latest activity first.
    rooms: Vec<RoomSummary>,
}

/// A room as a row in a list.
#[derive(Serialize, TS)]
pub struct RoomSummary {
    room: RoomId,
    /// The seat that the device holds.
    seat: Seat,
    /// By seat.
    names: Vec<Option<Name>>,
    setup: Setup,
    seats: Seating,
    started: bool,
    turn: Option<Side>,
    stones: Vec<Vec<Point>>,
    result: Option<Outcome>,
    score: Score,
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
            Ok(room) => rooms.push(RoomSummary::new(room, seat)),
            Err(error) => tracing::error!(%error, "a room was left out of a list"),
        }
    }
    Ok(Json(MyRooms { rooms }))
}

impl RoomSummary {
    fn new(room: StoredRoom, seat: Seat) -> RoomSummary {
        let TableView { game, score, .. } = room.table.view();
        RoomSummary {
            room: room.id,
            seat,
            names: room.seats.into_iter().map(|seat| seat.name).collect(),
            setup: game.setup,
            seats: game.seats,
            started: game.started,
            turn: game.turn,
            stones: game.stones,
            result: game.result,
            score,
            updated_at: room.updated_at,
        }
    }
}

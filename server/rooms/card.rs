//! A room in brief.

use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{Name, Summary, Table};
use ts_rs::TS;

use crate::secret::RoomId;
use crate::store::SeatRecord;

/// A room at a glance, for lists and for the preview of a link.
#[derive(Clone, PartialEq, Serialize, TS, JsonSchema)]
pub struct RoomCard {
    pub room: RoomId,
    /// By seat.
    pub names: Vec<Option<Name>>,
    pub step: u32,
    #[serde(flatten)]
    pub summary: Summary,
}

impl RoomCard {
    pub fn new(room: &RoomId, seats: &[SeatRecord], table: &Table) -> RoomCard {
        RoomCard {
            room: room.clone(),
            names: seats.iter().map(|seat| seat.name.clone()).collect(),
            step: table.step(),
            summary: table.summary(),
        }
    }
}

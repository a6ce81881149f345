use serde::Serialize;
use tengen_room::{GameId, Name, Refusal, Seat, Table, Visibility};
use tengen_rules::{Setup, Side};
use ts_rs::TS;
use uuid::Uuid;

use super::Rooms;
use super::seats::mint_token;
use crate::clock;
use crate::secret::{Device, RoomId, Secret};
use crate::store::{Change, SeatChange};

/// What a creator asks for.
pub struct NewRoom {
    pub setup: Setup,
    pub side: Side,
    pub visibility: Visibility,
    pub name: Option<Name>,
    pub device: Option<Device>,
}

/// What a creator is given. The server cannot tell the invite again.
#[derive(Serialize, TS)]
pub struct CreatedRoom {
    room: RoomId,
    token: Secret,
    invite: Secret,
}

impl Rooms {
    /// Stores a room with its creator seated. It comes into memory with its first visitor.
    pub async fn create(&self, new: NewRoom) -> Result<CreatedRoom, Refusal> {
        let first_update = Table::open(new_game_id(), new.setup, new.side)?;
        let id = RoomId::random();
        let invite = Secret::random();
        let (token, record) = mint_token(&id, Seat::CREATOR, new.device.as_ref());
        let changes = vec![
            Change::Create { id: id.clone(), visibility: new.visibility },
            Change::AddSeat { seat: Seat::CREATOR, invite: None },
            Change::AddSeat { seat: Seat(1), invite: Some(invite.hash()) },
            Change::Seats(SeatChange::Name(Seat::CREATOR, new.name)),
            Change::Seats(SeatChange::Grant(record)),
            Change::append(1, clock::now_ms(), &first_update),
        ];
        self.store.write(self.store.new_room_key(), changes).await?;
        Ok(CreatedRoom { room: id, token, invite })
    }
}

pub(super) fn new_game_id() -> GameId {
    GameId(Uuid::now_v7())
}

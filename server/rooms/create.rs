use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{ClockSetup, Creator, Name, Refusal, Seat, Table, Visibility};
use tengen_rules::Setup;
use ts_rs::TS;

use super::Rooms;
use super::claims::mint_token;
use crate::clock;
use crate::secret::{Device, RoomId, Secret, new_game_id};
use crate::store::{Change, SeatChange, TokenRecord};

/// What a creator asks for.
pub struct NewRoom {
    pub setup: Setup,
    pub clock: ClockSetup,
    pub creator: Creator,
    pub visibility: Visibility,
    pub name: Option<Name>,
    pub device: Option<Device>,
}

/// What a creator is given. The server cannot tell the invites again.
#[derive(Serialize, TS, JsonSchema)]
pub struct CreatedRoom {
    room: RoomId,
    token: Secret,
    /// The first of `invites`.
    invite: Secret,
    /// By seat. The creator's own seat has none.
    invites: Vec<Option<Secret>>,
}

impl Rooms {
    /// Stores a room. It comes into memory with its first visitor.
    pub async fn create(&self, new: NewRoom) -> Result<CreatedRoom, Refusal> {
        let first_update = Table::open(new_game_id(), new.setup, new.clock, new.creator)?;
        self.admit_new_room().await?;
        let table = Table::replay(1, [&first_update]).expect("the log begins with its opening");
        let id = RoomId::random();
        let own_seat = table.is_taken(Seat::CREATOR).then_some(Seat::CREATOR);
        let (token, record) = mint_token(&id, own_seat, new.device.as_ref());
        let invites: Vec<_> =
            table.seats().map(|seat| (!table.is_taken(seat)).then(Secret::random)).collect();

        let mut changes = vec![Change::Create { id: id.clone(), visibility: new.visibility }];
        changes.extend(table.seats().zip(&invites).map(|(seat, invite)| Change::AddSeat {
            seat,
            invite: invite.as_ref().map(Secret::hash),
        }));
        changes.extend(own_seat.map(|seat| Change::Seats(SeatChange::Name(seat, new.name))));
        changes.push(Change::Seats(SeatChange::Grant(TokenRecord { creator: true, ..record })));
        changes.extend(Change::append(1, clock::now_ms(), &first_update));
        self.0.store.write(self.0.store.new_room_key(), changes).await?;

        let invite = invites.iter().flatten().next().expect("no game is for one player").clone();
        Ok(CreatedRoom { room: id, token, invite, invites })
    }
}

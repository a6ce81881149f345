//! Making a room, and the secrets that its creator is given.

use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{ClockSetup, Computer, Creator, Name, Refusal, Seat, Table, Visibility};
use tengen_rules::Setup;
use ts_rs::TS;

use super::Rooms;
use super::claims::mint_token;
use crate::secret::{Device, RoomId, Secret, new_game_id};
use crate::store::{Change, SeatChange, TokenRecord};
use crate::{clock, meshes};

/// What a creator asks for.
pub struct NewRoom {
    pub setup: Setup,
    pub clock: ClockSetup,
    pub creator: Creator,
    pub visibility: Visibility,
    pub name: Option<Name>,
    pub device: Option<Device>,
    /// For every seat but the creator's.
    pub computer: Option<Computer>,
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
    /// Stores a room. It comes into memory with its first visitor, or for a computer to move.
    pub async fn create(&self, new: NewRoom) -> Result<CreatedRoom, Refusal> {
        let open = move |setup| {
            let update = Table::open(new_game_id(), setup, new.clock, new.creator)?;
            let table = Table::replay(1, [&update]).expect("the log begins with its opening");
            Ok((table, Change::append(1, clock::now_ms(), &update)))
        };
        let (mut table, opening) = meshes::lay_out(new.setup, open).await?;
        self.admit_new_room().await?;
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
        changes.extend(opening);
        if let Some(computer) = new.computer {
            let now = self.0.store.clock().now();
            for seat in table.seats().filter(|&seat| Some(seat) != own_seat) {
                let update = table.seat_computer(seat, computer, now)?;
                changes.extend(Change::append(table.seq() + 1, clock::now_ms(), &update));
                changes.push(Change::Deadline { due: table.due_after(&update, now), now });
                table.apply(&update);
            }
        }
        let key = self.0.store.new_room_key();
        self.0.store.write(key, changes).await?;
        if table.computer_is_awaited() {
            self.wake(id.clone(), key);
        }

        let invite = invites.iter().flatten().next().expect("no game is for one player").clone();
        Ok(CreatedRoom { room: id, token, invite, invites })
    }
}

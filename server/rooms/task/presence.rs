//! Visitors coming and going, and what the room and the lobby are told of them.

use tengen_room::{
    Code, Moment, Occupant, PROTOCOL, Presence, Refusal, Seat, ServerMessage, View, Visibility,
};
use tokio::time::Instant;

use super::Room;
use crate::limits;
use crate::lobby::LiveRoom;
use crate::rooms::seats::Role;
use crate::rooms::{Credentials, RoomCard};
use crate::socket::{Outbox, SocketId};

impl Room {
    pub(super) fn enter(
        &mut self,
        credentials: Credentials,
        outbox: Outbox,
    ) -> Result<SocketId, Refusal> {
        let role = self.seats.admit(credentials)?;
        let invited = credentials.invite.and_then(|invite| self.seats.invited_seat(invite).ok());
        // No crowd keeps out someone who was invited to play.
        if role == Role::Spectator && invited.is_none() {
            self.shared.limits.require_place_to_watch(self.spectator_count())?;
        }
        let socket = self.audience.add(credentials, role, outbox);
        self.observe_absence();
        self.welcome(socket, role, invited);
        match role {
            Role::Player(_) => self.announce_presence(),
            Role::Host | Role::Asking | Role::Spectator => self.announce_presence_soon(),
        }
        Ok(socket)
    }

    pub(super) fn leave(&mut self, socket: SocketId) {
        self.audience.remove(socket);
        self.observe_absence();
        self.announce_presence_soon();
    }

    /// After a change of tokens or of visibility, nobody keeps what they could not get now.
    pub(super) fn review_audience(&mut self) {
        if let Err(refusal) = self.seats.admit(Credentials::default()) {
            self.audience.dismiss_strangers(&refusal);
        }
        let changed = self.audience.review(|credentials, was| {
            self.seats.admit(credentials).map_err(|refusal| match was {
                Role::Spectator => refusal,
                Role::Asking => Refusal::new(Code::RequestDeclined, "The seat was not given back."),
                _ => Refusal::new(Code::SeatMoved, "This seat has moved to another browser."),
            })
        });
        self.observe_absence();
        for (socket, role) in changed {
            self.welcome(socket, role, None);
        }
        self.announce_presence();
    }

    /// Brings up to date what depends on the table.
    pub(super) fn follow_table(&mut self) {
        let was_overdue = self.absence.overdue(self.now());
        self.observe_absence();
        if was_overdue == self.absence.overdue(self.now()) {
            self.update_listing();
        } else {
            self.announce_presence();
        }
    }

    pub(super) fn announce_presence(&mut self) {
        self.presence_due = None;
        let presence = self.presence();
        if self.announced.as_ref() != Some(&presence) {
            self.audience.broadcast(&ServerMessage::Presence(presence.clone()));
            self.announced = Some(presence);
        }
        self.update_listing();
    }

    /// When the game can be claimed, unless everyone has been told that it can.
    pub(super) fn claim_to_announce(&self) -> Option<Moment> {
        let mut told = self.announced.iter().flat_map(|presence| &presence.seats);
        self.absence.due().filter(|_| !told.any(|seat| seat.overdue))
    }

    pub(super) fn view(&self) -> View {
        View {
            room: self.seats.room.to_string(),
            hosted: self.seats.is_hosted(),
            claim_after_ms: self.absence.limit_ms(),
            presence: self.presence(),
            table: self.table.view(self.now()),
        }
    }

    pub(super) fn card(&self) -> RoomCard {
        RoomCard::new(&self.seats.room, &self.seats.records, &self.table)
    }

    pub(super) fn welcome(&mut self, socket: SocketId, role: Role, invited: Option<Seat>) {
        let view = Box::new(self.view());
        self.announced.take_if(|announced| *announced != view.presence);
        let in_play = self.table.is_in_play();
        let welcome = ServerMessage::Welcome {
            protocol: PROTOCOL,
            seat: role.seat(),
            side: role.seat().and_then(|seat| self.table.side_of(seat)),
            invited,
            asking: role == Role::Asking,
            creator: self.is_creator(socket),
            view,
            chat: self.chat.lines(|channel| channel.is_open_to(role.seat(), in_play)),
        };
        self.audience.send(socket, &welcome);
        if let Some(call) = self.standing_review() {
            self.audience.send(socket, &ServerMessage::Review(call));
        }
    }

    pub(super) fn is_creator(&self, socket: SocketId) -> bool {
        self.audience.token(socket).is_some_and(|token| self.seats.is_creator(token))
    }

    pub(super) fn is_present(&self, seat: Seat) -> bool {
        self.table.computer(seat).is_some() || self.audience.is_online(seat)
    }

    fn presence(&self) -> Presence {
        let overdue = self.absence.overdue(self.now());
        let seats = self.table.seats().zip(&self.seats.records).map(|(seat, record)| Occupant {
            name: record.name.clone(),
            computer: self.table.computer(seat),
            online: self.is_present(seat),
            asked_back: self.seats.asker(seat).is_some(),
            overdue: overdue == Some(seat),
        });
        Presence {
            visibility: self.seats.visibility,
            seats: seats.collect(),
            spectators: self.spectator_count(),
        }
    }

    /// Someone who has opened an invite to a free seat has come to play.
    fn spectator_count(&self) -> u32 {
        let is_free = |seat| !self.table.is_taken(seat);
        self.audience.spectator_count(|invite| self.seats.invited_seat(invite).is_ok_and(is_free))
    }

    pub(super) fn announce_presence_soon(&mut self) {
        self.presence_due.get_or_insert_with(|| Instant::now() + limits::PRESENCE_DELAY);
    }

    fn observe_absence(&mut self) {
        let now = self.now();
        self.absence.observe(&self.table, |seat| self.audience.is_online(seat), now);
    }

    /// A public room is listed while a player is there, and it can be watched or joined.
    fn update_listing(&mut self) {
        let is_listed = self.seats.visibility == Visibility::Public
            && self.table.seats().any(|seat| self.audience.is_online(seat))
            && (self.table.is_in_play() || self.seats.open_seat(&self.table).is_some());
        let room =
            is_listed.then(|| LiveRoom { card: self.card(), spectators: self.spectator_count() });
        self.listing.set(room);
    }
}

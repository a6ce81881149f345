//! Which secrets open which seats of one room. Like the table, it decides first and changes only
//! when the decision has been stored.

use schemars::JsonSchema;
use serde::Serialize;
use tengen_room::{Code, Computer, Event, Moment, Name, Refusal, Seat, Table, Visibility};
use ts_rs::TS;

use super::Claim;
use crate::secret::{Device, RoomId, Secret, SecretHash};
use crate::store::{SeatChange, SeatRecord, TokenRecord};

pub(super) struct Seats {
    pub room: RoomId,
    pub visibility: Visibility,
    pub records: Vec<SeatRecord>,
    pub tokens: Vec<TokenRecord>,
}

/// The secrets that a visitor shows.
#[derive(Clone, Copy, Default)]
pub struct Credentials {
    pub token: Option<SecretHash>,
    pub invite: Option<SecretHash>,
}

/// What a visitor is to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Player(Seat),
    /// The creator of a room who has no seat in it.
    Host,
    /// Watches while the opponent considers giving the seat back.
    Asking,
    Spectator,
}

pub enum SeatRequest {
    Claim { claim: Claim, device: Option<Device> },
    Rename { token: Secret, name: Option<Name> },
    SetVisibility { token: Secret, visibility: Visibility },
    AnswerAskBack { token: Secret, seat: Seat, approve: bool },
    SeatComputer { token: Secret, seat: Seat, computer: Computer },
}

/// A token, and the seat that it is for. A host's is for none.
#[derive(Serialize, TS, JsonSchema)]
pub struct Grant {
    token: Secret,
    seat: Option<Seat>,
}

pub(super) struct Decision {
    pub grant: Grant,
    pub changes: Vec<SeatChange>,
    pub events: Vec<Event>,
}

impl Seats {
    /// A token that is shown must be good, so that a player is never silently made a spectator.
    pub fn admit(&self, Credentials { token, invite }: Credentials) -> Result<Role, Refusal> {
        match token.map(|token| self.record_of(token)) {
            Some(Some(TokenRecord { dormant: true, .. })) => Ok(Role::Asking),
            Some(Some(record)) => Ok(record.seat.map_or(Role::Host, Role::Player)),
            Some(None) => Err(bad_token()),
            None if self.visibility != Visibility::Private => Ok(Role::Spectator),
            None if invite.is_some_and(|invite| self.invited_seat(invite).is_ok()) => {
                Ok(Role::Spectator)
            }
            None => Err(Refusal::new(Code::PrivateRoom, "This room is for its players only.")),
        }
    }

    /// A look needs no seat, so one secret that opens the room is enough.
    pub fn admit_to_view(&self, credentials: Credentials) -> Result<(), Refusal> {
        let token = credentials.token.filter(|&token| self.record_of(token).is_some());
        self.admit(Credentials { token, ..credentials }).map(drop)
    }

    pub fn is_creator(&self, token: SecretHash) -> bool {
        self.record_of(token).is_some_and(|record| record.creator)
    }

    /// Whether the creator took no seat.
    pub fn is_hosted(&self) -> bool {
        self.records.iter().all(|record| record.invite.is_some())
    }

    /// The seat that anyone may take. A host has chosen both players, so that room has none.
    pub fn open_seat(&self, table: &Table) -> Option<Seat> {
        let is_open =
            self.visibility == Visibility::Public && !self.is_hosted() && !table.is_over();
        table.seats().find(|&seat| is_open && !table.is_taken(seat))
    }

    pub fn invited_seat(&self, invite: SecretHash) -> Result<Seat, Refusal> {
        let found = (0..).zip(&self.records).find(|(_, record)| record.invite == Some(invite));
        found
            .map(|(seat, _)| Seat(seat))
            .ok_or_else(|| Refusal::new(Code::BadInvite, "That is not an invite to this room."))
    }

    /// The dormant token of whoever asks for a seat back.
    pub fn asker(&self, seat: Seat) -> Option<&TokenRecord> {
        self.tokens_of(Some(seat)).find(|record| record.dormant)
    }

    pub fn decide(
        &self,
        table: &Table,
        request: SeatRequest,
        now: Moment,
    ) -> Result<Decision, Refusal> {
        match request {
            SeatRequest::Claim { claim, device } => self.claim(table, claim, device.as_ref(), now),
            SeatRequest::Rename { token, name } => {
                let own = self.holder(&token)?;
                let seat = own.seat.ok_or_else(bad_token)?;
                Ok(Decision::new(token, own, vec![SeatChange::Name(seat, name)]))
            }
            SeatRequest::SetVisibility { token, visibility } => {
                let own = self.holder(&token)?;
                if !own.creator && [self.visibility, visibility].contains(&Visibility::Private) {
                    let message = "Only the creator can make a room private, or open it again.";
                    return Err(Refusal::new(Code::NotCreator, message));
                }
                Ok(Decision::new(token, own, vec![SeatChange::Visibility(visibility)]))
            }
            SeatRequest::AnswerAskBack { token, seat, approve } => {
                self.answer_ask_back(token, seat, approve)
            }
            // Whoever gives out the invites decides who plays.
            SeatRequest::SeatComputer { token, seat, computer } => {
                let own = self.holder(&token)?;
                if !own.creator {
                    let message = "Only the room's creator can seat a computer.";
                    return Err(Refusal::new(Code::NotCreator, message));
                }
                let events = table.seat_computer(seat, computer, now)?;
                Ok(Decision { events, ..Decision::new(token, own, Vec::new()) })
            }
        }
    }

    pub fn apply(&mut self, change: SeatChange) {
        match change {
            SeatChange::Name(seat, name) => self.records[seat.index()].name = name,
            SeatChange::Visibility(visibility) => self.visibility = visibility,
            SeatChange::Grant(granted) => {
                self.tokens.retain(|record| record.token != granted.token);
                self.tokens.push(granted);
            }
            SeatChange::Revoke(token) => self.tokens.retain(|record| record.token != token),
        }
    }

    fn record_of(&self, token: SecretHash) -> Option<TokenRecord> {
        self.tokens.iter().find(|record| record.token == token).copied()
    }

    pub fn tokens_of(&self, seat: Option<Seat>) -> impl Iterator<Item = &TokenRecord> {
        self.tokens.iter().filter(move |record| record.seat == seat)
    }

    pub fn holder(&self, token: &Secret) -> Result<TokenRecord, Refusal> {
        self.record_of(token.hash()).filter(|record| !record.dormant).ok_or_else(bad_token)
    }
}

impl Role {
    pub fn seat(self) -> Option<Seat> {
        if let Role::Player(seat) = self { Some(seat) } else { None }
    }
}

impl Decision {
    pub fn new(token: Secret, record: TokenRecord, changes: Vec<SeatChange>) -> Decision {
        Decision { grant: Grant { token, seat: record.seat }, changes, events: Vec::new() }
    }
}

fn bad_token() -> Refusal {
    Refusal::new(Code::BadToken, "That token holds no seat in this room.")
}

//! Which secrets open which seats of one room. Like the table, it decides first and changes only
//! when the decision has been stored.

use serde::Serialize;
use tengen_room::{Code, Event, Name, Refusal, Seat, Table, Visibility};
use ts_rs::TS;

use crate::limits;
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
    /// Watches while the opponent considers giving the seat back.
    Asking,
    Spectator,
}

pub enum SeatRequest {
    Claim { claim: Claim, device: Option<Device> },
    Rename { token: Secret, name: Option<Name> },
    AnswerAskBack { token: Secret, seat: Seat, approve: bool },
}

/// A way to come by a seat.
pub enum Claim {
    Join {
        invite: Secret,
        name: Option<Name>,
    },
    /// With the token of another device.
    Continue {
        token: Secret,
    },
    /// With a used invite, and only once the opponent approves.
    AskBack {
        invite: Secret,
    },
}

/// A seat, and the token for it.
#[derive(Serialize, TS)]
pub struct Grant {
    token: Secret,
    seat: Seat,
}

pub(super) struct Decision {
    pub grant: Grant,
    pub changes: Vec<SeatChange>,
    pub events: Vec<Event>,
}

impl Seats {
    /// A token that is shown must be good, so that a player is never silently made a spectator.
    pub fn admit(&self, Credentials { token, invite }: Credentials) -> Result<Role, Refusal> {
        match token {
            Some(token) => self.role_of(token).ok_or_else(bad_token),
            None if self.visibility != Visibility::Private => Ok(Role::Spectator),
            None if invite.is_some_and(|invite| self.invited_seat(invite).is_ok()) => {
                Ok(Role::Spectator)
            }
            None => Err(Refusal::new(Code::PrivateRoom, "This room is for its players only.")),
        }
    }

    /// A look needs no seat, so one secret that opens the room is enough.
    pub fn admit_to_view(&self, credentials: Credentials) -> Result<(), Refusal> {
        let token = credentials.token.filter(|&token| self.role_of(token).is_some());
        self.admit(Credentials { token, ..credentials }).map(drop)
    }

    pub fn role_of(&self, token: SecretHash) -> Option<Role> {
        let record = self.tokens.iter().find(|record| record.token == token)?;
        Some(if record.dormant { Role::Asking } else { Role::Player(record.seat) })
    }

    /// The dormant token of whoever asks for a seat back.
    pub fn asker(&self, seat: Seat) -> Option<&TokenRecord> {
        self.tokens_of(seat).find(|record| record.dormant)
    }

    pub fn decide(&self, table: &Table, request: SeatRequest) -> Result<Decision, Refusal> {
        match request {
            SeatRequest::Claim { claim, device } => self.claim(table, claim, device.as_ref()),
            SeatRequest::Rename { token, name } => {
                let seat = self.held_seat(&token)?;
                Ok(Decision::new(token, seat, vec![SeatChange::Name(seat, name)]))
            }
            SeatRequest::AnswerAskBack { token, seat, approve } => {
                let own = self.held_seat(&token)?;
                let asker = self.asker(seat).filter(|_| own != seat).ok_or_else(|| {
                    Refusal::new(Code::NoSeatRequest, "Nobody is asking you for that seat.")
                })?;
                let changes = if approve {
                    let holders = self.tokens_of(seat).filter(|record| !record.dormant);
                    let awake = SeatChange::Grant(TokenRecord { dormant: false, ..*asker });
                    holders.map(|record| SeatChange::Revoke(record.token)).chain([awake]).collect()
                } else {
                    vec![SeatChange::Revoke(asker.token)]
                };
                Ok(Decision::new(token, own, changes))
            }
        }
    }

    pub fn apply(&mut self, change: SeatChange) {
        match change {
            SeatChange::Name(seat, name) => self.records[seat.index()].name = name,
            SeatChange::Grant(granted) => {
                self.tokens.retain(|record| record.token != granted.token);
                self.tokens.push(granted);
            }
            SeatChange::Revoke(token) => self.tokens.retain(|record| record.token != token),
        }
    }

    fn claim(
        &self,
        table: &Table,
        claim: Claim,
        device: Option<&Device>,
    ) -> Result<Decision, Refusal> {
        // A device that has a seat gets that one again, so nobody ends up on both sides.
        if let Some(token) = device.map(|device| device.token_for(&self.room))
            && let Ok(seat) = self.held_seat(&token)
        {
            return Ok(Decision::new(token, seat, Vec::new()));
        }
        match claim {
            Claim::Join { invite, name } => {
                let seat = self.invited_seat(invite.hash())?;
                let events = table.take_seat(seat)?;
                let (token, record) = mint_token(&self.room, seat, device);
                let changes = vec![SeatChange::Grant(record), SeatChange::Name(seat, name)];
                Ok(Decision { events, ..Decision::new(token, seat, changes) })
            }
            Claim::Continue { token } => {
                let seat = self.held_seat(&token)?;
                if device.is_none() || self.tokens_of(seat).count() >= limits::DEVICES_PER_SEAT {
                    return Ok(Decision::new(token, seat, Vec::new()));
                }
                let (token, record) = mint_token(&self.room, seat, device);
                Ok(Decision::new(token, seat, vec![SeatChange::Grant(record)]))
            }
            Claim::AskBack { invite } => {
                let seat = self.invited_seat(invite.hash())?;
                if !table.is_taken(seat) {
                    return Err(Refusal::new(Code::SeatVacant, "That seat is free. Join instead."));
                }
                let (token, record) = mint_token(&self.room, seat, device);
                let earlier = self.asker(seat).map(|earlier| SeatChange::Revoke(earlier.token));
                let dormant = SeatChange::Grant(TokenRecord { dormant: true, ..record });
                Ok(Decision::new(token, seat, earlier.into_iter().chain([dormant]).collect()))
            }
        }
    }

    fn tokens_of(&self, seat: Seat) -> impl Iterator<Item = &TokenRecord> {
        self.tokens.iter().filter(move |record| record.seat == seat)
    }

    fn held_seat(&self, token: &Secret) -> Result<Seat, Refusal> {
        self.role_of(token.hash()).and_then(Role::seat).ok_or_else(bad_token)
    }

    fn invited_seat(&self, invite: SecretHash) -> Result<Seat, Refusal> {
        let found = (0..).zip(&self.records).find(|(_, record)| record.invite == Some(invite));
        found
            .map(|(seat, _)| Seat(seat))
            .ok_or_else(|| Refusal::new(Code::BadInvite, "That is not an invite to this room."))
    }
}

impl Role {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Role::Player(seat) => Some(seat),
            Role::Asking | Role::Spectator => None,
        }
    }
}

impl Decision {
    fn new(token: Secret, seat: Seat, changes: Vec<SeatChange>) -> Decision {
        Decision { grant: Grant { token, seat }, changes, events: Vec::new() }
    }
}

pub(super) fn mint_token(
    room: &RoomId,
    seat: Seat,
    device: Option<&Device>,
) -> (Secret, TokenRecord) {
    let token = device.map_or_else(Secret::random, |device| device.token_for(room));
    let device = device.map(Device::hash);
    let record = TokenRecord { token: token.hash(), seat, device, dormant: false };
    (token, record)
}

fn bad_token() -> Refusal {
    Refusal::new(Code::BadToken, "That token holds no seat in this room.")
}

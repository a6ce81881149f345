//! Which secrets open which seats of one room. Like the table, it decides first and changes only
//! when the decision has been stored.

use serde::Serialize;
use tengen_room::{Code, Event, Moment, Name, Refusal, Seat, Table, Visibility};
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
}

/// A way to come by a seat.
pub enum Claim {
    /// A public room that waits for an opponent needs no invite.
    Join { invite: Option<Secret>, name: Option<Name> },
    /// With the token of another device.
    Continue { token: Secret },
    /// With a used invite, and only once the opponent approves.
    AskBack { invite: Secret },
}

/// A token, and the seat that it is for. A host's is for none.
#[derive(Serialize, TS)]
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
                let own = self.holder(&token)?;
                let asker =
                    self.asker(seat).filter(|_| own.seat != Some(seat)).ok_or_else(|| {
                        Refusal::new(Code::NoSeatRequest, "Nobody is asking you for that seat.")
                    })?;
                let changes = if approve {
                    let holders = self.tokens_of(Some(seat)).filter(|record| !record.dormant);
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
            SeatChange::Visibility(visibility) => self.visibility = visibility,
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
        now: Moment,
    ) -> Result<Decision, Refusal> {
        let token = device.map(|device| device.token_for(&self.room));
        let held = token.and_then(|token| Some((self.holder(&token).ok()?, token)));
        let is_creator = held.as_ref().is_some_and(|(record, _)| record.creator);
        // A device that has a seat gets that one again, so nobody ends up on both sides. A host's
        // may take a vacant seat, but would lose the room by waiting for another's.
        if let Some((record, token)) = held
            && (record.seat.is_some() || matches!(claim, Claim::AskBack { .. }))
        {
            return Ok(Decision::new(token, record, Vec::new()));
        }
        let grant = |seat, creator: bool, dormant| {
            let (token, record) = mint_token(&self.room, seat, device);
            let record = TokenRecord { creator: creator || is_creator, dormant, ..record };
            Decision::new(token, record, vec![SeatChange::Grant(record)])
        };
        match claim {
            Claim::Join { invite, name } => {
                let seat = match invite {
                    Some(invite) => self.invited_seat(invite.hash())?,
                    None => self.open_seat(table).ok_or_else(|| {
                        Refusal::new(Code::NoOpenSeat, "No seat here is open without an invite.")
                    })?,
                };
                let mut decision = grant(Some(seat), false, false);
                decision.events = table.take_seat(seat, now)?;
                decision.changes.push(SeatChange::Name(seat, name));
                Ok(decision)
            }
            Claim::Continue { token } => {
                let own = self.holder(&token)?;
                if device.is_none() || self.tokens_of(own.seat).count() >= limits::DEVICES_PER_SEAT
                {
                    return Ok(Decision::new(token, own, Vec::new()));
                }
                Ok(grant(own.seat, own.creator, false))
            }
            Claim::AskBack { invite } => {
                let seat = self.invited_seat(invite.hash())?;
                if !table.is_taken(seat) {
                    return Err(Refusal::new(Code::SeatVacant, "That seat is free. Join instead."));
                }
                let mut decision = grant(Some(seat), false, true);
                if let Some(earlier) = self.asker(seat) {
                    decision.changes.insert(0, SeatChange::Revoke(earlier.token));
                }
                Ok(decision)
            }
        }
    }

    fn record_of(&self, token: SecretHash) -> Option<TokenRecord> {
        self.tokens.iter().find(|record| record.token == token).copied()
    }

    fn tokens_of(&self, seat: Option<Seat>) -> impl Iterator<Item = &TokenRecord> {
        self.tokens.iter().filter(move |record| record.seat == seat)
    }

    fn holder(&self, token: &Secret) -> Result<TokenRecord, Refusal> {
        self.record_of(token.hash()).filter(|record| !record.dormant).ok_or_else(bad_token)
    }
}

impl Role {
    pub fn seat(self) -> Option<Seat> {
        if let Role::Player(seat) = self { Some(seat) } else { None }
    }
}

impl Decision {
    fn new(token: Secret, record: TokenRecord, changes: Vec<SeatChange>) -> Decision {
        Decision { grant: Grant { token, seat: record.seat }, changes, events: Vec::new() }
    }
}

pub(super) fn mint_token(
    room: &RoomId,
    seat: Option<Seat>,
    device: Option<&Device>,
) -> (Secret, TokenRecord) {
    let token = device.map_or_else(Secret::random, |device| device.token_for(room));
    let device = device.map(Device::hash);
    let record = TokenRecord { token: token.hash(), seat, device, creator: false, dormant: false };
    (token, record)
}

fn bad_token() -> Refusal {
    Refusal::new(Code::BadToken, "That token holds no seat in this room.")
}

//! Coming by a seat: joining, continuing on another device, and asking for one back.

use tengen_room::{Code, Moment, Name, Refusal, Seat, Table};

use super::seats::{Decision, Seats};
use crate::limits;
use crate::secret::{Device, RoomId, Secret};
use crate::store::{SeatChange, TokenRecord};

/// A way to come by a seat.
pub enum Claim {
    /// A public room that waits for an opponent needs no invite.
    Join { invite: Option<Secret>, name: Option<Name> },
    /// With the token of another device.
    Continue { token: Secret },
    /// With a used invite, and only once the opponent approves.
    AskBack { invite: Secret },
}

impl Seats {
    pub fn claim(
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
                if table.computer(seat).is_some() {
                    return Err(Refusal::new(Code::SeatTaken, "A computer has that seat."));
                }
                let mut decision = grant(Some(seat), false, true);
                if let Some(earlier) = self.asker(seat) {
                    decision.changes.insert(0, SeatChange::Revoke(earlier.token));
                }
                Ok(decision)
            }
        }
    }

    pub fn answer_ask_back(
        &self,
        token: Secret,
        seat: Seat,
        approve: bool,
    ) -> Result<Decision, Refusal> {
        let own = self.holder(&token)?;
        let asker = self.asker(seat).filter(|_| own.seat != Some(seat)).ok_or_else(|| {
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

//! Making and answering offers.

use tengen_rules::{Game, GameEvent, Illegal, Reason};

use super::decide::start;
use super::{Context, Table};
use crate::clock::Clockwork;
use crate::{
    Changes, Code, Event, NewGame, Offer, OfferKind, Refusal, Seat, Seating, TableEvent, Terms,
    Undoing,
};

/// Takebacks in one game. Each replays the game, whenever it is loaded too.
const MAX_TAKEBACKS: u32 = 100;
/// Games in one room, and offers of a next one after each. With the limits of a game they bound
/// the log.
const MAX_GAMES: u32 = 1000;
const MAX_NEXT_GAME_OFFERS: u32 = 100;

impl Table {
    /// An offer that meets the same one from the other player accepts it.
    pub(super) fn offer(
        &self,
        by: Seat,
        kind: OfferKind,
        changes: Option<Box<Changes>>,
        context: Context,
    ) -> Result<Vec<Event>, Refusal> {
        let offer = self.draft(by, kind, changes)?;
        let terms = &offer.terms;
        match &self.offer {
            Some(open) if open.by == by && open.kind == kind && open.terms == *terms => {
                Err(Refusal::new(Code::AlreadyOffered, "You have already offered that."))
            }
            Some(open)
                if open.by != by
                    && open.terms == *terms
                    && (terms.is_some() || open.kind == kind && kind != OfferKind::Takeback) =>
            {
                self.consent(by, open, context)
            }
            _ => {
                self.check_restraint(by, kind)?;
                Ok(vec![TableEvent::Offered { offer }.into()])
            }
        }
    }

    /// What an offer comes to between players who have already agreed to it.
    pub(crate) fn agree(
        &self,
        by: Seat,
        kind: OfferKind,
        changes: Option<Box<Changes>>,
        context: Context,
    ) -> Result<Vec<Event>, Refusal> {
        self.fulfil(&self.draft(by, kind, changes)?, context)
    }

    /// The seat whose takeback would undo the least.
    pub(crate) fn last_to_act(&self) -> Option<Seat> {
        let kept = |seat| Some((self.kept_by_takeback(seat)?, seat));
        self.seats().filter_map(kept).max_by_key(|&(keep, _)| keep).map(|(_, seat)| seat)
    }

    pub(super) fn undoing(&self) -> Option<Undoing> {
        let asker = self.offer.as_ref().filter(|offer| offer.kind == OfferKind::Takeback)?.by;
        let keep = self.kept_by_takeback(asker)?;
        let mut others = self.seats().filter(|&seat| seat != asker);
        let with_reply = others.any(|seat| self.kept_by_takeback(seat) > Some(keep));
        Some(Undoing { keep, with_reply })
    }

    fn kept_by_takeback(&self, seat: Seat) -> Option<u32> {
        match self.current.game.takeback(self.side_of(seat)?)? {
            GameEvent::TakenBack { keep } => Some(keep),
            _ => None,
        }
    }

    pub(super) fn accept(
        &self,
        by: Seat,
        kind: OfferKind,
        seq: Option<u32>,
        context: Context,
    ) -> Result<Vec<Event>, Refusal> {
        let is_meant = |open: &Offer| open.kind == kind && seq.is_none_or(|seq| seq == open.seq);
        self.consent(by, self.open_offer(|open| open.by != by && is_meant(open))?, context)
    }

    pub(super) fn decline(&self, by: Seat) -> Result<Vec<Event>, Refusal> {
        self.open_offer(|open| open.by != by && self.has_say(by))?;
        Ok(vec![TableEvent::Declined { by }.into()])
    }

    pub(super) fn withdraw(&self, by: Seat) -> Result<Vec<Event>, Refusal> {
        self.open_offer(|open| open.by == by).map(|_| vec![TableEvent::Withdrawn { by }.into()])
    }

    pub(super) fn may_offer(&self, by: Seat, kind: OfferKind) -> bool {
        self.check_occasion(by, kind).is_ok() && self.check_restraint(by, kind).is_ok()
    }

    pub(super) fn next_seating(&self, kind: OfferKind) -> Option<Seating> {
        let position = self.current.game.position();
        let result = position.result().filter(|_| position.has_started())?;
        kind.seating_after(self.seating(), result)
    }

    fn draft(
        &self,
        by: Seat,
        kind: OfferKind,
        changes: Option<Box<Changes>>,
    ) -> Result<Offer, Refusal> {
        self.check_occasion(by, kind)?;
        let terms = match (self.next_seating(kind), changes) {
            (Some(seats), changes) => Some(self.next_terms(seats, *changes.unwrap_or_default())?),
            (None, None) => None,
            (None, Some(_)) => {
                let message = "Only an offer of a next game can change the game or the clock.";
                return Err(Refusal::new(Code::BadMessage, message));
            }
        };
        Ok(Offer { by, kind, seq: self.seq + 1, step: self.step, terms, accepted: Vec::new() })
    }

    fn check_occasion(&self, by: Seat, kind: OfferKind) -> Result<(), Refusal> {
        let position = self.current.game.position();
        if !position.has_started() {
            return Err(Illegal::NotStarted.into());
        }
        let game = &self.current.game;
        // Only a retirement can cut a turn off, and looking for that means a replay.
        let can_undo = |side| {
            position.has_acted(side)
                && (position.sides().all(|it| game.is_active(it)) || game.takeback(side).is_some())
        };
        match kind {
            _ if OfferKind::NEXT_GAMES.contains(&kind) => {
                let message = "Finish this game before offering another.";
                self.is_over().then_some(()).ok_or_else(|| Refusal::new(Code::GameNotOver, message))
            }
            _ if self.is_over() => Err(Illegal::GameOver.into()),
            _ if !self.has_say(by) => Err(Illegal::Retired.into()),
            _ if position.awaits_chance() => Err(Illegal::NotYourTurn.into()),
            OfferKind::Draw if game.go().is_some() => Err(Illegal::NoSuchAction.into()),
            OfferKind::Truce => Ok(game.truce().map(drop)?),
            OfferKind::Takeback if !self.side_of(by).is_some_and(can_undo) => {
                Err(nothing_to_take_back())
            }
            _ => Ok(()),
        }
    }

    /// Who has left a game has none until it is over.
    pub(crate) fn has_say(&self, seat: Seat) -> bool {
        self.is_over() || self.side_of(seat).is_some_and(|side| self.current.game.is_active(side))
    }

    /// An offer is fulfilled once everyone who has a say is for it.
    fn consent(&self, by: Seat, offer: &Offer, context: Context) -> Result<Vec<Event>, Refusal> {
        let is_for = |seat| [by, offer.by].contains(&seat) || offer.accepted.contains(&seat);
        if !self.has_say(by) {
            Err(Illegal::Retired.into())
        } else if offer.accepted.contains(&by) {
            Err(Refusal::new(Code::AlreadyOffered, "You have already accepted that."))
        } else if self.seats().all(|seat| is_for(seat) || !self.has_say(seat)) {
            self.fulfil(offer, context)
        } else {
            Ok(vec![TableEvent::Accepted { by }.into()])
        }
    }

    fn check_restraint(&self, by: Seat, kind: OfferKind) -> Result<(), Refusal> {
        let is_used_up = self.current.header.number >= MAX_GAMES
            || self.current.next_game_offers >= MAX_NEXT_GAME_OFFERS;
        if is_used_up && OfferKind::NEXT_GAMES.contains(&kind) {
            let message = format!(
                "A room holds {MAX_GAMES} games, and {MAX_NEXT_GAME_OFFERS} offers of the next \
                 after each. Make a new room."
            );
            return Err(Refusal::new(Code::RoomUsedUp, message));
        }
        let turn = self.current.game.position().turn_count();
        let has_room = kind != OfferKind::Takeback || self.current.takebacks < MAX_TAKEBACKS;
        if has_room && self.current.tallies[by.index()].allows(kind, self.step, turn) {
            return Ok(());
        }
        Err(Refusal::new(Code::TooOften, "You have asked that too lately, or too often."))
    }

    fn open_offer(&self, fits: impl Fn(&Offer) -> bool) -> Result<&Offer, Refusal> {
        let offer = self.offer.as_ref().filter(|offer| fits(offer));
        offer.ok_or_else(|| Refusal::new(Code::NoOffer, "There is no such offer."))
    }

    fn next_terms(&self, seats: Seating, changes: Changes) -> Result<Box<Terms>, Refusal> {
        let last = &self.current.header.terms.setup;
        let setup = changes.setup.map_or_else(|| last.clone(), |setup| setup.keeping_mesh_of(last));
        if setup.side_count() != seats.seat_count() {
            let message = format!("This room is for {} players.", seats.seat_count());
            return Err(Refusal::new(Code::BadSetup, message));
        }
        let clock = changes.clock.unwrap_or(self.clock());
        Game::new(&setup)?;
        clock.check()?;
        Ok(Box::new(Terms { setup, clock, seats }))
    }

    fn fulfil(&self, offer: &Offer, context: Context) -> Result<Vec<Event>, Refusal> {
        let Context { now, new_id, .. } = context;
        match &offer.terms {
            Some(terms) => {
                let header = Box::new(NewGame {
                    id: new_id(),
                    number: self.current.header.number + 1,
                    step: self.step,
                    score: self.score.clone(),
                    computers: self.computers.clone(),
                    terms: Terms::clone(terms),
                });
                let mut events = vec![TableEvent::NewGame(header).into()];
                events.extend(start(&Game::new(&terms.setup)?, terms, now));
                Ok(events)
            }
            None if offer.kind == OfferKind::Draw => Ok(self.end(None, Reason::Agreement, now)),
            None if offer.kind == OfferKind::Truce => {
                Ok(self.update(vec![self.current.game.truce()?], self.timers_at(now)))
            }
            None => {
                let undo = self.side_of(offer.by).and_then(|side| self.current.game.takeback(side));
                Ok(self.update(vec![undo.ok_or_else(nothing_to_take_back)?], self.timers_at(now)))
            }
        }
    }
}

fn nothing_to_take_back() -> Refusal {
    Refusal::new(Code::NothingToTakeBack, "You have no turn to take back.")
}

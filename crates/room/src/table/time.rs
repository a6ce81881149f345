//! What time does to a table.

use tengen_rules::{Action, GameEvent, Halt, Reason, Side};

use super::Table;
use crate::clock::Clockwork;
use crate::timers::Expiry;
use crate::{Code, Event, Moment, Refusal, Seat, TableEvent, Timers};

/// What "Give 15 s" gives.
pub const GIFT_MS: u32 = 15_000;
/// How long silence takes to accept a marking, in a game with a clock.
const MARKING_MS: u32 = 120_000;
/// Gifts of time in one game: 25 minutes in all. Each is an entry in the log.
const MAX_GIFTS: u32 = 100;

impl Table {
    /// When [`Table::expire`] will have something to do, if nothing happens before.
    pub fn deadline(&self) -> Option<Moment> {
        self.expiry().map(|(due, _)| due)
    }

    /// The update that closes the capture window, or ends the game on time or by a marking that
    /// has met with silence, once that is due.
    pub fn expire(&self, now: Moment, is_online: impl Fn(Seat) -> bool) -> Option<Vec<Event>> {
        let (due, expiry) = self.expiry().filter(|(due, _)| *due <= now)?;
        let Some(mover) = self.current.game.position().turn() else { return self.count(now).ok() };
        Some(match expiry {
            Expiry::FlagFalls => {
                // An invite can be used long after its sender has left, and that loses no game.
                let game = &self.current.game;
                if game.position().has_acted(mover) || is_online(self.seat_of(mover)) {
                    self.update(game.forfeit(mover, Reason::Time), self.timers_at(now))
                } else {
                    self.end(None, Reason::NoShow, now)
                }
            }
            Expiry::WindowCloses => {
                let events = self.current.game.decide(mover, Action::Done).ok()?;
                // If this comes late, neither player pays for the delay.
                self.update(events, self.timers_at(due).map(|timers| Timers { at: now, ..timers }))
            }
        })
    }

    pub(super) fn timers_at(&self, now: Moment) -> Option<Timers> {
        self.current.timers.as_ref().map(|timers| timers.run_to(now, self.clock(), self.mover()))
    }

    pub(super) fn timers_after(&self, events: &[GameEvent], mut timers: Timers) -> Timers {
        for event in events {
            match event {
                GameEvent::Placed { .. } => {
                    timers.window_ends = self.current.game.window_ms().map(|ms| timers.at + ms);
                }
                GameEvent::Halted { cause: Halt::Truce } | GameEvent::Marked { .. } => {
                    timers.window_ends = Some(timers.at + MARKING_MS);
                }
                GameEvent::Turn { .. } | GameEvent::ChanceDue | GameEvent::Halted { .. } => {
                    let halts = matches!(event, GameEvent::Halted { .. });
                    timers.window_ends = halts.then_some(timers.at + MARKING_MS);
                    let mover = self.mover().and_then(|seat| timers.clocks.get_mut(seat.index()));
                    if let Some(reading) = mover {
                        *reading = self.clock().after_turn(*reading);
                    }
                }
                GameEvent::TakenBack { .. } => {
                    timers.window_ends = None;
                    let mut game = self.current.game.clone();
                    game.apply(event);
                    let seat_count = timers.clocks.len();
                    let end = game.position().turn_count() as usize * seat_count;
                    timers.clocks = self.current.clocks_by_turn[end - seat_count..end].to_vec();
                }
                GameEvent::Ended { .. } => timers.window_ends = None,
                _ => {}
            }
        }
        timers
    }

    pub(super) fn check_give_time(&self) -> Result<(), Refusal> {
        self.current.game.require_in_play()?;
        if !self.clock().is_live() {
            Err(Refusal::new(Code::NotInThisGame, "This game has no clock to add time to."))
        } else if self.current.gifts >= MAX_GIFTS {
            let message = format!("Time can be given {MAX_GIFTS} times in a game.");
            Err(Refusal::new(Code::TooOften, message))
        } else {
            Ok(())
        }
    }

    /// To whoever is to move, or from them to the next player.
    pub(super) fn give_time(
        &self,
        by: Seat,
        side: Side,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_give_time()?;
        let count = self.taken.len();
        let later = std::iter::successors(Some(side), |it| Some(it.next(count))).take(count);
        let mut takers = self.mover().into_iter().chain(later.map(|side| self.seat_of(side)));
        let to = takers.find(|&seat| seat != by && self.has_say(seat)).unwrap_or(by);
        let timed = self.timers_at(now).map(|mut timers| {
            let reading = &mut timers.clocks[to.index()];
            reading.ms = reading.ms.saturating_add(GIFT_MS);
            TableEvent::Timed(timers)
        });
        let gift = TableEvent::GaveTime { by, to, ms: GIFT_MS };
        Ok([gift].into_iter().chain(timed).map(Event::from).collect())
    }

    fn expiry(&self) -> Option<(Moment, Expiry)> {
        let timers = self.current.timers.as_ref()?;
        match self.mover() {
            Some(mover) => timers.expiry(self.clock(), mover),
            None => timers.window_ends.map(|ends| (ends, Expiry::WindowCloses)),
        }
    }
}

//! The clocks and the capture window of one game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clock::Clockwork;
use crate::{ClockSetup, Moment, Reading, Seat};

/// How long after a clock has run out an action may still be on its way, at most.
const FLAG_GRACE_MS: u32 = 1000;

/// A game's times as they stood at one moment. The clock of whoever holds the turn runs from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Timers {
    pub at: Moment,
    /// By seat. Empty in a game with no clock.
    pub clocks: Vec<Reading>,
    /// When the open capture window closes, or silence accepts a marking.
    pub window_ends: Option<Moment>,
}

/// A game's times as a message leaves. A page counts on from its arrival.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TimeView {
    /// By seat. Empty in a game with no clock.
    pub clocks: Vec<Reading>,
    /// The seat whose clock runs.
    pub running: Option<Seat>,
    /// What is left of a timed capture window, or of the time to object to a marking.
    pub window_ms: Option<u32>,
}

/// What happens to the mover if they do nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expiry {
    WindowCloses,
    FlagFalls,
}

impl Timers {
    pub(crate) fn starting(clock: ClockSetup, seat_count: usize, now: Moment) -> Timers {
        let clocks = clock.first_reading().map(|first| vec![first; seat_count]);
        Timers { at: now, clocks: clocks.unwrap_or_default(), window_ends: None }
    }

    /// The times at `now`, with all that has passed charged to the mover.
    pub(crate) fn run_to(&self, now: Moment, clock: ClockSetup, mover: Option<Seat>) -> Timers {
        let mut timers = Timers { at: now, ..self.clone() };
        if let Some(reading) = mover.and_then(|seat| timers.clocks.get_mut(seat.index())) {
            *reading = clock.spend(*reading, now.since(self.at));
        }
        timers
    }

    /// The times for an action of the mover that arrives at `now`, or none if it is too late.
    /// What their own clock showed as they acted tells how long the network has held things up.
    pub(crate) fn run_to_action(
        &self,
        now: Moment,
        clock: ClockSetup,
        mover: Seat,
        shown_ms: Option<u32>,
    ) -> Option<Timers> {
        let mut timers = Timers { at: now, ..self.clone() };
        if let Some(reading) = timers.clocks.get_mut(mover.index()) {
            let (elapsed, total) = (now.since(self.at), clock.total_ms(*reading));
            let thought = shown_ms.map_or(elapsed, |shown| total.saturating_sub(shown));
            let refund = elapsed.saturating_sub(thought).min(reading.lag_quota_ms.into());
            if elapsed - refund >= total {
                return None;
            }
            *reading = clock.spend(*reading, elapsed - refund);
            reading.lag_quota_ms -= refund as u16;
        }
        Some(timers)
    }

    pub(crate) fn expiry(&self, clock: ClockSetup, mover: Seat) -> Option<(Moment, Expiry)> {
        let reading = self.clocks.get(mover.index());
        let runs_out = reading.map(|&reading| self.at + clock.total_ms(reading));
        match self.window_ends {
            Some(ends) if runs_out.is_none_or(|out| ends < out) => {
                Some((ends, Expiry::WindowCloses))
            }
            _ => {
                let grace = FLAG_GRACE_MS.min(reading?.lag_quota_ms.into());
                Some((runs_out? + grace, Expiry::FlagFalls))
            }
        }
    }

    pub(crate) fn view(&self, now: Moment, clock: ClockSetup, mover: Option<Seat>) -> TimeView {
        TimeView {
            clocks: self.run_to(now, clock, mover).clocks,
            running: mover.filter(|_| !self.clocks.is_empty()),
            window_ms: self.window_ends.map(|ends| ends.since(now)),
        }
    }
}

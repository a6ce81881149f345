//! The arithmetic of one player's time.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tengen_record::ClockSetup;
use ts_rs::TS;

use crate::{Code, Refusal};

const SECOND: u32 = 1000;
const HOUR: u32 = 3600 * SECOND;
const DAY: u32 = 24 * HOUR;

/// Lag is refunded from a quota. It grows each turn, by less in a fast game, up to a few turns'
/// worth, so a client that lies about its lag gains little.
const LAG_GAIN_MAX_MS: u32 = SECOND;
const LAG_TURNS_AT_START: u32 = 3;
const LAG_TURNS_MAX: u32 = 7;

/// What one player's clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Reading {
    /// What is left of the main time, or of the current period.
    pub ms: u32,
    /// Whole periods of byo-yomi still to come.
    pub periods: u8,
    /// Whether the main time of byo-yomi is over.
    pub overtime: bool,
    /// The most lag that the next action can be refunded.
    pub lag_quota_ms: u16,
}

/// How each kind of clock runs.
pub trait Clockwork: Copy {
    fn check(self) -> Result<(), Refusal>;
    /// Whether the players are expected to stay at the board.
    fn is_live(self) -> bool;
    fn first_reading(self) -> Option<Reading>;
    /// How long the clock can run before it is out.
    fn total_ms(self, reading: Reading) -> u32;
    fn spend(self, reading: Reading, ms: u32) -> Reading;
    fn after_turn(self, reading: Reading) -> Reading;
}

impl Clockwork for ClockSetup {
    fn check(self) -> Result<(), Refusal> {
        let within = |field: &str, value: u32, range: RangeInclusive<u32>| {
            let (least, most) = (range.start(), range.end());
            let message = || format!("A clock's `{field}` is from {least} to {most}, not {value}.");
            range
                .contains(&value)
                .then_some(())
                .ok_or_else(|| Refusal::new(Code::BadClock, message()))
        };
        match self {
            ClockSetup::None => Ok(()),
            ClockSetup::Fischer { initial_ms, increment_ms } => {
                within("initial_ms", initial_ms, SECOND..=DAY)?;
                within("increment_ms", increment_ms, 0..=HOUR)
            }
            ClockSetup::PerMove { move_ms } => within("move_ms", move_ms, SECOND..=DAY),
            ClockSetup::Byoyomi { main_ms, periods, period_ms } => {
                within("main_ms", main_ms, 0..=DAY)?;
                within("periods", periods, 1..=30)?;
                within("period_ms", period_ms, SECOND..=HOUR)
            }
            ClockSetup::Days { days } => within("days", days, 1..=30),
        }
    }

    fn is_live(self) -> bool {
        !matches!(self, ClockSetup::None | ClockSetup::Days { .. })
    }

    fn first_reading(self) -> Option<Reading> {
        let (ms, periods) = match self {
            ClockSetup::None => return None,
            ClockSetup::Fischer { initial_ms, .. } => (initial_ms, 0),
            ClockSetup::PerMove { move_ms } => (move_ms, 0),
            ClockSetup::Byoyomi { main_ms, periods, .. } => (main_ms, periods as u8),
            ClockSetup::Days { days } => (days * DAY, 0),
        };
        let lag_quota_ms = (LAG_TURNS_AT_START * lag_gain_ms(self)) as u16;
        Some(self.spend(Reading { ms, periods, overtime: false, lag_quota_ms }, 0))
    }

    fn total_ms(self, reading: Reading) -> u32 {
        reading.ms.saturating_add(u32::from(reading.periods) * period_ms(self))
    }

    fn spend(self, mut reading: Reading, mut ms: u32) -> Reading {
        while ms >= reading.ms && reading.periods > 0 {
            ms -= reading.ms;
            let periods = reading.periods - 1;
            reading = Reading { ms: period_ms(self), periods, overtime: true, ..reading };
        }
        Reading { ms: reading.ms.saturating_sub(ms), ..reading }
    }

    fn after_turn(self, reading: Reading) -> Reading {
        let ms = match self {
            ClockSetup::Fischer { increment_ms, .. } => reading.ms.saturating_add(increment_ms),
            ClockSetup::PerMove { move_ms } => move_ms,
            ClockSetup::Byoyomi { period_ms, .. } if reading.overtime => period_ms,
            ClockSetup::Days { days } => days * DAY,
            ClockSetup::Byoyomi { .. } | ClockSetup::None => reading.ms,
        };
        let gain = lag_gain_ms(self);
        let quota = (u32::from(reading.lag_quota_ms) + gain).min(LAG_TURNS_MAX * gain);
        Reading { ms, lag_quota_ms: quota as u16, ..reading }
    }
}

fn period_ms(clock: ClockSetup) -> u32 {
    if let ClockSetup::Byoyomi { period_ms, .. } = clock { period_ms } else { 0 }
}

/// 150 ms and a sixth of the time that a turn has in a game of 40 turns each.
fn lag_gain_ms(clock: ClockSetup) -> u32 {
    let turn_ms = match clock {
        ClockSetup::Fischer { initial_ms, increment_ms } => initial_ms / 40 + increment_ms,
        ClockSetup::PerMove { move_ms } => move_ms,
        ClockSetup::Byoyomi { main_ms, period_ms, .. } => main_ms / 40 + period_ms,
        ClockSetup::Days { .. } | ClockSetup::None => DAY,
    };
    (150 + turn_ms / 6).min(LAG_GAIN_MAX_MS)
}

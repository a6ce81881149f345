use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::HalfPoints;
use crate::surface::{number, within};
use crate::{SetupError, StartPosition, Surface};

pub const GO_SIDES: RangeInclusive<u32> = 2..=4;
/// Every count of rounds or delegates, and every chance in per cent.
pub const GO_AMOUNTS: RangeInclusive<u32> = 1..=50;
/// In points, either way.
pub const MAX_KOMI: u32 = 200;

/// The options of Go. An optional rule is off unless it is given, and `{}` gives its defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GoSetup {
    pub board: Surface,
    pub sides: u32,
    pub ko: Ko,
    pub supply: Supply,
    pub scoring: Scoring,
    /// For White, between two sides.
    pub komi: HalfPoints,
    pub nuclear: Option<Nuclear>,
    pub delegates: Option<Delegates>,
    pub prisoner_treason: Option<PrisonerTreason>,
    pub delegate_treason: Option<Treason>,
    pub player_treason: Option<Treason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub start: Option<Box<StartPosition>>,
}

/// Which repeats are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ko {
    /// Any earlier arrangement of pieces and delegates.
    Positional,
    /// Taking back at once.
    Simple,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Supply {
    /// The sides share as many pieces as the board has points.
    Limited,
    Unlimited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Unplayed pieces, pieces on the board, prisoners and territory.
    Pieces,
    /// Pieces on the board and territory.
    Area,
}

/// Captured points become wasteland.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Nuclear {
    /// Null is for good.
    #[serde(default = "usual_rounds")]
    pub rounds: Option<u32>,
}

/// Extra pieces that are never captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Delegates {
    #[serde(default = "number::<3>")]
    pub count: u32,
}

/// Prisoners join their captor's supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct PrisonerTreason {
    #[serde(default = "number::<10>")]
    pub rounds: u32,
}

/// A piece on the board may change at the end of each round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Treason {
    #[serde(default = "number::<5>")]
    pub percent: u32,
}

impl GoSetup {
    /// Go as clubs play it: by area, with as many stones as are needed.
    pub fn ordinary(board: Surface, komi: HalfPoints) -> GoSetup {
        let (supply, scoring) = (Supply::Unlimited, Scoring::Area);
        GoSetup { board, komi, supply, scoring, ..GoSetup::default() }
    }

    /// Whether it is for two on a flat board, whose stones only ever come by a move and go by a
    /// capture.
    pub fn is_classic(&self) -> bool {
        self.sides == 2
            && self.board.grid().is_some_and(|grid| !grid.torus)
            && (self.nuclear, self.delegates) == (None, None)
            && !self.has_chance()
    }

    /// Whether a round ends with a throw of the dice.
    pub fn has_chance(&self) -> bool {
        self.delegate_treason.is_some() || self.player_treason.is_some()
    }

    /// All but the board and the starting position.
    pub(crate) fn check_options(&self) -> Result<(), SetupError> {
        within("sides", self.sides, GO_SIDES)?;
        if self.komi.0.unsigned_abs() > 2 * MAX_KOMI || (self.komi.0 != 0 && self.sides != 2) {
            return Err(SetupError::Komi);
        }
        let amounts = [
            ("nuclear", self.nuclear.and_then(|it| it.rounds)),
            ("delegates", self.delegates.map(|it| it.count)),
            ("prisoner_treason", self.prisoner_treason.map(|it| it.rounds)),
            ("delegate_treason", self.delegate_treason.map(|it| it.percent)),
            ("player_treason", self.player_treason.map(|it| it.percent)),
        ];
        amounts.into_iter().try_for_each(|(field, amount)| {
            amount.map_or(Ok(()), |amount| within(field, amount, GO_AMOUNTS))
        })
    }
}

impl Default for GoSetup {
    fn default() -> GoSetup {
        GoSetup {
            board: Surface::default(),
            sides: 2,
            ko: Ko::Positional,
            supply: Supply::Limited,
            scoring: Scoring::Pieces,
            komi: HalfPoints(0),
            nuclear: None,
            delegates: None,
            prisoner_treason: None,
            delegate_treason: None,
            player_treason: None,
            start: None,
        }
    }
}

fn usual_rounds() -> Option<u32> {
    Some(5)
}

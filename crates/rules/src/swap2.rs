//! The Swap2 opening: one player sets the first stones, and the other chooses a colour.

use serde::Serialize;
use ts_rs::TS;

use crate::{Position, Side};

/// What the opening asks of the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Swap2Step {
    pub stage: Swap2Stage,
    /// The colour of the stone that they would place, which need not be their side's.
    pub stone: Option<Side>,
}

/// The parts of the opening, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Swap2Stage {
    /// The first player sets black, white, black.
    FirstThree,
    /// The second takes a colour, or sets a white stone and so goes on to a fifth.
    ChooseOrAdd,
    /// The second sets a black stone.
    AddFifth,
    /// The first takes a colour.
    Choose,
}

impl Swap2Step {
    pub(crate) fn of(position: &Position) -> Option<Swap2Step> {
        let (stage, stone) = match position.stone_count() {
            _ if position.colours_chosen() => return None,
            0 | 2 => (Swap2Stage::FirstThree, Some(Side::BLACK)),
            1 => (Swap2Stage::FirstThree, Some(Side::WHITE)),
            3 => (Swap2Stage::ChooseOrAdd, Some(Side::WHITE)),
            4 => (Swap2Stage::AddFifth, Some(Side::BLACK)),
            _ => (Swap2Stage::Choose, None),
        };
        Some(Swap2Step { stage, stone })
    }

    /// Whose turn begins once the next stone is set. None while the same player goes on.
    pub(crate) fn turn_after_stone(position: &Position) -> Option<Side> {
        match position.stone_count() + 1 {
            3 => Some(Side::WHITE),
            5 => Some(Side::BLACK),
            _ => None,
        }
    }

    pub(crate) fn may_choose(self) -> bool {
        matches!(self.stage, Swap2Stage::ChooseOrAdd | Swap2Stage::Choose)
    }
}

//! Offers of a next game, and who would play which colour in it.

use serde::{Deserialize, Serialize};
use tengen_rules::{Outcome, Side};
use ts_rs::TS;

use crate::{Seat, Seating};

/// What one player can propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// The loser plays Black. After a tie the colours swap.
    Rematch,
    /// The colours stay.
    NewGame,
    /// The colours swap.
    Swap,
}

/// A proposal that waits for the other player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Offer {
    pub by: Seat,
    pub kind: OfferKind,
    pub seats: Seating,
}

/// A next game that could be offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct NextGame {
    pub kind: OfferKind,
    pub seats: Seating,
}

impl OfferKind {
    pub(crate) const ALL: [OfferKind; 3] =
        [OfferKind::Rematch, OfferKind::NewGame, OfferKind::Swap];

    pub(crate) fn seating_after(self, last: &Seating, result: Outcome) -> Seating {
        match self {
            OfferKind::NewGame => last.clone(),
            OfferKind::Rematch if result.winner == Some(Side::WHITE) => last.clone(),
            OfferKind::Rematch | OfferKind::Swap => last.swapped(),
        }
    }
}

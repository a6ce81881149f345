//! What one player can propose to the other, and how often.

use serde::{Deserialize, Serialize};
use tengen_rules::{Outcome, Side};
use ts_rs::TS;

use crate::{Seat, Seating, Terms};

/// Offers of a draw, or of a takeback, that a player can make freely in one game.
const FREE_OFFERS: u32 = 2;
/// Turns that must pass before each further one.
const TURNS_BETWEEN_OFFERS: u32 = 10;
/// Offers of a next game that a player can make before it is the other's turn to make one.
const NEXT_GAME_OFFERS: u32 = 5;

/// What one player can propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// A next game in which the loser plays Black. After a tie, or among more than two, everyone
    /// moves up a colour.
    Rematch,
    /// A next game with the same colours.
    NewGame,
    /// A next game with the colours swapped.
    Swap,
    Draw,
    /// In Go, to stop and count.
    Truce,
    /// To undo the last turn of the player who asks, and all since.
    Takeback,
}

/// A proposal that waits for the other players' answers. It lapses when the step changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    pub by: Seat,
    pub kind: OfferKind,
    /// Of the update that made it.
    pub seq: u32,
    /// The step that it refers to.
    pub step: u32,
    /// What the next game would be, if that is what is offered.
    pub terms: Option<Box<Terms>>,
    /// Those who have accepted, while it waits for others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Seat>>")]
    pub accepted: Vec<Seat>,
}

/// A next game that could be offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NextGame {
    pub kind: OfferKind,
    pub seats: Seating,
}

/// The offers that one player has made in and after one game, so that they cannot nag.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    draws: Asked,
    takebacks: Asked,
    next_games: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Asked {
    times: u32,
    last_step: u32,
    last_turn: u32,
}

impl OfferKind {
    pub(crate) const NEXT_GAMES: [OfferKind; 3] =
        [OfferKind::Rematch, OfferKind::NewGame, OfferKind::Swap];

    /// Who would play which side, if this offers a next game.
    pub(crate) fn seating_after(self, last: Seating, result: Outcome) -> Option<Seating> {
        let has_black_lost = result.winner == Some(Side::WHITE) && last.seat_count() == 2;
        let keeps = has_black_lost || !result.reason.counts();
        match self {
            OfferKind::NewGame => Some(last),
            OfferKind::Rematch if keeps => Some(last),
            OfferKind::Rematch | OfferKind::Swap => Some(last.swapped()),
            OfferKind::Draw | OfferKind::Truce | OfferKind::Takeback => None,
        }
    }
}

impl Tally {
    pub fn allows(&self, kind: OfferKind, step: u32, turn: u32) -> bool {
        let asked = match kind {
            OfferKind::Draw | OfferKind::Truce => self.draws,
            OfferKind::Takeback => self.takebacks,
            _ => return self.next_games < NEXT_GAME_OFFERS,
        };
        step > asked.last_step
            && (asked.times < FREE_OFFERS || turn >= asked.last_turn + TURNS_BETWEEN_OFFERS)
    }

    pub fn count(&mut self, kind: OfferKind, step: u32, turn: u32) {
        let asked = match kind {
            OfferKind::Draw | OfferKind::Truce => &mut self.draws,
            OfferKind::Takeback => &mut self.takebacks,
            _ => return self.next_games += 1,
        };
        *asked = Asked { times: asked.times + 1, last_step: step, last_turn: turn };
    }

    /// A takeback that was granted was no nuisance.
    pub fn forgive_takebacks(&mut self) {
        self.takebacks = Asked::default();
    }

    /// The other player has shown that they want a next game too.
    pub fn forgive_next_games(&mut self) {
        self.next_games = 0;
    }
}

//! Snapshots of a room. None of them holds a secret.

use serde::{Deserialize, Serialize};
use tengen_rules::{GameEvent, Outcome, Point, Setup, Side};
use ts_rs::TS;

use crate::{GameId, Name, NextGame, Offer, Score, Seating};

/// All that a visitor may know of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct View {
    pub room: String,
    pub visibility: Visibility,
    #[serde(flatten)]
    pub presence: Presence,
    #[serde(flatten)]
    pub table: TableView,
}

/// Who may look at a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// Anyone who has the watch link.
    #[default]
    Unlisted,
    /// Anyone, and its players agree to its being listed.
    Public,
    /// Only those who hold a token or an invite.
    Private,
}

/// Who is in a room. This is not in the log, and changes without a `seq`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Presence {
    pub seats: Vec<Occupant>,
    pub spectators: u32,
}

/// The person in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Occupant {
    pub name: Option<Name>,
    /// Whether at least one socket speaks for the seat.
    pub online: bool,
    /// Whether someone who has the seat's invite waits to be let back in.
    pub asked_back: bool,
}

/// The part of a room that follows from its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TableView {
    pub seq: u32,
    /// Whether each seat is held.
    pub taken: Vec<bool>,
    pub score: Score,
    pub offer: Option<Offer>,
    pub hints: Hints,
    pub game: GameView,
}

/// The game on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GameView {
    pub id: GameId,
    /// 1 for the room's first game.
    pub number: u32,
    pub step: u32,
    pub setup: Setup,
    pub seats: Seating,
    pub started: bool,
    pub turn: Option<Side>,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    /// How many stones each side has taken.
    pub captures: Vec<u32>,
    pub result: Option<Outcome>,
    /// The game so far.
    pub events: Vec<GameEvent>,
}

/// What can be done next, and what to highlight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hints {
    #[serde(flatten)]
    pub game: tengen_rules::Hints,
    /// Empty until the game ends.
    pub next_games: Vec<NextGame>,
}

impl Visibility {
    /// The word for it, as on the wire.
    pub fn as_str(self) -> &'static str {
        match self {
            Visibility::Unlisted => "unlisted",
            Visibility::Public => "public",
            Visibility::Private => "private",
        }
    }

    pub fn parse(word: &str) -> Option<Visibility> {
        let all = [Visibility::Unlisted, Visibility::Public, Visibility::Private];
        all.into_iter().find(|visibility| visibility.as_str() == word)
    }
}

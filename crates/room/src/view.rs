//! Snapshots of a room. None of them holds a secret.

use serde::{Deserialize, Serialize};
use tengen_rules::{Chart, GameEvent, HalfPoints, Outcome, Point, Setup, Side, SurfaceView};
use ts_rs::TS;

use crate::{
    ClockSetup, Computer, Courtesy, GameId, Name, NextGame, Offer, Score, Seating, TimeView,
};

/// All that a visitor may know of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    pub room: String,
    /// Whether the creator took no seat, and invited a player for each side.
    pub hosted: bool,
    /// How long a player can be away on their turn before the other may claim the game.
    pub claim_after_ms: u32,
    #[serde(flatten)]
    pub presence: Presence,
    #[serde(flatten)]
    pub table: TableView,
}

/// Who may look at a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    /// Anyone who has the watch link.
    #[default]
    Unlisted,
    /// Anyone. It is listed among the live games.
    Public,
    /// Only those who hold a token or an invite.
    Private,
}

/// Who is in a room, and who may be. This is not in the log, and changes without a `seq`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Presence {
    pub visibility: Visibility,
    pub seats: Vec<Occupant>,
    pub spectators: u32,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Occupant {
    pub name: Option<Name>,
    /// How it plays, if it is a computer. That has no name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub computer: Option<Computer>,
    /// Whether at least one socket speaks for the seat. A computer is always there.
    pub online: bool,
    /// Whether someone who has the seat's invite waits to be let back in.
    pub asked_back: bool,
    /// Whether they have been away on their turn for so long that the game can be claimed.
    pub overdue: bool,
}

/// The part of a room that follows from its log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameView {
    pub id: GameId,
    /// 1 for the room's first game.
    pub number: u32,
    pub step: u32,
    pub setup: Setup,
    pub clock: ClockSetup,
    /// As they are now, after any swap in the opening.
    pub seats: Seating,
    pub started: bool,
    pub turn: Option<Side>,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    /// How many stones each side has taken.
    pub captures: Vec<u32>,
    pub result: Option<Outcome>,
    /// The game so far, with its takebacks and what they undid.
    pub events: Vec<GameEvent>,
    #[serde(flatten)]
    #[ts(skip)]
    pub go: Option<GoView>,
}

/// What a game of Go adds to its view. The lists are by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoView {
    /// Null is no limit.
    pub supply: Vec<Option<u32>>,
    pub prisoners: Vec<u32>,
    /// As if the game ended now.
    pub score: Vec<HalfPoints>,
    pub board: SurfaceView,
}

/// A table as a row in a list, or as a small board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Summary {
    /// Without its mesh, if it has one.
    pub setup: Setup,
    /// For a board that is not square.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub chart: Option<Chart>,
    pub clock: ClockSetup,
    pub seats: Seating,
    pub started: bool,
    pub turn: Option<Side>,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    /// The stone placed last.
    pub last: Option<Point>,
    /// The stones that have won.
    pub winning: Vec<Point>,
    pub result: Option<Outcome>,
    pub score: Score,
    /// By seat, at a table that has a computer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Option<Computer>>>")]
    pub computers: Vec<Option<Computer>>,
}

/// What can be done next, and what to highlight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hints {
    #[serde(flatten)]
    pub game: tengen_rules::Hints,
    /// For each seat, what else it could do now.
    pub courtesies: Vec<Vec<Courtesy>>,
    /// Empty until the game ends.
    pub next_games: Vec<NextGame>,
    /// None before the start, and in a game that nothing times.
    pub time: Option<TimeView>,
    /// The oldest step from which a stone is still welcome, where that is not the game's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub settled_step: Option<u32>,
    /// While a takeback is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub takeback: Option<Undoing>,
}

/// What a takeback would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Undoing {
    /// As in its event.
    pub keep: u32,
    /// Whether it undoes another player's turn too.
    pub with_reply: bool,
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

use serde::{Deserialize, Serialize};
use tengen_rules::{GameEvent, Setup};
use ts_rs::TS;
use uuid::Uuid;

use crate::{ClockSetup, Computer, Offer, Score, Seat, Seating, Timers};

/// An entry in a room's log. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RoomEvent"))]
#[serde(untagged)]
#[ts(rename = "RoomEvent")]
pub enum Event {
    Game(GameEvent),
    Table(TableEvent),
}

/// A fact about the table and not about the game on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TableEvent {
    /// An empty board replaces the last game. Every log begins with one.
    NewGame(Box<NewGame>),
    Seated {
        seat: Seat,
        /// None for a person.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        computer: Option<Computer>,
    },
    /// Replaces any earlier offer.
    Offered {
        offer: Offer,
    },
    /// Among three or four players, one has accepted an offer that others have yet to.
    Accepted {
        by: Seat,
    },
    Declined {
        by: Seat,
    },
    Withdrawn {
        by: Seat,
    },
    Scored {
        score: Score,
    },
    GaveTime {
        by: Seat,
        to: Seat,
        ms: u32,
    },
    /// Goes with every change to a game that has a clock or a timed window.
    Timed(Timers),
}

/// A game that is about to be played. It holds all that the table carries over from earlier
/// games, so a log can be replayed from any of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewGame {
    pub id: GameId,
    /// 1 for the room's first game.
    pub number: u32,
    /// The step and the score before it.
    pub step: u32,
    pub score: Score,
    /// By seat, at a table that had a computer before this game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(optional, as = "Option<Vec<Option<Computer>>>")]
    pub computers: Vec<Option<Computer>>,
    #[serde(flatten)]
    pub terms: Terms,
}

/// What the players agree on before a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Terms {
    pub setup: Setup,
    pub clock: ClockSetup,
    pub seats: Seating,
}

/// Names one game among all that were ever played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameId(pub Uuid);

impl Event {
    pub fn new_game(&self) -> Option<&NewGame> {
        if let Event::Table(TableEvent::NewGame(game)) = self { Some(game) } else { None }
    }

    /// Whether it offers a next game, or begins one.
    pub fn leads_to_new_game(&self) -> bool {
        match self {
            Event::Table(TableEvent::Offered { offer }) => offer.terms.is_some(),
            other => other.new_game().is_some(),
        }
    }

    /// Whether it can move the table's deadline.
    pub fn sets_timers(&self) -> bool {
        matches!(self, Event::Table(TableEvent::Timed(_)))
    }

    pub fn seats_computer(&self) -> bool {
        matches!(self, Event::Table(TableEvent::Seated { computer: Some(_), .. }))
    }

    /// Whether it goes with the end of a game that counts.
    pub fn scores(&self) -> bool {
        matches!(self, Event::Table(TableEvent::Scored { .. }))
    }

    pub(crate) fn in_game(&self) -> Option<&GameEvent> {
        if let Event::Game(event) = self { Some(event) } else { None }
    }
}

impl From<GameEvent> for Event {
    fn from(event: GameEvent) -> Event {
        Event::Game(event)
    }
}

impl From<TableEvent> for Event {
    fn from(event: TableEvent) -> Event {
        Event::Table(event)
    }
}

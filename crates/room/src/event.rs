use serde::{Deserialize, Serialize};
use tengen_rules::{GameEvent, Setup};
use ts_rs::TS;
use uuid::Uuid;

use crate::{Offer, Score, Seat, Seating};

/// An entry in a room's log. These are stored, so their JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "RoomEvent")]
pub enum Event {
    Game(GameEvent),
    Table(TableEvent),
}

/// A fact about the table and not about the game on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TableEvent {
    /// An empty board replaces the last game and closes any offer. Every log begins with one.
    NewGame(NewGame),
    Seated {
        seat: Seat,
    },
    /// Replaces any earlier offer.
    Offered {
        offer: Offer,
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
}

/// What is fixed about a game before it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct NewGame {
    pub id: GameId,
    pub setup: Setup,
    pub seats: Seating,
}

/// Names one game among all that were ever played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct GameId(pub Uuid);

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

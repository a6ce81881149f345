//! What the index knows of a game, and the entries that this comes to.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tengen_record::{Change, Course, GameKind, PositionKey, Record, Unjudged, Visit};
use tengen_rules::{Setup, Side};

use crate::archive::Place;

/// A game as it is searched.
pub struct Filing {
    place: Place,
    rules: Rules,
    ending: Ending,
    course: Course,
}

/// A range of slots runs from `Omok` to `Other`, so a new game goes between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    Omok,
    Freestyle,
    Standard,
    Renju,
    Free,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ending {
    Unknown,
    Tie,
    Won(Side),
}

/// One game's visit to one position. Postings are stored in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Posting {
    pub slot: Slot,
    pub moves: u32,
    pub next: Option<Change>,
    pub ending: Ending,
}

/// The games of one position and one set of rules lie together, newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub key: PositionKey,
    pub rules: Rules,
    pub place: Place,
}

/// A posting that is added, with a weight of 1, or taken back, with -1. Equal postings sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub posting: Posting,
    pub weight: i32,
}

/// What games are counted by.
pub type Category = (Rules, Option<Change>, Ending);

impl Filing {
    pub fn new(place: Place, record: &Record, course: Course) -> Filing {
        let ending = match record.info.result {
            Some(result) if result.reason.is_none_or(|reason| reason.counts()) => {
                result.winner.map_or(Ending::Tie, Ending::Won)
            }
            _ => Ending::Unknown,
        };
        Filing { place, rules: Rules::of(&record.game), ending, course }
    }

    pub fn entries(&self, weight: i32) -> impl Iterator<Item = Entry> {
        let visits = self.course.visits().into_iter();
        visits.map(move |visit| Entry { posting: self.posting(visit), weight })
    }

    pub fn posting_at(&self, key: PositionKey) -> Option<Posting> {
        self.course.visit_to(key).map(|visit| self.posting(visit))
    }

    fn posting(&self, Visit { key, moves, next }: Visit) -> Posting {
        let slot = Slot { key, rules: self.rules, place: self.place };
        Posting { slot, moves, next, ending: self.ending }
    }
}

impl Rules {
    fn of(game: &GameKind) -> Rules {
        match game {
            GameKind::Judged(Setup::Omok(_)) => Rules::Omok,
            GameKind::Judged(Setup::Freestyle(_)) => Rules::Freestyle,
            GameKind::Judged(Setup::Standard(_)) => Rules::Standard,
            GameKind::Judged(Setup::Renju(_)) => Rules::Renju,
            GameKind::Unjudged(Unjudged::Free { .. }) => Rules::Free,
            GameKind::Unjudged(Unjudged::Other { .. }) => Rules::Other,
        }
    }
}

impl Posting {
    pub fn category(&self) -> Category {
        (self.slot.rules, self.next, self.ending)
    }
}

impl Slot {
    pub const ALL: RangeInclusive<Slot> = Slot::between(PositionKey(0), PositionKey(u64::MAX));

    pub fn of_position(key: PositionKey) -> RangeInclusive<Slot> {
        Slot::between(key, key)
    }

    /// A game and those older than it.
    pub fn of_games(key: PositionKey, rules: Rules, from: Place) -> RangeInclusive<Slot> {
        Slot { key, rules, place: from }..=Slot { key, rules, place: Place(i64::MAX) }
    }

    /// Bytes that compare as slots do, since no place is negative.
    pub fn to_bytes(self) -> Vec<u8> {
        [&self.key.0.to_be_bytes()[..], &[self.rules as u8], &self.place.0.to_be_bytes()].concat()
    }

    const fn between(first: PositionKey, last: PositionKey) -> RangeInclusive<Slot> {
        let start = Slot { key: first, rules: Rules::Omok, place: Place(0) };
        start..=Slot { key: last, rules: Rules::Other, place: Place(i64::MAX) }
    }
}

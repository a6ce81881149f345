//! What the index knows of a game, and the entries that this comes to.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_record::{Change, Course, GameKind, PositionKey, Record, Unjudged, Visit};
use tengen_rules::{Setup, Side};

use crate::archive::{Collection, Place};
use crate::limits;

/// A game as it is searched.
pub struct Filing {
    pub label: Label,
    course: Course,
}

/// What all of a game's postings share.
#[derive(Clone, Copy)]
pub struct Label {
    pub collection: Collection,
    place: Place,
    rules: Rules,
    ending: Ending,
}

/// A range of slots runs from `Omok` to `Other`, so a new game goes between them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "IndexedRules")]
pub enum Rules {
    Omok,
    Freestyle,
    Standard,
    Renju,
    Free,
    Go,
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

/// A position among the games of one collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Heading {
    pub collection: Collection,
    pub key: PositionKey,
}

/// The games of one heading and one set of rules lie together, newest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub heading: Heading,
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

/// The moves of each game that the index covers.
fn depth_of(collection: Collection) -> u32 {
    if collection == Collection::PUBLIC { limits::INDEXED_MOVES } else { limits::INDEXED_OWN_MOVES }
}

impl Filing {
    /// As much of the game as the index holds.
    pub fn indexed(collection: Collection, place: Place, record: &Record) -> Filing {
        Filing::new(collection, place, record, Course::opening(record, depth_of(collection)))
    }

    pub fn whole(collection: Collection, place: Place, record: &Record) -> Filing {
        Filing::new(collection, place, record, Course::of(record))
    }

    fn new(collection: Collection, place: Place, record: &Record, course: Course) -> Filing {
        let ending = match record.result_of_main_line() {
            Some(result) if result.reason.is_none_or(|reason| reason.counts()) => {
                result.winner.map_or(Ending::Tie, Ending::Won)
            }
            _ => Ending::Unknown,
        };
        let label = Label { collection, place, rules: Rules::of(&record.game), ending };
        Filing { label, course }
    }

    pub fn visits(&self) -> Vec<Visit> {
        self.course.visits()
    }

    pub fn posting_at(&self, key: PositionKey) -> Option<Posting> {
        self.course.visit_to(key).map(|visit| self.label.posting(visit))
    }
}

impl Label {
    pub fn posting(self, Visit { key, moves, next }: Visit) -> Posting {
        let heading = Heading { collection: self.collection, key };
        let slot = Slot { heading, rules: self.rules, place: self.place };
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
            GameKind::Judged(Setup::Go(_)) => Rules::Go,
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
    pub const ALL: RangeInclusive<Slot> = Slot::between(
        Heading { collection: Collection(0), key: PositionKey(0) },
        Heading { collection: Collection(i64::MAX), key: PositionKey(u64::MAX) },
    );

    pub fn under(heading: Heading) -> RangeInclusive<Slot> {
        Slot::between(heading, heading)
    }

    /// A game and those older than it.
    pub fn of_games(heading: Heading, rules: Rules, from: Place) -> RangeInclusive<Slot> {
        Slot { heading, rules, place: from }..=Slot { heading, rules, place: Place(i64::MAX) }
    }

    /// Bytes that compare as slots do, since no collection or place is negative.
    pub fn to_bytes(self) -> Vec<u8> {
        let Slot { heading: Heading { collection, key }, rules, place } = self;
        let [collection, place] = [collection.0, place.0].map(i64::to_be_bytes);
        [&collection[..], &key.0.to_be_bytes(), &[rules as u8], &place].concat()
    }

    const fn between(first: Heading, last: Heading) -> RangeInclusive<Slot> {
        let start = Slot { heading: first, rules: Rules::Omok, place: Place(0) };
        start..=Slot { heading: last, rules: Rules::Other, place: Place(i64::MAX) }
    }
}

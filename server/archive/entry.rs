//! An entry on its way into the archive.

use std::ops::BitOr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_record::Record;
use tengen_room::{GameId, Seating};
use tengen_rules::Side;
use ts_rs::TS;

use super::body::Body;
use super::card::Digest;
use super::place;
use super::print::Print;
use super::store::json;
use super::tokens::Terms;
use crate::clock;
use crate::secret::RoomId;

/// An entry's number inside the archive. No other entry ever has it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type,
)]
#[sqlx(transparent)]
pub struct EntryKey(pub i64);

/// How an entry came to be.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    JsonSchema,
    clap::ValueEnum,
    sqlx::Type,
)]
#[serde(rename_all = "snake_case")]
#[sqlx(rename_all = "snake_case")]
pub enum EntryKind {
    Played,
    Imported,
    Study,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct ShelfKey(pub(super) i64);

/// A set of those who have a say in whether an entry is public: the sides of a played game, or the
/// owner of anything else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Voices(u8);

/// A record with all that the archive works out from it, so that a write has little left to do.
pub struct Prepared {
    pub(super) body: Body,
    pub(super) digest: Option<String>,
    pub(super) terms: String,
    pub(super) print: Print,
    pub(super) at: i64,
}

pub struct NewEntry {
    pub(super) id: GameId,
    pub(super) kind: EntryKind,
    pub(super) prepared: Prepared,
    pub(super) vetoes: Voices,
    pub(super) by_link: bool,
    pub(super) played_in: Option<PlayedIn>,
    pub(super) origin: Option<EntryKey>,
    pub(super) holdings: Vec<NewHolding>,
}

pub struct PlayedIn {
    pub room: RoomId,
    pub number: u32,
    pub seats: Seating,
}

pub struct NewHolding {
    pub shelf: ShelfKey,
    pub voices: Voices,
    pub name: Option<String>,
    pub group: Option<String>,
    pub source: Option<String>,
}

impl EntryKind {
    pub fn as_str(self) -> &'static str {
        match self {
            EntryKind::Played => "played",
            EntryKind::Imported => "imported",
            EntryKind::Study => "study",
        }
    }
}

impl ShelfKey {
    pub const HOST: ShelfKey = ShelfKey(0);
}

impl Voices {
    pub const NONE: Voices = Voices(0);
    pub const OWNER: Voices = Voices(1);
    /// The played game that a study descends from, which is against while it is not public itself.
    pub const GAME: Voices = Voices(1 << 7);

    pub fn of(side: Side) -> Voices {
        Voices(1 << side.0)
    }

    pub fn all(side_count: usize) -> Voices {
        Voices((1 << side_count) - 1)
    }

    pub fn meets(self, other: Voices) -> bool {
        self.0 & other.0 != 0
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        (0..u8::BITS as u8).map(Side).filter(move |&side| self.meets(Voices::of(side)))
    }
}

impl BitOr for Voices {
    type Output = Voices;

    fn bitor(self, other: Voices) -> Voices {
        Voices(self.0 | other.0)
    }
}

impl Prepared {
    /// A study is listed by when it was last saved, whenever its game was played.
    pub(super) fn study(record: &Record) -> Prepared {
        Prepared { at: clock::now_ms(), ..Prepared::new(record) }
    }

    pub(super) fn new(record: &Record) -> Prepared {
        let (body, now) = (Body::of(record), clock::now_ms());
        Prepared {
            digest: (!body.is_light()).then(|| json(&Digest::of(record))),
            terms: json(&Terms::of(record)),
            print: Print::of(record),
            // A wrong date must not keep a game at the top of every list.
            at: place::time_of(&record.info).map_or(now, |at| at.min(now)),
            body,
        }
    }
}

impl NewHolding {
    pub fn new(shelf: ShelfKey, voices: Voices) -> NewHolding {
        NewHolding { shelf, voices, name: None, group: None, source: None }
    }
}

//! The order of every list.

use std::ops::RangeInclusive;

use tengen_record::{Date, Info};

use super::EntryKey;

const KEY_BITS: u32 = 32;
const MINUTE_MS: i64 = 60_000;
/// From the first day of the year 1 to 1970. The bits above the key then last until 4084.
const MINUTES_BEFORE_1970: i64 = 719_162 * 24 * 60;

/// Where an entry stands in lists: the lower, the newer. It is the entry's minute above its key,
/// with every bit flipped, because the search index is quickest when walked upwards. So a range of
/// dates is a range of places, and a cursor is a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Place(pub i64);

impl Place {
    pub(super) fn new(at: i64, key: EntryKey) -> Place {
        let minute = (at.div_euclid(MINUTE_MS) + MINUTES_BEFORE_1970).clamp(0, i32::MAX.into());
        Place(i64::MAX - (minute << KEY_BITS | key.0))
    }

    /// The places of the entries from one time up to another, which is left out.
    pub(super) fn between(from: Option<i64>, until: Option<i64>) -> RangeInclusive<Place> {
        let newest = until.map_or(0, |at| Place::new(at - 1, EntryKey(u32::MAX.into())).0);
        Place(newest)..=from.map_or(Place(i64::MAX), |at| Place::new(at, EntryKey(0)))
    }

    pub fn key(self) -> EntryKey {
        EntryKey((i64::MAX - self.0) % (1 << KEY_BITS))
    }
}

/// When a game was played, in milliseconds since 1970. A bare day counts as its noon in UTC, which
/// is the same day almost everywhere.
pub fn time_of(info: &Info) -> Option<i64> {
    info.ended_at.or(info.started_at).or(info.date.map(Date::noon))
}

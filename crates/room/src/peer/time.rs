//! Time between peers. Only the page of whoever holds the move says how much has passed, so neither
//! the network nor the opponent's page can cost a player a moment.

use serde::{Deserialize, Serialize};

use super::deed::Deed;
use crate::Moment;

/// The table's time, on which both pages agree.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct AgreedTime {
    pub now: Moment,
    /// When the mover came to hold the move, and the room's version as they did.
    stint_began: Moment,
    stint_version: u32,
}

/// One page's count of the table's time, since it was last agreed. It runs while the two are
/// together, and no deed of its own waits.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stopwatch {
    reading: Moment,
    /// By the page's own clock.
    #[serde(skip)]
    runs_since: Option<Moment>,
}

impl AgreedTime {
    pub fn begin_stint(&mut self, version: u32) {
        (self.stint_began, self.stint_version) = (self.now, version);
    }

    /// Whether a deed was done in this stint, and so tells of its time.
    pub fn covers(&self, deed: &Deed) -> bool {
        deed.seen >= self.stint_version
    }

    pub fn spent_at(&self, reading: Moment) -> u32 {
        reading.since(self.stint_began)
    }

    pub fn advance(&mut self, spent_ms: u32) {
        self.now = self.now.max(self.stint_began + spent_ms);
    }
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.runs_since.is_some()
    }

    pub fn read(&self, now: Moment) -> Moment {
        self.reading + self.runs_since.map_or(0, |since| now.since(since))
    }

    pub fn set(&mut self, reading: Moment, now: Moment) {
        *self = Stopwatch { reading, runs_since: self.runs_since.and(Some(now)) };
    }

    pub fn run(&mut self, running: bool, now: Moment) {
        *self = Stopwatch { reading: self.read(now), runs_since: running.then_some(now) };
    }
}

//! What lies between clients and the server, and the agenda of all that is yet to happen.
//!
//! A connection delivers in order, as TCP does, so what it loses is its tail. Messages are
//! reordered only between connections, and by being repeated.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::rngs::StdRng;
use tokio::sync::mpsc::UnboundedSender;

/// Virtual milliseconds since the run began.
pub type Time = u64;
pub type WireId = usize;

pub struct Agenda<T> {
    pub now: Time,
    entries: BTreeMap<(Time, u64), T>,
    count: u64,
}

/// One connection.
pub struct Wire {
    pub client: usize,
    pub fate: Fate,
    /// The way into the server's end, while that is open.
    pub socket: Option<UnboundedSender<String>>,
    /// When the last message of each direction arrives.
    clear_at: [Time; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Sound,
    /// Nothing more arrives at either end.
    Lost,
    /// Nothing more reaches the client. What it sends arrives from this time, whatever it has
    /// done on other connections by then.
    HeldUntil(Time),
}

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
}

impl<T> Agenda<T> {
    pub fn new() -> Agenda<T> {
        Agenda { now: 0, entries: BTreeMap::new(), count: 0 }
    }

    pub fn at(&mut self, time: Time, entry: T) {
        self.count += 1;
        self.entries.insert((time, self.count), entry);
    }

    pub fn after(&mut self, ms: Time, entry: T) {
        self.at(self.now + ms, entry);
    }

    pub fn next_time(&self) -> Time {
        self.entries.first_key_value().expect("a run ends before its agenda does").0.0
    }

    pub fn take_due(&mut self) -> Option<T> {
        Some(self.entries.first_entry().filter(|first| first.key().0 <= self.now)?.remove())
    }
}

impl Wire {
    pub fn new(client: usize) -> Wire {
        Wire { client, fate: Fate::Sound, socket: None, clear_at: [0; 2] }
    }

    /// When something that is sent now arrives, unless the connection fails first.
    pub fn arrival(
        &mut self,
        way: Direction,
        now: Time,
        is_stormy: bool,
        chance: &mut StdRng,
    ) -> Time {
        let longest = if is_stormy && chance.random_bool(0.02) { 2500 } else { 60 };
        let held = match (self.fate, way) {
            (Fate::HeldUntil(until), Direction::Up) => until,
            _ => 0,
        };
        let clear_at = &mut self.clear_at[way as usize];
        *clear_at = (now + chance.random_range(1..longest)).max(held).max(*clear_at);
        *clear_at
    }
}

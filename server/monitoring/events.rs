//! What the rest of the server tells as it happens. Nothing here waits.

use std::fmt::Display;
use std::time::Duration;

use axum::http::StatusCode;
use metrics::{counter, gauge, histogram};
use tengen_room::Code;

use super::catalogue::*;

#[derive(Clone, Copy)]
pub enum Database {
    Rooms,
    Archive,
}

#[derive(Clone, Copy)]
pub enum SocketKind {
    Room,
    Study,
    Live,
    Pairing,
}

/// What has chosen a computer's turn.
#[derive(Clone, Copy)]
pub enum Thinker {
    Search,
    /// The host's engine.
    Guest,
    /// The built-in engine, with next to no time.
    Glance,
}

/// Counts a socket as open until it is dropped.
pub struct OpenSocket(SocketKind);

pub fn answered(method: &'static str, route: &str, status: StatusCode, took: Duration) {
    let (route, status) = (route.to_owned(), status.as_str().to_owned());
    histogram!(REQUEST_TIME, "route" => route.clone()).record(took);
    counter!(REQUESTS, "method" => method, "route" => route, "status" => status).increment(1);
}

/// Its message is left out, since that can quote the visitor.
pub fn refused(code: Code) {
    let code = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
    tracing::debug!(code, "refused");
    counter!(REFUSALS, "code" => code).increment(1);
}

/// `limit` must be the server's own words.
pub fn rate_limited(limit: impl Display) {
    counter!(RATE_LIMITED, "limit" => limit.to_string()).increment(1);
}

pub fn dropped_slow_reader() {
    tracing::debug!("a socket fell behind");
    counter!(SLOW_READERS).increment(1);
}

pub fn acted(seq: u32) {
    tracing::trace!(seq, "an action was stored");
    counter!(ACTIONS).increment(1);
}

pub fn answered_stun() {
    counter!(STUN_ANSWERS).increment(1);
}

pub fn game_ended() {
    tracing::debug!("a game ended");
    counter!(GAMES_ENDED).increment(1);
}

pub fn computer_moved(thinker: Thinker, took: Duration) {
    let by = match thinker {
        Thinker::Search => "search",
        Thinker::Guest => "engine",
        Thinker::Glance => "glance",
    };
    counter!(COMPUTER_MOVES, "by" => by).increment(1);
    histogram!(COMPUTER_TIME).record(took);
}

/// It has had to play whatever the rules allow.
pub fn computer_failed() {
    counter!(COMPUTER_MOVES, "by" => "last_resort").increment(1);
}

pub fn guest_failed(fault: &'static str) {
    counter!(GUEST_FAULTS, "fault" => fault).increment(1);
}

pub fn committed(writes: usize, took: Duration) {
    tracing::trace!(writes, ms = took.as_micros() as f64 / 1000.0, "committed");
    histogram!(COMMIT_TIME).record(took);
    histogram!(COMMIT_WRITES).record(writes as f64);
}

/// Moves wait for that as they do for a commit.
pub fn tidied(took: Duration) {
    histogram!(COMMIT_TIME).record(took);
}

pub fn commit_failed(database: Database) {
    counter!(FAILED_COMMITS, "database" => database.name()).increment(1);
}

pub fn panicked() {
    counter!(PANICS).increment(1);
}

/// A series that appears only with its first event shows no rise, and so raises no alert.
pub fn start_at_zero() {
    for name in [PANICS, SLOW_READERS, ACTIONS, GAMES_ENDED, STUN_ANSWERS] {
        counter!(name).increment(0);
    }
    for by in ["search", "engine", "glance", "last_resort"] {
        counter!(COMPUTER_MOVES, "by" => by).increment(0);
    }
    for fault in ["crashed", "hung", "flooded", "refused", "illegal"] {
        counter!(GUEST_FAULTS, "fault" => fault).increment(0);
    }
    let _ = histogram!(COMPUTER_TIME);
    for database in [Database::Rooms, Database::Archive] {
        counter!(FAILED_COMMITS, "database" => database.name()).increment(0);
    }
    for kind in [SocketKind::Room, SocketKind::Study, SocketKind::Live, SocketKind::Pairing] {
        gauge!(SOCKETS, "kind" => kind.name()).increment(0);
    }
}

impl Database {
    fn name(self) -> &'static str {
        match self {
            Database::Rooms => "tengen",
            Database::Archive => "archive",
        }
    }
}

impl SocketKind {
    fn name(self) -> &'static str {
        match self {
            SocketKind::Room => "room",
            SocketKind::Study => "study",
            SocketKind::Live => "live",
            SocketKind::Pairing => "pairing",
        }
    }
}

impl OpenSocket {
    pub fn new(kind: SocketKind) -> OpenSocket {
        tracing::debug!(kind = kind.name(), "a socket opened");
        gauge!(SOCKETS, "kind" => kind.name()).increment(1);
        OpenSocket(kind)
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        tracing::debug!(kind = self.0.name(), "a socket closed");
        gauge!(SOCKETS, "kind" => self.0.name()).decrement(1);
    }
}

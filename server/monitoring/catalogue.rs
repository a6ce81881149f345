//! Every metric. No label takes a value that a visitor can choose, so the series are bounded.

use metrics_exporter_prometheus::{BuildError, Matcher, PrometheusBuilder, PrometheusHandle};

use self::Kind::*;

const SECONDS: &[f64] = &[0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];
const THINKING: &[f64] = &[0.01, 0.05, 0.25, 0.5, 1.5, 2.5, 5.0, 15.0, 60.0];
const WRITES: &[f64] = &[1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0];

enum Kind {
    Counter,
    Gauge,
    /// With the upper bounds of its buckets.
    Histogram(&'static [f64]),
}

macro_rules! catalogue {
    ($($constant:ident = $name:literal, $kind:expr, $help:literal;)*) => {
        $(pub const $constant: &str = $name;)*
        const ALL: &[(&str, Kind, &str)] = &[$(($name, $kind, $help)),*];
    };
}

catalogue! {
    BUILD_INFO = "tengen_build_info", Gauge,
        "1, with the version as a label";
    START_TIME = "process_start_time_seconds", Gauge,
        "When the server started, in seconds since 1970";
    MEMORY = "process_resident_memory_bytes", Gauge,
        "The memory that the server holds";
    PANICS = "tengen_panics_total", Counter,
        "Faults in the program itself";
    REQUESTS = "tengen_http_requests_total", Counter,
        "Requests that were answered";
    REQUEST_TIME = "tengen_http_request_duration_seconds", Histogram(SECONDS),
        "The time to the head of an answer";
    SOCKETS = "tengen_sockets", Gauge,
        "Open WebSockets";
    SLOW_READERS = "tengen_slow_readers_dropped_total", Counter,
        "Sockets that were dropped because their queue was full";
    REFUSALS = "tengen_refusals_total", Counter,
        "Requests and messages that were refused";
    RATE_LIMITED = "tengen_rate_limited_total", Counter,
        "Refusals for a rate or a count of one address, socket or room";
    ROOMS_IN_MEMORY = "tengen_rooms_in_memory", Gauge,
        "Rooms that are in use, or were lately";
    ROOMS_STORED = "tengen_rooms_stored", Gauge,
        "Rooms in the database";
    STUDIES_IN_MEMORY = "tengen_studies_in_memory", Gauge,
        "Studies that are open, or were lately";
    PAIRINGS = "tengen_pairings", Gauge,
        "Pairings of peers that have not expired";
    STUN_ANSWERS = "tengen_stun_answers_total", Counter,
        "STUN requests that were answered";
    ACTIONS = "tengen_actions_total", Counter,
        "Moves, offers and other commands that were stored";
    GAMES_ENDED = "tengen_games_ended_total", Counter,
        "Games that started and have ended";
    SEARCHES = "tengen_computer_searches", Gauge,
        "Searches of the computer that run, and that wait";
    COMPUTER_MOVES = "tengen_computer_moves_total", Counter,
        "Turns that the computer has chosen, by what chose them";
    COMPUTER_TIME = "tengen_computer_move_duration_seconds", Histogram(THINKING),
        "The time to choose a turn, with the wait for a search";
    GUEST_FAULTS = "tengen_computer_engine_faults_total", Counter,
        "Moves that the host's engine failed to give";
    COMMIT_TIME = "tengen_commit_duration_seconds", Histogram(SECONDS),
        "The time of one commit of the rooms' database with its fsync, or of the tidying between two";
    COMMIT_WRITES = "tengen_commit_writes", Histogram(WRITES),
        "How many writes shared a commit";
    FAILED_COMMITS = "tengen_failed_commits_total", Counter,
        "Commits that the database could not begin or finish";
    ARCHIVE_ENTRIES = "tengen_archive_entries", Gauge,
        "Games and studies in the archive, public or not";
    DATABASE_BYTES = "tengen_database_bytes", Gauge,
        "The size of a database's file and its write-ahead log";
    STORAGE_FULL = "tengen_storage_full", Gauge,
        "1 while new things are refused for lack of space";
}

/// Until this is called, to count something does nothing.
pub fn install() -> Result<PrometheusHandle, BuildError> {
    let mut builder = PrometheusBuilder::new();
    for (name, kind, _) in ALL {
        if let Histogram(buckets) = kind {
            builder = builder.set_buckets_for_metric(Matcher::Full(name.to_string()), buckets)?;
        }
    }
    let handle = builder.install_recorder()?;
    for &(name, ref kind, help) in ALL {
        match kind {
            Counter => metrics::describe_counter!(name, help),
            Gauge => metrics::describe_gauge!(name, help),
            Histogram(_) => metrics::describe_histogram!(name, help),
        }
    }
    Ok(handle)
}

//! Rooms and their clients in virtual time, under a network and a server that fail by seeded chance.
//!
//! The server's side is the real one from the socket's frames to SQLite: the sockets' tasks, the
//! rooms', the timekeeper, the play clock and the writer. The clients follow the page's rules for
//! reconnecting and resending.

mod audit;
mod client;
mod machine;
mod network;
mod player;
mod replica;
mod world;

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

use self::world::World;

const SEEDS: u64 = 200;

/// How often each kind of thing has happened.
type Tally = BTreeMap<String, u64>;

/// What the usual seeds must have met between them, or they would show little.
const COVERED: [&str; 20] = [
    "kill",
    "stop",
    "failing disk",
    "cut",
    "black hole",
    "late message",
    "repeated message",
    "resend",
    "refused: stale",
    "refused: storage_failed",
    "event: removed",
    "event: taken_back",
    "event: declined",
    "event: gave_time",
    "event: new_game",
    "end: time",
    "end: absence",
    "end: agreement",
    "window closed",
    "deadline with nobody there",
];

/// `SIMULATION_SEEDS=100000` runs more, and `SIMULATION_SEED=17` runs that one and prints its story.
#[test]
fn every_client_ends_with_the_servers_state_and_the_log_replays_to_it() {
    let number = |name| env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    if let Some(seed) = number("SIMULATION_SEED") {
        return drop(World::run(seed, true));
    }
    let seeds = number("SIMULATION_SEEDS").unwrap_or(SEEDS);
    let (next, total) = (AtomicU64::new(0), Mutex::new(Tally::new()));
    let work = || {
        let mut mine = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        while let Some(seed) = mine.next().filter(|&seed| seed < seeds) {
            let Ok((tally, _)) = catch_unwind(|| World::run(seed, false)) else {
                next.store(seeds, Ordering::Relaxed);
                panic!("seed {seed} failed: SIMULATION_SEED={seed} tells its story");
            };
            let mut total = total.lock().unwrap();
            tally.into_iter().for_each(|(what, times)| *total.entry(what).or_default() += times);
        }
    };
    thread::scope(|scope| {
        (0..thread::available_parallelism().unwrap().get()).for_each(|_| drop(scope.spawn(work)));
    });
    let total = total.into_inner().unwrap();
    println!("{seeds} seeds: {total:#?}");
    let missed = Vec::from_iter(COVERED.iter().filter(|&&what| !total.contains_key(what)));
    assert!(seeds < SEEDS || missed.is_empty(), "no seed met {missed:?}");
}

#[test]
fn a_seed_always_tells_the_same_story() {
    for seed in 0..3 {
        assert_eq!(World::run(seed, false).1, World::run(seed, false).1);
    }
}

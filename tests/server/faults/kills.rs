//! `kill -9` at random moments, under load and while the server starts.

use std::time::Duration;

use rand::random_range;
use tokio::time::sleep;

use super::audit::audit;
use super::load::{Errands, Halt, Match, Progress};
use super::report;
use crate::harness::Server;

#[tokio::test]
async fn kills_lose_no_confirmed_action_and_double_none() {
    withstand(8, 8).await;
}

#[tokio::test]
#[ignore = "a long form"]
async fn two_hundred_kills() {
    report(withstand(200, 40).await);
}

async fn withstand(kills: u32, rooms: usize) -> String {
    let mut server = Server::start().await;
    let (mut matches, mut errands) =
        (Match::many(&server, rooms).await, Errands::new(&server).await);
    let progress = Progress::new();
    for round in 0..kills {
        let kill = async {
            progress.advances_by(random_range(0..16 * rooms as u64)).await;
            sleep(Duration::from_micros(random_range(0..10_000))).await;
            server.signal("KILL").await;
        };
        let play = Match::play_all(&mut matches, &server, u64::MAX, &progress);
        let (halts, halt, ()) = tokio::join!(play, errands.run(&server, u64::MAX), kill);
        assert!(
            halts.iter().chain([&halt]).all(|halt| *halt == Halt::Cut(None)),
            "{halts:?} {halt:?}"
        );
        server.kill().await;
        // One more, while it recovers from that one.
        if round % 4 == 0 {
            server.begin_restart();
            sleep(Duration::from_micros(random_range(0..80_000))).await;
            server.kill().await;
        }
        server.restart().await;
    }
    let data = server.data();
    audit(&mut server, &data, &mut matches, &mut errands).await;
    let stored: u32 = matches.iter().map(|one| one.resent.stored).sum();
    let not_stored: u32 = matches.iter().map(|one| one.resent.not_stored).sum();
    format!(
        "{kills} kills under load and {} during a start, {rooms} rooms: {} actions, {} new rooms, \
         {} imported games and {} edits confirmed. Of the actions sent again, {stored} had been \
         stored and {not_stored} had not.",
        kills.div_ceil(4),
        progress.count(),
        errands.rooms.len(),
        errands.imported,
        errands.edits,
    )
}

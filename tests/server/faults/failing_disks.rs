//! A disk that fills up or turns read-only: players are told, nothing is corrupted, and play resumes.

use std::fs;

use rand::random_range;
use serde_json::json;

use super::audit::audit;
use super::disk::{Disk, limit_files};
use super::load::{Errands, Halt, Match, Progress};
use super::report;
use crate::harness::{Browser, Game, Server, bulky_game, eventually, patiently};

type Fault = fn(&Disk, &Server);

#[tokio::test]
async fn a_disk_that_is_full_and_then_read_only() {
    withstand(&[Disk::fill, Disk::freeze], 4).await;
}

#[tokio::test]
#[ignore = "a long form"]
async fn a_disk_that_fails_again_and_again() {
    report(withstand(&[Disk::fill as Fault, Disk::freeze].repeat(10), 20).await);
}

async fn withstand(faults: &[Fault], rooms: usize) -> String {
    let (disk, mut server) = Disk::small().await;
    let (mut matches, mut errands) =
        (Match::many(&server, rooms).await, Errands::new(&server).await);
    let progress = Progress::new();
    for fault in faults {
        let strike = async {
            progress.advances_by(random_range(1..20 * rooms as u64)).await;
            fault(&disk, &server);
        };
        let play = Match::play_all(&mut matches, &server, u64::MAX, &progress);
        let (halts, halt, ()) = tokio::join!(play, errands.run(&server, u64::MAX), strike);
        halts.iter().chain([&halt]).for_each(is_told);
        everything_is_refused(&server, &mut matches, &mut errands).await;

        // Nothing that was refused may come to light in a recovery.
        server.kill().await;
        server.restart().await;
        fault(&disk, &server);
        everything_is_refused(&server, &mut matches, &mut errands).await;

        disk.mend(&server);
        assert_eq!(server.get("/healthz").await.status, 200);
        eventually("a new room", async || errands.make_room(&server).await.is_ok()).await;
        let halts = Match::play_all(&mut matches, &server, 2, &progress).await;
        assert!(halts.iter().all(|halt| *halt == Halt::Enough), "{halts:?}");
    }

    assert!(server.terminate().await.success());
    let refusal = disk.start_read_only(&server).await;
    let message = String::from_utf8_lossy(&refusal.stderr);
    assert!(refusal.status.code() == Some(1) && message.contains("data"), "{message}");
    server.restart().await;
    let data = disk.data(&server);
    audit(&mut server, &data, &mut matches, &mut errands).await;
    let (count, actions) = (faults.len(), progress.count());
    format!("{count} failures of the disk, {rooms} rooms: {actions} actions confirmed")
}

#[track_caller]
fn is_told(halt: &Halt) {
    let is_about_storage = |code| code == "storage_failed" || code == "storage_full";
    assert!(matches!(halt, Halt::Refused(code) if is_about_storage(code)), "{halt:?}");
}

/// A little may still fit in the files as they are. Rooms and studies can be opened all the while.
async fn everything_is_refused(server: &Server, matches: &mut [Match], errands: &mut Errands) {
    let refusals = async {
        Match::play_all(matches, server, u64::MAX, &Progress::new()).await.iter().for_each(is_told);
        let mut editor = errands.open_study(server).await.unwrap();
        for errand in 0..3 {
            let halt = loop {
                let outcome = match errand {
                    0 => errands.edit(&mut editor).await,
                    1 => errands.make_room(server).await,
                    _ => errands.import(server).await,
                };
                let Ok(()) = outcome else { break outcome.unwrap_err() };
            };
            is_told(&halt);
        }
    };
    patiently("the refusals", refusals).await;
    let is_unwell = async || server.get("/healthz").await.body["code"] == "storage_failed";
    eventually("ill health", is_unwell).await;
    assert_eq!(server.get("/api/games").await.status, 200);
}

#[tokio::test]
async fn a_disk_that_is_nearly_full_is_left_to_the_games_in_play() {
    let (disk, server) = Disk::small().await;
    let mut game = Game::start(&server).await;
    disk.fill(&server);
    let new_room = async || server.post("/api/rooms", json!({"game": {"rules": "omok"}})).await;
    let Ok(ballast) = fs::File::options().write(true).open(disk.data(&server).join("ballast"))
    else {
        // A limit on file size has no free space to measure, and refuses by failing.
        return eventually("a refusal", async || new_room().await.status == 503).await;
    };
    ballast.set_len(ballast.metadata().unwrap().len() - (2 << 20)).unwrap();
    eventually("a refusal", async || new_room().await.status == 507).await;
    assert!(new_room().await.body["message"].as_str().unwrap().contains("disk is nearly full"));
    game.turn(1, 0).await;
    assert_eq!(server.get("/healthz").await.status, 200);
}

#[tokio::test]
async fn an_archive_that_cannot_store_is_ill_health_and_holds_up_no_game() {
    let server = Server::start().await;
    let (mut game, visitor) = (Game::start(&server).await, Browser::new(&server).await);
    assert_eq!(visitor.import(&server, "", bulky_game(1 << 20)).await.status, 200);
    limit_files(&server, fs::metadata(server.data().join("archive.db-wal")).unwrap().len());

    game.turn(1, 0).await;
    game.play(0, json!({"type": "resign"})).await;
    eventually("ill health", async || server.get("/healthz").await.status == 503).await;
    game.play(0, json!({"type": "offer", "kind": "rematch"})).await;

    limit_files(&server, u64::MAX);
    assert_eq!(server.get("/healthz").await.status, 200);
    let path = format!("/api/games/{}", game.black.welcome["view"]["game"]["id"].as_str().unwrap());
    eventually("the game in the archive", async || server.get(&path).await.status == 200).await;
}

//! Holds what is stored to what was told, once the faults are over.

use std::fs;
use std::path::Path;

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection, query_as, query_scalar};

use super::load::{Errands, Halt, Match, Progress, scripted};
use crate::harness::{Server, patiently};

/// Lets everyone go on for a moment, and stops the server. `data` is its folder as the test sees it.
pub async fn audit(server: &mut Server, data: &Path, matches: &mut [Match], errands: &mut Errands) {
    let halts = Match::play_all(matches, server, 3, &Progress::new()).await;
    assert!(halts.iter().all(|halt| *halt == Halt::Enough), "{halts:?}");
    assert_eq!(errands.run(server, 1).await, Halt::Enough);
    let shelf = errands.importer.get(server, "/api/my/games").await;
    assert_eq!(shelf.body["games"], errands.imported);
    assert!(server.terminate().await.success());
    let check = patiently("the check", server.command(&["check"]).output()).await.unwrap();
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));

    // Copies, because SQLite does not follow a path into another mount namespace.
    let copies = tempfile::tempdir().unwrap();
    for name in ["tengen.db", "tengen.db-wal", "archive.db", "archive.db-wal"] {
        if data.join(name).exists() {
            fs::copy(data.join(name), copies.path().join(name)).unwrap();
        }
    }
    let open = |name| SqliteConnectOptions::new().filename(copies.path().join(name));
    let mut rooms = open("tengen.db").connect().await.unwrap();
    let mut archive = open("archive.db").connect().await.unwrap();
    let mut ended = 0;
    for one in matches {
        ended += audit_log(one, &mut rooms).await;
    }
    let stored: Vec<String> =
        query_scalar("SELECT id FROM rooms ORDER BY id").fetch_all(&mut rooms).await.unwrap();
    assert!(errands.rooms.iter().all(|room| stored.binary_search(room).is_ok()));

    let waiting = query_scalar::<_, u64>("SELECT count(*) FROM ended_games");
    let waiting = waiting.fetch_one(&mut rooms).await.unwrap();
    let archived = query_scalar::<_, u64>("SELECT count(*) FROM entries WHERE room IS NOT NULL");
    let archived = archived.fetch_one(&mut archive).await.unwrap();
    assert!((archived..=archived + waiting).contains(&ended), "{archived} + {waiting} of {ended}");
}

/// The log must be the script, with no gap or repeat, and hold all that was told. Gives the number
/// of games that have ended.
async fn audit_log(one: &Match, rooms: &mut SqliteConnection) -> u64 {
    let log: Vec<(u64, String)> =
        query_as("SELECT seq, events FROM log JOIN rooms ON key = room WHERE id = ? ORDER BY seq")
            .bind(&one.room.id)
            .fetch_all(rooms)
            .await
            .unwrap();
    assert_eq!(one.told.keys().last(), Some(&(log.len() as u64)));
    let mut ended = 0;
    for (expected, (seq, events)) in (1..).zip(log).skip(2) {
        let (events, (_, command, first)) =
            (serde_json::from_str::<Value>(&events).unwrap(), scripted(expected));
        assert_eq!((seq, &events[0]["type"]), (expected, &first.into()));
        assert_eq!(events[0]["at"], command["at"]);
        assert!(
            one.told.get(&seq).is_none_or(|told| *told == events),
            "{seq} is not as it was told"
        );
        ended += u64::from(first == "ended");
    }
    ended
}

//! What other work on the server does to the waits of 500 rooms.

use serde_json::json;
use tengen_load::Figures;

use crate::harness::{Room, Server};
use crate::import;
use crate::load::{Load, waits};

/// Enough to outlast a measurement.
const IMPORTED_GAMES: u64 = 500_000;
const SEARCHES: [&str; 4] = [
    "/api/games?q=spring+league&rules=renju&min_moves=2",
    "/api/games?player=Anna&rules=omok&result=draw",
    "/api/games?size=9&result=draw&min_moves=40",
    "/api/positions?size=15",
];

pub async fn measure() {
    let (server, folder) = (Server::start().await, tempfile::tempdir().unwrap());
    let files = import::write_files(folder.path(), IMPORTED_GAMES);
    let quiet = beside(&server, std::future::pending()).await;
    println!("Quiet: {}", waits(quiet));
    let tell = |what, busy: Figures| {
        println!("{what}: {}; {:.1} times the p99", waits(busy), busy.p99_ms / quiet.p99_ms)
    };

    let mut crowd =
        Load::start(&server, "--rooms 1 --spectators 10000 --rate 1 --seconds 600 --every 2");
    assert!(crowd.next().await.watched > 0);
    let watch = async {
        loop {
            assert!(crowd.next().await.watched >= 10_000);
        }
    };
    tell("10,000 spectators of an action a second", beside(&server, watch).await);
    drop(crowd);

    let mut importing = server.command(&["import"]).args(&files).spawn().unwrap();
    tell("An import", beside(&server, async { drop(importing.wait().await) }).await);
    assert!(importing.wait().await.unwrap().success());
    import::until_indexed(&server).await;

    let search = async {
        for path in SEARCHES.iter().cycle() {
            assert_eq!(server.get(path).await.status, 200);
        }
    };
    tell("One search after another", beside(&server, search).await);

    let order =
        json!({ "game": { "rules": "go" }, "side": "none", "computer": { "strength": 100 } });
    let mut watcher = Room::with(&server, order).await.enter(&server, None).await;
    let watch = async {
        loop {
            watcher.next().await;
        }
    };
    tell("The engine against itself", beside(&server, watch).await);
}

async fn beside(server: &Server, work: impl Future<Output = ()>) -> Figures {
    let mut load = Load::start(server, "--rooms 500 --rate 500 --seconds 15");
    tokio::select! {
        figures = load.next() => figures,
        () = work => panic!("the other work ended before the measurement did"),
    }
}

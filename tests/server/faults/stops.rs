//! SIGTERM with everything under way that could hold it up.

use std::process::Stdio;
use std::time::{Duration, Instant};

use rand::random_range;
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::process::Child;

use super::audit::audit;
use super::load::{Errands, Halt, Match, Progress};
use super::report;
use crate::harness::{
    Raw, Room, Server, Socket, Study, bulky_game, eventually, many_games, patiently,
};

/// What each of several stops took, and how many of the players' sockets were not told to come back.
struct Stops {
    times: Vec<Duration>,
    untold: usize,
}

#[tokio::test]
async fn clients_ride_through_a_stop_that_nothing_holds_up() {
    withstand(1, 4, 600, 1 << 20).await;
}

#[tokio::test]
#[ignore = "a long form"]
async fn every_stop_takes_under_two_seconds() {
    let Stops { mut times, untold } = withstand(20, 40, 40_000, 7 << 20).await;
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    report(format!(
        "20 stops: median {median:.2?}, longest {longest:.2?}; {untold} rooms not told"
    ));
    assert!(longest < Duration::from_secs(2) && untold == 0);
}

async fn withstand(stops: u32, rooms: usize, file_games: u32, study_bytes: usize) -> Stops {
    let mut server = Server::start().await;
    let (mut matches, mut errands) =
        (Match::many(&server, rooms).await, Errands::new(&server).await);
    let (study, quiet) =
        (Study::of(&server, bulky_game(study_bytes)).await, Room::create(&server).await);
    let (progress, mut outcome) = (Progress::new(), Stops { times: Vec::new(), untold: 0 });
    for round in 0..stops {
        let (mut import, _stalled) = tokio::join!(
            import_that_never_ends(&server, round * file_games, file_games),
            stall(&server, &study),
        );
        let mut waiting =
            [Socket::open(&server, &quiet).await, Socket::connect(&server, "/api/live/ws").await];
        let stop = async {
            progress.advances_by(random_range(5..40) * rooms as u64).await;
            let began = Instant::now();
            server.signal("TERM").await;
            began
        };
        let play = Match::play_all(&mut matches, &server, u64::MAX, &progress);
        let (halts, _, began) = tokio::join!(play, errands.run(&server, u64::MAX), stop);
        assert!(server.terminate().await.success());
        outcome.times.push(began.elapsed());
        outcome.untold += halts.iter().filter(|halt| **halt != Halt::Cut(Some(1013))).count();
        for socket in &mut waiting {
            outcome.untold += usize::from(socket.closed().await != Some(1013));
        }
        import.kill().await.unwrap();
        server.restart().await;
    }
    let data = server.data();
    audit(&mut server, &data, &mut matches, &mut errands).await;
    outcome
}

/// The host's import of a pipe that is never closed, so that a thread of the server waits on it.
/// It is given back once its games have begun to reach the archive, and the position index.
async fn import_that_never_ends(server: &Server, first: u32, games: u32) -> Child {
    let newest = async || server.get("/api/games?kind=imported&limit=1").await.body["games"].take();
    let before = newest().await;
    let mut command = server.command(&["import", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut import = command.spawn().unwrap();
    let mut pipe = import.stdin.take().unwrap();
    // The blank lines fill whatever buffers lie on the way.
    let file = many_games(first..first + games) + &format!("{:999}\n", "").repeat(400);
    tokio::spawn(async move {
        let _ = pipe.write_all(file.as_bytes()).await;
        std::future::pending::<()>().await;
    });
    eventually("the import", async || newest().await != before).await;
    import
}

/// A socket and a download that are not read, an upload and a head that stop half way.
async fn stall(server: &Server, study: &Study) -> (Socket, [Raw; 3]) {
    let mut reader = Socket::narrow(server, &study.path()).await;
    reader.send(json!({"type": "hello"})).await;
    let device = &study.owner.0;
    let requests = [
        format!("GET /api/games/{} HTTP/1.1\r\n\r\n", study.id),
        format!(
            "POST /api/imports HTTP/1.1\r\nTengen-Device: {device}\r\nContent-Length: 9\r\n\r\n("
        ),
        "GET /healthz HT".to_owned(),
    ];
    let mut connections =
        [Raw::open(server).await, Raw::open(server).await, Raw::open(server).await];
    for (connection, request) in connections.iter_mut().zip(&requests) {
        connection.send(request).await;
    }
    patiently("the welcome's first bytes", reader.stream.get_ref().get_ref().readable())
        .await
        .unwrap();
    (reader, connections)
}

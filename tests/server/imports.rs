//! A visitor's files, in and out.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Server};

/// Two games with the same moves, a bad one between them, and one with a variation and a pass.
const FILE: &str = "(;GM[4]SZ[15]RU[4]PB[Lan]PW[민수]DT[2021-05-02]RE[B+R];B[hh];W[ii];B[jj])
(;GM[4]SZ[15];B[hh];W[zz])
(;GM[4]SZ[15]RU[4]PB[Hoa]PW[민수]DT[2021-05-01];B[hh];W[ii]C[Too slow];B[jj])
(;GM[1]SZ[15]DT[2020]GN[../a\"b\r\nc];B[aa](;W[])(;W[cc]))";

/// Added, known, replaced and failed.
#[track_caller]
fn counts(answer: &Answer) -> [u64; 4] {
    assert_eq!(answer.status, 200, "{}", answer.body);
    ["added", "known", "replaced", "failed"].map(|field| answer.body[field].as_u64().unwrap())
}

#[tokio::test]
async fn an_import_is_its_owners_alone_until_it_is_published() {
    let server = Server::start().await;
    let (owner, other) = (Browser::new(&server).await, Browser::new(&server).await);
    let rehearsal = owner.import(&server, "dry_run=true", FILE).await;
    assert_eq!(counts(&rehearsal), [3, 0, 0, 1]);
    assert_eq!(rehearsal.body["games"][0]["players"][0]["name"], "Lan");
    assert!(owner.ids(&server, "mine=true").await.is_empty());

    let report = owner.import(&server, "name=club.sgf&group=Club", FILE).await;
    assert_eq!(counts(&report), [3, 0, 0, 1]);
    let fault = &report.body["faults"][0];
    assert_eq!((&fault["file"], &fault["game"]), (&json!("club.sgf"), &json!(2)));
    assert_eq!(report.body["notes"][0]["note"]["kind"], "assumed_rules");
    let ids = owner.ids(&server, "mine=true&group=Club").await;
    assert_eq!(ids.len(), 3);

    let game = format!("/api/games/{}", ids[0]);
    assert_eq!(other.get(&server, &game).await.refusal(), (404, "unknown_game"));
    assert_eq!(other.download(&server, "/api/exports?format=sgf").await, "");
    assert_eq!(counts(&other.import(&server, "", FILE).await), [3, 0, 0, 1]);

    owner.patch(&server, &game, json!({"published": true, "name": "Secret plan"})).await;
    assert_eq!(other.ids(&server, "q=lan").await, ids[..1]);
    for path in [&game, &format!("{game}/export"), "/api/exports", "/api/games"] {
        let text = other.download(&server, path).await;
        assert!(
            text.contains("Lan") && !text.contains("Secret") && !text.contains("Club"),
            "{text}"
        );
    }
    assert_eq!(owner.delete(&server, "/api/my/games/group?name=Club").await.status, 204);
    assert!(owner.ids(&server, "").await.is_empty());
    assert_eq!(other.ids(&server, "mine=true").await.len(), 3);
}

#[tokio::test]
async fn the_same_games_are_not_added_again_in_any_format() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    assert_eq!(counts(&owner.import(&server, "", FILE.repeat(2)).await), [3, 3, 0, 2]);
    assert_eq!(counts(&owner.import(&server, "", FILE).await), [0, 3, 0, 1]);
    let export = async |format| {
        owner.download(&server, &format!("/api/exports?mine=true&format={format}")).await
    };
    for (format, games) in [("json", 3), ("sgf", 3), ("gomoku-board", 2), ("psq", 2)] {
        let report = owner.import(&server, "", export(format).await).await;
        assert_eq!(counts(&report), [0, games, 0, 0], "{format}");
    }
    let annotated = export("sgf").await.replace("Too slow", "Just right");
    assert_eq!(counts(&owner.import(&server, "", annotated).await), [1, 2, 0, 0]);
    assert_eq!(counts(&owner.import(&server, "", "h8 i7 j6").await), [1, 0, 0, 0]);
}

#[tokio::test]
async fn only_a_later_save_of_gomoku_board_replaces_a_game() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    let save = |updated: u64, name: &str| {
        json!({"id": "g1", "name": name, "size": 15, "createdAt": 1, "updatedAt": updated,
               "group": "Stream", "walls": [], "nodes": [[0, 7, 7]], "prefs": [1, -1], "cur": 1})
    };
    let import =
        async |saves: &[Value]| counts(&owner.import(&server, "", json!(saves).to_string()).await);
    assert_eq!(import(&[save(10, "first"), save(20, "second")]).await, [1, 0, 1, 0]);
    let ids = owner.ids(&server, "mine=true&q=second&group=Stream").await;
    assert_eq!(
        import(&[save(15, "stale"), save(20, "twin"), save(30, "third")]).await,
        [0, 2, 1, 0]
    );
    assert_eq!((ids.len(), owner.ids(&server, "mine=true&q=third").await), (1, ids));
    assert!(owner.ids(&server, "mine=true&q=second").await.is_empty());
}

#[tokio::test]
async fn an_export_says_what_its_format_cannot_hold() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    owner.import(&server, "", FILE).await;
    let check = owner.get(&server, "/api/exports/check?mine=true&format=psq").await.body;
    assert_eq!((&check["written"], &check["left_out"]), (&json!(2), &json!([["pass", 1]])));
    assert!(check["losses"].as_array().unwrap().contains(&json!(["comments", 1])), "{check}");

    let export = format!("/api/games/{}/export", owner.ids(&server, "mine=true").await[2]);
    let refused = owner.get(&server, &format!("{export}?format=psq")).await;
    assert_eq!(refused.refusal(), (422, "cannot_export"));
    let file = owner.request(&server, Method::GET, &format!("{export}?format=sgf")).send().await;
    assert_eq!(
        file.unwrap().headers()["content-disposition"],
        "attachment; filename=\"freestyle-a-b-c.sgf\"; filename*=UTF-8''freestyle-a-b-c.sgf"
    );
    assert_eq!(owner.get(&server, "/api/exports?format=doc").await.refusal(), (400, "bad_filter"));
}

#[tokio::test]
async fn a_file_or_a_shelf_that_is_too_large_is_refused() {
    let server = Server::start_with(&[]).await;
    let owner = Browser::new(&server).await;
    let announced = owner.request(&server, Method::POST, "/api/imports");
    let announced = announced.header("content-length", (32 << 20) + 1);
    assert_eq!(Answer::to(announced).await.refusal(), (413, "too_large"));
    assert_eq!(counts(&owner.import(&server, "", "\u{1}\u{2}rubbish").await), [0, 0, 0, 1]);

    let long = owner.import(&server, "", format!("(;GM[4]GN[{}];B[hh])", "돌".repeat(5000))).await;
    assert_eq!(long.body["games"][0]["name"], "돌".repeat(200));
    let fill = sqlx::query("UPDATE holdings SET bytes = 100 * 1024 * 1024 - 300");
    fill.execute(&mut server.database_in("archive.db").await).await.unwrap();
    let report = owner.import(&server, "", "h8 a2\nh8 a3\nh8 a4").await;
    assert_eq!(
        (counts(&report), &report.body["stopped"]["code"]),
        ([1, 0, 0, 0], &json!("over_quota"))
    );
    assert_eq!(owner.import(&server, "", "h8 a5").await.refusal(), (403, "over_quota"));
}

/// Only Linux has a second loopback address without being told to.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn stalled_uploads_keep_no_other_address_waiting() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    let server = Server::start_with(&[]).await;
    let owner = Browser::new(&server).await;
    let port = server.request(Method::GET, "/").build().unwrap().url().port().unwrap();
    let head = format!(
        "POST /api/imports HTTP/1.1\r\nhost: localhost\r\ntengen-device: {}\r\n\
         expect: 100-continue\r\ncontent-length: 9\r\n\r\n",
        owner.0
    );
    let mut stalled = Vec::new();
    for index in 0..12 {
        let socket = tokio::net::TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 2], 0).into()).unwrap();
        let mut stream = socket.connect(([127, 0, 0, 1], port).into()).await.unwrap();
        stream.write_all(head.as_bytes()).await.unwrap();
        if index < 3 {
            let mut status = [0; 12];
            stream.read_exact(&mut status).await.unwrap();
            assert_eq!(&status, b"HTTP/1.1 100");
        }
        stalled.push(stream);
    }
    assert_eq!(counts(&owner.import(&server, "", "h8 a2").await), [1, 0, 0, 0]);
    let has_heard = |stream: &tokio::net::TcpStream| stream.try_read(&mut [0]).is_ok();
    assert!(!stalled[3..].iter().any(has_heard));
}

#[tokio::test]
async fn a_join_that_fails_half_way_loses_nothing_and_is_finished_by_another() {
    let server = Server::start().await;
    let (laptop, phone) = (Browser::new(&server).await, Browser::new(&server).await);
    let file = String::from_iter((0..520).map(|game| format!("(;GM[4]GN[{game}];B[hh])")));
    assert_eq!(counts(&phone.import(&server, "", file).await), [520, 0, 0, 0]);
    let link = laptop.post(&server, "/api/my/games/link", Value::Null).await.created("link");
    let join = || phone.post(&server, "/api/my/games/join", json!({"link": link}));
    let games = async |who: &Browser| who.get(&server, "/api/my/games").await.body["games"].clone();

    let mut database = server.database_in("archive.db").await;
    let stop = "CREATE TRIGGER stop BEFORE INSERT ON holdings WHEN new.entry = 510
                BEGIN SELECT raise(ABORT, 'stop'); END";
    sqlx::query(stop).execute(&mut database).await.unwrap();
    assert_eq!(join().await.refusal(), (503, "storage_failed"));
    assert_eq!([games(&laptop).await, games(&phone).await], [500, 20]);
    sqlx::query("DROP TRIGGER stop").execute(&mut database).await.unwrap();
    assert_eq!(join().await.body["devices"], 2);
    assert_eq!([games(&laptop).await, games(&phone).await], [520, 520]);
}

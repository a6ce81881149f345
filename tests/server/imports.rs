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
async fn a_game_that_tells_anything_new_is_added() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    let import = async |file: &str| counts(&owner.import(&server, "", file.to_owned()).await);
    let walled =
        r#"TGG[{"rules":"freestyle","board":{"kind":"grid","size":15,"walls":\[0\]}}];B[hh]"#;
    for rest in
        ["AB[aa]", "AB[hh][ii]AW[jj]", ";B[hh]", ";W[hh]", ";B[hh];AE[hh]", ";B[hh];W[]", walled]
    {
        assert_eq!(import(&format!("(;GM[4]SZ[15]{rest})")).await, [1, 0, 0, 0], "{rest}");
    }

    let game =
        "(;GM[4]SZ[15]RU[1]EV[Cup]DT[1950-03-01]RE[B+R]PB[A name that is too long for the board]
        ;B[aa]C[Good]TR[bb](;W[cc])(;W[dd]))";
    let id = owner.import(&server, "", game).await.body["games"][0]["id"].clone();
    let path = format!("/api/games/{}", id.as_str().unwrap());
    owner.patch(&server, &path, json!({"name": "Renamed"})).await;
    let export = async |to| owner.download(&server, &format!("{path}/export?format={to}")).await;
    for format in ["json", "sgf", "gomoku-board", "psq"] {
        assert_eq!(import(&export(format).await).await, [0, 1, 0, 0], "{format}");
    }
    let sgf = export("sgf").await;
    let edited = |from, to| {
        assert!(sgf.contains(from), "{from} in {sgf}");
        sgf.replace(from, to)
    };
    for less in ["C[Good]", "EV[Cup]", "(;W[dd])"] {
        assert_eq!(import(&edited(less, "")).await, [0, 1, 0, 0], "{less}");
    }
    for (from, to) in [
        ("W[dd]", "W[ee]"),
        ("W[dd]", "W[dd]C[Good]"),
        ("TR[bb]", "TR[cc]"),
        ("TR[bb]", "SQ[bb]"),
        ("RE[B+", "RE[W+"),
        ("DT[1950", "DT[1951"),
        ("EV[Cup]", "EV[Cu]"),
        ("Renamed", "Another"),
        ("standard", "renju"),
    ] {
        assert_eq!(import(&edited(from, to)).await, [1, 0, 0, 0], "{to}");
    }
}

/// Archives hold these values. Other prints would double every game that is imported again, and
/// other tokens need a higher version.
#[tokio::test]
async fn prints_and_tokens_stay_as_they_are_stored() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    let mut game = json!({"format": "tengen", "version": 1, "id": "x",
        "game": {"rules": "omok", "board": {"kind": "grid", "size": 19, "walls": [7]}},
        "info": {"name": "Đà", "players": [{"name": "민수", "rank": "3d"}, {"name": "Al"}],
            "result": {"winner": 0, "reason": "five"}, "event": "E", "round": "2", "place": "P",
            "date": {"year": 2020, "month": 2, "day": 29}, "started_at": 1, "ended_at": 2,
            "clock": {"kind": "fischer", "initial_ms": 3, "increment_ms": 4}, "played_to": 2,
            "shown": 1, "extra": {"AN": "Bo"}},
        "nodes": [{"type": "arrange", "stones": [[1], [2]], "turn": 0},
            {"type": "stone", "side": 0, "at": 180, "taken": [2], "ms": 5, "clock_ms": 6},
            {"type": "remove", "side": 1, "pair": [1, 180], "comment": "Ok"},
            {"type": "pass", "side": 1, "marks": [{"at": 3, "shape": "label", "text": "A"}]},
            {"parent": 1, "type": "choose", "side": 1, "colour": 0}]});
    assert_eq!(counts(&owner.import(&server, "", game.to_string()).await), [1, 0, 0, 0]);
    game["notes"] = json!([{"kind": "damaged_text"}]);
    assert_eq!(counts(&owner.import(&server, "", game.to_string()).await), [0, 1, 0, 0]);

    let mut database = server.database_in("archive.db").await;
    let list = "CREATE VIRTUAL TABLE temp.tokens USING fts5vocab (main, search, row)";
    sqlx::query(list).execute(&mut database).await.unwrap();
    let stored = sqlx::query_as(
        "SELECT moves_print, details_print, value,
             (SELECT group_concat(term, ' ') FROM tokens WHERE term NOT GLOB 'n:*::*')
         FROM holdings, search_version",
    );
    let (moves, details, version, tokens): (i64, i64, i64, String) =
        stored.fetch_one(&mut database).await.unwrap();
    assert_eq!((moves, details), (5278286640370921939, 7590320599230532421));
    let first = "0:민 0:민수 0:수 1:a 1:al m0:2 m11:0 m2:0 m4:0 m7:0 n::omok:19: n::omok:19:black \
        n:imported:omok:19: n:imported:omok:19:black s1:0 s1:g:e3b0c44298fc1c14 \
        t:d t:da t:e t:o t:ok t:p";
    assert_eq!((version, &*tokens), (1, first));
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
    let mut browsed = save(20, "second");
    browsed["cur"] = json!(0);
    assert_eq!(import(&[save(15, "stale"), browsed, save(20, "twin")]).await, [1, 2, 0, 0]);

    let study = async || owner.post(&server, "/api/studies", json!({"game": ids[0]})).await;
    let first = study().await.created("study");
    let file = owner.download(&server, &format!("/api/games/{first}/export")).await;
    assert!(!file.contains("g1") && !file.contains("updatedAt"), "{file}");
    let game = owner.download(&server, &format!("/api/games/{}/export?format=sgf", ids[0])).await;

    assert_eq!(import(&[save(30, "third")]).await, [0, 0, 1, 0]);
    assert!(owner.ids(&server, "mine=true&kind=imported&q=second").await.is_empty());
    assert_ne!(study().await.created("study"), first);
    // What was written on an earlier save is not lost to a later one.
    let annotated = game.replace("B[hh]", "B[hh]C[Mine]");
    assert_eq!(counts(&owner.import(&server, "", annotated).await), [1, 0, 0, 0]);
    assert_eq!((ids.len(), owner.ids(&server, "mine=true&kind=imported&q=third").await), (1, ids));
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

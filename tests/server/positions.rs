//! Search by position, against games whose positions the test works out for itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::harness::{Answer, Browser, Game, Room, Server, eventually, tengen};

const SIZE: u16 = 9;

/// A game on the 9×9 board. The higher its number, the newer it is.
#[derive(Clone)]
struct Played {
    number: usize,
    rules: &'static str,
    moves: Vec<u16>,
    /// Black's win, White's, a tie, or no result.
    ending: usize,
}

impl Played {
    /// Six moves around the centre, so that positions recur in many orders and orientations.
    fn random(number: usize) -> Played {
        let mut chance = SmallRng::seed_from_u64(number as u64);
        let mut moves = vec![40, 30, 31, 32, 39, 41, 48, 49, 50];
        moves[1..].shuffle(&mut chance);
        moves.truncate(chance.random_range(3..=6));
        let rules = if chance.random_bool(0.8) { "freestyle" } else { "free" };
        Played { number, rules, moves, ending: chance.random_range(0..4) }
    }

    fn record(&self) -> Value {
        let stone = |(side, at)| json!({"type": "stone", "side": side, "at": at});
        let stones = [0, 1].into_iter().cycle().zip(&self.moves).map(stone);
        let result = [json!({"winner": 0}), json!({"winner": 1}), json!({"winner": null})];
        json!({
            "format": "tengen", "version": 1,
            "game": {"rules": self.rules, "board": {"kind": "grid", "size": SIZE}},
            "info": {
                "name": self.number.to_string(), "result": result.get(self.ending),
                "date": {"year": 1000 + self.number},
            },
            "nodes": Vec::from_iter([json!({"type": "blank"})].into_iter().chain(stones)),
        })
    }
}

fn file_of(games: &[Played]) -> String {
    Value::from_iter(games.iter().map(Played::record)).to_string()
}

/// The same for lines that lead to one position in any orientation.
fn shape(line: &[u16]) -> BTreeSet<(u16, u16, usize)> {
    let image = |way: u8| {
        let stone = |(turn, at): (usize, &u16)| {
            let (x, y) = if way < 4 { (at % SIZE, at / SIZE) } else { (at / SIZE, at % SIZE) };
            let (x, y) = (0..way % 4).fold((x, y), |(x, y), _| (SIZE - 1 - y, x));
            (x, y, turn % 2)
        };
        line.iter().enumerate().map(stone).collect()
    };
    (0..8).map(image).min().unwrap()
}

fn stones(prefix: &str, line: &[u16]) -> String {
    let list =
        |side| Vec::from_iter(line.iter().skip(side).step_by(2).map(u16::to_string)).join(",");
    format!("{prefix}black={}&{prefix}white={}", list(0), list(1))
}

fn tally(games: &[&Played]) -> Value {
    let count = |ending| games.iter().filter(|game| game.ending == ending).count();
    json!({"games": games.len(), "wins": [count(0), count(1)], "ties": count(2)})
}

/// The answer once the index has caught up.
async fn search(server: &Server, browser: &Browser, query: &str) -> Value {
    let mut report = Value::Null;
    eventually("the index", async || {
        let answer = browser.get(server, &format!("/api/positions?{query}")).await;
        assert_eq!(answer.status, 200, "{query}: {}", answer.body);
        report = answer.body;
        report["behind"] == false
    })
    .await;
    report
}

/// Holds the totals, the next moves and every page of some searches to what the games give.
async fn check(server: &Server, browser: &Browser, scope: &str, games: &[Played]) {
    let lines: [&[u16]; 6] = [&[], &[40], &[40, 50], &[40, 39, 32], &[40, 49, 41, 30], &[0]];
    for (line, rules) in lines.into_iter().flat_map(|line| [(line, ""), (line, "free")]) {
        let depth = line.len();
        let reached = |game: &&Played| {
            game.moves.get(..depth).is_some_and(|moves| shape(moves) == shape(line))
                && ["", game.rules].contains(&rules)
        };
        let mut expected: Vec<_> = games.iter().filter(reached).collect();
        expected.sort_by_key(|game| usize::MAX - game.number);
        let query = format!("size=9&limit=150&rules={rules}&{}&{scope}", stones("", line));
        let mut report = search(server, browser, &query).await;
        assert_eq!(report["tally"], tally(&expected), "{query}");

        let mut onward = BTreeMap::<_, Vec<_>>::new();
        for &game in expected.iter().filter(|game| game.moves.len() > depth) {
            onward.entry(shape(&game.moves[..=depth])).or_default().push(game);
        }
        let onward: BTreeMap<_, _> =
            onward.into_iter().map(|(to, all)| (to, tally(&all))).collect();
        let next = |next: &Value| {
            let at = next["points"][0].as_u64().unwrap() as u16;
            (shape(&[line, &[at]].concat()), next["tally"].clone())
        };
        let moves = report["moves"].as_array().unwrap();
        assert_eq!((moves.len(), moves.iter().map(next).collect()), (onward.len(), onward));

        let mut listed = Vec::new();
        loop {
            for card in report["games"].as_array().unwrap() {
                assert_eq!(card["move"], depth);
                listed.push(card["name"].as_str().unwrap().parse::<usize>().unwrap());
            }
            let Some(cursor) = report["next"].as_str() else { break };
            report = search(server, browser, &format!("{query}&cursor={cursor}")).await;
        }
        assert_eq!(listed, Vec::from_iter(expected.iter().map(|game| game.number)), "{query}");
    }
}

async fn upload(server: &Server, browser: &Browser, group: usize, games: &[Played]) {
    let request = browser.request(server, Method::POST, &format!("/api/imports?group={group}"));
    let answer = Answer::to(request.body(file_of(games))).await;
    assert_eq!(answer.status, 200, "{}", answer.body);
}

async fn publish(server: &Server, browser: &Browser, group: usize, published: bool) {
    let path = format!("/api/my/games/group?name={group}");
    assert!(browser.patch(server, &path, json!({"published": published})).await.status < 300);
    search(server, browser, "size=9&limit=1").await;
}

async fn import(server: &Server, games: &[Played]) {
    let file = server.data().with_file_name("games.json");
    fs::write(&file, file_of(games)).unwrap();
    let output = tengen().arg("import").arg(file).arg("--data").arg(server.data()).output().await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
}

/// There are enough rounds for segments to be merged, and enough games for stored totals.
#[tokio::test]
async fn searches_follow_games_into_and_out_of_the_public_archive() {
    let server = Server::start().await;
    let (owner, stranger) = (Browser::new(&server).await, Browser::new(&server).await);
    let mut games: Vec<_> = (0..600).map(Played::random).collect();
    games.shuffle(&mut SmallRng::seed_from_u64(0));
    let (bulk, rest) = games.split_at(300);
    let groups: Vec<_> = [bulk].into_iter().chain(rest.chunks(20)).collect();
    for (group, games) in groups.iter().enumerate() {
        upload(&server, &owner, group, games).await;
    }
    check(&server, &stranger, "", &[]).await;
    check(&server, &stranger, "mine=true", &[]).await;
    check(&server, &owner, "mine=true", &games).await;

    for group in 0..groups.len() {
        publish(&server, &owner, group, true).await;
    }
    check(&server, &stranger, "", &games).await;

    publish(&server, &owner, 1, false).await;
    assert!(owner.delete(&server, "/api/my/games/group?name=0").await.status < 300);
    check(&server, &stranger, "", &groups[2..].concat()).await;
    for published in [true, false, true, false, true] {
        publish(&server, &owner, 1, published).await;
    }
    check(&server, &stranger, "", rest).await;
}

#[tokio::test]
async fn searches_follow_games_onto_and_off_each_shelf() {
    let mut server = Server::start().await;
    let (laptop, phone) = (Browser::new(&server).await, Browser::new(&server).await);
    let games: Vec<_> = (0..40).map(Played::random).collect();
    for (group, games) in games[..30].chunks(10).enumerate() {
        upload(&server, &laptop, group, games).await;
    }
    upload(&server, &phone, 3, &games[30..]).await;
    publish(&server, &laptop, 0, true).await;
    check(&server, &phone, "mine=true", &games[30..]).await;

    let hide = async |hidden| {
        let change = laptop.patch(&server, "/api/my/games/group?name=0", json!({"hidden": hidden}));
        assert!(change.await.status < 300);
    };
    hide(true).await;
    hide(true).await;
    check(&server, &laptop, "mine=true", &games[10..30]).await;
    hide(false).await;
    hide(false).await;

    let link = laptop.post(&server, "/api/my/games/link", Value::Null).await.created("link");
    assert!(phone.post(&server, "/api/my/games/join", json!({"link": link})).await.status < 300);
    check(&server, &phone, "mine=true", &games).await;

    assert!(laptop.delete(&server, "/api/my/games/group?name=1").await.status < 300);
    let removed = laptop.ids(&server, "mine=true&group=2").await;
    let output =
        tengen().arg("remove").args(removed).arg("--data").arg(server.data()).output().await;
    assert!(output.as_ref().unwrap().status.success(), "{output:?}");
    let kept = [&games[..10], &games[30..]].concat();
    check(&server, &laptop, "mine=true", &kept).await;

    // What is left of the feed must come to the same.
    server.terminate().await;
    fs::remove_file(server.data().join("positions.db")).unwrap();
    server.restart().await;
    check(&server, &laptop, "mine=true", &kept).await;
    check(&server, &laptop, "", &games[..10]).await;
}

#[tokio::test]
async fn an_own_game_that_is_saved_again_is_found_by_its_new_moves_only() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    for (updated, x) in [(1, 0), (2, 4)] {
        let game = json!({"id": "g1", "size": 9, "updatedAt": updated, "nodes": [[0, x, 4]]});
        let file = json!({"format": "gomoku-board", "version": 1, "games": [game]});
        assert_eq!(owner.import(&server, "", file.to_string()).await.body["failed"], 0);
        search(&server, &owner, "size=9&mine=true").await;
    }
    for (query, games) in [("", 1), ("black=40", 1), ("black=36", 0)] {
        let report = search(&server, &owner, &format!("size=9&mine=true&{query}")).await;
        assert_eq!(report["tally"]["games"], games, "{query}");
    }
}

#[tokio::test]
async fn an_imported_study_gives_its_games_result_to_no_other_line() {
    let server = Server::start().await;
    let (played, invented) = ("(;W[aa]TGE[])", "(;W[bb];B[cc];W[dd])");
    for (lines, wins) in [([played, invented], [0, 1]), ([invented, played], [0, 0])] {
        let owner = Browser::new(&server).await;
        owner.import(&server, "", format!("(;GM[4]SZ[9]RE[W+R];B[ee]{})", lines.concat())).await;
        let tally = &search(&server, &owner, "size=9&mine=true&black=40").await["tally"];
        assert_eq!(tally, &json!({"games": 1, "wins": wins, "ties": 0}));
        let card = owner.games(&server, "mine=true").await.remove(0);
        assert_eq!(card["result"].is_object(), wins[1] == 1, "{card}");
        assert_eq!(owner.games(&server, "mine=true&result=white").await.len(), wins[1]);
    }
}

#[tokio::test]
async fn an_index_that_is_behind_missing_damaged_or_stale_is_made_right() {
    let mut server = Server::start().await;
    let browser = Browser::new(&server).await;
    let (index, archive) = (server.data().join("positions.db"), server.data().join("archive.db"));
    let games: Vec<_> = (0..40).map(Played::random).collect();
    // The file after a statement, with all that its write-ahead log held.
    let after = async |file: &Path, statement: &'static str| {
        let mut database = SqliteConnectOptions::new().filename(file).connect().await.unwrap();
        sqlx::query(statement).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
        fs::read(file).unwrap()
    };
    let restart = async |server: &mut Server, games: &[Played]| {
        server.restart().await;
        check(server, &browser, "", games).await;
        assert!(server.terminate().await.success());
        after(&index, "PRAGMA quick_check").await;
        after(&archive, "PRAGMA quick_check").await
    };
    let rebuilds = |server: &Server| server.log().matches("will be built again").count();

    import(&server, &games[..10]).await;
    server.kill().await;
    let early_archive = restart(&mut server, &games[..10]).await;
    import(&server, &games[10..20]).await;
    restart(&mut server, &games[..20]).await;
    fs::remove_file(&index).unwrap();
    restart(&mut server, &games[..20]).await;
    assert_eq!(rebuilds(&server), 0);

    // SQLite sees nothing wrong with the first, in which each block's last entry has changed sign.
    let change = "UPDATE blocks SET entries = unhex(
        substr(hex(entries), 1, 2 * length(entries) - 10) || '01' || substr(hex(entries), -8))";
    let bytes = after(&index, change).await;
    for damaged in [&bytes[..], &bytes[..bytes.len() / 2], b"This is not a database."] {
        fs::write(&index, damaged).unwrap();
        restart(&mut server, &games[..20]).await;
    }
    assert_eq!(rebuilds(&server), 3);

    fs::write(&archive, early_archive).unwrap();
    import(&server, &games[20..]).await;
    let kept = [&games[..10], &games[20..]].concat();
    restart(&mut server, &kept).await;

    // Another archive, whose games have the same dates in the same order.
    fs::remove_file(&archive).unwrap();
    assert!(server.command(&["recreate"]).output().await.unwrap().status.success());
    let others = Vec::from_iter(kept.into_iter().map(|game| Played { moves: vec![0], ..game }));
    import(&server, &others).await;
    restart(&mut server, &others).await;
    assert_eq!(rebuilds(&server), 5);
}

#[tokio::test]
async fn past_the_depth_of_the_index_games_are_found_by_their_opening() {
    let server = Server::start().await;
    let browser = Browser::new(&server).await;
    let line: Vec<u16> = (0..40).map(|turn| turn * 2).collect();
    let mut transposed = line.clone();
    transposed.swap(0, 34);
    let game = |(number, moves)| Played { number, rules: "free", moves, ending: 0 };
    let games: Vec<_> = [line.clone(), transposed].into_iter().enumerate().map(game).collect();
    upload(&server, &browser, 0, &games).await;
    publish(&server, &browser, 0, true).await;

    let via = stones("via_", &line[..30]);
    let cases = [(30, "", 1), (30, &via, 1), (31, "", 0), (36, &via, 1), (36, "mine=true", 2)];
    for (moves, rest, games) in cases {
        let query = format!("size=9&{}&{rest}", stones("", &line[..moves]));
        let report = search(&server, &browser, &query).await;
        assert_eq!(report["tally"]["games"], games, "{query}");
        assert_eq!(report["depth"], if games == 2 { 300 } else { 30 });
        if games > 0 {
            assert_eq!(report["moves"][0]["points"], json!([line[moves]]));
            assert_eq!(report["games"][0]["move"], moves);
        }
    }
}

#[tokio::test]
async fn a_played_game_is_found_on_its_own_board_with_its_removals() {
    let server = Server::start().await;
    let browser = Browser::new(&server).await;
    let board = json!({"kind": "grid", "size": 9, "walls": [1]});
    for visibility in ["public", "unlisted", "private"] {
        let request = json!({"game": {"rules": "omok", "board": board}, "visibility": visibility});
        let room = Room::with(&server, request).await;
        let white_token = room.join(&server).await;
        let [black, white, spectator] =
            [&room.token, &white_token, &room.token].map(|t| Some(&**t));
        let mut game = Game {
            black: room.enter(&server, black).await,
            white: room.enter(&server, white).await,
            spectator: room.enter(&server, spectator).await,
            white_token,
            room,
        };
        for (side, at) in [(1, 41), (0, 70), (1, 42)] {
            game.turn(side, at).await;
        }
        game.play(0, json!({"type": "place", "at": 43})).await;
        game.play(0, json!({"type": "remove", "pair": [41, 42]})).await;
        game.play(1, json!({"type": "resign"})).await;
    }

    // The board is mirrored from left to right.
    let report = search(&server, &browser, "size=9&walls=7&black=40,64,37&white=39,38").await;
    let tally = json!({"games": 1, "wins": [1, 0], "ties": 0});
    let removal =
        json!({"type": "remove", "side": 0, "points": [38, 39], "alike": [], "tally": tally});
    assert_eq!((&report["tally"], &report["moves"]), (&tally, &json!([removal])));
    let report = search(&server, &browser, "size=9&walls=7&black=40,64,37").await;
    assert_eq!((&report["games"][0]["move"], &report["moves"]), (&json!(5), &json!([])));
    for other_board in ["size=9", "size=9&walls=2", "size=9&walls=1&torus=true", "size=11&walls=1"]
    {
        assert_eq!(search(&server, &browser, other_board).await["tally"]["games"], 0);
    }
}

#[tokio::test]
async fn a_search_that_makes_no_sense_is_told_why() {
    let server = Server::start().await;
    for (query, cause) in [
        ("", "size"),
        ("size=99", "from 5 to 26"),
        ("size=9&black=81", "`black`, point 81 is not on the board"),
        ("size=9&black=4&white=4", "`white`, point 4 has a stone"),
        ("size=9&walls=4&via_black=4", "`via_black`, point 4 is a wall"),
        ("size=9&white=h8", "`white` takes points"),
        ("size=9&portals=1,30,60", "two points for each pair"),
        ("size=9&rules=chess", "renju"),
        ("size=9&stones=1", "stones"),
        ("size=9&cursor=-1", "cursor"),
    ] {
        let answer = server.get(&format!("/api/positions?{query}")).await;
        assert_eq!(answer.refusal(), (400, "bad_filter"), "{query}");
        assert!(answer.body["message"].as_str().unwrap().contains(cause), "{answer:?}");
    }
    assert_eq!(server.get("/api/positions?size=9&mine=true").await.refusal().1, "bad_device");
}

#[tokio::test]
async fn games_too_large_for_one_batch_are_all_found() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    let game = |number| format!("(;GM[4]SZ[9]GN[{number}]GC[{}];B[ee])", "-".repeat(1100 << 10));
    owner.import(&server, "group=0", String::from_iter((0..3).map(game))).await;
    publish(&server, &owner, 0, true).await;
    for scope in ["mine=true", "mine=false"] {
        let report = search(&server, &owner, &format!("size=9&black=40&{scope}")).await;
        assert_eq!((&report["tally"]["games"], &report["partial"]), (&json!(3), &json!(false)));
    }
    let bytes = &owner.get(&server, "/api/my/games").await.body["used_bytes"];
    assert!(bytes.as_u64().unwrap() > 3 << 20);
}

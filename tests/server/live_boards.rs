//! Live boards: replacing the record, the host's look and presence, and votes.

use serde_json::{Value, json};

use crate::harness::{
    Browser, LiveBoard, Server, Socket, Study, bulky_game, eventually, free_record,
};

/// The answer to a request, whatever else comes first.
async fn ask(socket: &mut Socket, mut request: Value) -> String {
    request["id"] = json!("asked");
    socket.send(request).await;
    let answer = socket.first(|message| message["id"] == "asked").await;
    answer["code"].as_str().or(answer["type"].as_str()).unwrap().to_owned()
}

fn vote(round: u32, at: u16) -> Value {
    json!({"type": "vote", "round": round, "at": at})
}

fn open_vote(node: u32, round: u32) -> Value {
    json!({"type": "open_vote", "node": node, "round": round})
}

async fn voter(server: &Server, board: &LiveBoard) -> Socket {
    board.enter(server, json!({"device": server.new_device().await})).await
}

async fn until_closed(socket: &mut Socket) {
    socket.first(|message| *message == json!({"type": "tally", "tally": null})).await;
}

#[tokio::test]
async fn viewers_get_each_new_record_and_nothing_meant_for_the_old_one_lands_on_it() {
    let server = Server::start().await;
    let board = LiveBoard::with(&server, &[40]).await;
    let mut host = board.enter_as_host(&server).await;
    let mut guest = voter(&server, &board).await;
    ask(&mut host, json!({"type": "set_editors", "editors": "anyone"})).await;
    let place = json!({"type": "place", "node": 1, "at": 3, "generation": 1});
    assert_eq!(ask(&mut guest, place.clone()).await, "update");
    assert_eq!(ask(&mut guest, json!({"type": "show", "node": 0})).await, "not_editor");
    ask(&mut host, open_vote(1, 5)).await;

    let next = free_record(&[7, 8], "민준").to_string();
    assert_eq!(board.replace(&server, "seq=1", next.clone()).await.refusal(), (409, "stale"));
    for (query, body, refusal) in [
        ("", "{".to_owned(), (400, "bad_json")),
        ("", free_record(&[81], "Hà").to_string(), (400, "bad_message")),
        ("source=two%20words", next.clone(), (400, "bad_filter")),
    ] {
        assert_eq!(board.replace(&server, query, body).await.refusal(), refusal);
    }
    let replaced = board.replace(&server, "seq=2&source=second&shown=1", next).await;
    assert_eq!(replaced.body, json!({"generation": 2, "seq": 3}));
    let welcome = guest.first(|message| message["type"] == "welcome").await;
    let live =
        json!({"generation": 2, "source": "second", "look": "", "tally": null, "vote": null});
    assert_eq!((&welcome["live"], &welcome["shown"]), (&live, &json!(1)));
    assert_eq!(welcome["record"]["nodes"], free_record(&[7, 8], "")["nodes"]);

    ask(&mut host, open_vote(1, 5)).await;
    for mut old in [place, json!({"type": "show", "node": 2}), open_vote(2, 6), vote(5, 3)] {
        old["generation"] = json!(1);
        assert_eq!(ask(&mut host, old).await, "stale");
    }
    assert_eq!(board.enter(&server, json!({})).await.welcome["seq"], 3);
}

#[tokio::test]
async fn a_board_outlives_a_kill_with_its_record_edits_look_and_move() {
    let mut server = Server::start().await;
    let board = LiveBoard::with(&server, &[40, 41]).await;
    let mut host = board.enter_as_host(&server).await;
    let mut viewer = board.enter(&server, json!({})).await;
    ask(&mut host, json!({"type": "comment", "node": 1, "text": "of the old record"})).await;
    // Larger than any other request may be, and than what skips the queue of uploads.
    let mut large = free_record(&[1, 2], "민준");
    large["nodes"][2]["comment"] = json!("돌".repeat(100_000));
    assert_eq!(board.replace(&server, "source=next&shown=2", large.to_string()).await.status, 200);
    assert_eq!(ask(&mut host, json!({"type": "place", "node": 2, "at": 3})).await, "update");
    for look in ["x".repeat(201), "two words".into(), "돌".into()] {
        assert_eq!(ask(&mut host, json!({"type": "set_look", "look": look})).await, "bad_message");
    }
    ask(&mut host, json!({"type": "set_look", "look": "paper.spiral"})).await;
    assert_eq!(viewer.first(|message| message["type"] == "look").await["look"], "paper.spiral");
    ask(&mut host, json!({"type": "show", "node": 3})).await;
    let mut database = server.database_in("archive.db").await;
    eventually("the move shown in the store", async || {
        let shown = sqlx::query_scalar::<_, u32>("SELECT shown FROM live_boards");
        shown.fetch_one(&mut database).await.unwrap() == 3
    })
    .await;

    server.kill().await;
    server.restart().await;
    let welcome = board.enter(&server, json!({})).await.welcome;
    let live = &welcome["live"];
    assert_eq!(
        json!([welcome["seq"], welcome["shown"], live["generation"], live["source"], live["look"]]),
        json!([4, 3, 2, "next", "paper.spiral"])
    );
    large["nodes"].as_array_mut().unwrap().push(json!({"type": "stone", "side": 0, "at": 3}));
    assert_eq!(welcome["record"]["nodes"], large["nodes"]);
}

#[tokio::test]
async fn the_hosts_advice_is_checked_and_relayed_and_leaves_with_the_host() {
    let server = Server::start().await;
    let board = LiveBoard::with(&server, &[40]).await;
    let mut host = board.enter_as_host(&server).await;
    let mut viewer = board.enter(&server, json!({})).await;
    let advise = |advice: &Value| json!({"type": "advise", "advice": advice});
    let pick = json!({"at": 41, "percent": 100, "wins_in": 3});
    let advice = json!({"node": 1, "side": 1, "picks": vec![&pick; 20]});
    assert_eq!(ask(&mut host, advise(&advice)).await, "acknowledged");
    assert_eq!(viewer.first(|message| message["type"] == "advice").await["advice"], advice);

    for (field, value, refusal) in [
        ("node", json!(2), "unknown_node"),
        ("side", json!(2), "bad_message"),
        ("picks", json!(vec![&pick; 21]), "bad_message"),
        ("picks", json!([{"at": 41, "percent": 101}]), "bad_message"),
        ("picks", json!([{"at": 81, "percent": 50}]), "off_board"),
        ("picks", json!("h8"), "bad_message"),
    ] {
        let mut bad = advice.clone();
        bad[field] = value;
        assert_eq!(ask(&mut host, advise(&bad)).await, refusal, "{bad}");
    }
    let mut old = advise(&advice);
    old["generation"] = json!(0);
    assert_eq!(ask(&mut host, old).await, "stale");
    assert_eq!(board.enter(&server, json!({})).await.welcome["live"]["advice"], advice);

    drop(host);
    assert_eq!(viewer.first(|message| message["type"] == "advice").await["advice"], Value::Null);
}

#[tokio::test]
async fn viewers_are_counted_and_told_whether_the_host_is_there() {
    let server = Server::start().await;
    let board = LiveBoard::with(&server, &[]).await;
    let mut viewer = board.enter(&server, json!({"role": "host"})).await;
    assert_eq!(viewer.welcome["audience"], json!({"host": false, "viewers": 1}));
    let _overlay = board.enter(&server, json!({"role": "overlay"})).await;
    let _owner_watching = board.enter(&server, json!({"device": board.host.0})).await;
    let host = board.enter_as_host(&server).await;
    viewer.presence(|now| now["audience"] == json!({"host": true, "viewers": 2})).await;
    drop(host);
    viewer.presence(|now| now["audience"] == json!({"host": false, "viewers": 2})).await;

    assert_eq!(board.host.delete(&server, &format!("/api/games/{}", board.id)).await.status, 204);
    viewer.closed().await;
    let gone = board.replace(&server, "", free_record(&[], "Hà").to_string()).await;
    assert_eq!(gone.refusal(), (404, "unknown_game"));
}

#[tokio::test]
async fn a_device_has_one_vote_across_its_sockets_for_as_long_as_the_position_is_shown() {
    let server = Server::start().await;
    let board = LiveBoard::with(&server, &[40, 41]).await;
    let mut host = board.enter_as_host(&server).await;
    let hello = json!({"device": server.new_device().await});
    let mut tab = board.enter(&server, hello.clone()).await;
    let mut other_tab = board.enter(&server, hello.clone()).await;
    assert_eq!(ask(&mut tab, vote(1, 3)).await, "no_vote");

    ask(&mut host, open_vote(2, 1)).await;
    assert_eq!(ask(&mut board.enter(&server, json!({})).await, vote(1, 3)).await, "bad_device");
    assert_eq!(ask(&mut tab, vote(1, 40)).await, "occupied");
    assert_eq!(ask(&mut tab, vote(2, 3)).await, "no_vote");
    assert_eq!(ask(&mut tab, vote(1, 3)).await, "acknowledged");
    assert_eq!(other_tab.first(|message| message["type"] == "voted").await["at"], 3);
    ask(&mut other_tab, vote(1, 4)).await;
    ask(&mut voter(&server, &board).await, vote(1, 4)).await;
    drop((tab, other_tab));
    ask(&mut host, open_vote(2, 1)).await;
    let mut back = board.enter(&server, hello).await;
    let tally = json!({"round": 1, "node": 2, "voters": 2, "points": [[4, 2]]});
    assert_eq!(
        (&back.welcome["live"]["tally"], &back.welcome["live"]["vote"]),
        (&tally, &json!(4))
    );
    assert_eq!(back.welcome["seq"], 1);

    ask(&mut host, open_vote(2, 2)).await;
    assert_eq!(back.first(|message| message["tally"]["round"] == 2).await["tally"]["voters"], 0);
    for (round, end) in (3..).zip([
        json!({"type": "close_vote"}),
        json!({"type": "show", "node": 1}),
        json!({"type": "delete", "node": 2}),
    ]) {
        ask(&mut host, open_vote(2, round)).await;
        ask(&mut host, end).await;
        until_closed(&mut back).await;
        assert_eq!(ask(&mut back, vote(round, 3)).await, "no_vote");
    }
}

#[tokio::test]
async fn a_crowds_ballots_come_to_a_few_tallies() {
    let server = Server::start().await;
    let board = LiveBoard::with(&server, &[]).await;
    let mut host = board.enter_as_host(&server).await;
    let mut crowd = Vec::new();
    for _ in 0..300 {
        crowd.push(voter(&server, &board).await);
    }
    ask(&mut host, open_vote(0, 1)).await;
    let began = std::time::Instant::now();
    for (number, viewer) in (0..).zip(&mut crowd) {
        viewer.send(vote(1, number % 3 / 2)).await;
    }
    let (mut tally, mut count) = (Value::Null, 0);
    while tally["voters"] != 300 {
        (tally, count) = (host.expect("tally").await["tally"].take(), count + 1);
    }
    assert_eq!(tally["points"], json!([[0, 200], [1, 100]]));
    // However slow the machine is, 300 ms lie before each.
    assert!(count <= began.elapsed().as_millis() / 300, "{count} tallies");
}

#[tokio::test]
async fn the_password_the_quota_and_an_addresss_share_of_a_vote_hold() {
    let flags = ["--room-password", "word", "--people-per-address", "2"];
    let server = Server::start_with(&flags).await;
    let host = Browser::new(&server).await;
    let create = async |password: Option<&str>| {
        host.post(&server, "/api/live-boards", json!({"password": password})).await
    };
    assert_eq!(create(None).await.refusal(), (403, "bad_password"));
    let id = create(Some("word")).await.created("study");
    let board = LiveBoard { id, host: Browser(host.0.clone()) };

    ask(&mut board.enter_as_host(&server).await, open_vote(0, 1)).await;
    for answer in ["acknowledged", "acknowledged", "too_many_votes"] {
        assert_eq!(ask(&mut voter(&server, &board).await, vote(1, 0)).await, answer);
    }

    // A study needs no password, so it must not serve as a live board.
    let Study { id, owner, .. } = Study::of(&server, bulky_game(500)).await;
    let (study, small) = (LiveBoard { id, host: owner }, free_record(&[1], "Hà").to_string());
    assert_eq!(study.replace(&server, "", small.clone()).await.refusal(), (400, "not_live"));
    assert_eq!(ask(&mut study.enter_as_host(&server).await, open_vote(0, 1)).await, "not_live");

    host.import(&server, "", "h8 a2").await;
    let fill = "UPDATE holdings SET bytes = 100 * 1024 * 1024 - 2000
                WHERE entry = (SELECT max(key) FROM entries)";
    sqlx::query(fill).execute(&mut server.database_in("archive.db").await).await.unwrap();
    for _ in 0..12 {
        assert_eq!(board.replace(&server, "", small.clone()).await.status, 200);
    }
    let large = free_record(&[], &"x".repeat(2000)).to_string();
    assert_eq!(board.replace(&server, "", large).await.refusal(), (403, "over_quota"));
    let welcome = board.enter(&server, json!({})).await.welcome;
    assert_eq!((&welcome["seq"], &welcome["record"]["nodes"][1]["at"]), (&json!(12), &json!(1)));
}

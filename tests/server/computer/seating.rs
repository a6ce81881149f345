//! Who may seat it, and what it is to the room.

use serde_json::{Value, json};

use super::{Player, game, quick};
use crate::harness::{Browser, Room, Server, eventually};

#[tokio::test]
async fn it_is_a_seat_that_is_always_there_and_cannot_be_called_claimed_or_asked_for() {
    let server = &Server::start_with(&["--claim-after", "1", "--computer-pause", "10000"]).await;
    let computer = json!({"strength": 55, "style": "troll"});
    let request = json!({"game": {"rules": "omok"}, "computer": computer});
    let Player { room, mut socket, last: view } = Player::start(server, request).await;
    assert_eq!((&view["game"]["started"], &view["game"]["turn"]), (&json!(true), &json!(1)));
    assert_eq!(
        view["seats"][1],
        json!({"name": null, "computer": computer, "online": true, "asked_back": false, "overdue": false})
    );
    assert_eq!(socket.refusal_of(json!({"type": "claim"})).await, "not_away");
    assert_eq!(socket.refusal_of(json!({"type": "signal", "data": "x"})).await, "not_in_this_game");
    for (path, code) in [("/seats", "invite_used"), ("/seat-requests", "seat_taken")] {
        let answer = server.post(&room.path(path), json!({"invite": room.invite})).await;
        assert_eq!(answer.refusal(), (409, code));
    }
}

#[tokio::test]
async fn a_wrong_computer_is_refused_with_its_field() {
    let server = &quick(&[]).await;
    for (computer, field) in
        [(json!({"strength": 101}), "strength"), (json!({"style": "x"}), "style")]
    {
        let answer = server
            .post("/api/rooms", json!({"game": {"rules": "omok"}, "computer": computer}))
            .await;
        assert_eq!(answer.refusal().0, 400);
        assert!(answer.body["message"].as_str().unwrap().contains(field), "{}", answer.body);
    }
}

#[tokio::test]
async fn the_creator_mixes_people_and_computers_who_play_and_count_together() {
    let server = &quick(&[]).await;
    let mut setup = game("go", 7);
    setup["sides"] = 4.into();
    let room = Room::with(server, json!({"game": setup})).await;
    let guest_token = room.join(server).await;
    let seat = async |token: &str, seat: u8| {
        let path = room.path(&format!("/computers/{seat}"));
        server.put_as(token, &path, json!({"computer": {"strength": 10 * seat}})).await
    };
    assert_eq!(seat(&guest_token, 2).await.refusal(), (403, "not_creator"));
    assert_eq!(seat(&room.token, 1).await.refusal(), (409, "seat_taken"));
    assert_eq!(seat(&room.token, 4).await.refusal(), (404, "not_found"));
    assert_eq!((seat(&room.token, 2).await.status, seat(&room.token, 3).await.status), (204, 204));

    let guests_room = Room { id: room.id.clone(), token: guest_token, invite: String::new() };
    let mut host = Player::enter(server, room).await;
    let mut guest = Player::enter(server, guests_room).await;
    assert_eq!(host.last["seats"][3]["computer"]["strength"], 30);
    // Away from the edge, where the computers' two stones could capture one.
    host.place(16).await;
    guest.place(32).await;
    host.wait_to(0, "place").await;
    let stones = host.room.view(server).await["game"]["stones"].take();
    assert!((0..4).all(|side| stones[side].as_array().unwrap().len() == 1), "{stones}");

    // Both computers accept, and it still takes the other person.
    host.offer("takeback").await;
    assert_eq!(
        (guest.event("accepted").await["by"].take(), guest.event("accepted").await["by"].take()),
        (json!(2), json!(3))
    );
    guest.send(json!({"type": "accept", "kind": "takeback"})).await;
    host.event("taken_back").await;

    // With no person left, the computers finish the game for those who watch.
    guest.send(json!({"type": "resign"})).await;
    host.send(json!({"type": "resign"})).await;
    assert_eq!(host.event("ended").await["result"]["reason"], "score");
}

#[tokio::test]
async fn lists_and_the_archive_know_it_and_its_opponent_alone_can_publish_the_game() {
    let server = &quick(&[]).await;
    let browser = Browser::new(server).await;
    let computer = json!({"strength": 40, "style": "normal"});
    let request =
        json!({"game": game("freestyle", 9), "name": "Ada", "side": 1, "computer": computer});
    let room = Room::from(browser.post(server, "/api/rooms", request).await);
    let mut player = Player::enter(server, room).await;
    player.wait_to(1, "place").await;
    let listed = browser.get(server, "/api/my/rooms").await.body;
    assert_eq!(listed["rooms"][0]["computers"], json!([null, computer]));

    player.send(json!({"type": "resign"})).await;
    let path =
        format!("/api/games/{}", player.socket.welcome["view"]["game"]["id"].as_str().unwrap());
    eventually("the record", async || server.get(&path).await.status == 200).await;
    assert_eq!(
        server.get(&format!("{path}/card")).await.body["players"],
        json!([{"name": "Computer", "rank": "strength 40", "computer": computer}, {"name": "Ada"}])
    );
    let public = async || server.get("/api/games?q=Computer").await.body["games"][0]["id"].clone();
    assert_eq!(public().await, Value::Null);
    assert_eq!(browser.patch(server, &path, json!({"published": true})).await.status, 200);
    assert!(path.ends_with(public().await.as_str().unwrap()));
}

#[tokio::test]
async fn turned_off_it_finishes_its_game_and_starts_no_other() {
    let mut server = quick(&[]).await;
    let room = Player::start(&server, json!({"game": game("freestyle", 9)})).await.room;
    server.kill().await;
    server.restart_with(&["--computer", "off", "--computer-time", "20"]).await;
    assert_eq!(server.get("/api/site").await.body["computer"], "off");
    let answer =
        server.post("/api/rooms", json!({"game": {"rules": "omok"}, "computer": {}})).await;
    assert_eq!(answer.refusal(), (403, "computer_off"));

    let mut player = Player::enter(&server, room).await;
    player.place(40).await;
    assert_eq!(player.event("placed").await["side"], 1);
    player.send(json!({"type": "resign"})).await;
    player.offer("rematch").await;
    assert_eq!(player.event("declined").await["by"], 1);
}

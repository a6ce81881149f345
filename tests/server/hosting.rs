//! The creator's choice of side, and rooms whose creator takes no seat.

use std::collections::BTreeSet;

use serde_json::json;

use crate::harness::{Room, Server, Socket};

#[tokio::test]
async fn a_random_side_comes_out_both_ways() {
    let server = Server::start().await;
    let mut seatings = BTreeSet::new();
    for _ in 0..40 {
        let room = Room::with(&server, json!({"game": {"rules": "omok"}, "side": "random"})).await;
        seatings.insert(room.view(&server).await["game"]["seats"].to_string());
    }
    assert_eq!(Vec::from_iter(seatings), ["[0,1]", "[1,0]"]);
}

#[tokio::test]
async fn a_host_invites_a_player_for_each_side_and_cannot_play() {
    let server = Server::start().await;
    let body = json!({"game": {"rules": "standard"}, "side": "none", "visibility": "private"});
    let created = server.post("/api/rooms", body).await;
    let invites = created.body["invites"].clone();
    let room = Room::from(created);
    let mut host = room.enter(&server, Some(&room.token)).await;
    assert_eq!((&host.welcome["seat"], &host.welcome["creator"]), (&json!(null), &json!(true)));
    let view = &host.welcome["view"];
    assert_eq!((&view["hosted"], &view["spectators"]), (&json!(true), &json!(0)));

    server.put_as(&room.token, &room.path("/visibility"), json!({"visibility": "public"})).await;
    assert_eq!(server.post(&room.path("/seats"), json!({})).await.refusal(), (409, "no_open_seat"));
    for side in [1, 0] {
        let mut invited = Socket::open(&server, &room).await;
        invited.send(json!({"type": "hello", "invite": invites[side]})).await;
        assert_eq!(invited.expect("welcome").await["invited"], side);
        let seated = server.post(&room.path("/seats"), json!({"invite": invites[side]})).await;
        let player = room.enter(&server, Some(&seated.created("token"))).await.welcome;
        assert_eq!((&player["side"], &player["creator"]), (&json!(side), &json!(false)));
        assert_eq!(player["view"]["game"]["started"], side == 0);
        host.expect("update").await;
    }
    assert_eq!(host.refusal_of(json!({"type": "place", "at": 0})).await, "spectator");
}

#[tokio::test]
async fn a_host_who_takes_a_seat_or_another_device_is_still_the_creator() {
    let server = Server::start().await;
    let (desk, phone) = (server.new_device().await, server.new_device().await);
    let body = json!({"game": {"rules": "omok"}, "side": "none"});
    let room = Room::from(server.post_from(&desk, "/api/rooms", body).await);
    let path = room.path("/seats");
    let continued = server.post_from(&phone, &path, json!({"token": room.token})).await;
    let joined = server.post_from(&desk, &path, json!({"invite": room.invite})).await;
    for (grant, seat) in [(continued, json!(null)), (joined, json!(0))] {
        let welcome = room.enter(&server, Some(&grant.created("token"))).await.welcome;
        assert_eq!((&welcome["seat"], &welcome["creator"]), (&seat, &json!(true)));
    }
}

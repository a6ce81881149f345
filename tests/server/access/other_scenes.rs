//! What the tables' scene cannot show: a seat that is still free, a creator who holds none, and a
//! room that has changed since its game.

use reqwest::Method;
use serde_json::{Value, json};

use super::Role::{self, Opponent, Owner};
use super::VISIBILITIES;
use super::scene::Scene;
use super::table::Effect;
use super::walk::{Walk, check_effect};
use crate::harness::{Answer, Room};

#[tokio::test]
async fn a_free_seat_needs_its_invite_unless_a_player_has_made_the_room_public() {
    let walk = &mut Walk::begin("text").await;
    let elsewhere = Room::create(&walk.server).await;
    for (visibility, side) in
        VISIBILITIES.iter().flat_map(|it| [(it, json!(0)), (it, json!("none"))])
    {
        let request = json!({"game": {"rules": "omok"}, "visibility": visibility, "side": side});
        let room = Room::with(&walk.server, request).await;
        let is_open = *visibility == "public" && side == 0;
        let before = walk.stored().await;
        let claim = async |body: Value| walk.server.post(&room.path("/seats"), body).await;
        for (body, code) in [
            (json!({"invite": elsewhere.invite}), "bad_invite"),
            (json!({"invite": room.id}), "bad_invite"),
            (json!({"invite": room.token}), "bad_invite"),
            (json!({"token": room.invite}), "bad_token"),
            (json!({"token": elsewhere.token}), "bad_token"),
        ] {
            assert_eq!(claim(body).await.refusal(), (403, code), "{visibility}, side {side}");
        }
        let uninvited = claim(json!({})).await;
        if is_open {
            assert_eq!((uninvited.status, &uninvited.body["seat"]), (201, &json!(1)));
        } else {
            assert_eq!(uninvited.refusal(), (409, "no_open_seat"), "{visibility}, side {side}");
            check_effect(visibility, Effect::None, &before, &walk.stored().await);
        }
    }
}

#[tokio::test]
async fn a_host_neither_plays_nor_hears_the_players() {
    let server = &Walk::begin("text").await.server;
    let request = json!({"game": {"rules": "omok"}, "visibility": "private", "side": "none"});
    let made = server.post("/api/rooms", request).await;
    let invites = made.body["invites"].as_array().unwrap().clone();
    let room = Room::from(made);
    let mut host = room.enter(server, Some(&room.token)).await;
    let mut token = String::new();
    for invite in invites {
        token = server.post(&room.path("/seats"), json!({"invite": invite})).await.created("token");
        host.expect("update").await;
    }
    let mut player = room.enter(server, Some(&token)).await;
    player.send(json!({"type": "chat", "text": "Between us"})).await;
    player.expect("chat").await;

    // Had the host been sent that line, it would come before these answers.
    for command in [json!({"type": "place", "at": 0}), json!({"type": "abort"})] {
        assert_eq!(host.refusal_of(command).await, "spectator");
    }
    assert_eq!(room.enter(server, Some(&room.token)).await.welcome["chat"], json!([]));
    let renamed = server.put_as(&room.token, &room.path("/name"), json!({"name": "Host"})).await;
    assert_eq!(renamed.refusal(), (403, "bad_token"));
}

#[tokio::test]
async fn a_private_game_stays_private_when_its_room_is_opened() {
    let walk = &mut Walk::begin("text").await;
    let scene = Scene::finished(walk, "private", None).await;
    let public = json!({"visibility": "public"});
    scene.call(walk, Owner, Method::PUT, "/api/rooms/{room}/visibility", public).await;
    for role in Role::ALL {
        let get = async |path| Answer::to(scene.request(walk, role, Method::GET, path)).await;
        let listed = get("/api/games?room={room}").await.body["games"].as_array().unwrap().len();
        let exported = get("/api/exports/check?room={room}").await.body["written"].take();
        let status = get("/api/games/{game}").await.status;
        let expected =
            if [Opponent, Owner].contains(&role) { (1, json!(1), 200) } else { (0, json!(0), 404) };
        assert_eq!((listed, exported, status), expected, "{role:?}");
        assert_eq!(get("/api/games").await.body["games"], json!([]));
    }
}

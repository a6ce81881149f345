//! The walk of the sockets' messages.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use super::Role::{self, Owner, Stranger};
use super::VISIBILITIES;
use super::description::Description;
use super::scene::Scene;
use super::table::{Effect, Row, rows};
use super::walk::{LIVE_SOCKET, ROOM_SOCKET, STUDY_SOCKET, State, Walk, check_effect, gist};
use crate::harness::Server;

/// It knows two members and no roles, so `pairings.rs` walks it.
const PAIRING_SOCKET: &str = "GET /api/pairings/{pairing}/ws";
const ROOM_TABLE: &str = include_str!("room_messages.txt");
const STUDY_TABLE: &str = include_str!("study_messages.txt");
const LIVE_BOARD_TABLE: &str = include_str!("live_board_messages.txt");

#[tokio::test]
async fn every_message_of_every_socket_has_a_row() {
    let description = Description::of(&Server::start().await).await;
    let has_messages = |route: &String| description.operation(route)["x-messages"].is_object();
    let sockets = Vec::from_iter(description.routes().into_iter().filter(has_messages));
    assert_eq!(sockets, [LIVE_SOCKET, PAIRING_SOCKET, ROOM_SOCKET, STUDY_SOCKET]);
    for (route, table) in [(ROOM_SOCKET, ROOM_TABLE), (STUDY_SOCKET, STUDY_TABLE)] {
        let kind = |row: &Row| json_of(row.action)["type"].as_str().unwrap().to_owned();
        let walked = BTreeSet::from_iter(rows(table).iter().map(kind));
        assert_eq!(walked, description.message_types(route, "client"));
    }
    assert_eq!(Vec::from_iter(description.message_types(LIVE_SOCKET, "client")), ["hello", "ping"]);
    let of_peers = description.message_types(PAIRING_SOCKET, "client");
    assert_eq!(Vec::from_iter(of_peers), ["hello", "ping", "signal"]);
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_a_rooms_socket() {
    let walk = &mut Walk::begin("text").await;
    for visibility in VISIBILITIES {
        for row in rows(ROOM_TABLE) {
            let mut standing = None;
            for (role, expected) in row.outcomes(visibility) {
                let (mut scene, before) = match standing.take() {
                    Some(standing) => standing,
                    None => set_room(walk, visibility, &row).await,
                };
                let step = format!("{} as {role:?}, {visibility}", row.action);
                let answer = say_in_room(walk, &scene, role, &row).await;
                assert_eq!(answer, expected.answer, "{step}");
                if expected.effect == Effect::Changes {
                    walk.facts.reveal(&row.reveals);
                }
                let (after, news) = (room_state(walk, &scene).await, scene.news(walk).await);
                check_effect(&step, expected.effect, &before, &after);
                assert_eq!(news.is_empty(), expected.effect == Effect::None, "{step}: {news:?}");
                standing = (expected.effect != Effect::Changes).then_some((scene, after));
            }
        }
    }
    walk.facts.assert_were_heard(&["a player's name", "the players' chat", "the spectators' chat"]);
    walk.finish().await;
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_a_studys_socket() {
    let walk = &mut Walk::begin("json").await;
    for visibility in VISIBILITIES {
        let mut scene = None;
        // One study serves all the rows that follow a set-up, and each builds on those before.
        for row in rows(STUDY_TABLE) {
            if row.room.is_some() {
                scene = Some(set_study(walk, visibility, row.room).await);
            }
            say_in_study(walk, scene.as_mut().unwrap(), &row).await;
        }
    }
    walk.facts.assert_were_heard(&["a player's name", "a study's id", "a study's comment"]);
    walk.finish().await;
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_a_live_boards_socket() {
    let walk = &mut Walk::begin("json").await;
    let mut scene = Scene::finished(walk, "private", None).await;
    scene.add_live_board(walk).await;
    scene.names.insert("study", scene.names["board"].clone());
    scene.ears = vec![scene.enter_study(walk, Role::Nobody).await.0];
    for row in rows(LIVE_BOARD_TABLE) {
        say_in_study(walk, &mut scene, &row).await;
    }
    walk.finish().await;
}

#[tokio::test]
async fn the_live_socket_tells_of_public_rooms_alone_and_takes_no_command() {
    let walk = &mut Walk::begin("text").await;
    let mut scenes = Vec::new();
    for visibility in ["private", "unlisted", "public"] {
        scenes.push(Scene::in_play(walk, visibility, None).await);
    }
    let (public, before) = (json!([scenes[2].names["room"]]), walk.stored().await);
    for role in Role::ALL {
        let mut ear = walk.connect(role, LIVE_SOCKET, "/api/live/ws").await;
        let mut live = Value::Null;
        while live["playing"].as_array().is_none_or(|rooms| !rooms.contains(&public[0])) {
            live = walk.hear(&mut ear).await.unwrap();
        }
        assert_eq!((&live["playing"], &live["total"]), (&public, &json!(1)));
        assert_eq!(live["rooms"].as_array().unwrap().len(), 1);
        ear.send(json!({"type": "hello", "token": scenes[0].secrets[role as usize].token})).await;
        for row in rows(ROOM_TABLE).iter().filter(|row| json_of(row.action)["type"] != "hello") {
            let message = json_of(&scenes[0].fill(role, row.action));
            let expected = if message["type"] == "ping" { "pong" } else { "bad_message" };
            assert_eq!(gist(&walk.ask_anything(&mut ear, message).await), expected);
        }
    }
    check_effect("the live socket", Effect::None, &before, &walk.stored().await);
    walk.finish().await;
}

#[tokio::test]
async fn a_device_that_is_parted_from_a_study_cannot_edit_it_on_its_open_socket() {
    let walk = &mut Walk::begin("text").await;
    let mut scene = set_study(walk, "private", None).await;
    scene.add_link(walk).await;
    let link = json!({"link": scene.names["link"]});
    scene.call(walk, Stranger, Method::POST, "/api/my/games/join", link).await;
    let (mut ear, _) = scene.enter_study(walk, Stranger).await;
    let comment = |text| json!({"type": "comment", "node": 1, "text": text});
    assert_eq!(gist(&walk.ask(&mut ear, comment("with the link")).await), "update");

    scene.call(walk, Owner, Method::DELETE, "/api/my/games/link", json!({})).await;
    for message in [comment("without it"), json!({"type": "set_editors", "editors": "anyone"})] {
        assert_eq!(gist(&walk.ask(&mut ear, message).await), "not_editor");
    }
}

async fn set_room(walk: &mut Walk, visibility: &'static str, row: &Row) -> (Scene, State) {
    let mut scene = Scene::in_play(walk, visibility, row.room).await;
    for &(role, message) in &row.given {
        scene.tell(walk, role, json_of(message)).await;
    }
    walk.settle().await;
    let state = room_state(walk, &scene).await;
    scene.news(walk).await;
    (scene, state)
}

/// Whoever is turned away at the hello has that as their outcome, and sends the message without.
async fn say_in_room(walk: &mut Walk, scene: &Scene, role: Role, row: &Row) -> String {
    let message = json_of(&scene.fill(role, row.action));
    let (mut ear, mut answer) = scene.enter_room(walk, role).await;
    if gist(&answer) != "welcome" {
        assert_eq!(walk.hear(&mut ear).await, None, "a socket that is turned away is closed");
        if message["type"] != "hello" && message["type"] != "ping" {
            let path = scene.fill(role, "/api/rooms/{room}/ws");
            let mut ear = walk.connect(role, ROOM_SOCKET, &path).await;
            assert_eq!(gist(&walk.ask(&mut ear, message).await), "hello_first");
        }
    } else if message["type"] == "hello" {
        let seat = [Owner, Role::Opponent].iter().position(|seated| *seated == role);
        assert_eq!((&answer["seat"], &answer["creator"]), (&json!(seat), &json!(role == Owner)));
    } else {
        answer = walk.ask(&mut ear, message).await;
    }
    gist(&answer).into()
}

/// The view comes from the room's task, so by then it has sent all that it had to.
async fn room_state(walk: &mut Walk, scene: &Scene) -> State {
    let view = scene.view(walk).await;
    let held = ["seq", "visibility", "offer", "game"].map(|field| view[field].to_string());
    walk.stored().await.into_iter().chain(held).collect()
}

async fn say_in_study(walk: &mut Walk, scene: &mut Scene, row: &Row) {
    let mut before = study_state(walk, scene).await;
    for (role, expected) in row.outcomes(scene.visibility) {
        let step = format!("{} as {role:?}, {}", row.action, scene.visibility);
        let (mut ear, mut answer) = scene.enter_study(walk, role).await;
        assert_eq!(answer["owner"], role == Owner, "{step}");
        if json_of(row.action)["type"] != "hello" {
            answer = walk.ask(&mut ear, json_of(row.action)).await;
        }
        assert_eq!(gist(&answer), expected.answer, "{step}");
        let after = study_state(walk, scene).await;
        check_effect(&step, expected.effect, &before, &after);
        before = after;
        let mut news = scene.news(walk).await;
        // The ballots of earlier steps are told in their own time.
        news.retain(|heard| heard["tally"]["voters"].as_u64().unwrap_or_default() == 0);
        assert!(news.is_empty() || expected.effect != Effect::None, "{step}: {news:?}");
    }
}

async fn set_study(walk: &mut Walk, visibility: &'static str, terms: Option<&str>) -> Scene {
    let mut scene = Scene::finished(walk, visibility, terms).await;
    scene.add_study(walk).await;
    let study = scene.names["study"].as_str();
    walk.facts.add("a study's comment", "StudysComment", scene.if_public(&[Owner]), &[study]);
    scene.ears = vec![scene.enter_study(walk, Role::Nobody).await.0];
    scene
}

/// The databases will not do, since a study folds its edits in its own time.
async fn study_state(walk: &mut Walk, scene: &Scene) -> State {
    let (_, welcome) = scene.enter_study(walk, Owner).await;
    ["seq", "editors", "shown", "record", "live"]
        .map(|field| format!("{field} {}", welcome[field]))
        .into()
}

fn json_of(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

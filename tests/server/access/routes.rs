//! The walk of the routes.

use std::collections::BTreeSet;

use reqwest::header::CONTENT_TYPE;
use reqwest::{Method, RequestBuilder};
use serde_json::Value;

use super::Role;
use super::description::Description;
use super::scene::Scene;
use super::table::{Effect, Row, rows};
use super::walk::{Walk, check_effect};
use crate::harness::{Server, patiently};

const TABLE: &str = include_str!("routes.txt");

#[tokio::test]
async fn every_route_has_a_row() {
    let described = Description::of(&Server::start().await).await.routes();
    assert_eq!(BTreeSet::from_iter(rows(TABLE).iter().map(route_of)), described);
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_the_routes_of_a_public_room() {
    walk_routes("public", "text").await;
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_the_routes_of_an_unlisted_room() {
    walk_routes("unlisted", "json").await;
}

#[tokio::test]
async fn each_gets_only_what_is_theirs_from_the_routes_of_a_private_room() {
    walk_routes("private", "json").await;
}

async fn walk_routes(visibility: &'static str, log_format: &str) {
    let walk = &mut Walk::begin(log_format).await;
    let mut scene = set_scene(walk, visibility).await;
    let mut before = walk.stored().await;
    for row in rows(TABLE) {
        let mut outcomes = row.outcomes(visibility).peekable();
        while let Some((role, expected)) = outcomes.next() {
            let step = format!("{} as {role:?}, {visibility}", row.action);
            assert_eq!(send(walk, &scene, role, &row).await, expected.answer, "{step}");
            // One look serves a run of steps that must change nothing.
            let next = outcomes.peek().map(|(_, next)| next.effect);
            if expected.effect == Effect::None && next == Some(Effect::None) {
                continue;
            }
            if expected.effect == Effect::Changes {
                walk.facts.reveal(&row.reveals);
            }
            let (news, after) = (scene.news(walk).await, walk.stored().await);
            check_effect(&step, expected.effect, &before, &after);
            assert!(news.is_empty() || expected.effect != Effect::None, "{step}: {news:?}");
            before = after;
            if expected.effect == Effect::Changes {
                scene = set_scene(walk, visibility).await;
                before = walk.stored().await;
            }
        }
    }
    walk.facts.assert_were_heard(&[
        "a room's id",
        "a game's id",
        "a study's id",
        "a player's name",
        "a token",
        "a holder's title",
        "a holder's group",
        "part of an import",
        "the players' chat",
        "the spectators' chat",
    ]);
    walk.finish().await;
}

async fn set_scene(walk: &mut Walk, visibility: &'static str) -> Scene {
    let mut scene = Scene::finished(walk, visibility, None).await;
    scene.add_study(walk).await;
    scene.add_import(walk).await;
    scene.add_live_board(walk).await;
    scene.add_link(walk).await;
    scene.names.insert("pairing", "0123456789".into());
    scene.news(walk).await;
    scene
}

/// Gives the status, or the code of a refusal.
async fn send(walk: &mut Walk, scene: &Scene, role: Role, row: &Row) -> String {
    let (route, action) = (route_of(row), scene.fill(role, row.action));
    let [method, path, body] = parts(&action);
    let mut request = scene.request(walk, role, Method::try_from(method).unwrap(), path);
    if body.starts_with('{') {
        let schema = ["requestBody", "content", "application/json", "schema"];
        walk.description.check(&route, &schema, &serde_json::from_str(body).unwrap());
    }
    if path.ends_with("/ws") {
        request = upgrading(request);
    }
    check_parameters(walk.description.operation(&route), path);
    let response = patiently("an answer", request.body(body.to_owned()).send()).await.unwrap();

    let (status, headers) = (response.status(), response.headers().clone());
    let body = if status == 101 { String::new() } else { response.text().await.unwrap() };
    walk.facts.check_heard(role, &action, &format!("{headers:?} {body}"));
    let described = walk.description.operation(&route)["responses"][status.as_str()].clone();
    assert!(described.is_object(), "{route} has no {status}: {body}");
    let Some(media_type) = headers.get(CONTENT_TYPE) else {
        assert!(described["content"].is_null(), "{route} gave no content");
        return status.as_str().into();
    };
    let media_type = media_type.to_str().unwrap().split(';').next().unwrap();
    assert!(described["content"][media_type].is_object(), "{route} has no {media_type}");
    if described["content"][media_type]["schema"].is_null() {
        return status.as_str().into();
    }
    let json: Value = serde_json::from_str(&body).unwrap();
    let schema = ["responses", status.as_str(), "content", media_type, "schema"];
    walk.description.check(&route, &schema, &json);
    if status.is_success() {
        return status.as_str().into();
    }
    assert!(described["x-codes"].as_array().unwrap().contains(&json["code"]), "{route}: {json}");
    json["code"].as_str().unwrap().into()
}

fn check_parameters(operation: &Value, path: &str) {
    let query = path.split_once('?').map_or("", |(_, query)| query);
    for (name, _) in url::form_urlencoded::parse(query.as_bytes()) {
        let parameters = operation["parameters"].as_array().unwrap();
        assert!(parameters.iter().any(|it| it["name"] == *name), "{path}: {name} is undescribed");
    }
}

fn upgrading(request: RequestBuilder) -> RequestBuilder {
    let headers = [
        ("connection", "upgrade"),
        ("upgrade", "websocket"),
        ("sec-websocket-version", "13"),
        ("sec-websocket-key", "AAAAAAAAAAAAAAAAAAAAAA=="),
    ];
    headers.into_iter().fold(request, |request, (name, value)| request.header(name, value))
}

/// The route as the description names it.
fn route_of(row: &Row) -> String {
    let [method, path, _] = parts(row.action);
    let path = path.split('?').next().unwrap();
    let entries = ["{study}", "{import}", "{board}"];
    let path = entries.iter().fold(path.to_owned(), |path, entry| path.replace(entry, "{game}"));
    format!("{method} {}", path.replace("/1", "/{seat}"))
}

/// The method, the path and the body.
fn parts(action: &str) -> [&str; 3] {
    let mut parts = action.splitn(3, ' ');
    [(); 3].map(|()| parts.next().unwrap_or_default())
}

//! The OpenAPI description. The walks in `access` hold every real answer and message to it.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::{Value, json};

use crate::access::description::Description;
use crate::harness::{Answer, Server};

fn schema(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

#[tokio::test]
async fn every_operation_is_whole_and_every_schema_is_sound() {
    let mut description = Description::of(&Server::start().await).await;
    let (mut names, components) = (BTreeSet::new(), description.json["components"].clone());
    for route in description.routes() {
        let operation = description.operation(&route);
        assert!(names.insert(operation["operationId"].to_string()), "{route} repeats a name");
        let statuses = Vec::from_iter(operation["responses"].as_object().unwrap().keys());
        assert!(statuses[0].starts_with(['1', '2']), "{route} does not say what it gives");
        let parameters = operation["parameters"].as_array().into_iter().flatten();
        let in_path = parameters.filter(|parameter| parameter["in"] == "path");
        let in_path =
            in_path.map(|parameter| format!("{{{}}}", parameter["name"].as_str().unwrap()));
        assert!(in_path.eq(route.split('/').filter(|part| part.starts_with('{'))), "{route}");
        for choice in operation["security"].as_array().unwrap() {
            let mut schemes = choice.as_object().unwrap().keys();
            assert!(schemes.all(|name| components["securitySchemes"][name].is_object()), "{route}");
        }
    }
    for name in components["schemas"].as_object().unwrap().keys() {
        assert!(!name.ends_with(|c: char| c.is_ascii_digit()), "two types share the name {name}");
        // To compile a schema checks it against JSON Schema's own, and follows its references.
        let fault = description.fault(&schema(name), &json!([[true], {}]));
        assert!(fault.is_some(), "{name} takes anything");
    }
}

#[tokio::test]
async fn a_request_fits_its_schema_exactly_when_the_server_can_read_it() {
    let server = Server::start().await;
    let mut description = Description::of(&server).await;
    let board = |board| json!({"game": {"rules": "freestyle", "board": board}});
    for (request, is_good) in [
        (json!({"game": {"rules": "omok"}}), true),
        (json!({"game": {"rules": "omok"}, "side": "none", "name": null}), true),
        (json!({"game": {"rules": "omok"}, "clock": {"kind": "days", "days": 1}}), true),
        (board(json!({"kind": "grid"})), true),
        (board(json!({"kind": "grid", "portals": [[32, 175]], "torus": true})), true),
        (board(json!({"kind": "grid", "portals": [[32]]})), false),
        (board(json!({"kind": "grid", "holes": []})), false),
        (json!({}), false),
        (json!({"game": {"rules": "chess"}}), false),
        (json!({"game": {"rules": "renju", "window": "done"}}), false),
        (json!({"game": {"rules": "omok"}, "side": "left"}), false),
        (json!({"game": {"rules": "omok"}, "clock": {"kind": "days"}}), false),
        (json!({"game": {"rules": "omok"}, "colour": 1}), false),
    ] {
        let fits = description.fault(&schema("CreateRoom"), &request).is_none();
        let is_taken = server.post("/api/rooms", request.clone()).await.status == 201;
        assert_eq!([fits, is_taken], [is_good; 2], "{request}");
    }
}

#[tokio::test]
async fn an_answer_must_have_every_field_and_may_gain_more() {
    let server = Server::start().await;
    let mut description = Description::of(&server).await;
    let mut checked =
        server.post("/api/setups/check", json!({"game": {"rules": "omok"}})).await.body;
    checked["game"]["new"] = json!(1);
    assert_eq!(description.fault(&schema("CheckedSetup"), &checked), None);
    checked["game"].as_object_mut().unwrap().remove("window");
    assert!(description.fault(&schema("CheckedSetup"), &checked).is_some());
}

#[tokio::test]
async fn a_path_takes_the_methods_that_are_described_and_no_other() {
    let server = Server::start().await;
    let description = Description::of(&server).await;
    for (path, operations) in description.json["paths"].as_object().unwrap() {
        for method in [Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE] {
            let is_described = operations[method.as_str().to_lowercase()].is_object();
            let answer = Answer::to(server.request(method.clone(), path)).await;
            assert_eq!(answer.status != 405, is_described, "{method} {path}");
            assert_ne!(answer.body["code"], "not_found", "{method} {path}");
        }
    }
}

#[tokio::test]
async fn its_server_is_the_base_path() {
    for (flags, root) in [(&[][..], "/"), (&["--base-path", "/games/tengen"], "/games/tengen")] {
        let description = Description::of(&Server::start_with(flags).await).await;
        assert_eq!(description.json["servers"], json!([{"url": root}]));
    }
}

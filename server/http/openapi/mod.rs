//! The OpenAPI description, made from the table of routes and the types of their handlers.
//!
//! The schemas are schemars', which follows serde in untagged variants and flattened enums, and
//! tells what is read from what is written. The client's other pages and its files are left out.

mod messages;
mod operation;
mod route;
mod schemas;
mod signature;

use std::sync::OnceLock;

use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

pub use self::messages::{HelloOrPing, OrCommon};
pub use self::operation::{Operation, Proof};
pub use self::route::{Route, delete, get, patch, post, put};
use self::schemas::Schemas;
use super::{AppState, routes};
use crate::settings::BasePath;

const ABOUT: &str = "Stone games with a friend. No route needs a cookie or an `Origin` header. \
    Ignore the types and fields that you do not know. A refusal changes nothing, and the `x-codes` \
    of a response are the values of its `code`.";

/// Made when it is first asked for, which on most servers is never.
pub async fn serve(State(app): AppState) -> Response {
    static DOCUMENT: OnceLock<String> = OnceLock::new();
    let text = DOCUMENT.get_or_init(|| document(&app.hosting.base_path).to_string());
    ([(header::CONTENT_TYPE, "application/json")], text.as_str()).into_response()
}

fn document(base: &BasePath) -> Value {
    let root = if base.is_root() { "/".to_owned() } else { base.to_string() };
    let (mut schemas, mut paths, mut tags) = (Schemas::new(), json!({}), Vec::new());
    for topic in routes::topics() {
        tags.push(json!({"name": topic.name, "description": topic.about}));
        for route in &topic.routes {
            let method = route.method.as_str().to_lowercase();
            paths[route.path][method] = Operation::of(route, topic.name, &mut schemas);
        }
    }
    let mut document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tengen",
            "version": env!("CARGO_PKG_VERSION"),
            "description": ABOUT,
            "license": {"name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE")},
        },
        "servers": [{"url": root}],
        "tags": tags,
        "paths": paths,
    });
    for proof in Proof::ALL {
        document["components"]["securitySchemes"][proof.name()] = proof.scheme();
    }
    schemas.add_to(&mut document);
    document
}

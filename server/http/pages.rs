//! The web client's files, which the build compressed and put inside the program.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};
use tengen_room::{Code, Refusal};

use super::error::{self, ApiError};
use super::{App, AppState};
use crate::client::{self, Files, ICONS, MANIFEST_TYPE, PAGE_FILE};
use crate::settings::Hosting;

/// The addresses that the client draws a page for, apart from those with a link preview.
const PAGES: &[&str] = &[
    "/",
    "/board",
    "/local",
    "/peer",
    "/p/{pairing}",
    "/r/{room}/overlay",
    "/s/{study}/overlay",
    "/how-to-play",
    "/new",
    "/live",
    "/live/top",
    "/archive",
    "/archive/position",
    "/my-games",
    "/privacy",
];

/// How a base path may not begin. A new page adds nothing here, since a host may be using its name.
const RESERVED_SEGMENTS: &[&str] = &[
    "api",
    "archive",
    "assets",
    "g",
    "healthz",
    "how-to-play",
    "live",
    "metrics",
    "my-games",
    "new",
    "privacy",
    "r",
];

/// Encodings and the endings of their files, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

pub fn router(app: Arc<App>) -> Router<Arc<App>> {
    let pages = PAGES.iter().fold(Router::new(), |router, path| router.route(path, get(page)));
    pages.fallback_service(get(file).fallback(error::not_found).with_state(app))
}

/// Whether the server keeps this first segment for its own addresses.
pub fn is_own_segment(segment: &str) -> bool {
    RESERVED_SEGMENTS.contains(&segment)
}

/// Whether the client draws a page for this path.
pub fn is_page(path: &str) -> bool {
    PAGES.contains(&path)
        || ["/r/", "/g/", "/s/", "/p/"].iter().any(|start| path.starts_with(start))
}

/// The client's page, with more tags in its head. It fits the first packets uncompressed.
pub fn page_with(tags: &str, app: &App, request: &HeaderMap) -> Response {
    let Hosting { identity, base_path, .. } = &app.hosting;
    let Some(page) = client::page(identity, &format!("{base_path}/"), tags) else {
        return no_client();
    };
    let answer = unless_known(&Sha256::digest(&page), "no-cache", request, Html(page));
    ([(header::CONTENT_SECURITY_POLICY, &*client::page_policy())], answer).into_response()
}

pub async fn manifest(State(app): AppState, request: HeaderMap) -> Response {
    let Hosting { identity, base_path, .. } = &app.hosting;
    let Some(manifest) = client::manifest(identity, &format!("{base_path}/")) else {
        return no_client();
    };
    let hash = Sha256::digest(&manifest);
    unless_known(&hash, "no-cache", &request, ([(header::CONTENT_TYPE, MANIFEST_TYPE)], manifest))
}

fn no_client() -> Response {
    ApiError::from(Refusal::new(Code::NotFound, "This build has no client.")).into_response()
}

async fn page(State(app): AppState, request: HeaderMap) -> Response {
    page_with("", &app, &request)
}

async fn file(State(app): AppState, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    if path != PAGE_FILE
        && let Some(response) = respond(path, &request)
    {
        return response;
    }
    if let Some(icon) = ICONS.iter().find(|icon| icon.path == path)
        && let Ok(Some(png)) = tokio::task::spawn_blocking(|| icon.png()).await
    {
        let image = ([(header::CONTENT_TYPE, "image/png")], png);
        return unless_known(&Sha256::digest(png), "no-cache", &request, image);
    }
    if path.starts_with("assets/") || path.starts_with("api/") {
        return error::not_found().await.into_response();
    }
    // The client words the error, in the visitor's language.
    (StatusCode::NOT_FOUND, page_with("", &app, &HeaderMap::new())).into_response()
}

fn respond(path: &str, request: &HeaderMap) -> Option<Response> {
    let plain = Files::get(path)?;
    let media_type = match plain.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let compressed = ENCODINGS
        .iter()
        .filter(|(encoding, _)| accepts(request, encoding))
        .find_map(|(encoding, ending)| Some((*encoding, Files::get(&format!("{path}{ending}"))?)));
    let (encoding, file) = compressed.map_or((None, plain), |(name, file)| (Some(name), file));

    // The names under assets/ hold a hash of the content, so those files never change.
    let lifetime = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    let content = ([(header::CONTENT_TYPE, media_type)], encoding, file.data);
    Some(unless_known(&file.metadata.sha256_hash(), lifetime, request, content))
}

/// The content, or a 304 if the browser has what has this hash.
fn unless_known(
    hash: &[u8],
    lifetime: &str,
    request: &HeaderMap,
    content: impl IntoResponse,
) -> Response {
    let tag = format!("\"{}\"", hex::encode(&hash[..12]));
    let unchanged = request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known.to_str().is_ok_and(|known| known.contains(&tag)));
    let caching = [
        (header::CACHE_CONTROL, lifetime),
        (header::ETAG, tag.as_str()),
        (header::VARY, "Accept-Encoding"),
    ];
    if unchanged {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, content).into_response()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offered = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offered.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

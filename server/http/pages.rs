//! The web client's files, which the build compressed and put inside the program.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rust_embed::Embed;

use super::error;

/// The addresses that the client draws a page for, apart from rooms.
const PAGES: [&str; 8] = [
    "/",
    "/how-to-play",
    "/new",
    "/live",
    "/live/top",
    "/archive",
    "/archive/position",
    "/my-games",
];

/// Encodings and the endings of their files, best first.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// A debug build reads these from the folder each time, and a release build holds them.
#[derive(Embed)]
#[folder = "$TENGEN_EMBEDDED_CLIENT"]
struct Client;

pub fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let pages = PAGES.iter().fold(Router::new(), |router, path| router.route(path, get(page)));
    pages.fallback_service(get(file).fallback(error::not_found))
}

pub fn index_html() -> Option<String> {
    String::from_utf8(Client::get("index.html")?.data.into()).ok()
}

pub async fn page(request: HeaderMap) -> Response {
    match respond("index.html", &request) {
        Some(response) => response,
        None => error::not_found().await.into_response(),
    }
}

async fn file(uri: Uri, mut request: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    if let Some(response) = respond(path, &request) {
        return response;
    }
    if path.starts_with("assets/") || path.starts_with("api/") {
        return error::not_found().await.into_response();
    }
    // The client words the error, in the visitor's language.
    request.remove(header::IF_NONE_MATCH);
    (StatusCode::NOT_FOUND, page(request).await).into_response()
}

fn respond(path: &str, request: &HeaderMap) -> Option<Response> {
    let plain = Client::get(path)?;
    let media_type = match plain.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let compressed = ENCODINGS
        .iter()
        .filter(|(encoding, _)| accepts(request, encoding))
        .find_map(|(encoding, ending)| Some((*encoding, Client::get(&format!("{path}{ending}"))?)));
    let (encoding, file) = compressed.map_or((None, plain), |(name, file)| (Some(name), file));

    let tag = format!("\"{}\"", hex::encode(&file.metadata.sha256_hash()[..12]));
    let unchanged = request
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known.to_str().is_ok_and(|known| known.contains(&tag)));
    // The names under assets/ hold a hash of the content, so those files never change.
    let lifetime = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let caching = [
        (header::CACHE_CONTROL, lifetime),
        (header::ETAG, tag.as_str()),
        (header::VARY, "Accept-Encoding"),
    ];
    if unchanged {
        return Some((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let encoding = encoding.map(|encoding| [(header::CONTENT_ENCODING, encoding)]);
    Some((caching, [(header::CONTENT_TYPE, media_type)], encoding, file.data).into_response())
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let offered = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    offered.unwrap_or_default().split(',').any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

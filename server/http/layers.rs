//! What lies around all the routes: the sub-path, the word of proxies, the headers of every answer,
//! and the net under a panic.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use tower_http::catch_panic::CatchPanicLayer;

use super::{App, AppState, error};
use crate::client::CONTENT_SECURITY_POLICY;
use crate::connections::forwarded::{Arrival, Passage};
use crate::settings::BasePath;

/// On every answer that does not set its own.
const HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", CONTENT_SECURITY_POLICY),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    // Under `no-referrer`, some browsers give the `Origin` of a page's own writes as `null`.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(self), microphone=(self), geolocation=()"),
    ("cache-control", "no-store"),
];

/// On https alone: elsewhere browsers ignore it, and complain.
const OPENER_POLICY: (&str, &str) = ("cross-origin-opener-policy", "same-origin");

pub fn around(routes: Router, app: Arc<App>) -> Router {
    // A router's own layers run once the route is chosen, too late to change the path.
    Router::new()
        .fallback_service(routes)
        .layer((from_fn_with_state(app, receive), CatchPanicLayer::custom(error::panicked)))
}

async fn receive(
    State(app): AppState,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let arrival = Arrival::read(peer.ip(), request.headers(), &app.hosting.proxies);
    if arrival.passage == Passage::UnknownProxy && app.warnings.unknown_proxy.check().is_ok() {
        arrival.warn_of_unknown_proxy();
    }
    let opener_policy = arrival.is_https.then_some(OPENER_POLICY);
    let is_proxied = arrival.passage != Passage::Direct;
    request.extensions_mut().insert(arrival);
    let mut response = match unmount(request.uri_mut(), &app.hosting.base_path) {
        Ok(()) => {
            if is_proxied {
                app.warnings.notice_unknown_base(request.uri().path(), request.headers());
            }
            next.run(request).await
        }
        Err(redirect) => redirect.into_response(),
    };
    for (name, value) in HEADERS.into_iter().chain(opener_policy) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Takes the base path off an address that has it. One without it is served all the same, since the
/// proxy may have taken it off, and a health check need not know it.
fn unmount(uri: &mut Uri, base: &BasePath) -> Result<(), Redirect> {
    let Some(rest) = base.strip(uri.path()).filter(|_| !base.is_root()) else { return Ok(()) };
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    if rest.is_empty() {
        return Err(Redirect::permanent(&format!("{base}/{query}")));
    }
    if let Ok(inner) = Uri::builder().path_and_query(format!("{rest}{query}")).build() {
        *uri = inner;
    }
    Ok(())
}

//! What lies around all the routes: the headers of every answer, and the net under a panic.

use axum::Router;
use axum::http::{HeaderName, HeaderValue, header};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::error;

/// Nothing but the server's own files runs or loads, its WebAssembly among them.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data:; \
    script-src 'self' 'wasm-unsafe-eval'; \
    object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub fn around(routes: Router) -> Router {
    routes.layer((
        default_header(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        default_header(header::REFERRER_POLICY, "no-referrer"),
        default_header(header::CACHE_CONTROL, "no-store"),
        CatchPanicLayer::custom(error::panicked),
    ))
}

fn default_header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
}

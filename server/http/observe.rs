//! What is noted of each request: its route and not its path, which can hold a room's id.

use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use crate::monitoring;

const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

/// The time runs to the head of the answer, so it leaves out the sending of a long download.
pub async fn observe(request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), known_method(request.method()));
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or("other", MatchedPath::as_str);
    // At the level of errors, so that one which happens in it is logged with the route.
    let span = tracing::error_span!("request", method, route);
    let response = next.run(request).instrument(span.clone()).await;
    let (status, took) = (response.status(), began.elapsed());
    let ms = took.as_micros() as f64 / 1000.0;
    tracing::debug!(parent: &span, status = status.as_u16(), ms, "answered");
    monitoring::answered(method, route, status, took);
    response
}

/// A client can make up a method.
fn known_method(method: &Method) -> &'static str {
    METHODS.into_iter().find(|known| method == *known).unwrap_or("other")
}

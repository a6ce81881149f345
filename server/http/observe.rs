//! What is noted of each request.

use axum::extract::{MatchedPath, Request};
use tower_http::trace::{HttpMakeClassifier, TraceLayer};
use tracing::Span;

pub fn layer() -> TraceLayer<HttpMakeClassifier, fn(&Request) -> Span> {
    TraceLayer::new_for_http().make_span_with(span)
}

/// The route and not the path is logged, because a room's id lets its reader watch the room.
fn span(request: &Request) -> Span {
    let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
    tracing::debug_span!("request", method = %request.method(), route)
}

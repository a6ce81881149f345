//! What a connection is told when there is no place for it.

use axum::Router;
use axum::extract::Request;
use axum::http::header;
use axum::response::IntoResponse;
use tengen_room::Refusal;

use super::error::ApiError;
use crate::socket::{self, Upgrade};

/// Gives every request the same refusal, on a socket if it asks for one.
pub fn refusing(refusal: Refusal) -> Router {
    Router::new().fallback(async move |request: Request| match Upgrade::accept(request) {
        Ok((upgrade, response)) => {
            tokio::spawn(socket::turn_away(upgrade, refusal));
            response
        }
        Err(_) => ([(header::CONNECTION, "close")], ApiError::from(refusal)).into_response(),
    })
}

//! The list of public live games.

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;

use super::AppState;
use super::error::ApiError;
use crate::lobby::Live;
use crate::rate_limits::Visitor;
use crate::socket::Destination;

pub async fn list(State(app): AppState) -> Json<Live> {
    Json(app.lobby.editions().borrow().live.clone())
}

pub async fn connect(
    State(app): AppState,
    visitor: Visitor,
    request: Request,
) -> Result<Response, ApiError> {
    app.open_socket(request, visitor, Destination::Live(app.lobby.clone()))
}

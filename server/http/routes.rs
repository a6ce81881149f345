//! The table of routes.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_extractor_with_state;
use axum::routing::{get, patch, post, put};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{
    App, device, error, exports, extract, games, imports, live, pages, positions, preview, rooms,
    seats, setups, shelf, site, studies,
};
use crate::limits;

/// Every route, as if the server stood at the root of its site.
pub fn table(app: Arc<App>) -> Router {
    // For the long answers of the archive, none of which holds a secret of the caller's.
    let gzip = || CompressionLayer::new().quality(CompressionLevel::Fastest);
    let api = Router::new()
        .route("/site", get(site::describe))
        .route("/devices", post(device::create))
        .route("/my/rooms", get(device::list_rooms))
        .route("/my/games", get(shelf::describe))
        .route("/my/games/group", patch(shelf::change_group).delete(shelf::delete_group))
        .route("/my/games/link", post(shelf::new_link).delete(shelf::unlink))
        .route("/my/games/join", post(shelf::join))
        .route("/games", get(games::list).layer(gzip()))
        .route(
            "/games/{game}",
            get(games::record).layer(gzip()).patch(games::change).delete(games::delete),
        )
        .route("/games/{game}/card", get(games::card))
        .route("/positions", get(positions::search).layer(gzip()))
        .route("/games/{game}/picture.png", get(preview::game_picture))
        .route("/games/{game}/export", get(exports::one))
        .route("/games/{game}/export/check", get(exports::check_one))
        .route("/exports", get(exports::many))
        .route("/exports/check", get(exports::check_many))
        .route("/imports", post(imports::create))
        .route("/games/{game}/review", post(studies::review))
        .route("/studies", post(studies::create))
        .route("/studies/{game}/ws", get(studies::connect))
        .route("/live", get(live::list))
        .route("/live/ws", get(live::connect))
        .route("/setups/check", post(setups::check))
        .route("/setups/scatter", post(setups::scatter))
        .route("/rooms", post(rooms::create))
        .route("/rooms/{room}", get(rooms::view))
        .route("/rooms/{room}/ws", get(rooms::connect))
        .route("/rooms/{room}/picture.png", get(preview::room_picture))
        .route("/rooms/{room}/visibility", put(rooms::set_visibility))
        .route("/rooms/{room}/review", put(rooms::call_to_review))
        .route("/rooms/{room}/seats", post(seats::claim))
        .route("/rooms/{room}/name", put(seats::rename))
        .route("/rooms/{room}/seat-requests", post(seats::ask_back))
        .route("/rooms/{room}/seat-requests/{seat}", put(seats::answer_ask_back))
        .fallback(error::not_found)
        .layer(from_extractor_with_state::<extract::WithinRate, _>(app.clone()))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES));
    Router::new()
        .route("/healthz", get(site::health))
        .route("/r/{room}", get(preview::room_page))
        .route("/g/{game}", get(preview::game_page))
        .nest("/api", api)
        .merge(pages::router())
        .method_not_allowed_fallback(error::method_not_allowed)
        .layer(super::observe::layer())
        .with_state(app)
}

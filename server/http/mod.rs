//! The routes.

mod device;
mod error;
mod exports;
mod extract;
mod games;
mod imports;
mod live;
mod pages;
mod positions;
mod preview;
mod rooms;
mod seats;
mod setups;
mod shelf;
mod site;
mod studies;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::from_extractor_with_state;
use axum::response::Response;
use axum::routing::{get, patch, post, put};
use tengen_room::Visibility;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::{CompressionLayer, CompressionLevel};
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::trace::TraceLayer;

use self::error::ApiError;
pub use self::imports::ImportTurns;
use crate::archive::Archive;
use crate::limits;
use crate::lobby::Lobby;
use crate::positions::Positions;
use crate::rate_limits::{RateLimits, Visitor};
use crate::rooms::Rooms;
use crate::socket::{self, Destination, Upgrade};
use crate::store::Store;
use crate::studies::Studies;

/// Nothing but the server's own files runs or loads, its WebAssembly among them.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data:; \
    script-src 'self' 'wasm-unsafe-eval'; \
    object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

/// What the routes share.
pub struct App {
    pub store: Store,
    pub archive: Archive,
    pub positions: Positions,
    pub rooms: Rooms,
    pub studies: Studies,
    pub lobby: Lobby,
    pub painters: Arc<Semaphore>,
    pub import_turns: ImportTurns,
    pub default_visibility: Visibility,
    pub rate_limits: RateLimits,
    /// The tasks of the open sockets, which a clean stop waits for.
    pub sockets: TaskTracker,
    pub listening: SocketAddr,
    pub public_url: Option<String>,
}

type AppState = State<Arc<App>>;

impl App {
    fn open_socket(
        &self,
        request: Request,
        visitor: Visitor,
        to: Destination,
    ) -> Result<Response, ApiError> {
        let (upgrade, response) = Upgrade::accept(request)?;
        self.sockets.spawn(socket::serve(upgrade, to, self.rate_limits.open_socket(visitor)));
        Ok(response)
    }
}

pub fn router(app: Arc<App>) -> Router {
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
    // The route and not the path is logged, because a room's id lets its reader watch the room.
    let trace = TraceLayer::new_for_http().make_span_with(|request: &Request| {
        let route = request.extensions().get::<MatchedPath>().map(MatchedPath::as_str);
        tracing::debug_span!("request", method = %request.method(), route)
    });
    Router::new()
        .route("/healthz", get(site::health))
        .route("/r/{room}", get(preview::room_page))
        .route("/g/{game}", get(preview::game_page))
        .nest("/api", api)
        .merge(pages::router())
        .method_not_allowed_fallback(error::method_not_allowed)
        .layer((
            trace,
            default_header(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            default_header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            default_header(header::REFERRER_POLICY, "no-referrer"),
            default_header(header::CACHE_CONTROL, "no-store"),
            CatchPanicLayer::custom(error::panicked),
        ))
        .with_state(app)
}

/// The types that the routes read and write, for the client's generated declarations.
#[cfg(test)]
pub fn visit_wire_types(visitor: &mut impl ts_rs::TypeVisitor) {
    visitor.visit::<site::Site>();
    visitor.visit::<device::NewDevice>();
    visitor.visit::<device::MyRooms>();
    visitor.visit::<rooms::CreateRoom>();
    visitor.visit::<crate::rooms::CreatedRoom>();
    visitor.visit::<rooms::SetVisibility>();
    visitor.visit::<rooms::CallToReview>();
    visitor.visit::<setups::CheckSetup>();
    visitor.visit::<setups::Scatter>();
    visitor.visit::<setups::CheckedSetup>();
    visitor.visit::<crate::lobby::LiveMessage>();
    visitor.visit::<studies::CreateStudy>();
    visitor.visit::<studies::OpenedStudy>();
    visitor.visit::<seats::ClaimSeat>();
    visitor.visit::<seats::Rename>();
    visitor.visit::<seats::AskBack>();
    visitor.visit::<seats::AnswerAskBack>();
    visitor.visit::<crate::rooms::Grant>();
    visitor.visit::<crate::positions::PositionReport>();
    visitor.visit::<crate::archive::GamePage>();
    visitor.visit::<crate::archive::Filter>();
    visitor.visit::<crate::archive::Paging>();
    visitor.visit::<crate::archive::HoldingChange>();
    visitor.visit::<crate::archive::Shelf>();
    visitor.visit::<shelf::ShelfLink>();
    visitor.visit::<imports::ImportQuery>();
    visitor.visit::<crate::archive::ImportReport>();
    visitor.visit::<exports::ExportCheck>();
    visitor.visit::<tengen_record::formats::Format>();
}

fn default_header(name: HeaderName, value: &'static str) -> SetResponseHeaderLayer<HeaderValue> {
    SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value))
}

//! What a chat app shows for a room's link: the players, the game and a picture of the board.

use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use tengen_room::{ClockSetup, Code, Name, Refusal};
use tengen_rules::Side;
use tokio::time::timeout;

use super::error::ApiError;
use super::extract::{Bearer, WithinRate};
use super::{App, AppState, pages};
use crate::rooms::{Credentials, RoomCard, RoomHandle};
use crate::{limits, picture};

/// The client, with Open Graph tags if the room is one that anyone may see. Whatever is wrong
/// with the room, the page goes out, and words that itself.
pub async fn room_page(
    State(app): AppState,
    rate: Result<WithinRate, ApiError>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    if let (Ok(_), Some(id)) = (rate, uri.path().strip_prefix("/r/"))
        && let Ok(room) = app.rooms.find(id).await
        && let Some(page) = pages::index_html()
        && let Ok(card) = room.card(Credentials::default()).await
    {
        let tags = tags(&card, &origin(&app, &request));
        let page = Html(page.replacen("</head>", &(tags + "</head>"), 1));
        return ([(header::CACHE_CONTROL, "no-cache")], page).into_response();
    }
    pages::page(request).await
}

pub async fn picture(
    State(app): AppState,
    room: RoomHandle,
    bearer: Bearer,
) -> Result<Response, ApiError> {
    let card = room.card(bearer.credentials()).await?;
    let failed = || Refusal::new(Code::Unavailable, "The picture could not be drawn.");
    // The permit goes with the work, which a client that hangs up does not stop.
    let turn = timeout(limits::PAINTER_WAIT, app.painters.clone().acquire_owned()).await;
    let permit = turn.ok().and_then(Result::ok).ok_or_else(failed)?;
    let draw = move || (picture::png(&card.summary), permit).0;
    let png = tokio::task::spawn_blocking(draw).await.ok().flatten().ok_or_else(failed)?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png).into_response())
}

/// A forged header misleads only whoever sent it, since the page is not kept by caches.
fn origin(app: &App, request: &HeaderMap) -> String {
    app.public_url.clone().unwrap_or_else(|| {
        let is_secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let host = request.get(header::HOST).map(|host| Authority::try_from(host.as_bytes()));
        let host = host.and_then(Result::ok).map_or(app.listening.to_string(), |h| h.to_string());
        format!("{}://{host}", if is_secure { "https" } else { "http" })
    })
}

fn tags(card: &RoomCard, origin: &str) -> String {
    let RoomCard { room, step, .. } = card;
    let tags = [
        ("og:site_name", "Tengen".to_owned()),
        ("og:type", "website".to_owned()),
        ("og:title", title(card)),
        ("og:description", description(card)),
        ("og:image", format!("{origin}/api/rooms/{room}/picture.png?step={step}")),
        ("og:image:width", picture::WIDTH.to_string()),
        ("og:image:height", picture::HEIGHT.to_string()),
        ("twitter:card", "summary_large_image".to_owned()),
    ];
    let tag = |(name, content): &(&str, String)| {
        let content = html_escape::encode_double_quoted_attribute(content);
        format!("<meta property=\"{name}\" content=\"{content}\">\n")
    };
    tags.iter().map(tag).collect()
}

fn player(card: &RoomCard, side: Side) -> &str {
    let name = card.names[card.summary.seats.seat_of(side).index()].as_ref();
    name.map_or(colour(side), Name::as_str)
}

fn colour(side: Side) -> &'static str {
    if side == Side::BLACK { "Black" } else { "White" }
}

fn title(card: &RoomCard) -> String {
    let game = card.summary.setup.name();
    match card.names.iter().flatten().next() {
        _ if card.summary.started => {
            format!("{} vs {} · {game}", player(card, Side::BLACK), player(card, Side::WHITE))
        }
        Some(name) => format!("Play {game} with {}", name.as_str()),
        None => format!("Play {game} with a friend"),
    }
}

fn description(card: &RoomCard) -> String {
    let (summary, grid) = (&card.summary, card.summary.setup.grid());
    let state = match (summary.turn, summary.result.map(|result| result.winner)) {
        (Some(side), _) => format!("{} to move", player(card, side)),
        (_, Some(Some(winner))) => format!("{} won", player(card, winner)),
        (_, Some(None)) => "no winner".to_owned(),
        (None, None) => "waiting for a player".to_owned(),
    };
    let start = summary.setup.start();
    let parts = [
        Some(format!("{0}×{0}", grid.size)),
        grid.torus.then(|| "torus".to_owned()),
        (!grid.walls.is_empty()).then(|| "walls".to_owned()),
        (!grid.portals.is_empty()).then(|| "portals".to_owned()),
        start.map(|_| "from a position".to_owned()),
        clock(summary.clock),
        start
            .filter(|_| !summary.started)
            .map(|start| format!("{} moves first", colour(start.turn))),
        Some(state),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn clock(clock: ClockSetup) -> Option<String> {
    let time = |ms: u32| match ms {
        1.. if ms.is_multiple_of(60_000) => format!("{} min", ms / 60_000),
        _ => format!("{} s", f64::from(ms) / 1000.0),
    };
    Some(match clock {
        ClockSetup::None => return None,
        ClockSetup::Fischer { initial_ms, increment_ms } => {
            format!("{} + {}", time(initial_ms), time(increment_ms))
        }
        ClockSetup::PerMove { move_ms } => format!("{} a move", time(move_ms)),
        ClockSetup::Byoyomi { main_ms, periods, period_ms } => {
            format!("{} + {periods} × {}", time(main_ms), time(period_ms))
        }
        ClockSetup::Days { days: 1 } => "1 day a move".to_owned(),
        ClockSetup::Days { days } => format!("{days} days a move"),
    })
}

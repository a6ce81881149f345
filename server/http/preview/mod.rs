//! What a chat app shows for the link of a room or a game: the players and a picture of the board.

mod game;
mod room;

use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use axum::response::{IntoResponse, Response};
use tengen_record::Outline;
use tengen_room::{ClockSetup, Code, Refusal, Summary};
use tengen_rules::{Chart, GoSetup, GridSetup, Side, Surface};
use tokio::time::timeout;

use super::error::ApiError;
use super::extract::{Bearer, WithinRate};
use super::{App, AppState, pages};
use crate::archive::{Caller, Found, GameCard};
use crate::connections::forwarded::Arrival;
use crate::limits;
use crate::picture::{self, Ground, Picture};
use crate::rooms::{Credentials, RoomHandle};

struct Preview {
    title: String,
    description: String,
    /// Its path on this server.
    picture: String,
}

/// The client, with Open Graph tags if the room is one that anyone may see. Whatever is wrong
/// with the room, the page goes out, and words that itself.
pub async fn room_page(
    State(app): AppState,
    rate: Result<WithinRate, ApiError>,
    arrival: Arrival,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    if let (Ok(_), Some(id)) = (rate, uri.path().strip_prefix("/r/"))
        && let Ok(room) = app.rooms.find(id).await
        && let Ok(card) = room.card(Credentials::default()).await
    {
        return pages::page_with(&tags(room::preview(&card), &app, &arrival), &app, &request);
    }
    pages::page_with("", &app, &request)
}

/// The same for a game or a study that anyone with its link may open.
pub async fn game_page(
    State(app): AppState,
    rate: Result<WithinRate, ApiError>,
    arrival: Arrival,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let card = linked_card(&app, rate.ok().and(uri.path().strip_prefix("/g/"))).await;
    let tags = card.map(|card| tags(game::preview(&card), &app, &arrival));
    pages::page_with(&tags.unwrap_or_default(), &app, &request)
}

/// The same for a live board.
pub async fn watch_page(
    State(app): AppState,
    rate: Result<WithinRate, ApiError>,
    arrival: Arrival,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let card = linked_card(&app, rate.ok().and(uri.path().strip_prefix("/s/"))).await;
    let tags = card.map(|card| tags(game::live_preview(&card), &app, &arrival));
    pages::page_with(&tags.unwrap_or_default(), &app, &request)
}

async fn linked_card(app: &App, id: Option<&str>) -> Option<GameCard> {
    Some(app.archive.find(id?, Caller::default()).await.ok()?.card)
}

pub async fn room_picture(
    State(app): AppState,
    room: RoomHandle,
    bearer: Bearer,
) -> Result<Response, ApiError> {
    let Summary { setup, chart, stones, last, winning, .. } =
        room.card(bearer.credentials()).await?.summary;
    paint(&app, Picture { ground: ground(setup.grid(), chart)?, stones, last, winning }).await
}

pub async fn game_picture(State(app): AppState, found: Found) -> Result<Response, ApiError> {
    let GameCard { game, outline: Outline { chart, stones, last, winning, .. }, .. } = found.card;
    paint(&app, Picture { ground: ground(game.grid(), chart)?, stones, last, winning }).await
}

fn ground(grid: Option<&GridSetup>, chart: Option<Chart>) -> Result<Ground, Refusal> {
    chart.map(Ground::Chart).or(grid.cloned().map(Ground::Grid)).ok_or_else(failed)
}

fn failed() -> Refusal {
    Refusal::new(Code::Unavailable, "The picture could not be drawn.")
}

async fn paint(app: &App, picture: Picture) -> Result<Response, ApiError> {
    // The permit goes with the work, which a client that hangs up does not stop.
    let turn = timeout(limits::PAINTER_WAIT, app.painters.clone().acquire_owned()).await;
    let permit = turn.ok().and_then(Result::ok).ok_or_else(failed)?;
    let draw = move || (picture::png(&picture), permit).0;
    let png = tokio::task::spawn_blocking(draw).await.ok().flatten().ok_or_else(failed)?;
    // A forum may show the picture straight from here.
    let headers = [("content-type", "image/png"), ("cross-origin-resource-policy", "cross-origin")];
    Ok((headers, png).into_response())
}

/// A forged `Host` misleads only whoever sent it, since caches ask again before each use of a page.
fn site_url(app: &App, arrival: &Arrival) -> String {
    app.hosting.public_url().unwrap_or_else(|| {
        let scheme = if arrival.is_https { "https" } else { "http" };
        let host = arrival.host.as_ref().map_or(app.listening.to_string(), Authority::to_string);
        format!("{scheme}://{host}{}", app.hosting.base_path)
    })
}

fn tags(preview: Preview, app: &App, arrival: &Arrival) -> String {
    let tags = [
        ("og:site_name", app.hosting.identity.site_name.as_str().to_owned()),
        ("og:type", "website".to_owned()),
        ("og:title", preview.title),
        ("og:description", preview.description),
        ("og:image", site_url(app, arrival) + &preview.picture),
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

/// The board, and whatever else there is to say.
fn describe(
    grid: Option<&GridSetup>,
    go: Option<&GoSetup>,
    more: impl IntoIterator<Item = Option<String>>,
) -> String {
    let square = grid.map(|grid| {
        [
            Some(format!("{0}×{0}", grid.size)),
            grid.torus.then(|| "torus".to_owned()),
            (!grid.walls.is_empty()).then(|| "walls".to_owned()),
            (!grid.portals.is_empty()).then(|| "portals".to_owned()),
        ]
    });
    let parts = square.into_iter().flatten().chain([go.and_then(|go| surface(&go.board))]);
    parts.chain(more).flatten().collect::<Vec<_>>().join(" · ")
}

fn surface(board: &Surface) -> Option<String> {
    Some(match board {
        Surface::Grid(_) => return None,
        Surface::Sphere { sites, .. } => format!("a sphere of {sites} sites"),
        Surface::Cylinder { around, rows } => format!("a {around}×{rows} cylinder"),
        Surface::Torus { around, rows } => format!("a {around}×{rows} torus"),
        Surface::Triangle { side } => format!("a triangle of side {side}"),
        Surface::Levels { size, levels } => format!("{levels} levels of {size}×{size}"),
        Surface::Mesh { .. } => "a mesh".to_owned(),
    })
}

/// Everyone who plays, in order.
fn versus<'a>(side_count: usize, player: impl Fn(Side) -> &'a str) -> String {
    Vec::from_iter((0..).map(Side).take(side_count).map(player)).join(" vs ")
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

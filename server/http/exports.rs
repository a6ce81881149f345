//! Downloads of one game or of many, and what a format would leave out of them.

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_record::Record;
use tengen_record::formats::Format;
use tengen_room::{Code, Refusal};
use ts_rs::TS;
use url::form_urlencoded;

use super::error::ApiError;
use super::extract::Query;
use super::games::scope_of;
use super::{App, AppState};
use crate::archive::{Caller, Export, ExportReport, Filter, Found};
use crate::limits;
use crate::rate_limits::Visitor;

#[derive(Deserialize, JsonSchema)]
pub struct ExportQuery {
    #[serde(default)]
    format: Format,
}

/// What a download would hold.
#[derive(Serialize, TS, JsonSchema)]
pub struct ExportCheck {
    #[serde(flatten)]
    report: ExportReport,
    /// False if there are too many games to look at, and only the newest are counted.
    complete: bool,
}

pub async fn one(
    State(app): AppState,
    found: Found,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Response, ApiError> {
    let write = move |record| (file_stem(&record), ExportReport::of_one(&record, format).0);
    let (name, text) = app.archive.with_copy(&found, write).await?;
    let refuse =
        |why| Refusal::new(Code::CannotExport, format!("This game was not written: {why}."));
    let file = Bytes::from_owner(app.archive.download(text.map_err(refuse)?)?);
    Ok(download(&name, format, file.into()))
}

pub async fn check_one(
    State(app): AppState,
    found: Found,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Json<ExportCheck>, ApiError> {
    let check = move |record| ExportReport::of_one(&record, format).1;
    let report = app.archive.with_copy(&found, check).await?;
    Ok(Json(ExportCheck { report, complete: true }))
}

/// A failure on the way breaks the connection, so that half a file is not taken for a whole one.
pub async fn many(
    State(app): AppState,
    visitor: Visitor,
    caller: Caller,
    Query(filter): Query<Filter>,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Response, ApiError> {
    let export = begin(&app, visitor, caller, filter, format).await?;
    let pieces = stream::try_unfold(export, async |mut export| {
        Ok::<_, Refusal>(export.step().await?.map(|piece| (piece, export)))
    });
    let pieces = pieces.map(move |piece| app.archive.download(piece?).map(Bytes::from_owner));
    Ok(download("tengen-games", format, Body::from_stream(pieces)))
}

pub async fn check_many(
    State(app): AppState,
    visitor: Visitor,
    caller: Caller,
    Query(filter): Query<Filter>,
    Query(ExportQuery { format }): Query<ExportQuery>,
) -> Result<Json<ExportCheck>, ApiError> {
    let mut export = begin(&app, visitor, caller, filter, format).await?;
    let mut complete = false;
    while !complete && export.report.games() < limits::CHECKED_GAMES {
        complete = export.step().await?.is_none();
    }
    Ok(Json(ExportCheck { report: export.report, complete }))
}

async fn begin(
    app: &App,
    visitor: Visitor,
    caller: Caller,
    filter: Filter,
    format: Format,
) -> Result<Export, Refusal> {
    app.rate_limits.spend_file(visitor)?;
    app.archive.export(&scope_of(app, caller, &filter).await?, filter, format).await
}

/// `stem` has only letters, digits and hyphens.
fn download(stem: &str, format: Format, body: Body) -> Response {
    let name = format.file_name(stem);
    let plain = name.replace(|letter: char| !letter.is_ascii(), "_");
    let encoded = String::from_iter(form_urlencoded::byte_serialize(name.as_bytes()));
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{encoded}");
    let headers =
        [(header::CONTENT_TYPE, format.media_type()), (header::CONTENT_DISPOSITION, &disposition)];
    (headers, body).into_response()
}

fn file_stem(Record { info, game, .. }: &Record) -> String {
    let players = Vec::from_iter(info.players.iter().filter_map(|player| player.name.as_deref()));
    let title = info.name.clone().unwrap_or_else(|| players.join(" vs "));
    let title = String::from_iter(title.chars().take(limits::EXPORT_NAME_CHARS));
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|w| !w.is_empty());
    Vec::from_iter([game.rules()].into_iter().chain(words)).join("-")
}

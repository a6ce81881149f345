//! Making a live board, and giving it another record.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::error::Category;
use tengen_record::{NodeId, Record};
use tengen_room::{Code, Refusal, Study, Token};
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{Body, FromDevice, Query};
use super::studies::OpenedStudy;
use crate::archive::{Caller, EntryKind, Found};
use crate::background::off_thread;
use crate::rate_limits::Visitor;
use crate::studies::{Replaced, Replacement};

#[derive(Deserialize, TS, JsonSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct CreateLiveBoard {
    /// On a server whose host has set one for creating rooms.
    password: Option<String>,
}

#[derive(Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct ReplaceQuery {
    /// The last update that the sender knows of. If there has been a later one, this is `stale`.
    seq: Option<u32>,
    /// The sender's name for the game, which the welcome gives back.
    source: Option<Token>,
    /// The node to show.
    shown: Option<NodeId>,
}

pub async fn create(
    State(app): AppState,
    visitor: Visitor,
    device: FromDevice,
    Body(CreateLiveBoard { password }): Body<CreateLiveBoard>,
) -> Result<(StatusCode, Json<OpenedStudy>), ApiError> {
    let device = device.required()?.hash();
    app.admit(password.as_deref(), visitor)?;
    let study = app.archive.new_live_board(device, app.rate_limits.allowance(visitor)).await?;
    Ok((StatusCode::CREATED, Json(OpenedStudy { study })))
}

pub async fn replace(
    State(app): AppState,
    visitor: Visitor,
    caller: Caller,
    Found { key, card, .. }: Found,
    Query(ReplaceQuery { seq, source, shown }): Query<ReplaceQuery>,
    body: axum::body::Body,
) -> Result<Json<Replaced>, ApiError> {
    let owner = card.mine.and(caller.device).ok_or_else(Replacement::not_owner)?;
    if card.kind != EntryKind::Study {
        return Err(Refusal::new(Code::NotLive, "That is a game, and not a live board.").into());
    }
    app.rate_limits.spend_file(visitor)?;
    let upload = app.import_turns.receive_promptly(body, app.rate_limits.uploads(visitor)).await?;
    let (record, _upload) =
        off_thread(move || (serde_json::from_slice(upload.as_ref()), upload)).await?;
    let record = Record { id: Some(card.id.0.to_string()), ..record.map_err(unreadable)? };
    let (study, source) = (Study::new(record), source.unwrap_or_default());
    let allowance = app.rate_limits.allowance(visitor);
    let new = Replacement { study, source, shown, seq, owner, allowance };
    Ok(Json(app.studies.replace(key, new).await?))
}

fn unreadable(error: serde_json::Error) -> Refusal {
    match error.classify() {
        Category::Data => Refusal::new(Code::BadMessage, format!("That is no record: {error}.")),
        _ => Refusal::new(Code::BadJson, format!("That is not JSON: {error}.")),
    }
}

//! Finding games in the archive, and a holder's changes to one.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tengen_room::{Code, Refusal};

use super::error::ApiError;
use super::extract::{Bearer, Body, FromDevice, Query};
use super::{App, AppState};
use crate::archive::{
    Caller, EntryKind, Filter, Found, GameCard, GamePage, HoldingChange, Paging, Scope,
};
use crate::rate_limits::Visitor;
use crate::secret::RoomId;

pub async fn list(
    State(app): AppState,
    caller: Caller,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Json<GamePage>, ApiError> {
    let scope = scope_of(&app, caller, &filter).await?;
    Ok(Json(app.archive.list(&scope, caller.device, &filter, &paging).await?))
}

pub async fn record(State(app): AppState, found: Found) -> Result<Response, ApiError> {
    let json = app.archive.with_record(&found, |record| serde_json::to_vec(&record)).await?;
    let failed = |_| Refusal::new(Code::Unavailable, "The record could not be written.");
    let json = Bytes::from_owner(app.archive.download(json.map_err(failed)?)?);
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

pub async fn card(found: Found) -> Json<GameCard> {
    Json(found.card)
}

pub async fn change(
    State(app): AppState,
    visitor: Visitor,
    caller: Caller,
    found: Found,
    Body(change): Body<HoldingChange>,
) -> Result<Json<GameCard>, ApiError> {
    app.archive.change(&found, change, |guess| app.admit(guess, visitor)).await?;
    Ok(Json(app.archive.find(&found.card.id.0.to_string(), caller).await?.card))
}

pub async fn delete(State(app): AppState, found: Found) -> Result<StatusCode, ApiError> {
    app.archive.delete(&found).await?;
    if found.card.kind == EntryKind::Study {
        app.studies.close_removed().await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// The entries that a filter asks for, if the caller may list them.
pub async fn scope_of(app: &App, caller: Caller, filter: &Filter) -> Result<Scope, Refusal> {
    let is_of_holdings = filter.group.is_some() || filter.hidden.is_some();
    match (&filter.room, filter.mine.unwrap_or(false)) {
        (None, true) => Ok(Scope::Mine(caller.device.ok_or_else(FromDevice::missing)?)),
        (None, false) if !is_of_holdings => Ok(Scope::Public),
        (Some(room), false) if !is_of_holdings => {
            // A token lists its room's games even when the room itself has gone.
            if let Some((room, token)) = RoomId::parse(room).zip(caller.token)
                && app.store.seat_of_token(&room, token).await?.is_some()
            {
                return Ok(Scope::Room(room, caller));
            }
            let card =
                app.rooms.find(room).await?.card(Bearer::as_credentials(caller.token)).await?;
            Ok(Scope::Room(card.room, caller))
        }
        _ => {
            let message = "`group` and `hidden` need `mine=true`, and `room` does not go with it.";
            Err(Refusal::new(Code::BadFilter, message))
        }
    }
}

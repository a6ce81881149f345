//! A visitor's import of a file.

use std::io::Cursor;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::State;
use futures_util::StreamExt;
use schemars::JsonSchema;
use serde::Deserialize;
use tengen_record::formats::{ReadOptions, Rules};
use tengen_room::{Code, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use ts_rs::TS;

use super::AppState;
use super::error::ApiError;
use super::extract::{FromDevice, Query};
use crate::archive::{ImportReport, ImportTerms};
use crate::limits;
use crate::rate_limits::Visitor;

#[derive(Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct ImportQuery {
    /// The file's name, for messages.
    name: Option<String>,
    /// Which game the file is of, whatever it says.
    rules: Option<Rules>,
    /// The group that its games go in, whatever it says.
    group: Option<String>,
    /// Stores nothing, and tells what would be.
    dry_run: Option<bool>,
}

/// Bounds the memory that uploads take, and the cores that reading them does.
pub struct ImportTurns {
    uploads: Arc<Semaphore>,
    readers: Arc<Semaphore>,
}

/// A file with its turns, which last as long as the thread that reads it.
pub struct Upload {
    bytes: Bytes,
    _turns: Vec<OwnedSemaphorePermit>,
}

pub async fn create(
    State(app): AppState,
    visitor: Visitor,
    device: FromDevice,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> Result<Json<ImportReport>, ApiError> {
    let device = Some(device.required()?.hash());
    app.rate_limits.spend_file(visitor)?;
    let upload = app.import_turns.receive(body, app.rate_limits.uploads(visitor)).await?;
    let name = query.name.map(|name| name.chars().take(limits::FILE_NAME_CHARS).collect());
    let (dry_run, allowance) = (query.dry_run == Some(true), app.rate_limits.allowance(visitor));
    let terms = ImportTerms { device, group: query.group, is_file: true, dry_run, allowance };
    let options = ReadOptions { name, rules: query.rules };
    app.archive.settle().await;
    let mut import = app.archive.import(Cursor::new(upload), options, terms)?;
    while import.step().await.is_some() {}
    let mut report = import.report;
    let came_to_nothing = report.games.is_empty();
    match report.stopped.take_if(|_| came_to_nothing) {
        Some(refusal) => Err(refusal.into()),
        None => Ok(Json(report)),
    }
}

impl ImportTurns {
    /// For a body that an audience is waiting on: a small one does not queue behind files.
    pub async fn receive_promptly(
        &self,
        body: Body,
        own: Option<Arc<Semaphore>>,
    ) -> Result<Upload, Refusal> {
        if body.size_hint().upper().is_none_or(|bytes| bytes > limits::SMALL_RECORD_BYTES as u64) {
            return self.receive(body, own).await;
        }
        let _turn = match &own {
            Some(own) => Some(turn(own).await?),
            None => None,
        };
        Ok(Upload { bytes: read(body).await?, _turns: Vec::new() })
    }

    /// `own` has the turns of the sender's address.
    async fn receive(&self, body: Body, own: Option<Arc<Semaphore>>) -> Result<Upload, Refusal> {
        require_size(body.size_hint().lower() as usize)?;
        let mut turns = Vec::new();
        if let Some(own) = &own {
            turns.push(turn(own).await?);
        }
        turns.push(turn(&self.uploads).await?);
        let bytes = read(body).await?;
        turns.push(turn(&self.readers).await?);
        Ok(Upload { bytes, _turns: turns })
    }
}

impl Default for ImportTurns {
    fn default() -> ImportTurns {
        let [uploads, readers] = [limits::UPLOADS, limits::IMPORTERS].map(Semaphore::new);
        ImportTurns { uploads: uploads.into(), readers: readers.into() }
    }
}

impl AsRef<[u8]> for Upload {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    let broken = || Refusal::new(Code::BadMessage, "The file did not arrive whole.");
    let read = async {
        let (mut pieces, mut bytes) = (body.into_data_stream(), Vec::new());
        while let Some(piece) =
            timeout(limits::UPLOAD_IDLE, pieces.next()).await.map_err(|_| too_slow())?
        {
            bytes.extend_from_slice(&piece.map_err(|_| broken())?);
            require_size(bytes.len())?;
        }
        Ok::<_, Refusal>(bytes.into())
    };
    timeout(limits::UPLOAD_WAIT, read).await.map_err(|_| too_slow())?
}

async fn turn(turns: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit, Refusal> {
    let turn = timeout(limits::IMPORTER_WAIT, turns.clone().acquire_owned()).await;
    let busy = || Refusal::new(Code::Unavailable, "Too many files are being imported. Try again.");
    turn.ok().and_then(Result::ok).ok_or_else(busy)
}

fn too_slow() -> Refusal {
    let (whole, pause) = (limits::UPLOAD_WAIT, limits::UPLOAD_IDLE);
    let message = format!("A file must arrive within {whole:?}, with no pause of {pause:?}.");
    Refusal::new(Code::TooSlow, message)
}

fn require_size(bytes: usize) -> Result<(), Refusal> {
    if bytes <= limits::IMPORT_BYTES {
        return Ok(());
    }
    let mebibytes = limits::IMPORT_BYTES >> 20;
    Err(Refusal::new(Code::TooLarge, format!("A file to import has at most {mebibytes} MiB.")))
}

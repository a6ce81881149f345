//! Importing a file. One thread reads it, while what it has read is stored batch by batch.

use std::io::Read;
use std::mem;

use serde::Serialize;
use tengen_record::Note;
use tengen_record::formats::{self, Fault, ReadOptions};
use tengen_room::Refusal;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use ts_rs::TS;

use super::holding::group_name;
use super::intake::{Arrival, Intake};
use super::{Archive, GameCard};
use crate::limits;
use crate::rate_limits::Allowance;
use crate::secret::SecretHash;
use crate::store::StoreError;

/// Whose games a file's become, and on what terms.
pub struct ImportTerms {
    /// None for the host, whose imports are public.
    pub device: Option<SecretHash>,
    /// Replaces the groups that the file gives.
    pub group: Option<String>,
    /// Stores nothing, and tells what would be.
    pub dry_run: bool,
    /// What it is charged to, besides the shelf's quota. With none, neither applies.
    pub allowance: Option<Allowance>,
}

/// What became of a file's games.
#[derive(Default, Serialize, TS)]
pub struct ImportReport {
    pub added: u32,
    /// Those that were there already.
    pub known: u32,
    /// Gomoku Board's games that were there in an older version.
    pub replaced: u32,
    /// How many faults there were. Each cost one game, or the rest of the file.
    pub failed: u32,
    /// The first games, whether added or known. In a dry run, the id of a new one opens nothing.
    pub games: Vec<GameCard>,
    /// What was assumed or left out.
    pub notes: Vec<NoteCount>,
    /// The first faults.
    pub faults: Vec<Fault>,
    /// Why the rest of the file was not stored. What is counted above stays.
    pub stopped: Option<Refusal>,
}

#[derive(Serialize, TS)]
pub struct NoteCount {
    pub note: Note,
    pub games: u32,
}

/// An import under way. Dropped, it stops between two batches.
pub struct Import {
    intake: Intake,
    batches: mpsc::Receiver<Batch>,
    reader: JoinHandle<()>,
    pub report: ImportReport,
}

#[derive(Default)]
struct Batch {
    arrivals: Vec<Arrival>,
    faults: Vec<Fault>,
    bytes: usize,
}

impl Archive {
    pub fn import(
        &self,
        file: impl Read + Send + 'static,
        options: ReadOptions,
        terms: ImportTerms,
    ) -> Result<Import, Refusal> {
        let group = terms.group.as_deref().map(group_name).transpose()?.flatten();
        let is_visitors = terms.device.is_some();
        let (sender, batches) = mpsc::channel(1);
        let reader = tokio::task::spawn_blocking(move || {
            let mut batch = Batch::default();
            for game in formats::read(file, options) {
                match game {
                    Ok(record) => batch.add(Arrival::new(record, is_visitors, group.as_deref())),
                    Err(fault) => batch.faults.push(fault),
                }
                if batch.is_full() && sender.blocking_send(mem::take(&mut batch)).is_err() {
                    return;
                }
            }
            let _ = sender.blocking_send(batch);
        });
        let intake = Intake::new(self.clone(), terms);
        Ok(Import { intake, batches, reader, report: ImportReport::default() })
    }
}

impl Import {
    /// Stores one batch and gives its faults, or gives none and is over.
    pub async fn step(&mut self) -> Option<Vec<Fault>> {
        if self.report.stopped.is_some() {
            return None;
        }
        let Some(Batch { arrivals, faults, .. }) = self.batches.recv().await else {
            let failure = (&mut self.reader).await.err();
            self.report.stopped = failure.map(|error| StoreError::Failed(error.to_string()).into());
            return None;
        };
        let report = &mut self.report;
        arrivals.iter().flat_map(|arrival| &arrival.notes).for_each(|note| report.count(note));
        report.failed += faults.len() as u32;
        let room = limits::REPORTED_FAULTS - report.faults.len();
        report.faults.extend(faults.iter().take(room).cloned());
        report.stopped = self.intake.store(arrivals, report).await.err();
        Some(faults)
    }
}

impl ImportReport {
    fn count(&mut self, note: &Note) {
        if let Some(counted) = self.notes.iter_mut().find(|counted| counted.note == *note) {
            counted.games += 1;
        } else if self.notes.len() < limits::REPORTED_NOTES {
            self.notes.push(NoteCount { note: note.clone(), games: 1 });
        }
    }
}

impl Batch {
    fn add(&mut self, arrival: Arrival) {
        self.bytes += arrival.prepared.body.bytes();
        self.arrivals.push(arrival);
    }

    fn is_full(&self) -> bool {
        self.arrivals.len() + self.faults.len() >= limits::BATCH_GAMES
            || self.bytes >= limits::BATCH_BYTES
    }
}

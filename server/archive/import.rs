//! Importing a file. One thread reads it, while what it has read is stored batch by batch.

use std::io::Read;
use std::{iter, mem};

use schemars::JsonSchema;
use serde::Serialize;
use tengen_record::formats::{self, Fault, ReadOptions};
use tengen_record::{Breach, Note};
use tengen_room::Refusal;
use tokio::sync::{mpsc, oneshot};
use ts_rs::TS;

use super::additions::{Additions, title_from};
use super::holding::group_name;
use super::intake::{Arrival, Intake};
use super::{Archive, GameCard};
use crate::rate_limits::Allowance;
use crate::secret::SecretHash;
use crate::store::StoreError;
use crate::{background, limits};

/// Whose games a file's become, and on what terms.
pub struct ImportTerms {
    /// None for the host, whose imports are public.
    pub device: Option<SecretHash>,
    /// Replaces the groups that the file gives.
    pub group: Option<String>,
    /// Whether it comes under a file's name, which its only game may then take.
    pub is_file: bool,
    /// Stores nothing, and tells what would be.
    pub dry_run: bool,
    /// What it is charged to, besides the shelf's quota. With none, neither applies.
    pub allowance: Option<Allowance>,
}

/// What became of a file's games.
#[derive(Default, Serialize, TS, JsonSchema)]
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
    /// How many games have a main line that breaks a rule. They are kept as written.
    pub breaching: u32,
    /// The first of those, each with its number in the file.
    pub breaches: Vec<(u32, Breach)>,
    /// The first faults.
    pub faults: Vec<Fault>,
    /// Why the rest of the file was not stored. What is counted above stays.
    pub stopped: Option<Refusal>,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct NoteCount {
    pub note: Note,
    pub games: u32,
}

/// An import under way. Dropped, it stops between two batches.
pub struct Import {
    intake: Intake,
    batches: mpsc::Receiver<Batch>,
    reader: oneshot::Receiver<()>,
    pub report: ImportReport,
}

#[derive(Default)]
struct Batch {
    arrivals: Vec<Arrival>,
    notes: Vec<Note>,
    breaches: Vec<(u32, Breach)>,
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
        let mut title = options.name.as_deref().filter(|_| terms.is_file).and_then(title_from);
        let (sender, batches) = mpsc::channel(1);
        let reader = background::spawn("import", move || {
            let mut batch = Batch::default();
            let mut reader = formats::read(file, options);
            let mut games = iter::from_fn(|| {
                let game = reader.next()?;
                Some(game.map(|record| (reader.number(), reader.new_notes(&record), record)))
            })
            .peekable();
            while let Some(game) = games.next() {
                let title = title.take().filter(|_| games.peek().is_none());
                match game {
                    Ok((number, notes, record)) => {
                        let referee = record.referee_at_end();
                        batch.notes.extend(notes);
                        batch.breaches.extend(referee.breach().map(|breach| (number, breach)));
                        let result = referee.ending().map(|ending| ending.result.into());
                        let additions = Additions { title, result };
                        batch.add(Arrival::new(record, is_visitors, group.as_deref(), additions));
                    }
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
        let Some(Batch { arrivals, notes, breaches, faults, .. }) = self.batches.recv().await
        else {
            let failure = (&mut self.reader).await.err();
            self.report.stopped =
                failure.map(|_| StoreError::Failed("the file's reader stopped".into()).into());
            return None;
        };
        let report = &mut self.report;
        notes.iter().for_each(|note| report.count(note));
        report.breaching += breaches.len() as u32;
        let room = limits::REPORTED_NOTES - report.breaches.len();
        report.breaches.extend(breaches.into_iter().take(room));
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
        self.bytes += arrival.bytes();
        self.arrivals.push(arrival);
    }

    fn is_full(&self) -> bool {
        self.arrivals.len() + self.faults.len() >= limits::BATCH_GAMES
            || self.bytes >= limits::BATCH_BYTES
    }
}

//! Exporting one game, or all that a search finds, piece by piece.

use schemars::JsonSchema;
use serde::Serialize;
use tengen_record::Record;
use tengen_record::formats::{Format, Loss, Unwritable, Writer};
use tengen_room::Refusal;
use ts_rs::TS;

use super::tokens::Range;
use super::walk::Walk;
use super::{Archive, Filter, Scope, parse_id, unknown_game};
use crate::background::off_thread;
use crate::clock;
use crate::store::StoreError;

/// An export under way. It holds no transaction, so a slow reader holds up nothing.
pub struct Export {
    archive: Archive,
    walk: Walk,
    /// None once the file has ended.
    writer: Option<Writer>,
    opening: String,
    pub report: ExportReport,
}

/// What a format makes of some games.
#[derive(Default, Serialize, TS, JsonSchema)]
pub struct ExportReport {
    /// How many it holds.
    pub written: u32,
    /// What some of those lack, each with how many.
    pub losses: Vec<(Loss, u32)>,
    /// Why the others are left out, each with how many.
    pub left_out: Vec<(Unwritable, u32)>,
}

impl Archive {
    /// The record of any entry, private or not.
    pub async fn record_for_host(&self, id: &str) -> Result<Record, Refusal> {
        let key = self.0.database.key_of(parse_id(id).ok_or_else(unknown_game)?).await?;
        Ok(self.read(key.ok_or_else(unknown_game)?, None, |record| record).await?.0)
    }

    /// Refuses a bad filter now, while that can still be said in place of the file.
    pub async fn export(
        &self,
        scope: &Scope,
        filter: Filter,
        format: Format,
    ) -> Result<Export, Refusal> {
        let writer = Writer::new(format);
        Ok(Export {
            archive: self.clone(),
            walk: self.walk(scope, filter).await?,
            opening: writer.begin(clock::now_ms()),
            writer: Some(writer),
            report: ExportReport::default(),
        })
    }
}

impl Export {
    /// How many games there are to export. It walks past them all.
    pub async fn count(&self) -> Result<u64, Refusal> {
        self.walk.count().await
    }

    /// The next piece of the file, or none after its end.
    pub async fn step(&mut self) -> Result<Option<String>, Refusal> {
        let Some(mut writer) = self.writer.take() else { return Ok(None) };
        let mut text = std::mem::take(&mut self.opening);
        let keys = self.walk.next_keys().await?;
        if keys.is_empty() {
            return Ok(Some(text + writer.end()));
        }
        let shared = &self.archive.0;
        let exporter = shared.exporters.clone().acquire_owned().await;
        let turn = self.archive.turn_to_read(&keys).await?;
        let keys = self.walk.still_within(&keys).await?;
        let stored =
            shared.database.records(&keys, self.walk.range.as_ref().and_then(Range::shelf)).await?;
        let mut report = std::mem::take(&mut self.report);
        let write = move || {
            let _turns = (exporter, turn);
            for stored in stored {
                text += &report.write(&mut writer, &stored.read()?).unwrap_or_default();
            }
            Ok::<_, StoreError>((writer, report, text))
        };
        let (writer, report, text) = off_thread(write).await??;
        (self.writer, self.report) = (Some(writer), report);
        Ok(Some(text))
    }
}

impl ExportReport {
    /// A whole file of one game, and what that lacks.
    pub fn of_one(record: &Record, format: Format) -> (Result<String, Unwritable>, ExportReport) {
        let (mut writer, mut report) = (Writer::new(format), ExportReport::default());
        let game = report.write(&mut writer, record);
        (game.map(|game| writer.begin(clock::now_ms()) + &game + writer.end()), report)
    }

    /// How many games it has come past.
    pub fn games(&self) -> u32 {
        self.written + self.left_out.iter().map(|&(_, games)| games).sum::<u32>()
    }

    fn write(&mut self, writer: &mut Writer, record: &Record) -> Result<String, Unwritable> {
        let written = writer.game(record).inspect_err(|&why| count(&mut self.left_out, why))?;
        self.written += 1;
        written.losses.into_iter().for_each(|loss| count(&mut self.losses, loss));
        Ok(written.text)
    }
}

fn count<T: PartialEq>(counts: &mut Vec<(T, u32)>, item: T) {
    match counts.iter_mut().find(|(counted, _)| *counted == item) {
        Some((_, count)) => *count += 1,
        None => counts.push((item, 1)),
    }
}

//! Taking a name out of every entry, and what has been removed out of the archive's files.

use std::collections::HashMap;
use std::sync::Arc;

use tengen_room::{Edit, Study};

use super::body::{Body, damaged};
use super::entry::{ShelfKey, Voices};
use super::store::{Title, Written};
use super::texts::{reword, strip};
use super::{Archive, EntryKey, EntryKind, HoldingChange, Prepared};
use crate::background::off_thread;
use crate::store::{self, DatabaseFile, StoreError, Traces};
use crate::unwanted::{TextKind, Unwanted};

/// One pass over all entries, in search of a name.
pub struct NameSearch {
    archive: Archive,
    unwanted: Arc<Unwanted>,
    after: EntryKey,
}

/// What a batch of entries holds of the name.
#[derive(Default)]
pub struct Sighting {
    pub entries_read: u64,
    pub unreadable: u64,
    pub games_with_it: u64,
    pub studies_with_it: u64,
    /// Only a study's task may change it. These have the name, or edits that may have.
    pub studies: Vec<EntryKey>,
    games: Vec<EntryKey>,
    titles: Vec<(EntryKey, ShelfKey, HoldingChange)>,
}

impl Archive {
    pub fn search_for_name(&self, unwanted: Arc<Unwanted>) -> NameSearch {
        NameSearch { archive: self.clone(), unwanted, after: EntryKey(0) }
    }

    /// For a study's own task. Stores the study without the name and in its old place in lists,
    /// and gives it with whether it had the name. What was deleted can then no longer be restored.
    pub async fn strike_from_study(
        &self,
        key: EntryKey,
        study: Arc<Study>,
        unwanted: Arc<Unwanted>,
    ) -> Result<(Study, bool), StoreError> {
        let (record, had_it, mut prepared) = off_thread(move || {
            let mut record = study.record().clone();
            let had_it = reword(&mut record, |kind, text| unwanted.strike(kind, text));
            let prepared = Prepared::study(&record);
            (record, had_it, prepared)
        })
        .await?;
        let mut write = self.write().await?;
        prepared.at = write.times(&[key]).await?.pop().map_or(prepared.at, |(_, at)| at);
        write.replace(key, prepared).await?;
        write.forget_edits(key).await?;
        write.commit().await?;
        Ok((Study::new(record), had_it))
    }

    /// From now until a purge, the pages that are freed are overwritten too.
    pub async fn begin_erasing(&self) -> Result<(), StoreError> {
        self.0.database.overwrite_freed_pages(true).await
    }

    /// Takes removed text out of the feed, the search index and the log, in small writes. The file
    /// is rewritten too unless it has more than `most_bytes`, and other writes wait for that.
    pub async fn purge(&self, most_bytes: u64) -> anyhow::Result<Traces> {
        let database = &self.0.database;
        self.strip_leavers().await?;
        database.merge_all_parts().await?;
        database.overwrite_freed_pages(false).await?;
        let folder = self.0.rooms.folder();
        store::purge(folder, DatabaseFile::Archive, most_bytes, || database.pause()).await
    }

    /// The position index, which may not be running, needs only their moves and results.
    async fn strip_leavers(&self) -> Result<(), StoreError> {
        let mut after = 0;
        loop {
            let leavers = self.0.database.leavers_after(after).await?;
            let Some(&(last, _)) = leavers.last() else { return Ok(()) };
            let bare = |(seq, body): (i64, Body)| {
                let mut record = body.read().ok()?;
                strip(&mut record).then(|| (seq, Body::of(&record)))
            };
            let stripped = off_thread(move || Vec::from_iter(leavers.into_iter().filter_map(bare)));
            let stripped = stripped.await?;
            let mut write = self.write().await?;
            for (seq, body) in stripped {
                write.replace_leaver(seq, body).await?;
            }
            write.commit().await?;
            after = last;
        }
    }
}

impl NameSearch {
    pub async fn entry_count(&self) -> Result<u64, StoreError> {
        self.archive.0.database.entry_count().await
    }

    /// Reads a batch, or gives none and is over.
    pub async fn step(&mut self) -> Result<Option<Sighting>, StoreError> {
        let entries = self.archive.0.database.written_after(self.after).await?;
        let Some(last) = entries.last() else { return Ok(None) };
        self.after = last.key;
        let unwanted = self.unwanted.clone();
        let look = move || {
            let mut sighting =
                Sighting { entries_read: entries.len() as u64, ..Sighting::default() };
            for entry in &entries {
                sighting.unreadable += u64::from(sighting.look_at(entry, &unwanted).is_err());
            }
            sighting
        };
        off_thread(look).await.map(Some)
    }

    /// Takes the name out of a batch's games, which keep their places in lists, and out of what
    /// their holders call them and its studies.
    pub async fn strike(&self, sighting: &Sighting) -> Result<(), StoreError> {
        if sighting.games.is_empty() && sighting.titles.is_empty() {
            return Ok(());
        }
        let mut write = self.archive.write().await?;
        let times: HashMap<_, _> = write.times(&sighting.games).await?.into_iter().collect();
        let (bodies, unwanted) = (write.bodies(&sighting.games).await?, self.unwanted.clone());
        let prepare = move |(key, body): (EntryKey, Body)| {
            let mut record = body.read()?;
            reword(&mut record, |kind, text| unwanted.strike(kind, text));
            Ok((key, Prepared { at: times[&key], ..Prepared::new(&record) }))
        };
        let prepared: Result<Vec<_>, StoreError> =
            off_thread(move || bodies.into_iter().map(prepare).collect()).await?;
        for (key, prepared) in prepared? {
            write.replace(key, prepared).await?;
        }
        for (key, shelf, change) in &sighting.titles {
            write.change(Some(*shelf), &[*key], Voices::NONE, change).await?;
        }
        write.commit().await
    }
}

impl Sighting {
    fn look_at(&mut self, entry: &Written, unwanted: &Unwanted) -> Result<(), StoreError> {
        let mut is_in_title = false;
        for (shelf, name, group) in
            serde_json::from_str::<Vec<Title>>(&entry.titles).map_err(damaged)?
        {
            let [name, group] = [name, group].map(|text| unwanted.strike(TextKind::Prose, &text?));
            if name.is_some() || group.is_some() {
                is_in_title = true;
                self.titles.push((
                    entry.key,
                    shelf,
                    HoldingChange { name, group, ..Default::default() },
                ));
            }
        }
        let mut study = Study::new(entry.body.read()?);
        let edits = serde_json::from_str::<Vec<Edit>>(entry.edits.as_deref().unwrap_or("[]"));
        for edit in edits.map_err(damaged)? {
            study.apply(&edit).map_err(damaged)?;
        }
        let is_in_record =
            reword(&mut study.into_record(), |kind, text| unwanted.strike(kind, text));
        if entry.kind == EntryKind::Study {
            self.studies_with_it += u64::from(is_in_record || is_in_title);
            self.studies.extend((is_in_record || entry.edits.is_some()).then_some(entry.key));
        } else {
            self.games_with_it += u64::from(is_in_record || is_in_title);
            self.games.extend(is_in_record.then_some(entry.key));
        }
        Ok(())
    }
}

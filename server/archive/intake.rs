//! Storing one batch of an import: which games are new, and whether there is room for them.

use std::collections::HashSet;

use tengen_record::Record;
use tengen_room::Refusal;

use super::additions::Additions;
use super::entry::{NewHolding, ShelfKey, Voices};
use super::fate::{Fate, fates};
use super::holding::group_name;
use super::import::{ImportReport, ImportTerms};
use super::likeness::Likeness;
use super::print::Print;
use super::quota::Usage;
use super::{Archive, EntryKind, NewEntry, Prepared};
use crate::limits;
use crate::secret::new_game_id;

/// A game that has been read, and made ready to store.
pub struct Arrival {
    /// As its file has it, which is how it is compared.
    pub prepared: Prepared,
    pub likeness: Likeness,
    /// As it is stored, if that is more.
    completed: Option<Prepared>,
    group: Option<String>,
    /// What it will take of the position index, if it is a visitor's.
    indexed_bytes: usize,
}

pub struct Intake {
    archive: Archive,
    terms: ImportTerms,
    /// What a dry run has pretended to store.
    pretended: HashSet<Print>,
    pretended_usage: Usage,
}

impl Arrival {
    /// A visitor's group is their own affair, so it leaves the record, which they may publish.
    pub fn new(
        mut record: Record,
        is_visitors: bool,
        group: Option<&str>,
        additions: Additions,
    ) -> Arrival {
        let own_group = record.info.group.take_if(|_| is_visitors).and_then(|group| {
            group_name(&String::from_iter(group.chars().take(limits::GROUP_NAME_CHARS))).ok()?
        });
        let prepared = Prepared::new(&record);
        let indexed = record.tree.main_line().take(limits::INDEXED_OWN_MOVES as usize).count();
        Arrival {
            indexed_bytes: indexed * limits::INDEXED_MOVE_BYTES,
            likeness: Likeness::of(&record),
            completed: additions.complete(record, &prepared),
            prepared,
            group: group.map(str::to_owned).or(own_group),
        }
    }

    pub fn bytes(&self) -> usize {
        self.completed.as_ref().unwrap_or(&self.prepared).body.bytes()
    }

    fn into_entry(self, shelf: ShelfKey) -> NewEntry {
        let (group, source) = (self.group, self.likeness.source);
        NewEntry {
            id: new_game_id(),
            kind: EntryKind::Imported,
            prepared: self.completed.unwrap_or(self.prepared),
            vetoes: if shelf == ShelfKey::HOST { Voices::NONE } else { Voices::OWNER },
            by_link: false,
            played_in: None,
            origin: None,
            holdings: vec![NewHolding { group, source, ..NewHolding::new(shelf, Voices::OWNER) }],
        }
    }
}

impl Intake {
    pub fn new(archive: Archive, terms: ImportTerms) -> Intake {
        Intake { archive, terms, pretended: HashSet::new(), pretended_usage: Usage::default() }
    }

    /// The report counts only what has been committed.
    pub async fn store(
        &mut self,
        mut arrivals: Vec<Arrival>,
        report: &mut ImportReport,
    ) -> Result<(), Refusal> {
        while !arrivals.is_empty() {
            // A second version of one game must meet the first in the database.
            let mut sources = HashSet::new();
            let repeat = arrivals.iter().position(|arrival| {
                arrival.likeness.source.as_ref().is_some_and(|source| !sources.insert(source))
            });
            let rest = arrivals.split_off(repeat.unwrap_or(arrivals.len()));
            self.store_distinct(arrivals, report).await?;
            arrivals = rest;
        }
        Ok(())
    }

    async fn store_distinct(
        &mut self,
        arrivals: Vec<Arrival>,
        report: &mut ImportReport,
    ) -> Result<(), Refusal> {
        let mut write = self.archive.write().await?;
        let shelf = match self.terms.device {
            Some(device) => write.shelf_for(device).await?,
            None => ShelfKey::HOST,
        };
        let fates = fates(&mut write, shelf, &arrivals).await?;
        let before = if self.terms.allowance.is_some() {
            write.usage(shelf).await?
        } else {
            Usage::default()
        };
        let (mut usage, mut seen) = (self.pretended_usage, HashSet::new());
        let (mut entries, mut keys, mut known, mut replaced) = (Vec::new(), Vec::new(), 0, 0);
        let mut outcome = Ok(());
        for (arrival, fate) in arrivals.into_iter().zip(fates) {
            let print = arrival.prepared.print;
            if self.pretended.contains(&print) || !seen.insert(print) {
                known += 1;
                continue;
            }
            usage.games += i64::from(matches!(fate, Fate::New));
            if !matches!(fate, Fate::Known(_)) {
                let bytes = arrival.bytes();
                usage.bytes += bytes as i64;
                outcome = self.charge(bytes + arrival.indexed_bytes, usage, before);
                if outcome.is_err() {
                    break;
                }
            }
            match fate {
                Fate::New => entries.push(arrival.into_entry(shelf)),
                Fate::Known(_) => known += 1,
                Fate::Replaces(key) => {
                    write.replace(key, arrival.completed.unwrap_or(arrival.prepared)).await?;
                    write.detach_studies(key).await?;
                    replaced += 1;
                }
            }
            keys.push(fate.key());
        }
        let added = entries.len() as u32;
        let mut new_keys = write.add(entries).await?.into_iter();
        let keys = keys.into_iter().filter_map(|key| key.or_else(|| new_keys.next()));
        let shown = Vec::from_iter(keys.take(limits::REPORTED_GAMES - report.games.len()));
        let rows = write.rows(&shown, shelf).await?;
        if self.terms.dry_run {
            drop(write);
            self.pretended.extend(seen);
            self.pretended_usage = usage;
        } else {
            write.commit().await?;
        }
        report.added += added;
        report.known += known;
        report.replaced += replaced;
        report.games.extend(super::cards(rows).await?);
        outcome
    }

    /// `usage` counts the game already. `bytes` is what it costs its address.
    fn charge(&self, bytes: usize, usage: Usage, before: Usage) -> Result<(), Refusal> {
        self.terms.device.map_or(Ok(()), |_| self.archive.require_space())?;
        let Some(allowance) = &self.terms.allowance else { return Ok(()) };
        usage.require_room(before)?;
        if self.terms.dry_run { Ok(()) } else { allowance.spend_storage(bytes) }
    }
}

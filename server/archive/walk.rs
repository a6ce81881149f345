//! Coming past every entry that a search finds, once each, while the archive goes on changing.

use std::collections::{BTreeMap, VecDeque, btree_map};

use tengen_room::Refusal;

use super::memory::batch_len;
use super::store::Matches;
use super::tokens::{Range, expression};
use super::{Archive, EntryKey, Filter, Place, Scope};
use crate::limits;

/// It holds no transaction, so a slow walker holds up nothing.
pub struct Walk {
    archive: Archive,
    pub range: Option<Range>,
    filter: Filter,
    stage: Stage,
    /// The last move of an entry to another place before the walk began.
    last_move: i64,
    /// A bit for each key that it has found.
    found: BTreeMap<i64, u64>,
    /// The rest of the current page, with each record's size.
    waiting: VecDeque<(EntryKey, u32)>,
}

enum Stage {
    Start,
    Pages(Matches),
    /// An entry that got another record may have moved from ahead of the cursor to behind it.
    Moved,
    /// All have been found, and these are yet to be given.
    ByKey(btree_map::IntoIter<i64, u64>),
    Done,
}

impl Archive {
    /// Refuses a bad filter at once.
    pub(super) async fn walk(&self, scope: &Scope, filter: Filter) -> Result<Walk, Refusal> {
        filter.places()?;
        Ok(Walk {
            archive: self.clone(),
            range: self.range_of(scope).await?,
            filter,
            stage: Stage::Start,
            last_move: self.0.database.last_move().await?,
            found: BTreeMap::new(),
            waiting: VecDeque::new(),
        })
    }
}

impl Walk {
    /// How many entries there are. It walks past them all.
    pub async fn count(&self) -> Result<u64, Refusal> {
        Ok(match self.expression() {
            Some(all) => self.archive.0.database.count(&all, self.filter.places()?).await?,
            None => 0,
        })
    }

    /// Finds them all now, to give them in the order in which they lie in the file.
    pub async fn sort_by_key(&mut self) -> Result<(), Refusal> {
        if matches!(self.stage, Stage::ByKey(_)) {
            return Ok(());
        }
        while let Some(keys) = self.next_page().await? {
            keys.into_iter().for_each(|key| _ = self.is_first_sight(key));
        }
        self.stage = Stage::ByKey(std::mem::take(&mut self.found).into_iter());
        Ok(())
    }

    /// As many as fill a batch, by their size, or none at the end.
    pub async fn next_keys(&mut self) -> Result<Vec<EntryKey>, Refusal> {
        while self.waiting.is_empty()
            && let Some(mut keys) = self.next_page().await?
        {
            keys.retain(|&key| self.is_first_sight(key));
            self.waiting = self.archive.0.database.sizes(&keys).await?.into();
        }
        let batch = batch_len(self.waiting.iter().map(|entry| entry.1));
        Ok(self.waiting.drain(..batch).map(|entry| entry.0).collect())
    }

    /// Leaves out those that have been withdrawn since their page was read.
    pub async fn still_within(&self, keys: &[EntryKey]) -> Result<Vec<EntryKey>, Refusal> {
        let Some(range) = &self.range else { return Ok(Vec::new()) };
        let rows = self.archive.0.database.rows(keys, range.shelf()).await?;
        Ok(rows.iter().filter(|row| row.is_within(range)).map(|row| row.key).collect())
    }

    async fn next_page(&mut self) -> Result<Option<Vec<EntryKey>>, Refusal> {
        let (database, places) = (&self.archive.0.database, self.filter.places()?);
        let Some(all) = self.expression() else { return Ok(None) };
        let mut matches = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Start => Matches::new(database, all, places).await?,
            Stage::Pages(matches) => matches,
            Stage::Moved => {
                return Ok(Some(database.moved_since(self.last_move, &all, places).await?));
            }
            Stage::ByKey(mut rest) => {
                let mut keys = Vec::new();
                while keys.len() + 64 <= limits::BATCH_GAMES
                    && let Some((word, bits)) = rest.next()
                {
                    let set = (0..64).filter(|bit| bits >> bit & 1 == 1);
                    keys.extend(set.map(|bit| EntryKey(word * 64 + bit)));
                }
                self.stage = Stage::ByKey(rest);
                return Ok(Some(keys).filter(|keys| !keys.is_empty()));
            }
            Stage::Done => return Ok(None),
        };
        let page = matches.next_page(database).await?;
        self.stage = if page.is_empty() { Stage::Moved } else { Stage::Pages(matches) };
        Ok(Some(page.into_iter().map(Place::key).collect()))
    }

    fn is_first_sight(&mut self, EntryKey(key): EntryKey) -> bool {
        let (bits, bit) = (self.found.entry(key / 64).or_default(), 1 << (key % 64));
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn expression(&self) -> Option<String> {
        expression(&self.filter, self.range.as_ref()?)
    }
}

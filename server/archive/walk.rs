//! Coming past every entry that a search finds, once each, while the archive goes on changing.

use std::collections::{HashMap, VecDeque};

use tengen_room::Refusal;

use super::memory::batch_len;
use super::store::Matches;
use super::tokens::{Range, expression};
use super::{Archive, EntryKey, Filter, Place, Scope};

/// It holds no transaction, so a slow walker holds up nothing.
pub struct Walk {
    archive: Archive,
    pub range: Option<Range>,
    filter: Filter,
    stage: Stage,
    /// The last move of an entry to another place before the walk began.
    last_move: i64,
    /// A bit for each key that it has found.
    found: HashMap<i64, u64>,
    /// The rest of the current page, with each record's size.
    waiting: VecDeque<(EntryKey, u32)>,
}

enum Stage {
    Start,
    Pages(Matches),
    /// An entry that got another record may have moved from ahead of the cursor to behind it.
    Moved,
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
            found: HashMap::new(),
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

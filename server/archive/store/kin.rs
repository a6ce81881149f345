//! What a shelf already has of the games that are being imported.

use sqlx::{query_as, query_scalar};

use super::{Write, json};
use crate::archive::EntryKey;
use crate::archive::body::{Body, damaged};
use crate::archive::entry::ShelfKey;
use crate::archive::intake::Arrival;
use crate::archive::quota::Usage;
use crate::limits;
use crate::store::StoreError;

/// An entry that may be the same game as one that arrives.
#[derive(serde::Deserialize)]
pub struct Kin {
    /// Its place in the batch.
    pub arrival: usize,
    pub key: EntryKey,
    /// In every detail.
    pub is_same: bool,
    pub has_same_source: bool,
    /// The shelf's own name for it.
    pub name: Option<String>,
}

impl Write {
    /// For the host, an export of any entry counts, whoever holds it.
    pub(in crate::archive) async fn kin(
        &mut self,
        shelf: ShelfKey,
        arrivals: &[Arrival],
    ) -> Result<Vec<Kin>, StoreError> {
        if shelf == ShelfKey::HOST {
            self.fill_sieve().await?;
        }
        let sieve = self.sieve();
        let may_have_kin = |Arrival { prepared, likeness, .. }: &Arrival| {
            let has_id = likeness.source.is_some() || likeness.exported_from.is_some();
            shelf != ShelfKey::HOST || has_id || sieve.may_have(prepared.print.moves)
        };
        let wanted = arrivals.iter().zip(0..).filter(|(arrival, _)| may_have_kin(arrival));
        let wanted = wanted.map(|(Arrival { prepared, likeness, .. }, number)| {
            let (print, id) = (prepared.print, likeness.exported_from);
            (print.moves, print.details, &likeness.source, id, likeness.is_bare, number)
        });
        let wanted = json(&Vec::from_iter(wanted));
        let kin: String = query_scalar(
            "WITH wanted AS MATERIALIZED (
                 SELECT value ->> 5 AS arrival, value ->> 0 AS moves, value ->> 1 AS details,
                     value ->> 2 AS source, unhex(value ->> 3, '-') AS id, value ->> 4 AS is_bare
                 FROM json_each(?1))
             SELECT json_group_array(json_array(arrival, entry, json(is_same), json(has_same_source),
                 (SELECT name FROM holdings WHERE shelf = ?2 AND holdings.entry = kin.entry)))
             FROM (
                 SELECT arrival, entry, 'true' AS is_same, 'false' AS has_same_source
                 FROM wanted CROSS JOIN prints USING (moves, details) WHERE shelf = ?2
                 UNION ALL
                 SELECT arrival, entry, 'true', 'false'
                 FROM wanted CROSS JOIN new_prints USING (moves, details) WHERE ?2 = 0
                 UNION ALL
                 SELECT arrival, entry, 'false', 'true'
                 FROM wanted CROSS JOIN holdings INDEXED BY holdings_by_source
                 ON shelf = ?2 AND holdings.source = wanted.source
                 UNION ALL
                 SELECT arrival, entries.key, 'false', 'false'
                 FROM wanted CROSS JOIN entries ON entries.id = wanted.id
                 WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM holdings WHERE shelf = ?2 AND entry = entries.key)
                 UNION ALL
                 SELECT arrival, entries.key, 'false', 'false'
                 FROM wanted CROSS JOIN entries ON is_bare AND entries.key IN (
                     SELECT entry FROM prints WHERE shelf = ?2 AND prints.moves = wanted.moves
                     UNION ALL
                     SELECT entry FROM new_prints WHERE ?2 = 0 AND new_prints.moves = wanted.moves
                     LIMIT ?3)) AS kin",
        )
        .bind(wanted)
        .bind(shelf)
        .bind(limits::COMPARED_GAMES)
        .fetch_one(self.sql())
        .await?;
        serde_json::from_str(&kin).map_err(damaged)
    }

    pub(in crate::archive) async fn bodies(
        &mut self,
        keys: &[EntryKey],
    ) -> Result<Vec<(EntryKey, Body)>, StoreError> {
        let rows = query_as(
            "SELECT key, head, tree FROM entries WHERE key IN (SELECT value FROM json_each(?))",
        );
        let rows = rows.bind(json(keys)).fetch_all(self.sql()).await?;
        Ok(rows.into_iter().map(|(key, head, tree)| (key, Body { head, tree })).collect())
    }

    pub(in crate::archive) async fn usage(&mut self, shelf: ShelfKey) -> Result<Usage, StoreError> {
        let usage = query_as(
            "SELECT count(*) AS games, coalesce(sum(bytes), 0) AS bytes FROM holdings
             WHERE shelf = ? AND bytes > 0",
        );
        Ok(usage.bind(shelf).fetch_one(self.sql()).await?)
    }
}

//! What live boards have besides their study.

use std::ops::RangeInclusive;

use sqlx::{SqliteExecutor, query, query_as, query_scalar};
use tengen_record::NodeId;
use tengen_room::{GameId, Token};

use super::{Database, Write};
use crate::archive::body::damaged;
use crate::archive::{EntryKey, LiveState};
use crate::store::StoreError;

impl Database {
    /// None for any other study.
    pub async fn live_state(&self, key: EntryKey) -> Result<Option<LiveState>, StoreError> {
        let row =
            query_as("SELECT generation, source, look, shown FROM live_boards WHERE entry = ?");
        let row: Option<(u32, String, String, Option<u32>)> =
            row.bind(key).fetch_optional(&self.readers).await?;
        let Some((generation, source, look, shown)) = row else { return Ok(None) };
        let [source, look] = [source, look].map(|text| Token::try_from(text).map_err(damaged));
        Ok(Some(LiveState { generation, source: source?, look: look?, shown: shown.map(NodeId) }))
    }

    pub async fn abandoned_live_boards(&self, since_ms: i64) -> Result<Vec<EntryKey>, StoreError> {
        abandoned(&self.readers, EntryKey(0)..=EntryKey(i64::MAX), since_ms).await
    }
}

impl Write {
    pub(in crate::archive) async fn make_live(
        &mut self,
        study: GameId,
        now_ms: i64,
    ) -> Result<(), StoreError> {
        let insert = query(
            "INSERT INTO live_boards (entry, hosted_at) SELECT key, ? FROM entries WHERE id = ?",
        );
        insert.bind(now_ms).bind(&study.0.as_bytes()[..]).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::archive) async fn set_live_state(
        &mut self,
        key: EntryKey,
        state: &LiveState,
        now_ms: i64,
    ) -> Result<(), StoreError> {
        query(
            "UPDATE live_boards SET generation = ?, source = ?, look = ?, shown = ?, hosted_at = ?
             WHERE entry = ?",
        )
        .bind(state.generation)
        .bind(state.source.as_str())
        .bind(state.look.as_str())
        .bind(state.shown.map(|node| node.0))
        .bind(now_ms)
        .bind(key)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    pub(in crate::archive) async fn set_study_seq(
        &mut self,
        key: EntryKey,
        seq: u32,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE studies SET seq = ? WHERE entry = ?");
        update.bind(seq).bind(key).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::archive) async fn is_abandoned_live_board(
        &mut self,
        key: EntryKey,
        since_ms: i64,
    ) -> Result<bool, StoreError> {
        Ok(!abandoned(self.sql(), key..=key, since_ms).await?.is_empty())
    }
}

async fn abandoned(
    from: impl SqliteExecutor<'_>,
    keys: RangeInclusive<EntryKey>,
    since_ms: i64,
) -> Result<Vec<EntryKey>, StoreError> {
    let abandoned = query_scalar(
        "SELECT entry FROM live_boards CROSS JOIN entries ON key = entry
         WHERE entry BETWEEN ?1 AND ?2 AND hosted_at < ?3 AND at < ?3 AND vetoes <> 0",
    );
    Ok(abandoned.bind(keys.start()).bind(keys.end()).bind(since_ms).fetch_all(from).await?)
}

//! Studies and their edits.

use sqlx::{query, query_as, query_scalar};
use tengen_room::{Editors, GameId};

use super::rows::game_id;
use super::{Database, Write};
use crate::archive::entry::NewHolding;
use crate::archive::{EntryKey, NewEntry};
use crate::secret::SecretHash;
use crate::store::StoreError;

impl Database {
    /// The last edit that the record holds, the last of all, and who may make more.
    pub async fn study_state(
        &self,
        key: EntryKey,
    ) -> Result<Option<(u32, u32, Editors)>, StoreError> {
        let state = query_as(
            "SELECT seq, coalesce((SELECT max(seq) FROM study_edits WHERE entry = ?1), seq), open_edit
             FROM studies WHERE entry = ?1",
        );
        let state: Option<(u32, u32, bool)> = state.bind(key).fetch_optional(&self.readers).await?;
        let editors = |is_open| if is_open { Editors::Anyone } else { Editors::Owners };
        Ok(state.map(|(folded, last, is_open)| (folded, last, editors(is_open))))
    }

    pub async fn unfolded_studies(&self) -> Result<Vec<EntryKey>, StoreError> {
        Ok(query_scalar("SELECT DISTINCT entry FROM study_edits").fetch_all(&self.readers).await?)
    }
}

impl Write {
    pub(in crate::archive) async fn own_study(
        &mut self,
        origin: EntryKey,
        device: SecretHash,
    ) -> Result<Option<GameId>, StoreError> {
        let id = query_scalar(
            "SELECT id FROM entries CROSS JOIN studies ON studies.entry = key
             CROSS JOIN holdings ON holdings.entry = key
             WHERE origin = ? AND NOT review AND shelf = (SELECT shelf FROM devices WHERE device = ?)
             ORDER BY key DESC",
        );
        let id: Option<Vec<u8>> =
            id.bind(origin).bind(&device.0[..]).fetch_optional(self.sql()).await?;
        id.as_deref().map(game_id).transpose()
    }

    pub(in crate::archive) async fn review_of(
        &mut self,
        game: EntryKey,
    ) -> Result<Option<(EntryKey, GameId)>, StoreError> {
        let review = query_as(
            "SELECT key, id FROM entries CROSS JOIN studies ON entry = key WHERE origin = ? AND review",
        );
        let review: Option<(EntryKey, Vec<u8>)> =
            review.bind(game).fetch_optional(self.sql()).await?;
        review.map(|(key, id)| Ok((key, game_id(&id)?))).transpose()
    }

    pub(in crate::archive) async fn add_study(
        &mut self,
        entry: NewEntry,
        is_review: bool,
    ) -> Result<GameId, StoreError> {
        let id = entry.id;
        let key = self.add(vec![entry]).await?[0];
        let insert = query("INSERT INTO studies (entry, review) VALUES (?, ?)");
        insert.bind(key).bind(is_review).execute(self.sql()).await?;
        Ok(id)
    }

    pub(in crate::archive) async fn holdings_of(
        &mut self,
        key: EntryKey,
    ) -> Result<Vec<NewHolding>, StoreError> {
        let held = query_as("SELECT shelf, voices FROM holdings WHERE entry = ?").bind(key);
        let held = held.fetch_all(self.sql()).await?;
        Ok(held.into_iter().map(|(shelf, voices)| NewHolding::new(shelf, voices)).collect())
    }

    /// Puts an entry on more shelves.
    pub(in crate::archive) async fn hold(
        &mut self,
        key: EntryKey,
        holdings: &[NewHolding],
    ) -> Result<(), StoreError> {
        self.unindex(&[key]).await?;
        for NewHolding { shelf, voices, .. } in holdings {
            let insert = query(
                "INSERT INTO holdings (shelf, entry, voices, bytes, moves_print, details_print)
                 SELECT ?, entry, ?, 0, moves_print, details_print FROM holdings WHERE entry = ?
                 LIMIT 1 ON CONFLICT DO NOTHING",
            );
            insert.bind(shelf).bind(voices).bind(key).execute(self.sql()).await?;
        }
        self.index(&[key]).await
    }

    pub(in crate::archive) async fn append_edit(
        &mut self,
        key: EntryKey,
        seq: u32,
        json: &str,
    ) -> Result<(), StoreError> {
        let insert = query("INSERT INTO study_edits (entry, seq, edit) VALUES (?, ?, ?)");
        insert.bind(key).bind(seq).bind(json).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::archive) async fn set_editors(
        &mut self,
        key: EntryKey,
        editors: Editors,
    ) -> Result<(), StoreError> {
        let update = query("UPDATE studies SET open_edit = ? WHERE entry = ?");
        update.bind(editors == Editors::Anyone).bind(key).execute(self.sql()).await?;
        Ok(())
    }

    pub(in crate::archive) async fn forget_edits(
        &mut self,
        key: EntryKey,
    ) -> Result<(), StoreError> {
        for statement in [
            "UPDATE studies SET seq = coalesce((SELECT max(seq) FROM study_edits WHERE entry = ?1), seq)
             WHERE entry = ?1",
            "DELETE FROM study_edits WHERE entry = ?",
        ] {
            query(statement).bind(key).execute(self.sql()).await?;
        }
        Ok(())
    }
}

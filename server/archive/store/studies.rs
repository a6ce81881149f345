//! Studies and their edits.

use sqlx::{SqliteExecutor, query, query_as, query_scalar};
use tengen_room::{Editors, GameId};

use super::rows::game_id;
use super::{Database, Write, json};
use crate::archive::entry::{NewHolding, Voices};
use crate::archive::memory::batch_len;
use crate::archive::{EntryKey, NewEntry};
use crate::secret::SecretHash;
use crate::store::StoreError;

impl Database {
    pub async fn own_study(
        &self,
        origin: EntryKey,
        device: SecretHash,
    ) -> Result<Option<GameId>, StoreError> {
        own_study(&self.readers, origin, device).await
    }

    pub async fn review_of(
        &self,
        game: EntryKey,
    ) -> Result<Option<(EntryKey, GameId)>, StoreError> {
        review_of(&self.readers, game).await
    }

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
        own_study(self.sql(), origin, device).await
    }

    pub(in crate::archive) async fn review_of(
        &mut self,
        game: EntryKey,
    ) -> Result<Option<(EntryKey, GameId)>, StoreError> {
        review_of(self.sql(), game).await
    }

    pub(in crate::archive) async fn add_study(
        &mut self,
        mut entry: NewEntry,
        is_review: bool,
    ) -> Result<GameId, StoreError> {
        let descent = query_as(
            "SELECT game, game IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM entries WHERE key = game AND vetoes = 0)
             FROM (SELECT coalesce((SELECT key FROM entries WHERE key = ?1 AND kind = 'played'),
                                   (SELECT game FROM studies WHERE entry = ?1)) AS game)",
        );
        let (game, awaits_game): (Option<EntryKey>, bool) =
            descent.bind(entry.origin).fetch_one(self.sql()).await?;
        if awaits_game {
            entry.vetoes = entry.vetoes | Voices::GAME;
        }
        let id = entry.id;
        let key = self.add(vec![entry]).await?[0];
        let insert = query("INSERT INTO studies (entry, review, game) VALUES (?, ?, ?)");
        insert.bind(key).bind(is_review).bind(game).execute(self.sql()).await?;
        if is_review {
            // Its holders may not have asked for it, so it takes nothing of their quota.
            let free = query("UPDATE holdings SET bytes = 0 WHERE entry = ?");
            free.bind(key).execute(self.sql()).await?;
        }
        Ok(id)
    }

    /// Brings the studies that descend from these entries in step with whether those are public.
    pub(super) async fn follow_games(&mut self, games: &[EntryKey]) -> Result<(), StoreError> {
        let behind = query_as(
            "SELECT study.key, octet_length(study.terms)
             FROM studies CROSS JOIN entries AS study ON study.key = entry
             WHERE game IN (SELECT value FROM json_each(?)) AND ((study.vetoes & ?) = 0)
                 <> EXISTS (SELECT 1 FROM entries WHERE key = game AND vetoes = 0)",
        );
        let mut behind: Vec<(EntryKey, u32)> =
            behind.bind(json(games)).bind(Voices::GAME).fetch_all(self.sql()).await?;
        while !behind.is_empty() {
            let batch = batch_len(behind.iter().map(|study| study.1));
            let keys = Vec::from_iter(behind.drain(..batch).map(|study| study.0));
            self.unindex(&keys).await?;
            let turn_over = query(
                "UPDATE entries SET vetoes = iif(vetoes & ?1, vetoes & ~?1, vetoes | ?1)
                 WHERE key IN (SELECT value FROM json_each(?2))",
            );
            turn_over.bind(Voices::GAME).bind(json(&keys)).execute(self.sql()).await?;
            self.index(&keys).await?;
        }
        Ok(())
    }

    pub(in crate::archive) async fn holdings_of(
        &mut self,
        key: EntryKey,
    ) -> Result<Vec<NewHolding>, StoreError> {
        let held = query_as("SELECT shelf, voices, name FROM holdings WHERE entry = ?").bind(key);
        let held = held.fetch_all(self.sql()).await?;
        let holding = |(shelf, voices, name)| NewHolding { name, ..NewHolding::new(shelf, voices) };
        Ok(held.into_iter().map(holding).collect())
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

async fn own_study(
    from: impl SqliteExecutor<'_>,
    origin: EntryKey,
    device: SecretHash,
) -> Result<Option<GameId>, StoreError> {
    let id = query_scalar(
        "SELECT id FROM entries CROSS JOIN studies ON studies.entry = key
         CROSS JOIN holdings ON holdings.entry = key
         WHERE origin = ? AND NOT review AND shelf = (SELECT shelf FROM devices WHERE device = ?)
         ORDER BY key DESC",
    );
    let id: Option<Vec<u8>> = id.bind(origin).bind(&device.0[..]).fetch_optional(from).await?;
    id.as_deref().map(game_id).transpose()
}

async fn review_of(
    from: impl SqliteExecutor<'_>,
    game: EntryKey,
) -> Result<Option<(EntryKey, GameId)>, StoreError> {
    let review = query_as(
        "SELECT key, id FROM entries CROSS JOIN studies ON entry = key WHERE origin = ? AND review",
    );
    let review: Option<(EntryKey, Vec<u8>)> = review.bind(game).fetch_optional(from).await?;
    review.map(|(key, id)| Ok((key, game_id(&id)?))).transpose()
}

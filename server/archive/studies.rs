//! Making studies, and keeping their edits.

use std::sync::Arc;

use tengen_record::formats::gomoku_board::{ID, UPDATED_AT};
use tengen_room::{Code, Editors, GameId, Refusal, Study};

use super::entry::{NewHolding, ShelfKey, Voices};
use super::memory::Turn;
use super::{Archive, EntryKey, EntryKind, Found, LiveState, NewEntry, Prepared};
use crate::background::off_thread;
use crate::rate_limits::Allowance;
use crate::secret::{SecretHash, new_game_id};
use crate::store::StoreError;
use crate::{clock, limits};

/// A study that was asked for.
pub struct Opened {
    pub study: GameId,
    pub is_new: bool,
}

pub struct StoredStudy {
    pub study: Study,
    pub seq: u32,
    pub editors: Editors,
    /// Whether its record holds every edit.
    pub is_folded: bool,
    pub live: Option<LiveState>,
}

impl Archive {
    /// A device's one study of a game, or a fresh copy of a study. A new one is charged to the quota
    /// and to `allowance`, if there is one.
    pub async fn own_study(
        &self,
        origin: &Found,
        device: SecretHash,
        allowance: Option<Allowance>,
    ) -> Result<Opened, Refusal> {
        let is_of_game = origin.card.kind != EntryKind::Study;
        if is_of_game && let Some(study) = self.0.database.own_study(origin.key, device).await? {
            return Ok(Opened { study, is_new: false });
        }
        allowance.as_ref().map_or(Ok(()), Allowance::spend_new_study)?;
        let (prepared, _turn) = self.copy(origin).await?;
        let mut write = self.write().await?;
        // Another tab may have made it meanwhile.
        if is_of_game && let Some(study) = write.own_study(origin.key, device).await? {
            return Ok(Opened { study, is_new: false });
        }
        let shelf = write.shelf_for(device).await?;
        if let Some(allowance) = allowance {
            write.usage(shelf).await?.admit_study(prepared.body.bytes(), &allowance)?;
        }
        let name = origin.card.mine.as_ref().and_then(|mine| mine.name.clone());
        let holder = NewHolding { name, ..NewHolding::new(shelf, Voices::OWNER) };
        let entry = new_study(prepared, Some(origin), Voices::OWNER, vec![holder]);
        let study = write.add_study(entry, false).await?;
        write.commit().await?;
        Ok(Opened { study, is_new: true })
    }

    /// The study of a played game that all who hold the game own. It is public only while the
    /// game is, and both players want that.
    pub async fn review(
        &self,
        game: &Found,
        device: Option<SecretHash>,
    ) -> Result<Opened, Refusal> {
        if game.card.kind != EntryKind::Played {
            return Err(Refusal::new(Code::UnknownGame, "Only a game played here has a review."));
        }
        let is_party = game.holder.is_some() || game.voices != Voices::NONE;
        let device = device.filter(|_| is_party);
        if let Some((key, study)) = self.0.database.review_of(game.key).await? {
            if let Some(device) = device {
                self.hold_review(key, device, game.voices).await?;
            }
            return Ok(Opened { study, is_new: false });
        }
        // It goes among the players' games, where a passer-by must not put things for ever.
        if !is_party && clock::now_ms() - game.card.at > limits::REVIEW_BY_ANYONE_MS {
            return Err(Refusal::new(Code::NotHolder, "Only a player can open this review."));
        }
        let (prepared, _turn) = self.copy(game).await?;
        let mut write = self.write().await?;
        let mut caller = Vec::new();
        if let Some(device) = device {
            caller.push(NewHolding::new(write.shelf_for(device).await?, game.voices));
        }
        let opened = match write.review_of(game.key).await? {
            Some((key, study)) => {
                write.hold(key, &caller).await?;
                Opened { study, is_new: false }
            }
            None => {
                let mut holders = write.holdings_of(game.key).await?;
                // What a script played is kept by the host, but a review need only have some keeper.
                holders.retain(|holding| holding.shelf != ShelfKey::HOST);
                holders.append(&mut caller);
                if holders.is_empty() {
                    holders.push(NewHolding::new(ShelfKey::HOST, Voices::NONE));
                }
                let everyone = Voices::all(game.card.game.side_count());
                let entry = new_study(prepared, Some(game), everyone, holders);
                Opened { study: write.add_study(entry, true).await?, is_new: true }
            }
        };
        write.commit().await?;
        Ok(opened)
    }

    /// Only a study's own task may call this and what follows. None if the study has gone.
    pub async fn load_study(&self, key: EntryKey) -> Result<Option<StoredStudy>, StoreError> {
        let turn = self.turn_to_read(&[key]).await?;
        let state = self.0.database.study_state(key).await?;
        let stored = self.0.database.records(&[key], None).await?.pop();
        let Some(((folded, seq, editors), stored)) = state.zip(stored) else { return Ok(None) };
        let live = self.0.database.live_state(key).await?;
        let study = off_thread(move || (stored.read_as_study(), turn).0).await??;
        Ok(Some(StoredStudy { study, seq, editors, is_folded: folded == seq, live }))
    }

    pub async fn append_edit(&self, key: EntryKey, seq: u32, json: &str) -> Result<(), StoreError> {
        let mut write = self.write().await?;
        write.append_edit(key, seq, json).await?;
        write.commit().await
    }

    pub async fn set_editors(&self, key: EntryKey, editors: Editors) -> Result<(), StoreError> {
        let mut write = self.write().await?;
        write.set_editors(key, editors).await?;
        write.commit().await
    }

    /// Replaces the record and all of its edits with the study that they come to.
    pub async fn fold_study(&self, key: EntryKey, study: Arc<Study>) -> Result<(), StoreError> {
        let prepared = off_thread(move || Prepared::study(study.record())).await?;
        let mut write = self.write().await?;
        write.replace(key, prepared).await?;
        write.forget_edits(key).await?;
        write.commit().await
    }

    pub async fn unfolded_studies(&self) -> Result<Vec<EntryKey>, StoreError> {
        self.0.database.unfolded_studies().await
    }

    async fn copy(&self, origin: &Found) -> Result<(Prepared, Turn), Refusal> {
        self.require_space()?;
        let is_of_game = origin.card.kind != EntryKind::Study;
        self.read(origin.key, None, move |mut record| {
            if is_of_game {
                record.pin_played_line();
            }
            // To Gomoku Board, and to an import, a study is another game and no save of its origin.
            record.info.extra.retain(|key, _| key != ID && key != UPDATED_AT);
            Prepared::study(&record)
        })
        .await
    }

    /// Writes only if the device does not hold it yet.
    async fn hold_review(
        &self,
        key: EntryKey,
        device: SecretHash,
        voices: Voices,
    ) -> Result<(), StoreError> {
        if self.holds(key, device).await? == Some(true) {
            return Ok(());
        }
        let mut write = self.write().await?;
        let holder = NewHolding::new(write.shelf_for(device).await?, voices);
        write.hold(key, &[holder]).await?;
        write.commit().await
    }
}

/// A study opens for anyone with its link.
pub(super) fn new_study(
    prepared: Prepared,
    origin: Option<&Found>,
    vetoes: Voices,
    holdings: Vec<NewHolding>,
) -> NewEntry {
    let (id, kind, origin) = (new_game_id(), EntryKind::Study, origin.map(|it| it.key));
    NewEntry { id, kind, prepared, vetoes, by_link: true, played_in: None, origin, holdings }
}

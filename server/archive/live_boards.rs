//! Making live boards, and keeping what they have besides their study.

use std::sync::Arc;

use tengen_record::{GameKind, NodeId, Record};
use tengen_room::{GameId, Refusal, Study, Token};
use tengen_rules::{GOMOKU_GRID_SIZE, GridSetup};

use super::entry::{NewHolding, Voices};
use super::quota::Usage;
use super::studies::new_study;
use super::{Archive, EntryKey, Prepared};
use crate::background::off_thread;
use crate::clock;
use crate::rate_limits::Allowance;
use crate::secret::SecretHash;
use crate::store::StoreError;

/// What is stored of a live board besides its study.
#[derive(Clone)]
pub struct LiveState {
    pub generation: u32,
    pub source: Token,
    pub look: Token,
    pub shown: Option<NodeId>,
}

/// The record that takes the place of a live board's.
pub struct NewRecord {
    pub study: Arc<Study>,
    pub seq: u32,
    pub owner: SecretHash,
    pub allowance: Option<Allowance>,
}

impl Archive {
    /// An empty one, which is charged as a new study is.
    pub async fn new_live_board(
        &self,
        device: SecretHash,
        allowance: Option<Allowance>,
    ) -> Result<GameId, Refusal> {
        self.require_space()?;
        allowance.as_ref().map_or(Ok(()), Allowance::spend_new_study)?;
        let empty = Record::new(GameKind::free(GridSetup::plain(GOMOKU_GRID_SIZE)));
        let prepared = Prepared::study(&empty);
        let mut write = self.write().await?;
        let shelf = write.shelf_for(device).await?;
        if let Some(allowance) = allowance {
            write.usage(shelf).await?.admit_study(prepared.body.bytes(), &allowance)?;
        }
        let holders = vec![NewHolding::new(shelf, Voices::OWNER)];
        let id = write.add_study(new_study(prepared, None, Voices::OWNER, holders), false).await?;
        write.make_live(id, clock::now_ms()).await?;
        write.commit().await?;
        Ok(id)
    }

    /// Only a study's own task may call this and what follows. The old record and its edits go.
    pub async fn replace_live_record(
        &self,
        key: EntryKey,
        NewRecord { study, seq, owner, allowance }: NewRecord,
        state: &LiveState,
    ) -> Result<(), Refusal> {
        self.require_space()?;
        let prepared = off_thread(move || Prepared::study(study.record())).await?;
        let bytes = prepared.body.bytes();
        let mut write = self.write().await?;
        let shelf = write.shelf_for(owner).await?;
        let before = write.usage(shelf).await?;
        write.replace(key, prepared).await?;
        if let Some(allowance) = allowance {
            let after = write.usage(shelf).await?;
            if after.bytes > before.bytes {
                after.require_room(Usage::default())?;
            }
            allowance.spend_storage(bytes)?;
        }
        write.detach_studies(key).await?;
        write.forget_edits(key).await?;
        write.set_study_seq(key, seq).await?;
        write.set_live_state(key, state, clock::now_ms()).await?;
        Ok(write.commit().await?)
    }

    /// Also notes that its host has been there.
    pub async fn set_live_state(&self, key: EntryKey, state: &LiveState) -> Result<(), StoreError> {
        let mut write = self.write().await?;
        write.set_live_state(key, state, clock::now_ms()).await?;
        write.commit().await
    }

    /// Those that have been neither hosted nor edited since a time, and are not published.
    pub async fn abandoned_live_boards(&self, since_ms: i64) -> Result<Vec<EntryKey>, StoreError> {
        self.0.database.abandoned_live_boards(since_ms).await
    }

    /// Says whether it was still abandoned.
    pub async fn remove_abandoned_live_board(
        &self,
        key: EntryKey,
        since_ms: i64,
    ) -> Result<bool, StoreError> {
        let mut write = self.write().await?;
        let is_abandoned = write.is_abandoned_live_board(key, since_ms).await?;
        if is_abandoned {
            write.remove(&[key]).await?;
        }
        write.commit().await.map(|()| is_abandoned)
    }
}

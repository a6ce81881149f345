//! What makes a study a live board: its host's look and place, and the replacing of its record.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;
use tengen_record::NodeId;
use tengen_room::{
    Advice, Audience, Code, LiveBoard, Refusal, Role, Study, StudyMessage, StudyRequest, Token,
};
use tengen_rules::Point;
use tokio::task::block_in_place;
use tokio::time::Instant;
use ts_rs::TS;

use super::votes::Votes;
use super::{OpenStudy, Visitor};
use crate::archive::{LiveState, NewRecord};
use crate::limits;
use crate::rate_limits::Allowance;
use crate::secret::SecretHash;

pub struct Stage {
    stored: LiveState,
    pub(super) votes: Option<Votes>,
    /// Never stored: the host sends it again.
    advice: Option<Advice>,
    /// When to store the node shown, and that the host has been here.
    store_due: Option<Instant>,
}

/// Another record for a live board.
pub struct Replacement {
    pub study: Study,
    pub source: Token,
    pub shown: Option<NodeId>,
    /// The last update that its sender knows of, if they would not overwrite a later one.
    pub seq: Option<u32>,
    pub owner: SecretHash,
    pub allowance: Option<Allowance>,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct Replaced {
    generation: u32,
    seq: u32,
}

impl Stage {
    pub fn new(stored: LiveState) -> Stage {
        Stage { stored, votes: None, advice: None, store_due: None }
    }

    pub fn due(&self) -> Option<Instant> {
        self.store_due.into_iter().chain(self.votes.as_ref().and_then(|it| it.tally_due)).min()
    }

    pub fn describe(&self, vote: Option<Point>) -> LiveBoard {
        let LiveState { generation, source, look, .. } = self.stored.clone();
        let tally = self.votes.as_ref().map(|votes| votes.poll.tally());
        LiveBoard { generation, source, look, tally, vote, advice: self.advice.clone() }
    }
}

impl OpenStudy {
    pub(super) fn stage(&mut self) -> Result<&mut Stage, Refusal> {
        let not_live = || Refusal::new(Code::NotLive, "That is a study, and not a live board.");
        self.stage.as_mut().ok_or_else(not_live)
    }

    pub(super) fn generation(&self) -> Option<u32> {
        self.stage.as_ref().map(|stage| stage.stored.generation)
    }

    /// A node or a point means something only in the record that its sender had.
    pub(super) fn require_generation(
        &self,
        named: Option<u32>,
        request: &StudyRequest,
    ) -> Result<(), Refusal> {
        use StudyRequest::{Advise, Edit, OpenVote, Show, Vote};
        let is_of_record = matches!(
            request,
            Edit(_) | Advise { .. } | Show { .. } | OpenVote { .. } | Vote { .. }
        );
        if is_of_record && named.zip(self.generation()).is_some_and(|(named, own)| named != own) {
            return Err(Refusal::new(Code::Stale, "The board has another record by now."));
        }
        Ok(())
    }

    pub(super) fn audience(&self) -> Option<Audience> {
        let count = |role| self.visitors.values().filter(|visitor| visitor.role == role).count();
        let audience =
            || Audience { host: count(Some(Role::Host)) > 0, viewers: count(None) as u32 };
        self.stage.is_some().then(audience)
    }

    /// For a visitor who comes or goes. A host keeps the board from being swept away.
    pub(super) fn note_hosting(&mut self, visitor: &Visitor) {
        if visitor.role == Some(Role::Host) {
            self.store_stage_soon();
        }
    }

    pub(super) fn store_stage_soon(&mut self) {
        if let Some(stage) = &mut self.stage {
            stage.store_due.get_or_insert_with(|| Instant::now() + limits::SHOWN_STORE_DELAY);
        }
    }

    /// Does what has come due.
    pub(super) async fn tend_stage(&mut self, now: Instant) {
        self.send_due_tally(now);
        let Some(stage) = &mut self.stage else { return };
        if stage.store_due.take_if(|due| *due <= now || self.closing).is_some() {
            stage.stored.shown = self.shown;
            if let Err(error) = self.archive.set_live_state(self.key, &stage.stored).await {
                tracing::error!(%error, "the move that a live board shows could not be stored");
            }
        }
    }

    pub(super) async fn set_look(&mut self, look: Token) -> Result<(), Refusal> {
        let before = &self.stage()?.stored;
        if before.look == look {
            return Ok(());
        }
        let state = LiveState { look: look.clone(), ..before.clone() };
        self.archive.set_live_state(self.key, &state).await?;
        self.stage()?.stored = state;
        self.broadcast(None, &StudyMessage::Look { look });
        Ok(())
    }

    pub(super) fn advise(&mut self, advice: Option<Advice>) -> Result<(), Refusal> {
        self.stage()?;
        advice.iter().try_for_each(|advice| advice.check(&self.study))?;
        self.set_advice(advice);
        Ok(())
    }

    /// Or it would stay on the overlay with nobody to turn it off.
    pub(super) fn drop_advice_without_host(&mut self) {
        if self.audience().is_some_and(|audience| !audience.host) {
            self.set_advice(None);
        }
    }

    fn set_advice(&mut self, advice: Option<Advice>) {
        if let Some(stage) = self.stage.as_mut().filter(|stage| stage.advice != advice) {
            stage.advice.clone_from(&advice);
            self.broadcast(None, &StudyMessage::Advice { advice });
        }
    }

    pub(super) async fn replace(&mut self, new: Replacement) -> Result<Replaced, Refusal> {
        let Replacement { study, source, shown, seq, owner, allowance } = new;
        let before = self.stage()?.stored.clone();
        if !self.still_owns(Some(owner)).await? {
            return Err(Replacement::not_owner());
        }
        if seq.is_some_and(|seq| seq != self.seq) {
            return Err(Refusal::new(Code::Stale, "The board has been edited since that `seq`."));
        }
        let (study, seq, generation) = (Arc::new(study), self.seq + 1, before.generation + 1);
        let shown = shown.filter(|&node| study.record().tree.contains(node));
        let state = LiveState { generation, source, shown, ..before };
        self.memory.grow_to(block_in_place(|| study.weight()))?;
        let record = NewRecord { study: study.clone(), seq, owner, allowance };
        let stored = self.archive.replace_live_record(self.key, record, &state).await;
        block_in_place(|| {
            if stored.is_ok() {
                self.study = study;
            }
            self.memory.shrink_to(self.study.weight());
        });
        stored?;
        (self.seq, self.shown, self.fold_due) = (seq, shown, None);
        self.stage = Some(Stage::new(state));
        self.welcome_all().await;
        Ok(Replaced { generation, seq })
    }
}

impl Replacement {
    pub fn not_owner() -> Refusal {
        Refusal::new(Code::NotHolder, "Only a live board's owner can replace its record.")
    }
}

//! A live board's vote. It is never stored: after a restart the pages open it and cast it again.

use tengen_record::NodeId;
use tengen_room::{Code, Poll, Refusal, StudyMessage};
use tengen_rules::Point;
use tokio::task::block_in_place;
use tokio::time::Instant;

use super::{OpenStudy, Visitor};
use crate::secret::SecretHash;
use crate::socket::{Encoded, SocketId};
use crate::{limits, rate_limits};

pub struct Votes {
    pub poll: Poll<SecretHash, rate_limits::Visitor>,
    /// Set while there are ballots that the last tally lacks.
    pub tally_due: Option<Instant>,
}

impl OpenStudy {
    pub(super) fn open_vote(
        &mut self,
        socket: SocketId,
        node: NodeId,
        round: u32,
    ) -> Result<(), Refusal> {
        let open = self.stage()?.votes.as_ref();
        if open.is_some_and(|Votes { poll, .. }| (poll.node(), poll.round()) == (node, round)) {
            return Ok(());
        }
        let poll = block_in_place(|| Poll::open(&self.study, node, round))?;
        let tally = Some(poll.tally());
        self.stage()?.votes = Some(Votes { poll, tally_due: None });
        if self.shown != Some(node) {
            self.show(socket, node)?;
        }
        self.broadcast(None, &StudyMessage::Tally { tally });
        Ok(())
    }

    pub(super) fn close_vote(&mut self) {
        if self.stage.as_mut().and_then(|stage| stage.votes.take()).is_some() {
            self.broadcast(None, &StudyMessage::Tally { tally: None });
        }
    }

    /// A vote lasts as long as its position is the one shown.
    pub(super) fn close_vote_if_moved(&mut self) {
        let shown = self.shown.filter(|&node| self.study.record().tree.contains(node));
        if self.votes().is_some_and(|votes| Some(votes.poll.node()) != shown) {
            self.close_vote();
        }
    }

    pub(super) fn vote(&mut self, socket: SocketId, round: u32, at: Point) -> Result<(), Refusal> {
        let Some(Visitor { device, allowance, .. }) = self.visitors.get(&socket) else {
            return Ok(());
        };
        let nameless = || Refusal::new(Code::BadDevice, "A vote needs a `device` in the hello.");
        let voter = device.ok_or_else(nameless)?;
        let crowd = allowance.as_ref().map(|it| (it.visitor(), self.limits.people_per_address));
        let votes = self.stage()?.votes.as_mut().filter(|votes| votes.poll.round() == round);
        let votes = votes.ok_or_else(|| Refusal::new(Code::NoVote, "That vote is not open."))?;
        if votes.poll.cast(voter, crowd, at)? {
            votes.tally_due.get_or_insert_with(|| Instant::now() + limits::TALLY_DELAY);
            let voted = Encoded::new(&StudyMessage::Voted { round, at });
            self.visitors.retain(|_, to| to.device != Some(voter) || to.outbox.offer(&voted));
        }
        Ok(())
    }

    pub(super) fn ballot_of(&self, visitor: &Visitor) -> Option<Point> {
        self.votes()?.poll.ballot_of(&visitor.device?)
    }

    pub(super) fn send_due_tally(&mut self, now: Instant) {
        if let Some(votes) = self.stage.as_mut().and_then(|stage| stage.votes.as_mut())
            && votes.tally_due.take_if(|due| *due <= now).is_some()
        {
            let tally = Some(votes.poll.tally());
            self.broadcast(None, &StudyMessage::Tally { tally });
        }
    }

    fn votes(&self) -> Option<&Votes> {
        self.stage.as_ref()?.votes.as_ref()
    }
}

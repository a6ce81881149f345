//! An audience's vote on the next move.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use serde::Serialize;
use tengen_record::NodeId;
use tengen_rules::{Illegal, Point};
use ts_rs::TS;

use super::Study;
use crate::{Code, Refusal};

/// The points that a tally names. It goes to every viewer, and more would only clutter the board.
pub const TALLY_POINTS: usize = 32;
/// Bounds a poll's memory, however many voters come and go.
const MAX_VOTERS: usize = 100_000;

/// One vote on one position. Each `Voter` has one ballot, and each `Crowd` only so many voters.
#[derive(Clone, Debug)]
pub struct Poll<Voter, Crowd> {
    round: u32,
    node: NodeId,
    /// By point, why it cannot be played. Judged once, so that a ballot costs no walk of the line.
    objections: Vec<Option<Illegal>>,
    ballots: HashMap<Voter, Point>,
    counts: BTreeMap<Point, u32>,
    crowds: HashMap<Crowd, u32>,
}

/// How a vote stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "VoteTally"))]
#[ts(rename = "VoteTally")]
pub struct Tally {
    /// The host's name for this vote.
    pub round: u32,
    /// The move after which the winner would be played.
    pub node: NodeId,
    pub voters: u32,
    /// The leading points with their votes: most first, and then by rising point.
    pub points: Vec<(Point, u32)>,
}

impl<Voter: Eq + Hash, Crowd: Eq + Hash> Poll<Voter, Crowd> {
    /// Refuses a position in which no stone can be played.
    pub fn open(study: &Study, node: NodeId, round: u32) -> Result<Self, Refusal> {
        study.require_node(node)?;
        let objections = study.record.referee_at(node).objections();
        if objections.iter().all(Option::is_some) {
            return Err(Refusal::new(Code::GameOver, "No stone can be played there."));
        }
        let (ballots, counts, crowds) = Default::default();
        Ok(Poll { round, node, objections, ballots, counts, crowds })
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn ballot_of(&self, voter: &Voter) -> Option<Point> {
        self.ballots.get(voter).copied()
    }

    /// Casts or changes a ballot, and says whether the tally changed. A new voter counts towards
    /// `crowd`, which is given with the most voters that it may have.
    pub fn cast(
        &mut self,
        voter: Voter,
        crowd: Option<(Crowd, u32)>,
        at: Point,
    ) -> Result<bool, Refusal> {
        if let Some(objection) = self.objections.get(at.index()).unwrap_or(&Some(Illegal::OffBoard))
        {
            return Err((*objection).into());
        }
        match self.ballot_of(&voter) {
            Some(before) if before == at => return Ok(false),
            Some(before) => *self.counts.entry(before).or_default() -= 1,
            None => self.admit(crowd)?,
        }
        self.ballots.insert(voter, at);
        *self.counts.entry(at).or_default() += 1;
        Ok(true)
    }

    pub fn tally(&self) -> Tally {
        let counted = self.counts.iter().filter(|(_, votes)| **votes > 0);
        let mut points = Vec::from_iter(counted.map(|(&at, &votes)| (at, votes)));
        points.sort_by_key(|&(_, votes)| Reverse(votes));
        points.truncate(TALLY_POINTS);
        Tally { round: self.round, node: self.node, voters: self.ballots.len() as u32, points }
    }

    fn admit(&mut self, crowd: Option<(Crowd, u32)>) -> Result<(), Refusal> {
        let refuse = |message| Err(Refusal::new(Code::TooManyVotes, message));
        if self.ballots.len() >= MAX_VOTERS {
            return refuse(format!("A vote can have {MAX_VOTERS} voters."));
        }
        let Some((crowd, most)) = crowd else { return Ok(()) };
        let voters = self.crowds.entry(crowd).or_default();
        if *voters >= most {
            return refuse(format!("A vote can have {most} voters from one address."));
        }
        *voters += 1;
        Ok(())
    }
}

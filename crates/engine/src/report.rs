use serde::{Deserialize, Serialize};
use tengen_rules::{Action, Point, Side};
use ts_rs::TS;

/// Asked many times a millisecond whether the engine should hand control back.
pub type Pause<'a> = &'a (dyn Fn() -> bool + Sync);

/// Why a stretch of work has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EngineProgress")]
pub enum Progress {
    /// The caller asked. More work goes on from there.
    Paused,
    /// There is a better report, and more to do.
    Deeper,
    /// More work would change nothing.
    Finished,
}

/// What the engine has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "EngineReport")]
pub struct Report {
    /// The side to act, whose view the scores take.
    pub side: Side,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// The rest of the side's turn, at the strength and in the style asked for. It is empty only
    /// for a share that has no move.
    pub choice: Vec<Deed>,
    pub depth: u8,
    #[ts(type = "number")]
    pub nodes: u64,
}

/// One way to go on, and what it leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "EngineCandidate")]
pub struct Candidate {
    /// The rest of the side's turn.
    pub turn: Vec<Deed>,
    pub score: Score,
    /// The share of a win that the side can expect, from 0 to 1.
    pub odds: f32,
    pub depth: u8,
    /// The turn and the play expected after it, without any Done.
    pub line: Vec<Play>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "EngineScore")]
pub enum Score {
    /// Five in a row has no unit: 100 is about 62% odds. In Go, the lead in points.
    Estimate { value: f32 },
    /// The side makes five with its stone of this number, counting the next as 1.
    Win { moves: u8 },
    /// The opponent does.
    Loss { moves: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "EnginePlay")]
pub struct Play {
    /// For a stone, its colour.
    pub side: Side,
    pub deed: Deed,
}

/// An [`Action`] that the engine may take, in the JSON of the socket's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "EngineDeed")]
pub enum Deed {
    Place { at: Point },
    Remove { pair: [Point; 2] },
    Done,
    Pass,
    Choose { colour: Side },
    Delegate { at: Point },
}

/// Why there is nothing to think about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EngineUnable")]
pub enum Unable {
    #[error("Nobody is to move.")]
    NobodyToMove,
    #[error("No free point is that far away.")]
    NoPointSoFar,
    #[error("That is only for the games of five in a row.")]
    NotFiveInARow,
}

impl Report {
    /// Joins the reports of the shares of one request, and keeps so many candidates.
    pub fn merge(shares: Vec<Report>, candidates: usize) -> Option<Report> {
        let nodes = shares.iter().map(|share| share.nodes).sum();
        let mut shares = Vec::from_iter(shares.into_iter().filter(|it| !it.choice.is_empty()));
        let best = |share: &Report| share.candidates.first().map_or(f32::MIN, Candidate::rank);
        shares.sort_by(|a, b| best(b).total_cmp(&best(a)));
        let mut shares = shares.into_iter();
        let mut whole = Report { nodes, ..shares.next()? };
        whole.candidates.extend(shares.flat_map(|share| share.candidates));
        whole.candidates.sort_by(|a, b| b.rank().total_cmp(&a.rank()));
        whole.candidates.truncate(candidates.max(1));
        Some(whole)
    }
}

impl Candidate {
    /// The point of the turn's stone, if it has one.
    pub fn point(&self) -> Option<Point> {
        self.turn.iter().find_map(|deed| deed.point())
    }

    fn rank(&self) -> f32 {
        const DECIDED: f32 = 1e6;
        match self.score {
            Score::Estimate { value } => value,
            Score::Win { moves } => DECIDED - f32::from(moves),
            Score::Loss { moves } => f32::from(moves) - DECIDED,
        }
    }
}

impl Deed {
    /// Where it puts a stone.
    pub fn point(self) -> Option<Point> {
        match self {
            Deed::Place { at } | Deed::Delegate { at } => Some(at),
            _ => None,
        }
    }
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Action {
        match deed {
            Deed::Place { at } => Action::Place(at),
            Deed::Remove { pair } => Action::Remove(pair),
            Deed::Done => Action::Done,
            Deed::Pass => Action::Pass,
            Deed::Choose { colour } => Action::Choose(colour),
            Deed::Delegate { at } => Action::Delegate(at),
        }
    }
}

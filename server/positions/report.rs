//! The answer to a search by position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use tengen_record::{Change, Fingerprint};
use tengen_rules::{Point, Side};
use ts_rs::TS;

use super::index::Totals;
use super::posting::Ending;
use crate::archive::GameCard;

#[derive(Serialize, TS, JsonSchema)]
pub struct PositionReport {
    /// Of all games that reached the position, each counted once.
    pub tally: Tally,
    /// The most played first.
    pub moves: Vec<NextMove>,
    /// Newest first.
    pub games: Vec<PositionGame>,
    /// The `cursor` of the next page, if there is one.
    pub next: Option<String>,
    /// How many of each game's moves were searched.
    pub depth: u32,
    /// Whether the archive has changes that the index has yet to take in.
    pub behind: bool,
    /// Whether there were more games to read through than were read.
    pub partial: bool,
}

/// Some games, and the results of those that have one.
#[derive(Clone, Default, Serialize, TS, JsonSchema)]
pub struct Tally {
    games: u32,
    /// For each side.
    wins: [u32; 2],
    ties: u32,
}

/// What was played from a position, as it lies on the asker's board.
#[derive(Serialize, TS, JsonSchema)]
pub struct NextMove {
    #[serde(rename = "type")]
    kind: NextKind,
    side: Side,
    /// Where the stone went, or the stones that were removed.
    points: Vec<Point>,
    /// The `points` of the moves that the position's symmetry makes the same. All are counted here.
    alike: Vec<Vec<Point>>,
    tally: Tally,
}

#[derive(Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum NextKind {
    Place,
    Remove,
}

#[derive(Serialize, TS, JsonSchema)]
pub struct PositionGame {
    #[serde(flatten)]
    pub card: GameCard,
    /// The stones and passes after which it first stood in the position.
    #[serde(rename = "move")]
    pub reached: u32,
}

impl Tally {
    /// The tally of all games, and of each next move.
    pub(super) fn with_moves(totals: &Totals, position: &Fingerprint) -> (Tally, Vec<NextMove>) {
        let mut all = Tally::default();
        let mut by_move = BTreeMap::<Change, Tally>::new();
        for (&(_, next, ending), &games) in totals {
            all.count(ending, games as u32);
            if let Some(next) = next {
                by_move.entry(next).or_default().count(ending, games as u32);
            }
        }
        let restore = |(next, tally)| NextMove::new(&position.restore(next), tally);
        let mut moves: Vec<_> = by_move.into_iter().filter_map(restore).collect();
        moves.sort_by_key(|next| (Reverse(next.tally.games), next.points.clone()));
        (all, moves)
    }

    fn count(&mut self, ending: Ending, games: u32) {
        self.games += games;
        match ending {
            Ending::Won(side) => self.wins[side.index()] += games,
            Ending::Tie => self.ties += games,
            Ending::Unknown => {}
        }
    }
}

impl NextMove {
    fn new(equivalent: &[Change], tally: Tally) -> Option<NextMove> {
        let points = |change: &Change| match *change {
            Change::Remove(_, [first, second]) if first != second => vec![first, second],
            Change::Place(_, at) | Change::Remove(_, [at, _]) => vec![at],
        };
        let (first, alike) = equivalent.split_first()?;
        let (kind, side) = match *first {
            Change::Place(side, _) => (NextKind::Place, side),
            Change::Remove(side, _) => (NextKind::Remove, side),
        };
        let alike = alike.iter().map(points).collect();
        Some(NextMove { kind, side, points: points(first), alike, tally })
    }
}

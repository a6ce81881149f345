//! What a game of Go shows of itself.

use serde::Serialize;
use ts_rs::TS;

use super::board::Cell;
use super::{Go, HalfPoints, Halt};
use crate::{ActionKind, Graph, Hints, Point, Side};

/// How a game of Go stands. Its size does not follow the board's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoHints {
    /// By side, as if the game ended now, with the groups that are marked as dead taken off.
    pub sides: Vec<GoSide>,
    /// Why play has stopped, while dead groups are marked.
    pub halt: Option<Halt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoSide {
    /// The ordinary pieces that it has yet to play. None is no limit.
    pub supply: Option<u32>,
    /// The delegates that it has yet to play.
    pub delegates: u32,
    /// The four parts of the score. By area, only `on_board` and `territory` count.
    pub unplayed: u32,
    pub on_board: u32,
    pub prisoners: u32,
    pub territory: u32,
    pub komi: HalfPoints,
    pub score: HalfPoints,
    /// Whether it has surrendered or run out of time, while others play on.
    pub retired: bool,
    /// Whether it accepts the marking, and whether its refusal would resume play.
    pub agrees: bool,
    pub may_resume: bool,
}

/// What a board of Go holds besides ordinary pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Landmarks {
    /// Which of the sides' points hold delegates.
    pub delegates: Vec<Point>,
    pub wasteland: Vec<Wasteland>,
    /// The pieces that are marked as dead.
    pub dead: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Wasteland {
    pub at: Point,
    /// How many rounds are left, the one that has begun included. None is for good.
    pub rounds: Option<u32>,
}

impl Go {
    pub fn graph(&self) -> &Graph {
        &self.state.board.graph
    }

    pub fn hints(&self) -> GoHints {
        GoHints { sides: self.standings(), halt: self.state.halt }
    }

    pub fn landmarks(&self) -> Landmarks {
        let (state, sides) = (&self.state, self.setup.sides);
        let wasteland = match self.setup.nuclear.and_then(|nuclear| nuclear.rounds) {
            Some(most) => Vec::from_iter(state.recovering.iter().map(|&(until, at)| Wasteland {
                at,
                rounds: Some(((until - state.beat) / sides + 1).min(most)),
            })),
            None => (state.board.points_where(|cell| cell == Cell::Wasteland).into_iter())
                .map(|at| Wasteland { at, rounds: None })
                .collect(),
        };
        let delegates = state.board.points_where(|cell| matches!(cell, Cell::Delegate(_)));
        Landmarks { delegates, wasteland, dead: state.dead.clone() }
    }

    /// For a game that is in play.
    pub(crate) fn allow(&self, mover: Option<Side>, hints: &mut Hints) {
        for side in self.state.active() {
            let camp = &self.state.camps[side.index()];
            let (moves, marks) = (mover == Some(side), self.state.halt.is_some());
            let possible = [
                (ActionKind::Place, moves),
                (ActionKind::Delegate, moves && camp.delegates > 0),
                (ActionKind::Pass, moves),
                (ActionKind::Mark, marks),
                (ActionKind::Agree, marks && !camp.agrees),
                (ActionKind::Refuse, marks),
            ];
            let kinds = possible.into_iter().filter_map(|(kind, may)| may.then_some(kind));
            hints.allowed[side.index()].extend(kinds);
        }
    }
}

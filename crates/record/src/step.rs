use serde::{Deserialize, Serialize};
use tengen_rules::{Action, Betrayal, Point, Reason, Side};
use ts_rs::TS;

/// What one node of a tree does to the board. Omok's Done is no step: it is implied when the
/// other side acts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Step {
    /// Changes nothing. It is the root, or only carries a comment or marks.
    #[default]
    Blank,
    Stone {
        side: Side,
        at: Point,
        /// The stones that left the board with no one choosing, in rising order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(optional, as = "Option<Vec<Point>>")]
        taken: Vec<Point>,
    },
    Pass {
        side: Side,
    },
    /// `side` chose to take a dead pair. The lower point comes first.
    Remove {
        side: Side,
        pair: [Point; 2],
    },
    /// The player of `side` took `colour`, in the Swap2 opening.
    Choose {
        side: Side,
        colour: Side,
    },
    Arrange(Box<Arrangement>),
    /// In Go, a delegate is placed.
    Delegate {
        side: Side,
        at: Point,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(optional, as = "Option<Vec<Point>>")]
        taken: Vec<Point>,
    },
    /// What chance did at the end of a round of Go. A round in which it did nothing has no step.
    Treason(Box<Upheaval>),
    /// `side` left a game of Go that others went on with.
    Retire {
        side: Side,
        reason: Reason,
    },
    /// A game of Go was counted, after each side had taken these dead pieces.
    Count {
        prisoners: Vec<Vec<Point>>,
    },
}

/// Stones that are set up or cleared away, outside the play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Arrangement {
    /// Emptied first.
    pub clear: Vec<Point>,
    /// Each side's new points.
    pub stones: Vec<Vec<Point>>,
    /// Who moves next, if the record says.
    pub turn: Option<Side>,
}

/// Pieces that changed, and those that each side then took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Upheaval {
    pub betrayals: Vec<Betrayal>,
    pub prisoners: Vec<Vec<Point>>,
}

impl Arrangement {
    /// Whether it leaves the stones as they are, and at most says whose turn it is.
    pub fn names_no_point(&self) -> bool {
        self.stones.iter().chain([&self.clear]).all(Vec::is_empty)
    }
}

impl Step {
    /// A stone that takes nothing.
    pub fn stone(side: Side, at: Point) -> Step {
        Step::Stone { side, at, taken: Vec::new() }
    }

    /// The points that it captures.
    pub fn captured(&self) -> Vec<Point> {
        match self {
            Step::Stone { taken, .. } | Step::Delegate { taken, .. } => taken.clone(),
            Step::Remove { pair, .. } => pair.to_vec(),
            Step::Treason(upheaval) => upheaval.prisoners.concat(),
            Step::Count { prisoners } => prisoners.concat(),
            _ => Vec::new(),
        }
    }

    /// Whether it is a stone or a pass, which are the steps that have a number.
    pub fn is_move(&self) -> bool {
        matches!(self, Step::Stone { .. } | Step::Delegate { .. } | Step::Pass { .. })
    }

    /// The side and the action that it stands for, if someone played it.
    pub fn action(&self) -> Option<(Side, Action)> {
        match *self {
            Step::Stone { side, at, .. } => Some((side, Action::Place(at))),
            Step::Pass { side } => Some((side, Action::Pass)),
            Step::Remove { side, pair } => Some((side, Action::Remove(pair))),
            Step::Choose { side, colour } => Some((side, Action::Choose(colour))),
            Step::Delegate { side, at, .. } => Some((side, Action::Delegate(at))),
            Step::Blank
            | Step::Arrange(_)
            | Step::Treason(_)
            | Step::Retire { .. }
            | Step::Count { .. } => None,
        }
    }

    /// Whether all the points and sides that it names exist.
    pub(crate) fn fits(&self, point_count: usize, side_count: usize) -> bool {
        let points = |points: &[Point]| points.iter().all(|at| at.index() < point_count);
        let sides = |sides: &[Side]| sides.iter().all(|side| side.index() < side_count);
        let by_side = |lists: &[Vec<Point>]| {
            lists.len() <= side_count && lists.iter().all(|list| points(list))
        };
        match self {
            Step::Blank => true,
            Step::Stone { side, at, taken } | Step::Delegate { side, at, taken } => {
                sides(&[*side]) && points(&[*at]) && points(taken)
            }
            Step::Treason(upheaval) => {
                let fits = |it: &Betrayal| points(&[it.at]) && sides(&[it.from, it.side]);
                upheaval.betrayals.iter().all(fits) && by_side(&upheaval.prisoners)
            }
            Step::Count { prisoners } => by_side(prisoners),
            Step::Pass { side } | Step::Retire { side, .. } => sides(&[*side]),
            Step::Remove { side, pair } => sides(&[*side]) && points(pair),
            Step::Choose { side, colour } => sides(&[*side, *colour]),
            Step::Arrange(arrangement) => {
                let Arrangement { clear, stones, turn } = &**arrangement;
                by_side(stones) && points(clear) && sides(turn.as_slice())
            }
        }
    }
}

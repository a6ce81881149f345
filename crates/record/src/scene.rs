//! All that a page draws for one place in a record. Its size follows the line, not the tree.

use std::collections::BTreeMap;

use serde::Serialize;
use tengen_rules::{GoSide, Landmarks, Point, Setup, Side};
use ts_rs::TS;

use crate::{Breach, Cursor, Ending, Mark, NodeId, Prospects, Record, Referee, Step, Times, Tree};

/// The steps of a branch that are shown where it leaves the line.
const PREVIEW_STEPS: usize = 6;
/// The branches shown at one fork: one for each point of the largest board, and some to spare.
const FORK_BRANCHES: usize = 700;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Scene {
    /// From the root, through the node shown, to a leaf.
    pub line: Vec<Stop>,
    /// Where in `line` the node shown is.
    pub index: u32,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    /// The number of each stone that was played and is still there.
    pub numbers: Vec<(Point, u32)>,
    pub captures: Vec<u32>,
    pub last: Option<Point>,
    /// The stones that this step took off the board, with their owners.
    pub vacated: Vec<(Point, Side)>,
    pub comment: String,
    pub marks: Vec<Mark>,
    pub ending: Option<Ending>,
    pub prospects: Prospects,
    /// Where `line` first breaks a rule, even if that is still ahead.
    pub breach: Option<Breach>,
    /// The game that could be played from here.
    pub onward: Option<Setup>,
    pub on_main_line: bool,
    /// In a game of Go, while its rules are enforced.
    pub go: Option<GoScene>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GoScene {
    pub sides: Vec<GoSide>,
    pub landmarks: Landmarks,
    /// By side.
    pub territory: Vec<Vec<Point>>,
}

/// A node of the line shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Stop {
    #[serde(flatten)]
    pub node: Glimpse,
    /// Whether it belongs to the game as it was really played, and so cannot be deleted.
    pub played: bool,
    /// Where there is a choice: this node and its siblings, in order, each with what follows it.
    pub fork: Vec<Preview>,
}

/// The beginning of a branch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Preview {
    pub nodes: Vec<Glimpse>,
    /// Whether it goes on beyond them.
    pub more: bool,
}

/// A node as a move list shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Glimpse {
    pub id: NodeId,
    pub step: Step,
    /// The stones and passes up to here.
    pub number: u32,
    #[serde(flatten)]
    pub times: Times,
    pub commented: bool,
}

impl Scene {
    pub fn new(record: &Record, cursor: &Cursor) -> Scene {
        let (tree, shown) = (&record.tree, cursor.node());
        let played = record.info.played_to.map(|end| tree.path(end)).unwrap_or_default();
        let mut referee = Referee::new(&record.game);
        let (mut before, mut here, mut index) = (referee.stones().clone(), referee.clone(), 0);
        let mut line = Vec::new();
        for (depth, id) in cursor.line(tree).into_iter().enumerate() {
            let siblings = tree.parent(id).map_or(&[][..], |parent| tree.children(parent));
            let fork = if siblings.len() > 1 { siblings } else { &[] };
            let preview = |&top| Preview::new(tree, top, referee.moves());
            line.push(Stop {
                node: Glimpse::new(tree, id, referee.moves()),
                played: played.get(depth) == Some(&id),
                fork: fork.iter().take(FORK_BRANCHES).map(preview).collect(),
            });
            if id == shown {
                before = referee.stones().clone();
            }
            referee.follow(&tree[id].step);
            if id == shown {
                (here, index) = (referee.clone(), depth);
            }
        }
        let (stones, node) = (here.stones(), &tree[shown]);
        Scene {
            numbers: numbers(&line[..=index]),
            line,
            index: index as u32,
            stones: stones.by_side(),
            captures: stones.captures().to_vec(),
            last: stones.last(),
            vacated: (node.step.captured().iter())
                .filter_map(|&at| Some((at, before.at(at).or(node.step.action().map(|a| a.0))?)))
                .collect(),
            comment: node.comment.clone(),
            marks: node.marks.clone(),
            ending: here.ending().or_else(|| here.free_five()),
            prospects: here.prospects(),
            breach: referee.breach(),
            onward: here.onward_setup(),
            on_main_line: tree.is_on_main_line(shown),
            go: here.go().map(|go| GoScene {
                sides: go.hints().sides,
                landmarks: go.landmarks(),
                territory: go.territory(),
            }),
        }
    }
}

impl Preview {
    fn new(tree: &Tree, top: NodeId, mut moves_before: u32) -> Preview {
        let mut line = tree.line_from(top);
        let glimpse = |id| {
            let glimpse = Glimpse::new(tree, id, moves_before);
            moves_before = glimpse.number;
            glimpse
        };
        let nodes = line.by_ref().take(PREVIEW_STEPS).map(glimpse).collect();
        Preview { nodes, more: line.next().is_some() }
    }
}

impl Glimpse {
    fn new(tree: &Tree, id: NodeId, moves_before: u32) -> Glimpse {
        let node = &tree[id];
        Glimpse {
            id,
            step: node.step.clone(),
            number: moves_before + u32::from(node.step.is_move()),
            times: node.times,
            commented: !node.comment.is_empty(),
        }
    }
}

fn numbers(line: &[Stop]) -> Vec<(Point, u32)> {
    let mut numbers = BTreeMap::new();
    for Stop { node: Glimpse { step, number, .. }, .. } in line {
        let mut unnumbered = step.captured();
        match step {
            Step::Stone { at, .. } | Step::Delegate { at, .. } => numbers.extend([(*at, *number)]),
            Step::Arrange(set) => unnumbered.extend(set.stones.iter().flatten().chain(&set.clear)),
            _ => {}
        }
        for at in unnumbered {
            numbers.remove(&at);
        }
    }
    numbers.into_iter().collect()
}

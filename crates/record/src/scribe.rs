//! Writing down a game as it was played.

use tengen_rules::{GameEvent, Point, Reason, Setup};

use crate::{Arrangement, GameKind, Node, NodeId, Record, Step, Times, Upheaval};

/// Turns a game's events into a record. What a takeback undid stays as a variation.
pub struct Scribe {
    record: Record,
    /// For each event of the game's line, the node that the game stood at after it.
    line: Vec<NodeId>,
}

impl Scribe {
    pub fn new(setup: &Setup) -> Scribe {
        Scribe {
            record: Record::new(GameKind::Judged(setup.starting_from(None))),
            line: Vec::new(),
        }
    }

    /// Takes the events of one update: those with which the game begins, or an action's and what
    /// has followed from it.
    pub fn write(&mut self, events: &[GameEvent], mut times: Times) {
        let ends_step =
            |it: &GameEvent| matches!(it, GameEvent::ChanceDue | GameEvent::Retired { .. });
        for part in events.split_inclusive(ends_step) {
            self.write_step(part, std::mem::take(&mut times));
        }
    }

    pub fn finish(mut self) -> Record {
        let mut end = self.here();
        // A game that ends just after a takeback must not have the undone moves as its main line.
        if !self.record.tree.children(end).is_empty() {
            end = self.go_on(Step::Blank, Times::default());
        }
        self.record.info.played_to = Some(end);
        self.record
    }

    fn write_step(&mut self, events: &[GameEvent], times: Times) {
        let before = self.here();
        let after = match step_of(events) {
            Some(step @ Step::Arrange(_)) => {
                self.record.tree[before].step = step;
                before
            }
            Some(step) => self.go_on(step, times),
            None => before,
        };
        for event in events {
            match event {
                GameEvent::TakenBack { keep } => self.line.truncate(*keep as usize),
                GameEvent::Started => self.line.push(before),
                _ => self.line.push(after),
            }
            if let GameEvent::Ended { result, .. } = *event {
                self.record.info.result = Some(result.into());
            }
        }
    }

    fn here(&self) -> NodeId {
        self.line.last().copied().unwrap_or_default()
    }

    fn go_on(&mut self, step: Step, times: Times) -> NodeId {
        let (here, tree) = (self.here(), &mut self.record.tree);
        let known = tree.children(here).iter().copied().find(|&child| tree[child].step == step);
        let id = known.unwrap_or_else(|| {
            tree.add(here, Node::from(step))
                .expect("the limit on actions keeps a game within a tree's")
        });
        tree[id].times = times;
        tree.raise(id);
        id
    }
}

/// The step that the events of one action come to. Done and the like come to none.
pub(crate) fn step_of(events: &[GameEvent]) -> Option<Step> {
    let removed = || {
        let lists = events.iter().filter_map(|event| match event {
            GameEvent::Removed { points, .. } => Some(points),
            _ => None,
        });
        let mut points: Vec<Point> = lists.flatten().copied().collect();
        points.sort_unstable();
        points
    };
    if let Some(GameEvent::Ended { result, .. }) = events.last()
        && result.reason == Reason::Score
    {
        return Some(Step::Count { prisoners: prisoners(events) });
    }
    events.iter().find_map(|event| match *event {
        GameEvent::Delegated { side, at } => Some(Step::Delegate { side, at, taken: removed() }),
        GameEvent::Retired { side, reason } => Some(Step::Retire { side, reason }),
        GameEvent::Betrayed(_) => {
            let betrayal = |event: &GameEvent| match *event {
                GameEvent::Betrayed(betrayal) => Some(betrayal),
                _ => None,
            };
            let betrayals = events.iter().filter_map(betrayal).collect();
            Some(Step::Treason(Box::new(Upheaval { betrayals, prisoners: prisoners(events) })))
        }
        GameEvent::Placed { side, at } => Some(Step::Stone { side, at, taken: removed() }),
        GameEvent::Removed { side, .. } => {
            Some(Step::Remove { side, pair: removed().try_into().ok()? })
        }
        GameEvent::Passed { side } => Some(Step::Pass { side }),
        GameEvent::Chose { side, colour } => Some(Step::Choose { side, colour }),
        GameEvent::Arranged { ref stones } => {
            let turn = match events.last() {
                Some(&GameEvent::Turn { side }) => Some(side),
                _ => None,
            };
            Some(Step::Arrange(Box::new(Arrangement {
                clear: Vec::new(),
                stones: stones.clone(),
                turn,
            })))
        }
        _ => None,
    })
}

/// What each side takes, as far as the last side that takes anything.
fn prisoners(events: &[GameEvent]) -> Vec<Vec<Point>> {
    let mut taken: Vec<Vec<Point>> = Vec::new();
    for event in events {
        if let GameEvent::Removed { side, points } = event {
            taken.resize(taken.len().max(side.index() + 1), Vec::new());
            taken[side.index()].extend(points);
        }
    }
    taken
}

//! Moving a record to a board with other walls, portals or edges, and what that costs.

use serde::Serialize;
use tengen_rules::{Illegal, Point, SetupError};
use ts_rs::TS;

use crate::{GameKind, NodeId, Record, Referee, Step};

/// A record on its new board. The nodes that are left keep their ids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rebuilt {
    pub record: Record,
    pub cost: Cost,
}

/// All that a record has no place for on another board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Cost {
    /// In the order of the tree, so the main line's comes first.
    pub cuts: Vec<Cut>,
    /// Where stones that were set up gave way to a wall or a portal, in rising order.
    pub set_up_stones: Vec<Point>,
}

/// A step that can no longer be played, and goes with all that follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Cut {
    pub id: NodeId,
    pub step: Step,
    /// The stones and passes up to here.
    pub number: u32,
    pub rule: Illegal,
    /// The stones and passes that go, this one included.
    pub moves: usize,
    pub on_main_line: bool,
}

impl Record {
    /// The same moves in another game, whose board has the same size. A line that broke a rule
    /// before is kept as it is written, unless one of its stones is built over.
    pub fn rebuilt(&self, game: GameKind) -> Result<Rebuilt, SetupError> {
        game.check()?;
        if !game.has_points_of(&self.game) {
            return Err(SetupError::Size { size: game.grid().map_or(0, |grid| grid.size) });
        }
        let mut record = Record { game, ..self.clone() };
        let built_over = built_over(&self.game, &record.game);
        let set_up_stones = record.clear_set_up_stones(&built_over);
        let cuts = record.cuts(self, &built_over);
        for cut in &cuts {
            record.tree.cut(cut.id);
        }
        record.forget_what_is_untrue(self);
        Ok(Rebuilt { record, cost: Cost { cuts, set_up_stones } })
    }

    fn clear_set_up_stones(&mut self, built_over: &[bool]) -> Vec<Point> {
        let mut cleared = Vec::new();
        for id in self.tree.walk(NodeId::ROOT).collect::<Vec<_>>() {
            if let Step::Arrange(arrangement) = &mut self.tree[id].step {
                for points in &mut arrangement.stones {
                    cleared.extend(points.extract_if(.., |at| built_over[at.index()]));
                }
            }
        }
        cleared.sort_unstable();
        cleared.dedup();
        cleared
    }

    /// Follows every line once, as far as it can still be played.
    fn cuts(&self, before: &Record, built_over: &[bool]) -> Vec<Cut> {
        let (tree, mut cuts) = (&self.tree, Vec::new());
        let mut waiting = vec![(NodeId::ROOT, Referee::new(&self.game))];
        while let Some((id, mut referee)) = waiting.pop() {
            let (step, was_sound) = (&tree[id].step, referee.breach().is_none());
            referee.follow(step);
            let rule = match (step, referee.breach()) {
                (Step::Stone { at, .. }, _) if built_over[at.index()] => Some(Illegal::Blocked),
                (_, Some(breach)) if was_sound && before.referee_at(id).breach().is_none() => {
                    Some(breach.rule)
                }
                _ => None,
            };
            if let Some(rule) = rule {
                cuts.push(Cut {
                    id,
                    step: step.clone(),
                    number: referee.moves(),
                    rule,
                    moves: tree.walk(id).filter(|&id| tree[id].step.is_move()).count(),
                    on_main_line: tree.is_on_main_line(id),
                });
            } else if let Some((&first, others)) = tree.children(id).split_first() {
                waiting.extend(others.iter().rev().map(|&other| (other, referee.clone())));
                waiting.push((first, referee));
            }
        }
        cuts
    }

    /// A result stands only while the game still reaches its end, and ends there as it did.
    fn forget_what_is_untrue(&mut self, before: &Record) {
        let main_end = before.tree.line_from(NodeId::ROOT).last();
        let end = before.info.played_to.or(main_end).unwrap_or_default();
        let outcome = |record: &Record| record.referee_at(end).ending().map(|end| end.result);
        if !self.tree.contains(end) || outcome(self) != outcome(before) {
            (self.info.result, self.info.played_to) = (None, None);
        }
        self.info.shown = self.info.shown.filter(|&id| self.tree.contains(id));
    }
}

/// For each point, whether it has newly got a wall or a portal.
fn built_over(before: &GameKind, after: &GameKind) -> Vec<bool> {
    let blocks = |game: &GameKind, at| game.grid().is_some_and(|grid| grid.is_blocked(at));
    let points = (0..).map(Point).take(after.point_count());
    points.map(|at| blocks(after, at) && !blocks(before, at)).collect()
}

//! One tree of Monte Carlo search, in which each side seeks its own best.

use super::board::{Board, Move};
use super::dice::Dice;
use super::influence::Map;
use super::land::{BySide, NOBODY};
use super::plan::{Passing, Plan, Task};
use super::playout::Playout;
use super::priors::{Prior, Priors};
use super::scoring::Holders;

/// Every move starts with so many playouts of even worth.
const EVEN_PLAYOUTS: f32 = 10.0;
/// The playouts of its own at which a move's worth counts as much as its worth at any later time.
const RAVE_EQUIVALENCE: f32 = 2500.0;
/// Moves that have no such later worth are tried out of curiosity.
const CURIOSITY: f32 = 0.25;
/// The playouts through a position before its moves are listed.
const RIPE: u32 = 4;
const MAX_PLIES: usize = 100;
/// Past this, the sums lose their precision.
const MAX_PLAYOUTS: u32 = 4_000_000;
/// Where passing is in question, it gets one playout in so many.
const PASS_EVERY: u32 = 4;

pub struct Tree {
    /// The first stands for the root, and the next are the plan's moves.
    nodes: Vec<Node>,
    capacity: usize,
    /// For each of the plan's moves.
    pub tallies: Vec<Tally>,
    /// The nodes of this playout below the root, each with the side that chose it.
    path: Vec<(usize, u8)>,
    /// By point, the side that was the first to play there from some time on.
    firsts: Vec<u8>,
    leaf: Board,
    end: Board,
    playout: Playout,
    priors: Priors,
    holders: Holders,
    map: Map,
}

/// Sums over the playouts of a move at the root.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub playouts: u32,
    pub worth: f64,
    pub odds: f64,
    pub lead: f64,
}

/// A move, and the position after it.
#[derive(Clone, Copy)]
struct Node {
    action: Move,
    first_child: u32,
    child_count: u16,
    playouts: u32,
    /// To the side that moves, with the prior.
    worth: Mean,
    /// Over the playouts in which that side took the point at any later time.
    later: Mean,
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f32,
    count: f32,
}

impl Mean {
    fn add(&mut self, value: f32) {
        self.sum += value;
        self.count += 1.0;
    }
}

impl Node {
    fn new(Prior { action, merit }: Prior) -> Node {
        let worth =
            Mean { sum: EVEN_PLAYOUTS / 2.0 + merit.max(0.0), count: EVEN_PLAYOUTS + merit.abs() };
        Node { action, first_child: 0, child_count: 0, playouts: 0, worth, later: Mean::default() }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    #[inline(always)]
    fn urgency(&self, log_playouts: f32) -> f32 {
        let (own, later) = (self.worth, self.later);
        let worth = own.sum / own.count;
        if later.count == 0.0 {
            return worth + CURIOSITY * (log_playouts / own.count).sqrt();
        }
        let trust =
            later.count / (later.count + own.count + later.count * own.count / RAVE_EQUIVALENCE);
        worth + trust * (later.sum / later.count - worth)
    }
}

impl Tree {
    pub fn new(task: &Task, plan: &Plan, dice: Dice, bytes: usize) -> Tree {
        let root = Node::new(Prior { action: Move::Pass, merit: 0.0 });
        let root = Node { first_child: 1, child_count: plan.moves.len() as u16, ..root };
        Tree {
            nodes: [root].into_iter().chain(plan.moves.iter().copied().map(Node::new)).collect(),
            capacity: (bytes / size_of::<Node>()).max(4 * task.board.land.size()),
            tallies: vec![Tally::default(); plan.moves.len()],
            path: Vec::new(),
            firsts: vec![NOBODY; task.board.land.size()],
            leaf: task.board.clone(),
            end: task.board.clone(),
            playout: Playout::new(dice),
            priors: Priors::default(),
            holders: Holders::default(),
            map: Map::default(),
        }
    }

    pub fn playouts(&self) -> u32 {
        self.nodes[0].playouts
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() + 2 * self.firsts.len() >= self.capacity || self.playouts() >= MAX_PLAYOUTS
    }

    /// The play expected from one of the plan's moves on.
    pub fn line(&self, index: usize) -> Vec<Move> {
        let onward = |node: &&Node| {
            let children = self.nodes[node.children()].iter().filter(|child| child.playouts > 1);
            children.max_by_key(|child| child.playouts)
        };
        std::iter::successors(Some(&self.nodes[1 + index]), onward).map(|it| it.action).collect()
    }

    /// Adds one playout.
    pub fn grow(&mut self, task: &Task, plan: &Plan) {
        self.descend(task, plan);
        let leads = self.judge(plan);
        let worths: BySide<f32> = std::array::from_fn(|side| plan.goal.worth(side, leads[side]));
        let (first, mover) = (self.path[0].0, task.side().index());
        let tally = &mut self.tallies[first - 1];
        tally.playouts += 1;
        tally.worth += f64::from(worths[mover]);
        tally.odds += f64::from(plan.goal.odds(leads[mover]));
        tally.lead += f64::from(leads[mover]);
        self.nodes[0].playouts += 1;
        for &(index, side) in &self.path {
            self.nodes[index].playouts += 1;
            self.nodes[index].worth.add(worths[usize::from(side)]);
        }
        if !plan.ground.is_vast {
            self.credit_later_moves(worths);
        }
    }

    fn descend(&mut self, task: &Task, plan: &Plan) {
        self.leaf.copy_from(&task.board);
        self.path.clear();
        let mut index = self.choose_first(task, plan);
        loop {
            self.path.push((index, self.leaf.state.turn));
            self.leaf.play(self.nodes[index].action);
            if self.leaf.state.has_halted || self.path.len() == MAX_PLIES {
                return;
            }
            if self.nodes[index].child_count == 0 {
                let barred = if self.path.len() == 1 { &task.barred_replies[..] } else { &[] };
                if self.nodes[index].playouts < RIPE && barred.is_empty() {
                    return;
                }
                self.expand(index, plan, barred);
            }
            index = self.most_urgent(index, self.nodes[index].children());
        }
    }

    /// A pass and each candidate that is asked for get their share, whatever they promise.
    fn choose_first(&self, task: &Task, plan: &Plan) -> usize {
        let (playouts, mut moves) = (self.playouts(), self.nodes[0].children());
        if plan.passing != Passing::Barred {
            moves.end -= 1;
            if moves.is_empty() || playouts.is_multiple_of(PASS_EVERY) {
                return moves.end;
            }
        }
        let wanted =
            usize::from(task.request.candidates.min(crate::MAX_CANDIDATES)).min(moves.len());
        if wanted < 2 || playouts.is_multiple_of(2) {
            return self.most_urgent(0, moves);
        }
        let mut ranked = Vec::from_iter(moves.map(|it| (self.nodes[it].urgency(0.0), it)));
        ranked.select_nth_unstable_by(wanted - 1, |a, b| b.0.total_cmp(&a.0));
        let best = ranked[..wanted].iter().map(|&(_, index)| index);
        best.min_by_key(|&index| self.nodes[index].playouts).unwrap_or(1)
    }

    fn most_urgent(&self, parent: usize, children: std::ops::Range<usize>) -> usize {
        let log_playouts =
            (self.nodes[parent].playouts + 1).ilog2() as f32 * std::f32::consts::LN_2;
        let mut best = (f32::MIN, children.start);
        for (index, child) in children.clone().zip(&self.nodes[children]) {
            let urgency = child.urgency(log_playouts);
            if urgency > best.0 {
                best = (urgency, index);
            }
        }
        best.1
    }

    fn expand(&mut self, index: usize, plan: &Plan, barred: &[bool]) {
        self.priors.gather(&self.leaf, &plan.ground, plan.passing != Passing::Barred);
        let list = &mut self.priors.list;
        let is_barred = |at| barred.get(usize::from(at)) == Some(&true);
        list.retain(|prior| !prior.action.point().is_some_and(is_barred));
        if list.is_empty() {
            list.push(Prior { action: Move::Pass, merit: 0.0 });
        }
        let length = self.nodes.len();
        if length + list.len() > self.nodes.capacity() {
            self.nodes
                .reserve_exact(length.min(self.capacity.saturating_sub(length)).max(list.len()));
        }
        self.nodes[index].first_child = length as u32;
        self.nodes[index].child_count = list.len() as u16;
        self.nodes.extend(list.iter().copied().map(Node::new));
    }

    /// Each side's lead, by playing on from the leaf.
    fn judge(&mut self, Plan { ground, goal, .. }: &Plan) -> BySide<f32> {
        let leaf = &mut self.leaf;
        if ground.is_vast && leaf.state.has_halted {
            let fate = |(at, &heir)| if heir == NOBODY { leaf.cell(at).owner() } else { heir };
            let fates = Vec::from_iter(leaf.land.points().zip(&ground.heirs).map(fate));
            return leaf.leads(leaf.count(&fates));
        }
        if ground.is_vast {
            self.playout.skirmish(leaf);
            return goal.leads_by_influence(leaf, ground, &mut self.map);
        }
        self.end.copy_from(leaf);
        self.playout.begin(&mut self.end);
        self.playout.advance(&mut self.end, usize::MAX);
        self.holders.find(&leaf.land, &self.end.stones.cells);
        match leaf.state.has_halted {
            true => leaf.leads(leaf.count(&self.holders.sides)),
            false => goal.leads(leaf, leaf.forecast(&self.holders.sides)),
        }
    }

    /// Rapid action value estimation: a point that a side took later tells of taking it now.
    fn credit_later_moves(&mut self, worths: BySide<f32>) {
        self.firsts.fill(NOBODY);
        self.playout.moves.iter().rev().for_each(|&(at, side)| self.firsts[usize::from(at)] = side);
        for (ply, &(index, side)) in self.path.iter().enumerate().rev() {
            if let Move::Place(at) = self.nodes[index].action {
                self.firsts[usize::from(at)] = side;
            }
            let parent = ply.checked_sub(1).map_or(0, |above| self.path[above].0);
            let siblings = self.nodes[parent].children();
            for sibling in &mut self.nodes[siblings] {
                if matches!(sibling.action, Move::Place(at) if self.firsts[usize::from(at)] == side)
                {
                    sibling.later.add(worths[usize::from(side)]);
                }
            }
        }
    }
}

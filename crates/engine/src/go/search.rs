//! A search from first to last: a survey, a plan made from it, and then the trees.

use tengen_rules::{Game, Setup};

use super::plan::{Plan, Task};
use super::survey::{Outlook, Survey};
use super::tree::Tree;
use super::{manner, verdict};
use crate::{Pause, Progress, Report, Request, Resources, Unable};

/// The points of a board, times the playouts of its survey.
const SURVEY_WORK: usize = 40_000;
const SURVEY_PLAYOUTS: std::ops::RangeInclusive<usize> = 36..=120;
/// The trees' playouts at the first report. Each later one has twice as many as the last.
const FIRST_REPORT: u32 = 256;

pub struct Search {
    task: Task,
    /// Until the survey is done, it is made at a glance.
    plan: Plan,
    survey: Survey,
    survey_playouts: u32,
    /// Independent of each other, one for each thread. There are none until the survey is done.
    trees: Vec<Tree>,
    threads: u32,
    bytes: usize,
    /// For all the trees together.
    budget: u32,
    next_report: u32,
    is_finished: bool,
}

impl Search {
    pub fn new(
        setup: &Setup,
        game: &Game,
        request: &Request,
        Resources { hash_mb, threads }: Resources,
    ) -> Result<Search, Unable> {
        let task = Task::new(setup, game, request)?;
        let allowance = manner::playouts(request.strength);
        let most = request.max_nodes.unwrap_or(u32::MAX);
        let survey_playouts = SURVEY_WORK / task.board.land.size();
        let survey_playouts =
            survey_playouts.clamp(*SURVEY_PLAYOUTS.start(), *SURVEY_PLAYOUTS.end());
        // A handful of playouts would take living groups for dead, which a glance never does.
        let survey_playouts =
            Some((survey_playouts as u32).min(most / 2)).filter(|&it| it >= 12).unwrap_or(0);
        Ok(Search {
            plan: task.plan(&Outlook::at_a_glance(&task.board)),
            survey: Survey::new(&task.board, task.common_dice(0)),
            survey_playouts,
            trees: Vec::new(),
            // A weaker player's few playouts would be weaker still if they were divided.
            threads: if allowance.is_some() { 1 } else { threads },
            bytes: (hash_mb as usize).saturating_mul(1 << 20),
            budget: (most - survey_playouts).min(allowance.unwrap_or(u32::MAX)),
            next_report: FIRST_REPORT,
            is_finished: false,
            task,
        })
    }

    pub fn work(&mut self, pause: Pause) -> Progress {
        if self.is_finished {
            return Progress::Finished;
        }
        while self.survey.playouts < self.survey_playouts {
            self.survey.step(&self.task.board);
            if pause() {
                return Progress::Paused;
            }
        }
        if self.trees.is_empty() {
            self.plant();
        }
        let target = self.next_report.min(self.budget);
        if !self.plan.moves.is_empty() && !self.grow(target, pause) {
            return Progress::Paused;
        }
        self.next_report = self.next_report.saturating_mul(2);
        self.is_finished = target == self.budget
            || self.plan.moves.is_empty()
            || (self.plan.moves.len() == 1 && self.task.request.share.is_none())
            || self.trees.iter().any(Tree::is_full)
            || self.task.request.max_depth.is_some_and(|most| self.report().depth >= most);
        if self.is_finished { Progress::Finished } else { Progress::Deeper }
    }

    pub fn report(&self) -> Report {
        let playouts = self.trees.iter().map(Tree::playouts).chain([self.survey.playouts]);
        verdict::report(&self.task, &self.plan, &self.trees, playouts.map(u64::from).sum())
    }

    fn plant(&mut self) {
        if self.survey.playouts > 0 {
            self.plan = self.task.plan(&self.survey.outlook(&self.task.board));
        }
        let share = self.task.request.share.map_or(0, |share| u32::from(share.index));
        let bytes = self.bytes / self.threads as usize;
        let tree = |thread| {
            Tree::new(&self.task, &self.plan, self.task.dice(2 + (share << 8) + thread), bytes)
        };
        self.trees = (0..self.threads).map(tree).collect();
    }

    /// Grows the trees to so many playouts between them, and tells whether it got there.
    fn grow(&mut self, target: u32, pause: Pause) -> bool {
        let (task, plan, threads) = (&self.task, &self.plan, self.threads);
        let grow = move |index: u32, tree: &mut Tree| {
            let quota = target / threads + u32::from(index < target % threads);
            let is_done = |tree: &Tree| tree.playouts() >= quota || tree.is_full();
            while !is_done(tree) {
                tree.grow(task, plan);
                if pause() {
                    break;
                }
            }
            is_done(tree)
        };
        match &mut self.trees[..] {
            [] => true,
            [only] => grow(0, only),
            [first, others @ ..] => std::thread::scope(|scope| {
                let spawn = |(index, tree)| scope.spawn(move || grow(index, tree));
                let others = Vec::from_iter((1..).zip(others).map(spawn));
                others.into_iter().fold(grow(0, first), |is_done, thread| {
                    is_done & thread.join().unwrap_or_else(|it| std::panic::resume_unwind(it))
                })
            }),
        }
    }
}

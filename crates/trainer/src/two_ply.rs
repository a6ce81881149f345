//! A yardstick that shares nothing with the engine. It tries each stone near the others against each
//! reply, and counts the stones in every five that is still open. It takes every pair that it can.

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use tengen_engine::Deed;
use tengen_rules::{Action, Direction, Game, Grid, Point, Setup, Side};

use crate::games;

/// The worth of an open five, by its stones.
const WORTH: [i64; 6] = [0, 1, 8, 64, 1_000, 1_000_000_000];
/// The side that moves next gets more out of its stones.
const INITIATIVE: [i64; 6] = [0, 1, 12, 200, 100_000, 1_000_000_000];

struct Tally {
    stones: Vec<Option<Side>>,
    /// By point, the fives through it.
    fives: Vec<Vec<[Point; 5]>>,
    /// By point, the three beyond it in each direction, in Omok.
    beyond: Vec<Vec<[Point; 3]>>,
    me: Side,
}

pub fn turn(setup: &Setup, game: &Game, seed: u32) -> Result<Vec<Deed>> {
    let grid = Grid::new(setup.grid().context("that is no game of five in a row")?)?;
    let (mut game, me, mut deeds) = (game.clone(), game.require_in_play()?, Vec::new());
    take_pairs(&mut game, me, &mut deeds)?;
    let mut tally = Tally::new(&grid, &game, me, matches!(setup, Setup::Omok(_)));
    let stones =
        Vec::from_iter(grid.open_points().filter(|&at| game.position().stone(at).is_some()));
    let is_near = |&at: &Point| stones.iter().any(|&stone| grid.distance(at, stone) <= 2);
    let mut near = Vec::from_iter(grid.open_points().filter(is_near));
    near.shuffle(&mut SmallRng::seed_from_u64(u64::from(seed) << 16 | stones.len() as u64));
    let legal = near.iter().filter(|&&at| game.decide(me, Action::Place(at)).is_ok());
    let best = legal.max_by_key(|&&at| tally.after_best_reply(at, &near));
    deeds.push(best.map_or(Deed::Pass, |&at| Deed::Place { at }));
    games::play(&mut game, &deeds[deeds.len() - 1..])?;
    take_pairs(&mut game, me, &mut deeds)?;
    deeds.extend(game.decide(me, Action::Done).ok().map(|_| Deed::Done));
    Ok(deeds)
}

fn take_pairs(game: &mut Game, me: Side, deeds: &mut Vec<Deed>) -> Result<()> {
    while game.position().turn() == Some(me)
        && let Some(dead) = game.hints().dead_pairs.into_iter().find(|dead| dead.removable_by == me)
    {
        deeds.push(Deed::Remove { pair: dead.pair });
        games::play(game, &deeds[deeds.len() - 1..])?;
    }
    Ok(())
}

impl Tally {
    fn new(grid: &Grid, game: &Game, me: Side, has_captures: bool) -> Tally {
        let count = grid.point_count();
        let (mut fives, mut beyond) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for (at, axis) in grid.open_points().flat_map(|at| Direction::AXES.map(|axis| (at, axis))) {
            let line = Vec::from_iter([at].into_iter().chain(grid.ray(at, axis).take(4)));
            if let Ok(five) = <[Point; 5]>::try_from(line) {
                five.iter().for_each(|at| fives[at.index()].push(five));
            }
            for way in [axis, axis.reversed()].into_iter().filter(|_| has_captures) {
                beyond[at.index()]
                    .extend(<[Point; 3]>::try_from(Vec::from_iter(grid.ray(at, way).take(3))));
            }
        }
        let stones = (0..count as u16).map(|at| game.position().stone(Point(at))).collect();
        Tally { stones, fives, beyond, me }
    }

    fn after_best_reply(&mut self, at: Point, replies: &[Point]) -> i64 {
        let before = self.stones.clone();
        let gain = self.play(at, self.me);
        let (after, mut worst) = (self.stones.clone(), 0);
        for &reply in
            replies.iter().filter(|reply| after[reply.index()].is_none() && gain < WORTH[5] / 2)
        {
            worst = worst.min(self.play(reply, self.me.opponent()));
            self.stones.copy_from_slice(&after);
        }
        self.stones = before;
        gain + worst
    }

    /// Gives what a stone and its captures change.
    fn play(&mut self, at: Point, side: Side) -> i64 {
        let mut change = self.set(at, Some(side));
        for index in 0..self.beyond[at.index()].len() {
            let three = self.beyond[at.index()][index];
            if three.map(|at| self.stones[at.index()])
                == [side.opponent(), side.opponent(), side].map(Some)
            {
                change += self.set(three[0], None) + self.set(three[1], None);
            }
        }
        change
    }

    fn set(&mut self, at: Point, stone: Option<Side>) -> i64 {
        let before = self.around(at);
        self.stones[at.index()] = stone;
        self.around(at) - before
    }

    fn around(&self, at: Point) -> i64 {
        let worth = |five: &[Point; 5]| {
            let count =
                |side| five.iter().filter(|at| self.stones[at.index()] == Some(side)).count();
            match (count(self.me), count(self.me.opponent())) {
                (mine, 0) => INITIATIVE[mine],
                (0, theirs) => -WORTH[theirs],
                _ => 0,
            }
        };
        self.fives[at.index()].iter().map(worth).sum()
    }
}

//! What is settled in the position that the search starts from, and what is worth most.

use super::board::Board;
use super::dice::Dice;
use super::influence::Map;
use super::land::{At, Distances, NOBODY};
use super::scoring::Holders;
use super::stones::Cell;
use super::survey::Outlook;

/// With more empty points than this, playouts to the end are too slow and say too little.
const FULL_PLAYOUT_POINTS: usize = 450;
/// So they do in the opening on a board this large, until this part of it is filled.
const LARGE_BOARD: usize = 300;
const OPENING_PART: usize = 12;
/// How often a side must get a point and all about it, for a move there to be idle.
const QUIET: f32 = 0.92;
/// How often a side must get a point of its territory, for that to count as finished.
const HELD: f32 = 0.6;
/// On a vast board, the points far from the last move whose gain is worked out.
const SAMPLED_POINTS: usize = 300;
/// How many big points far apart are kept.
const BIG_POINTS: usize = 10;

pub struct Ground {
    /// Whether playouts are cut short, and scored by influence.
    pub is_vast: bool,
    /// By point, the owner of its piece, or the captor of a dead one.
    pub fates: Vec<u8>,
    /// By point, the side that will have it although it has no piece there, if that is settled.
    pub heirs: Vec<u8>,
    /// By point, whether it lies deep in what one side is sure to get.
    pub is_quiet: Vec<bool>,
    /// By point, the mover's gain in influence as a part of the greatest.
    pub gains: Vec<f32>,
    /// Points of great gain that are far apart, the greatest first.
    pub big_points: Vec<At>,
    /// What a move is worth, in points.
    pub tempo: f32,
    /// By point, who would score it if the dead were taken off.
    holders: Vec<u8>,
}

impl Ground {
    pub fn new(board: &Board, outlook: &Outlook, dice: &mut Dice) -> Ground {
        let (land, fates) = (&*board.land, outlook.fates(board));
        let is_dead = |at: At| fates[usize::from(at)] != board.cell(at).owner();
        let living = land.points().map(|at| if is_dead(at) { Cell::EMPTY } else { board.cell(at) });
        let holders = Holders::of(land, &Vec::from_iter(living)).sides;
        let sure = Vec::from_iter(land.points().map(|at| outlook.holder(at, QUIET)));
        let is_quiet = Vec::from_iter(land.points().zip(&sure).map(|(at, &side)| {
            side != NOBODY && land.around(at).iter().all(|&next| sure[usize::from(next)] == side)
        }));
        let heir = |at: At| match usize::from(at) {
            index if is_dead(at) => fates[index],
            _ if !board.cell(at).is_open() => NOBODY,
            index if is_quiet[index] => sure[index],
            index if outlook.holder(at, HELD) == holders[index] => holders[index],
            _ => NOBODY,
        };
        let mut ground = Ground {
            is_vast: is_vast(board),
            heirs: land.points().map(heir).collect(),
            gains: vec![0.0; land.size()],
            big_points: Vec::new(),
            tempo: 0.0,
            fates,
            is_quiet,
            holders,
        };
        ground.weigh(board, dice);
        ground
    }

    /// Whether a point is neither settled nor anybody's finished territory.
    pub fn is_open(&self, at: At) -> bool {
        self.heirs[usize::from(at)] == NOBODY
    }

    /// Whether living pieces of two sides touch an empty point and each empty one next to it, so
    /// that no territory can come of it.
    pub fn is_neutral(&self, board: &Board, at: At) -> bool {
        let is_between = |at: At| {
            let sides = board.land.around(at).iter().map(|&next| self.holders[usize::from(next)]);
            let mut sides = sides.filter(|&side| side != NOBODY);
            sides.next().is_some_and(|first| sides.any(|side| side != first))
        };
        let mut empty = board.land.around(at).iter().filter(|&&it| board.cell(it) == Cell::EMPTY);
        is_between(at) && empty.all(|&next| is_between(next))
    }

    /// Whether an empty point is a liberty of a dead enemy of the mover.
    pub fn touches_dead_enemy(&self, board: &Board, at: At) -> bool {
        board.land.around(at).iter().any(|&next| {
            let (owner, fate) = (board.cell(next).owner(), self.fates[usize::from(next)]);
            owner != fate && fate == board.state.turn
        })
    }

    fn weigh(&mut self, board: &Board, dice: &mut Dice) {
        let land = &*board.land;
        let mut points =
            Vec::from_iter(board.stones.empty.iter().copied().filter(|&at| self.is_open(at)));
        let mut near = Distances::default();
        if points.len() > FULL_PLAYOUT_POINTS {
            let recent = board.state.recent.into_iter().filter(|at| land.points().contains(at));
            near.measure(land, recent, 3, |_| true);
            let (count, is_crowded) = (points.len(), near.reached.len() > SAMPLED_POINTS);
            points.retain(|&at| {
                (near.to(at) <= 3 && !is_crowded) || dice.below(count) < SAMPLED_POINTS
            });
        }
        let mut map = Map::default();
        map.draw_living(board, &self.heirs);
        let mut ranked =
            Vec::from_iter(map.gains(board, &self.heirs, &points).into_iter().zip(points));
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let greatest = ranked.first().map_or(1.0, |first| first.0.max(1.0));
        let mut is_covered = vec![false; land.size()];
        for (gain, at) in ranked {
            self.gains[usize::from(at)] = gain / greatest;
            if self.big_points.len() < BIG_POINTS && !is_covered[usize::from(at)] {
                self.big_points.push(at);
                // The few biggest will soon be gone, so a later one tells what a move is worth.
                if self.big_points.len() == BIG_POINTS / 2 {
                    self.tempo = (gain - f32::from(land.scores_supply())).max(0.0);
                }
                near.measure(land, [at], 3, |_| true);
                near.reached.iter().for_each(|&at| is_covered[usize::from(at)] = true);
            }
        }
    }
}

fn is_vast(board: &Board) -> bool {
    let (size, empty) = (board.land.size(), board.stones.empty.len());
    empty > FULL_PLAYOUT_POINTS || (size >= LARGE_BOARD && size - empty < size / OPENING_PART)
}

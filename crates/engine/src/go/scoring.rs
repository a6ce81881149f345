//! From who ends up with each point to each side's lead.

use super::board::Board;
use super::land::{At, BySide, Fallout, Land, NOBODY};
use super::stones::Cell;

/// Who holds each point: the owner of its piece, or the only side that borders its region.
#[derive(Default)]
pub struct Holders {
    pub sides: Vec<u8>,
    region: Vec<At>,
}

impl Holders {
    pub fn of(land: &Land, cells: &[Cell]) -> Holders {
        let mut holders = Holders::default();
        holders.find(land, cells);
        holders
    }

    pub fn find(&mut self, land: &Land, cells: &[Cell]) {
        const UNSEEN: u8 = NOBODY - 1;
        let Holders { sides, region } = self;
        sides.clear();
        let owner = |cell: &Cell| if cell.is_open() { UNSEEN } else { cell.owner() };
        sides.extend(cells[..land.size()].iter().map(owner));
        for from in land.points() {
            if sides[usize::from(from)] != UNSEEN {
                continue;
            }
            sides[usize::from(from)] = NOBODY;
            region.clear();
            region.push(from);
            let (mut borders, mut next) = (0u8, 0);
            while let Some(&at) = region.get(next) {
                next += 1;
                for &onward in land.around(at) {
                    let (cell, side) =
                        (cells[usize::from(onward)], &mut sides[usize::from(onward)]);
                    if !cell.is_open() {
                        borders |= 1 << cell.owner();
                    } else if *side == UNSEEN {
                        *side = NOBODY;
                        region.push(onward);
                    }
                }
            }
            if borders.is_power_of_two() {
                region.iter().for_each(|&at| sides[usize::from(at)] = borders.ilog2() as u8);
            }
        }
    }
}

impl Board {
    /// The scores of a game that goes on until each point is held as `fates` has it.
    ///
    /// The sides are taken to play equally many pieces from here, and to lose no new ones. So the
    /// pieces that a playout wastes inside territory cost nothing.
    pub fn forecast(&self, fates: &[u8]) -> BySide<f32> {
        let mut points = [0u16; 4];
        for (&cell, &fate) in self.stones.cells.iter().zip(fates) {
            if fate != NOBODY && self.will_score(cell) {
                let is_prisoner =
                    self.land.scores_pieces && cell.is_piece() && cell.owner() != fate;
                points[usize::from(fate)] += 1 + u16::from(is_prisoner);
            }
        }
        let mut scores = self.off_board(!self.land.prisoners_lapse);
        scores.iter_mut().zip(points).for_each(|(score, points)| *score += f32::from(points));
        if self.land.scores_supply() {
            scores[usize::from(self.state.turn)] -= 0.5;
        }
        scores
    }

    /// The scores if play stops now, and every piece whose fate is not its owner is marked as dead.
    pub fn count(&self, fates: &[u8]) -> BySide<f32> {
        let (mut scores, mut cells) = (self.off_board(true), self.stones.cells.clone());
        for (cell, &fate) in cells.iter_mut().zip(fates) {
            if cell.is_piece() && cell.owner() != fate {
                let captor =
                    if fate == NOBODY { (cell.owner() + 1) % self.land.sides } else { fate };
                scores[usize::from(captor)] += f32::from(self.land.scores_pieces);
                *cell = Cell::EMPTY;
            }
        }
        for (&cell, holder) in cells.iter().zip(Holders::of(&self.land, &cells).sides) {
            if holder != NOBODY && cell != Cell::WASTELAND {
                scores[usize::from(holder)] += 1.0;
            }
        }
        scores
    }

    /// Whether somebody may yet score a point that holds this.
    #[inline(always)]
    pub fn will_score(&self, cell: Cell) -> bool {
        cell != Cell::WASTELAND || self.land.fallout != Fallout::ForGood
    }

    pub fn off_board(&self, with_prisoners: bool) -> BySide<f32> {
        let (land, state) = (&self.land, &self.state);
        std::array::from_fn(|side| {
            let unplayed = state.supply[side] + state.delegates[side] as i32;
            let prisoners = if with_prisoners { state.prisoners[side] } else { 0 };
            f32::from(land.scores_supply()) * unplayed as f32
                + f32::from(land.scores_pieces) * prisoners as f32
                + f32::from(side == 1) * land.komi
        })
    }

    /// Each side's score, less the best of the others that still play.
    pub fn leads(&self, scores: BySide<f32>) -> BySide<f32> {
        std::array::from_fn(|side| {
            let rivals = (0..4).filter(|&other| other != side && self.state.is_active[other]);
            scores[side] - rivals.map(|other| scores[other]).reduce(f32::max).unwrap_or(0.0)
        })
    }
}

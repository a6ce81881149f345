//! The influence map: each open point is shared out by its nearness to each side's pieces.

use serde::Serialize;
use tengen_rules::{Game, Setup, Side};
use ts_rs::TS;

use super::board::Board;
use super::land::{At, BySide, Distances, FAR, Land, NOBODY};
use super::scoring::Holders;
use super::stones::Cell;

/// A side's pull on a point, by the steps to its nearest piece through open points.
const PULLS: [f32; 6] = [2.5, 1.0, 0.4, 0.16, 0.064, 0.026];
const REACH: u8 = PULLS.len() as u8 - 1;
/// The pull of nobody, by which a claim fades with distance.
const NEUTRAL_PULL: f32 = 0.25;
/// The most points over which a move's gain is summed, however many neighbours a mesh gives it.
const GAIN_POINTS: usize = 128;

/// Whose each point is, by nearness alone. It does not know that a group is dead until it is marked.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Influence {
    /// By point. Nobody has wasteland, or a point that is far from all or as near to two.
    pub owner: Vec<Option<Side>>,
    /// By point, from 0 to 1: how far its owner is ahead of the next side.
    pub strength: Vec<f32>,
}

/// None if the game is not Go.
pub fn influence(setup: &Setup, game: &Game) -> Option<Influence> {
    let board = Board::of(setup, game)?;
    let (land, mut cells) = (&*board.land, board.stones.cells.clone());
    game.go()?.landmarks().dead.iter().for_each(|at| cells[at.index()] = Cell::EMPTY);
    let mut map = Map::default();
    map.draw(land, &cells);
    let holders = Holders::of(land, &cells).sides;
    // By the rules the first piece has the whole board as its territory.
    let is_shared = holders.iter().any(|&holder| holder != holders[0]);
    let claim = |at: At| match (cells[usize::from(at)], holders[usize::from(at)]) {
        (Cell::WASTELAND, _) => (None, 0.0),
        (cell, holder) if holder != NOBODY && (is_shared || !cell.is_open()) => {
            (Some(Side(holder)), 1.0)
        }
        _ => {
            let (shares, mut sides) = (map.shares(at), [0, 1, 2, 3]);
            sides.sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
            let strength = shares[sides[0]] - shares[sides[1]];
            ((strength > 0.0).then_some(Side(sides[0] as u8)), strength)
        }
    };
    let (owner, strength) = land.points().map(claim).unzip();
    Some(Influence { owner, strength })
}

#[derive(Default)]
pub(super) struct Map {
    distances: Vec<Distances>,
    cells: Vec<Cell>,
}

impl Map {
    pub fn draw(&mut self, land: &Land, cells: &[Cell]) {
        self.distances.resize_with(land.sides.into(), Distances::default);
        for (side, distances) in (0..).zip(&mut self.distances) {
            let pieces = land.points().filter(|&at| cells[usize::from(at)].owner() == side);
            distances.measure(land, pieces, REACH, |at| cells[usize::from(at)].is_open());
        }
    }

    /// Draws it without the pieces that stand where another side is the heir.
    pub fn draw_living(&mut self, board: &Board, heirs: &[u8]) {
        let mut cells = std::mem::take(&mut self.cells);
        cells.clear();
        cells.extend(board.stones.cells.iter().zip(heirs).map(|(&cell, &heir)| {
            if cell.is_piece() && heir != NOBODY && heir != cell.owner() {
                Cell::EMPTY
            } else {
                cell
            }
        }));
        self.draw(&board.land, &cells);
        self.cells = cells;
    }

    /// Each side's part of an open point.
    pub fn shares(&self, at: At) -> BySide<f32> {
        let pulls = self.pulls(at);
        let part = 1.0 / (pulls.iter().sum::<f32>() + NEUTRAL_PULL);
        pulls.map(|pull| pull * part)
    }

    /// The scores if each point went to its heir, or else were shared out.
    pub fn forecast(&mut self, board: &Board, heirs: &[u8]) -> BySide<f32> {
        self.draw_living(board, heirs);
        let mut scores = board.off_board(!board.land.prisoners_lapse);
        for (at, &heir) in board.land.points().zip(heirs) {
            let cell = board.cell(at);
            if !board.will_score(cell) {
            } else if !self.cells[usize::from(at)].is_open() {
                scores[usize::from(cell.owner())] += 1.0;
            } else if heir != NOBODY {
                scores[usize::from(heir)] +=
                    1.0 + f32::from(board.land.scores_pieces && cell.is_piece());
            } else {
                scores.iter_mut().zip(self.shares(at)).for_each(|(score, share)| *score += share);
            }
        }
        scores
    }

    /// What the mover's piece would add to its lead on each of some points, captures aside. The map
    /// must have been drawn of the living.
    pub fn gains(&self, board: &Board, heirs: &[u8], points: &[At]) -> Vec<f32> {
        let side = usize::from(board.state.turn);
        let mut steps = vec![FAR; board.land.size()];
        let mut reached = Vec::new();
        let mut gain = |&from: &At| {
            reached.drain(..).for_each(|at: At| steps[usize::from(at)] = FAR);
            reached.push(from);
            steps[usize::from(from)] = 0;
            let (mut total, mut next) = (0.0, 0);
            while let Some(&at) = reached.get(next) {
                next += 1;
                let (step, pulls) = (steps[usize::from(at)], self.pulls(at));
                let others = pulls.iter().sum::<f32>() - pulls[side];
                let lead = |own: f32| (own - others) / (own + others + NEUTRAL_PULL);
                if heirs[usize::from(at)] == NOBODY {
                    total += if step == 0 { 1.0 } else { lead(pull(step)) } - lead(pulls[side]);
                }
                for &onward in board.land.around(at) {
                    if step == REACH || reached.len() == GAIN_POINTS {
                        break;
                    }
                    if steps[usize::from(onward)] == FAR
                        && self.cells[usize::from(onward)].is_open()
                        && step + 1 < self.distances[side].to(onward)
                    {
                        steps[usize::from(onward)] = step + 1;
                        reached.push(onward);
                    }
                }
            }
            total
        };
        points.iter().map(&mut gain).collect()
    }

    #[inline(always)]
    fn pulls(&self, at: At) -> BySide<f32> {
        let mut pulls = [0.0; 4];
        pulls.iter_mut().zip(&self.distances).for_each(|(it, steps)| *it = pull(steps.to(at)));
        pulls
    }
}

#[inline(always)]
fn pull(steps: u8) -> f32 {
    PULLS.get(usize::from(steps)).copied().unwrap_or(0.0)
}

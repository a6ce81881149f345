//! The Swap2 opening: setting stones that favour nobody, and taking the better colour.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tengen_rules::{Side, Swap2Stage};

use super::board::Board;
use super::cells::Cells;
use crate::{Candidate, Deed, Play, Score};

/// How far each stone that might be set is searched.
pub const ITERATIONS: u8 = 12;
/// How many are tried for the last stone of a player, and how near to the others.
const TRIES: usize = 24;
const NEARNESS: u16 = 4;

pub fn seeks_balance(stage: Swap2Stage) -> bool {
    matches!(stage, Swap2Stage::FirstThree | Swap2Stage::AddFifth)
}

/// The first two stones are left to chance, so that games differ. The first keeps away from the
/// centre, where Black could not be balanced.
pub fn tries(board: &Board, seed: u32) -> Cells {
    let (terrain, [black, white]) = (&board.terrain, board.stones());
    let stones = Vec::from_iter(black.iter().chain(white.iter()));
    let mut cells = Vec::from_iter(board.empty_cells());
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) + stones.len() as u64));
    cells.sort_by_key(|&cell| match stones.iter().map(|&it| terrain.distance(cell, it)).min() {
        Some(distance) => distance.max(if stones.len() == 1 { 2 } else { NEARNESS }),
        None => terrain.distance(cell, terrain.grid.centre().0).abs_diff(terrain.size / 4).max(1),
    });
    cells.into_iter().take(if stones.len() < 2 { 1 } else { TRIES }).collect()
}

/// Takes the candidates for the next stone, best first, and gives those for the player who acts.
pub fn candidates(stage: Swap2Stage, mut stones: Vec<Candidate>) -> Vec<Candidate> {
    if seeks_balance(stage) {
        // The other player takes the better colour.
        stones.iter_mut().filter(|stone| stone.odds > 0.5).for_each(turn_round);
    } else {
        stones =
            [Side::WHITE, Side::BLACK].map(|colour| choosing(colour, stones[0].clone())).into();
    }
    stones.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    stones
}

fn choosing(colour: Side, mut for_white: Candidate) -> Candidate {
    let deed = Deed::Choose { colour };
    for_white.turn = vec![deed];
    for_white.line.insert(0, Play { side: colour, deed });
    if colour == Side::BLACK {
        turn_round(&mut for_white);
    }
    for_white
}

fn turn_round(candidate: &mut Candidate) {
    candidate.odds = 1.0 - candidate.odds;
    candidate.score = match candidate.score {
        Score::Estimate { value } => Score::Estimate { value: -value },
        Score::Win { moves } => Score::Loss { moves },
        Score::Loss { moves } => Score::Win { moves },
    };
}

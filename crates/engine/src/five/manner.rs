//! Strength and style: how far the engine looks, and which of the moves that it sees it plays.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen_rules::Game;

use super::board::Board;
use super::instinct::{self, worth};
use super::moves::Move;
use super::search::First;
use super::search::score::{DECIDED, is_decided};
use super::shapes::flag;
use crate::{MAX_STRENGTH, Request, Style};

/// Below this strength some moves are played with no search, and at 0 all are.
const ALWAYS_SEARCHES: u8 = 60;
/// The most score that a style gives up.
const TASTE: f32 = 120.0;
/// The troll is content with a position no worse than this.
const TROLL_FLOOR: i32 = -100;

pub struct Manner {
    strength: u8,
    style: Style,
    seed: u32,
    keeps_distance: bool,
}

impl Manner {
    pub fn new(request: &Request) -> Manner {
        let Request { strength, style, seed, own_distance, .. } = *request;
        Manner {
            strength: strength.min(MAX_STRENGTH),
            style,
            seed,
            keeps_distance: own_distance > Some(1),
        }
    }

    /// How many moves it chooses among.
    pub fn width(&self) -> usize {
        match self.style {
            Style::Troll => 10,
            Style::Normal if self.strength == MAX_STRENGTH => 1,
            _ => 5,
        }
    }

    pub fn max_depth(&self) -> u8 {
        if self.strength == MAX_STRENGTH {
            u8::MAX
        } else {
            1 + (f32::from(self.strength) / 40.0).powi(3) as u8
        }
    }

    /// A bound for the positions in which that depth is dear.
    pub fn max_nodes(&self) -> u64 {
        if self.strength == MAX_STRENGTH { u64::MAX } else { 2_000 << (self.strength / 10) }
    }

    /// The line to play, given some first moves with exact scores, best first.
    pub fn choose(&self, board: &mut Board, game: &Game, firsts: &[First]) -> Vec<Move> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(board.hash() ^ u64::from(self.seed));
        if self.style == Style::Troll {
            return troll(board, firsts).line.clone();
        }
        let is_hasty = dice.random_range(0..ALWAYS_SEARCHES) >= self.strength;
        if is_hasty && !board.has_placed() && !self.keeps_distance {
            let (care, last) = (
                f32::from(self.strength) / f32::from(ALWAYS_SEARCHES),
                game.position().last_stone(),
            );
            if let Some(cell) =
                instinct::pick(board, last.map(|at| at.0), care, self.style, &mut dice)
            {
                return vec![Move::Place(cell)];
            }
        }
        if is_decided(firsts[0].score) {
            return firsts[0].line.clone();
        }
        // With this noise a move's chance of being played falls e-fold for each `spread` it loses.
        let spread = 400.0 * (1.0 - f32::from(self.strength) / f32::from(MAX_STRENGTH)).powi(2);
        let appeals = firsts.iter().map(|first| {
            let noise = -(-dice.random_range(1e-6f32..1.0).ln()).ln();
            (first.score as f32 + spread * noise + self.taste(board, first), first)
        });
        appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(&firsts[0], |best| best.1).line.clone()
    }

    fn taste(&self, board: &Board, first: &First) -> f32 {
        let (builds, spoils) = effects(board, first);
        match self.style {
            Style::Aggressive => (12.0 * builds).min(TASTE),
            Style::Defensive => (12.0 * spoils).min(TASTE),
            Style::Normal | Style::Troll => 0.0,
        }
    }
}

/// The safe move that builds least and spoils most. Failing that the best that makes no five, and a
/// five only when every other move loses.
fn troll<'a>(board: &Board, firsts: &'a [First]) -> &'a First {
    let is_five = |first: &First| {
        let stone = first.line.iter().find_map(|played| played.cell());
        let is_removal = matches!(first.played, Move::Remove(..));
        stone.is_some_and(|cell| board.is(cell, board.turn(), flag::FIVE))
            && first.played != Move::Pass
            || is_removal && first.score > DECIDED
    };
    let dullness = |first: &First| {
        let (builds, spoils) = effects(board, first);
        let ties = first.played == Move::Pass && first.is_final;
        if ties { f32::MAX } else { 20.0 * (spoils - builds) - first.score.clamp(0, 600) as f32 }
    };
    let mut others = firsts.iter().filter(|first| !is_five(first) && first.score > -DECIDED);
    let safe = others.clone().filter(|first| first.score >= TROLL_FLOOR);
    safe.max_by(|a, b| dullness(a).total_cmp(&dullness(b)))
        .or_else(|| others.next())
        .unwrap_or(&firsts[0])
}

/// The worth of the shapes that a stone makes, and of those that it denies the opponent.
fn effects(board: &Board, first: &First) -> (f32, f32) {
    let sum = |side| {
        first.played.cell().map_or(0.0, |cell| board.shapes(cell, side).map(worth).iter().sum())
    };
    (sum(board.turn()), sum(board.turn() ^ 1))
}

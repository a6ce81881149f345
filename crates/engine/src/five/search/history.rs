//! Which moves have refuted others lately, so that they are tried sooner.

use super::searcher::MAX_HEIGHT;
use super::tuning::Tuning;
use crate::five::board::Board;
use crate::five::choices::Choice;
use crate::five::moves::Move;
use crate::five::net::LOGIT_UNIT;

/// The bound of a record, either way.
const MOST: i32 = 1 << 12;

pub struct History {
    /// By height, the last refutation.
    killers: [Option<Move>; MAX_HEIGHT],
    /// By point and side.
    records: Vec<[i32; 2]>,
}

impl History {
    pub fn new(point_count: usize) -> History {
        History { killers: [None; MAX_HEIGHT], records: vec![[0; 2]; point_count] }
    }

    /// Adds what the search has learned to what the network thinks, and puts the favourite on top.
    pub fn recall(
        &self,
        board: &Board,
        tuning: &Tuning,
        choices: &mut [Choice],
        favourite: Option<Move>,
    ) {
        let (side, killer) = (board.turn(), self.killers[board.height()]);
        let [weight, bonus] =
            [tuning.history, tuning.killer].map(|it| (it * LOGIT_UNIT as f32) as i32);
        for choice in choices {
            let played = choice.played();
            let record = played.cell().map_or(0, |cell| self.records[usize::from(cell)][side]);
            let added = record * weight / MOST + if Some(played) == killer { bonus } else { 0 };
            let logit = if Some(played) == favourite { i32::MAX } else { choice.logit() + added };
            *choice = Choice::new(played, logit);
        }
    }

    pub fn remember(&mut self, board: &Board, depth: f32, refutation: Move, failures: &[Choice]) {
        self.killers[board.height()] = Some(refutation);
        let gain = (60.0 + 120.0 * depth).clamp(0.0, 1000.0) as i32;
        let failures = failures.iter().map(|choice| (choice.played(), -gain));
        for (played, change) in failures.chain([(refutation, gain)]) {
            if let Some(cell) = played.cell() {
                let record = &mut self.records[usize::from(cell)][board.turn()];
                *record += change - *record * change.abs() / MOST;
            }
        }
    }
}

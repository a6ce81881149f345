//! The main line of a proof, with the part that each move plays in it.

use tengen_rules::Side;

use super::Solver;
use super::defence::{Defence, MOST_FOURS, defence, find_fours, win_after};
use crate::five::board::Board;
use crate::five::explain::threat_of;
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::shapes::flag;
use crate::five::threats::Status;
use crate::{ForcedWin, Threat, WinMove, WinStep};

impl Solver {
    /// For a win that is proved.
    pub(super) fn story(&self) -> ForcedWin {
        let (mut board, mut steps) = (self.board.clone(), Vec::new());
        for played in self.main_line() {
            if played != Move::Done {
                let does = part_of(&mut board, played, self.attacker);
                steps.push(WinStep { play: board.describe(played), does });
            }
            board.play(played);
        }
        let is_slow = |step: &WinStep| {
            matches!(
                step.does,
                WinMove::Three
                    | WinMove::ThreeThree
                    | WinMove::Prepares
                    | WinMove::Defends
                    | WinMove::CounterFour
            )
        };
        ForcedWin { side: Side(self.attacker as u8), by_fours: !steps.iter().any(is_slow), steps }
    }

    fn main_line(&self) -> Vec<Move> {
        let (mut board, mut fours, mut line) = (self.board.clone(), Fours::new(), Vec::new());
        let mut node = Some(0);
        while let Some(here) = node {
            let (played, child) = match self.proved(here).next() {
                _ if board.turn() != self.attacker => {
                    self.best_defence(&mut board, &mut fours, here)
                }
                Some((played, child)) => (played, Some(child)),
                None => break,
            };
            board.play(played);
            line.push(played);
            node = child;
        }
        // The shortest run of fours is the easiest to follow.
        (0..=MOST_FOURS).find_map(|most| find_fours(&mut fours, &mut board, most));
        line.extend(fours.moves(&mut board));
        line
    }

    /// The longest defence that is no idle four.
    fn best_defence(&self, board: &mut Board, fours: &mut Fours, node: u32) -> (Move, Option<u32>) {
        let side = board.turn();
        let proved = self
            .proved(node)
            .map(|(played, child)| (played, Some(child), self.nodes[child as usize].length));
        let mut defences = Vec::from_iter(proved);
        let mut blocks = board.cells_with(side ^ 1, flag::FIVE | flag::WINNING_FOUR);
        if !board.has_placed()
            && let Defence::Among(cells, line) = defence(fours, board)
        {
            blocks.extend(line);
            for cell in cells.join(&blocks, |a, b| a | b).iter() {
                let is_playable = board.is_empty(cell) && !board.is_forbidden(cell, side);
                let stones =
                    is_playable.then(|| win_after(fours, board, Move::Place(cell))).flatten();
                defences.extend(stones.map(|stones| (Move::Place(cell), None, stones)));
            }
        }
        let merit = |&(played, _, length): &(Move, Option<u32>, u16)| {
            let blocks = played.cell().is_some_and(|cell| blocks.contains(cell));
            let is_four = played.cell().is_some_and(|cell| board.is(cell, side, flag::FOUR));
            (played != Move::Pass, blocks || !is_four, length, blocks)
        };
        defences
            .into_iter()
            .max_by_key(merit)
            .map_or_else(|| (board.last_resort(), None), |(played, child, _)| (played, child))
    }
}

fn part_of(board: &mut Board, played: Move, attacker: usize) -> WinMove {
    let side = board.turn();
    let cell = match played {
        Move::Place(cell) => cell,
        Move::Remove(..) => return WinMove::Removes,
        Move::Done | Move::Pass => return WinMove::Helpless,
    };
    let (blocks, is_four) =
        (board.is(cell, side ^ 1, flag::FIVE), board.is(cell, side, flag::FOUR));
    if side != attacker {
        return match (blocks, is_four) {
            (true, _) => WinMove::BlocksFour,
            _ if matches!(board.status(), Status::Lost(_)) => WinMove::Helpless,
            (false, true) => WinMove::CounterFour,
            (false, false) => WinMove::Defends,
        };
    }
    let threat = threat_of(board, cell, side);
    board.play(played);
    let is_unstoppable = board.is_restricted(side ^ 1) && matches!(board.status(), Status::Lost(_));
    board.undo();
    match threat {
        Some(Threat::Five) => WinMove::Five,
        Some(Threat::OpenFour) => WinMove::OpenFour,
        Some(Threat::FourFour) => WinMove::FourFour,
        _ if is_unstoppable => WinMove::ForbiddenBlock,
        Some(Threat::FourThree) => WinMove::FourThree,
        Some(Threat::ThreeThree) => WinMove::ThreeThree,
        None if is_four => WinMove::Four,
        None if blocks => WinMove::BlocksFour,
        None if board.is(cell, side, flag::OPEN_THREE) => WinMove::Three,
        None => WinMove::Prepares,
    }
}

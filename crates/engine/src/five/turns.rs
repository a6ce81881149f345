//! From a search's line of moves to actions that the rules have accepted.

use tengen_rules::Game;

use super::board::Board;
use super::moves::Move;
use super::shapes::flag;
use crate::{Deed, Play};

/// The mover's whole turn, and the whole line. A line that stops within the turn is finished by
/// placing the stone that is most urgent and taking every pair.
pub fn spell_out(board: &mut Board, game: &Game, line: &[Move]) -> (Vec<Deed>, Vec<Play>) {
    let (mover, mut plays, mut line) = (board.turn(), Vec::new(), line.iter().copied());
    let mut turn_length = None;
    while let Some(played) = line.next().or_else(|| turn_length.is_none().then(|| obvious(board))) {
        if played != Move::Done {
            plays.push(board.describe(played));
        }
        if played.cell().is_some_and(|cell| board.is(cell, board.turn(), flag::FIVE)) {
            break;
        }
        board.play(played);
        if board.turn() != mover {
            turn_length.get_or_insert(plays.len());
        }
    }
    board.undo_to(0);
    let deeds = plays[..turn_length.unwrap_or(plays.len())].iter().map(|play| play.deed);
    (accepted(game.clone(), deeds.chain([Deed::Done])), plays)
}

/// Leaves out what the game has no use for: a Done where there is none, or anything after its end.
fn accepted(mut game: Game, deeds: impl Iterator<Item = Deed>) -> Vec<Deed> {
    let Some(actor) = game.position().turn() else { return Vec::new() };
    deeds.filter(|&deed| game.play(actor, deed.into()).is_ok()).collect()
}

fn obvious(board: &Board) -> Move {
    if board.has_placed() {
        return board.endings()[0];
    }
    let side = board.turn();
    let urgency = |&cell: &_| {
        let best = |side| board.shapes(cell, side).into_iter().max();
        (best(side).max(best(side ^ 1)), best(side))
    };
    board.empty_cells().max_by_key(urgency).map_or(Move::Pass, Move::Place)
}

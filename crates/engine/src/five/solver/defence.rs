//! What a defender can do about a threat. The solver's proofs are sound because nothing is left out
//! here, or in the zone of a quiet move.

use crate::five::board::Board;
use crate::five::cells::{Cell, Cells};
use crate::five::fours::Fours;
use crate::five::moves::Move;
use crate::five::threats::Status;

pub const MOST_FOURS: u32 = 30;
/// The fours that one look for a win may try.
const FOURS_A_LOOK: u32 = 200;

/// For a defender who has yet to place.
pub enum Defence {
    WinsFirst,
    Unthreatened,
    /// Every stone on another point loses to a five, or to these fours (last first).
    Among(Cells, Vec<Cell>),
}

pub fn find_fours(fours: &mut Fours, board: &mut Board, most: u32) -> Option<u16> {
    fours.find(board, most, FOURS_A_LOOK)
}

/// Removals are not listed, and always have to be considered. Removing a pair that is already dead
/// comes to the same before the stone as after it.
pub fn defence(fours: &mut Fours, board: &mut Board) -> Defence {
    let status = board.status();
    match status {
        Status::Lost(_) => return Defence::Among(Cells::default(), Vec::new()),
        Status::Block(_) | Status::Checked => {
            return Defence::Among(board.answers(status).unwrap_or_default(), Vec::new());
        }
        _ if find_fours(fours, board, MOST_FOURS).is_some() => return Defence::WinsFirst,
        _ => board.play(Move::Pass),
    }
    let zone = find_fours(fours, board, MOST_FOURS).map(|_| fours.zone(board));
    board.undo();
    zone.map_or(Defence::Unthreatened, |zone| Defence::Among(zone, fours.line.clone()))
}

/// The stones of the attacker's win by fours after a defender's move that ends the turn.
pub fn win_after(fours: &mut Fours, board: &mut Board, played: Move) -> Option<u16> {
    let defender = board.turn();
    board.play(played);
    let stones = (board.turn() != defender).then(|| find_fours(fours, board, MOST_FOURS)).flatten();
    board.undo();
    stones
}

//! Telling whether two records are of the same game.

use sha2::{Digest, Sha256};
use tengen_record::{Record, Step};

use super::body::Body;

/// Two hashes of a record. They are stored, so what goes into them may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Print {
    /// Of the board's size and the main line's points, which every format keeps.
    pub moves: i64,
    /// Of everything.
    pub details: i64,
}

impl Print {
    pub fn of(record: &Record, body: &Body) -> Print {
        let details = Sha256::new_with_prefix(&body.head).chain_update(&body.tree);
        Print { moves: moves_print(record), details: short(details) }
    }
}

pub fn moves_print(record: &Record) -> i64 {
    let mut moves = Sha256::new_with_prefix(record.game.grid().size.to_le_bytes());
    for node in record.tree.main_line() {
        if let Step::Stone { at, .. } = node.step {
            moves.update(at.0.to_le_bytes());
        }
    }
    short(moves)
}

fn short(hash: Sha256) -> i64 {
    i64::from_le_bytes(hash.finalize().as_chunks().0[0])
}

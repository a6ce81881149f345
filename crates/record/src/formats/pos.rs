//! `.pos`: a count, and then a byte for each move on a 15×15 board.

use tengen_rules::{GridSetup, Point};

use super::reader::{self, Found};
use super::source::Bytes;
use super::{Fault, FaultKind, Place, Rules, board};
use crate::Record;

const SIZE: u32 = 15;
const POINTS: u8 = 225;
const PASS: u8 = 0xF0;

pub(super) struct Games;

/// With no header to go by, a file must be exactly a game to be taken for one.
pub(super) fn is_whole(file: &[u8]) -> bool {
    let Some((&count, moves)) = file.split_first() else { return false };
    let is_move = |(index, byte): (usize, &u8)| {
        *byte == PASS || *byte < POINTS && !moves[..index].contains(byte)
    };
    count > 0 && moves.len() == usize::from(count) && moves.iter().enumerate().all(is_move)
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        let count = source.bump()?;
        let record = game(count.into(), source.ahead(256));
        source.skip_while(|_| true);
        Some(Found::game(Place::Binary { byte: 0 }, record))
    }
}

fn game(count: usize, rest: &[u8]) -> Result<Record, Fault> {
    let miscount =
        |kind, how| Fault::new(kind, format_args!("the file counts {count} moves, {how}"));
    let (moves, after) = (rest.split_at_checked(count))
        .ok_or_else(|| miscount(FaultKind::Unfinished, "and holds fewer"))?;
    if after.iter().any(|byte| !b"\0\r\n\x1A".contains(byte)) {
        return Err(miscount(FaultKind::Malformed, "and goes on after them"));
    }
    let mut line = board::Line::new();
    for (byte, &code) in (1..).zip(moves) {
        if code >= POINTS && code != PASS {
            return Err(Fault::off_board(&format!("{code:#X}"), SIZE).at(Place::Binary { byte }));
        }
        line.play((code != PASS).then_some(Point(code.into())))?;
    }
    Ok(Record { tree: line.tree, ..Rules::Freestyle.assumed_on(GridSetup::plain(SIZE)) })
}

use super::cells::Cell;

/// One action of a search. In Omok a turn can take several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Cell),
    /// The dead pair that begins on a point, along an axis.
    Remove(Cell, u8),
    Done,
    Pass,
}

const REMOVALS: u16 = 1024;
const DONE: u16 = u16::MAX - 1;

impl Move {
    pub fn cell(self) -> Option<Cell> {
        if let Move::Place(cell) = self { Some(cell) } else { None }
    }

    pub fn pack(self) -> u16 {
        match self {
            Move::Place(cell) => cell,
            Move::Remove(cell, axis) => REMOVALS + 4 * cell + u16::from(axis),
            Move::Done => DONE,
            Move::Pass => u16::MAX,
        }
    }

    pub fn unpack(packed: u16) -> Move {
        match packed {
            ..REMOVALS => Move::Place(packed),
            DONE => Move::Done,
            u16::MAX => Move::Pass,
            _ => Move::Remove((packed - REMOVALS) / 4, (packed % 4) as u8),
        }
    }
}

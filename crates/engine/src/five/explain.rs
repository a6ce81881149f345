//! The threats on a board, by name.

use std::sync::Arc;

use tengen_rules::{Game, Point, Setup, Side};

use super::board::Board;
use super::cells::{Cell, Cells};
use super::shapes::{Shape, flag};
use super::terrain::Terrain;
use super::threats::Status;
use crate::{Explanation, Tag, Threat, Unable};

/// Names the points on which either side would make a five or a double threat, and those that the
/// side to move must block.
pub fn explain(setup: &Setup, game: &Game) -> Result<Explanation, Unable> {
    let mut board = Board::of(Arc::new(Terrain::new(setup)?), game)?;
    let mut tags = Vec::new();
    for cell in Vec::from_iter(board.empty_cells()) {
        for side in [Side::BLACK, Side::WHITE] {
            let threat = threat_of(&mut board, cell, side.index());
            tags.extend(threat.map(|threat| Tag { at: Point(cell), side, threat }));
        }
    }
    let enemy = board.turn() ^ 1;
    let blocks = match board.status() {
        _ if board.has_placed() => Cells::default(),
        Status::Lost(_) | Status::Block(_) | Status::Checked => board.cells_with(enemy, flag::FIVE),
        Status::Threatened => board.defences(enemy),
        Status::Five(_) | Status::WinningFour(_) | Status::Quiet => Cells::default(),
    };
    Ok(Explanation { tags, must_block: blocks.iter().map(Point).collect() })
}

/// What a side's stone would make on an empty point, if it may be played.
pub fn threat_of(board: &mut Board, cell: Cell, side: usize) -> Option<Threat> {
    let shapes = board.shapes(cell, side);
    let count = |wanted: Shape| shapes.iter().filter(|&&shape| shape == wanted).count();
    match (count(Shape::Four), count(Shape::OpenThree)) {
        _ if count(Shape::Five) > 0 => Some(Threat::Five),
        _ if board.is_forbidden(cell, side) => None,
        _ if count(Shape::OpenFour) > 0 => Some(Threat::OpenFour),
        _ if count(Shape::SplitFours) + count(Shape::Four) / 2 > 0
            && board.winning_fours(side).contains(cell) =>
        {
            Some(Threat::FourFour)
        }
        (1.., 1..) => Some(Threat::FourThree),
        // Black's two threes are allowed in Renju only if one of them is none.
        (0, 2..) if !board.is_restricted(side) => Some(Threat::ThreeThree),
        _ => None,
    }
}

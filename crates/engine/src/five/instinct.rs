//! Playing as a beginner does: one move deep, near the last stone, and not seeing every threat.

use rand::{Rng, RngExt};

use super::board::Board;
use super::cells::Cell;
use super::shapes::{Shape, flag};
use crate::Style;

/// What a shape is worth at a glance.
pub fn worth(shape: Shape) -> f32 {
    match shape {
        Shape::Nothing | Shape::Overline => 0.0,
        Shape::ClosedTwo => 0.5,
        Shape::OpenTwo | Shape::ClosedThree => 2.0,
        Shape::OpenThree | Shape::Four => 5.0,
        Shape::SplitFours => 8.0,
        Shape::OpenFour => 30.0,
        Shape::Five => 200.0,
    }
}

/// `care`, from 0 to 1, is how much of what a novice overlooks is seen after all.
pub fn pick(
    board: &mut Board,
    last: Option<Cell>,
    care: f32,
    style: Style,
    dice: &mut impl Rng,
) -> Option<Cell> {
    let side = board.turn();
    // A line is seen or overlooked as a whole, and diagonals are overlooked most.
    let alertness =
        [1.0, 1.0, 0.7, 0.7].map(|ease: f32| dice.random::<f32>() * (1.0 - care) / ease);
    let is_seen =
        |shape, axis: usize| alertness[axis] < if shape == Shape::Five { 1.1 } else { 0.7 };
    let caution = match style {
        Style::Aggressive => 0.5,
        Style::Defensive => 1.1,
        Style::Normal | Style::Troll => 0.75,
    };
    let focus = last.unwrap_or(board.terrain.grid.centre().0);
    let mut best = None;
    for cell in Vec::from_iter(board.empty_cells()) {
        let builds: f32 = board.shapes(cell, side).map(worth).iter().sum();
        let threats = board.shapes(cell, side ^ 1).into_iter().enumerate();
        let spoils: f32 =
            threats.filter(|&(axis, it)| is_seen(it, axis)).map(|it| worth(it.1)).sum();
        let captures = board.has_captures() && board.is(cell, side, flag::CAPTURE);
        let distance = f32::from(board.terrain.distance(cell, focus)).min(8.0);
        let wins = board.is(cell, side, flag::FIVE);
        let appeal = builds + caution * spoils + 6.0 * f32::from(captures) + 1e4 * f32::from(wins)
            - 0.8 * distance
            + 3.0 * dice.random::<f32>();
        if best.is_none_or(|(most, _)| appeal > most) && !board.is_forbidden(cell, side) {
            best = Some((appeal, cell));
        }
    }
    best.map(|(_, cell)| cell)
}

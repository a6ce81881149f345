//! Fives, which win every game on a grid.

use crate::grid::Grid;
use crate::{Direction, GameEvent, GridSetup, Outcome, Point, Position, Reason, Side};

pub(crate) const FIVE: usize = 5;

/// Which lengths of line win.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    FiveOrMore,
    ExactlyFive,
}

/// For a board where no rule is enforced: the end that the stone on `at` would bring about if five
/// or more won. `stones` has each side's points.
pub fn five_through(board: &GridSetup, stones: &[Vec<Point>], at: Point) -> Option<GameEvent> {
    let grid = Grid::new(board).ok()?;
    let mut position = grid.empty_position();
    for (side, points) in position.sides().zip(stones) {
        for &at in points {
            if grid.require_vacant(&position, at).is_ok() {
                position.apply(&GameEvent::Placed { side, at });
            }
        }
    }
    win(&grid, &position, position.stone(at)?, at, Goal::FiveOrMore)
}

/// Whether a side has a winning line on the board.
pub(crate) fn any_win(grid: &Grid, position: &Position, goal: impl Fn(Side) -> Goal) -> bool {
    position.sides().any(|side| {
        position.stones(side).any(|at| win(grid, position, side, at, goal(side)).is_some())
    })
}

/// The end of the game, if a stone of `side` on `at` would win it.
pub(crate) fn win(
    grid: &Grid,
    position: &Position,
    side: Side,
    at: Point,
    goal: Goal,
) -> Option<GameEvent> {
    let run = |way| grid.ray(at, way).take_while(move |&next| position.stone(next) == Some(side));
    let (mut lines, mut directions) = (Vec::new(), Vec::new());
    for axis in Direction::AXES {
        let (ahead, far_end) =
            run(axis).fold((0, None), |(count, _), next| (count + 1, Some(next)));
        // On a full ring the run ahead has come all the way round, and no stone counts twice.
        let behind = || run(axis.reversed()).take_while(|&next| Some(next) != far_end);
        let length = behind().count() + 1 + ahead;
        if length == FIVE || length > FIVE && matches!(goal, Goal::FiveOrMore) {
            let mut line: Vec<Point> = behind().collect();
            line.reverse();
            line.push(at);
            line.extend(run(axis));
            lines.push(line);
            directions.push(axis);
        }
    }
    let result = Outcome { winner: Some(side), reason: Reason::Five };
    (!lines.is_empty()).then_some(GameEvent::Ended { result, lines, directions })
}

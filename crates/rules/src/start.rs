use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::grid::Grid;
use crate::{GameEvent, Point, Position, SetupError, Side};

/// A position that a game begins from, in place of its usual beginning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct StartPosition {
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    pub turn: Side,
}

impl StartPosition {
    pub(crate) fn events(&self) -> Vec<GameEvent> {
        let arranged = GameEvent::Arranged { stones: self.stones.clone() };
        vec![GameEvent::Started, arranged, GameEvent::Turn { side: self.turn }]
    }

    /// The stones on a board, if each has an open point to itself.
    pub(crate) fn arrange(&self, grid: &Grid) -> Result<Position, SetupError> {
        let mut position = grid.empty_position();
        let side_count = position.sides().count();
        if self.stones.len() != side_count || self.turn.index() >= side_count {
            return Err(SetupError::StartSides);
        }
        for (side, points) in position.sides().zip(&self.stones) {
            for &at in points {
                grid.require_vacant(&position, at).map_err(|_| SetupError::StartPoint { at })?;
                position.apply(&GameEvent::Placed { side, at });
            }
        }
        Ok(position)
    }
}

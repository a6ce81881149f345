//! The surfaces that a few numbers describe.

use serde::{Deserialize, Deserializer};

use super::{Graph, number};
use crate::{GridSetup, Point};

/// A flat board as it is asked for.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct GoGrid {
    #[serde(default = "number::<19>")]
    size: u32,
    #[serde(default)]
    walls: Vec<Point>,
    #[serde(default)]
    portals: Vec<[Point; 2]>,
    #[serde(default)]
    torus: bool,
}

pub(super) fn read_grid<'de, D: Deserializer<'de>>(deserializer: D) -> Result<GridSetup, D::Error> {
    let GoGrid { size, walls, portals, torus } = GoGrid::deserialize(deserializer)?;
    Ok(GridSetup { size, walls, portals, torus })
}

/// A stack of grids, whose rows and columns may each close into rings.
pub(super) fn sheets(
    [columns, rows, levels]: [u32; 3],
    [rings_across, rings_down]: [bool; 2],
) -> Graph {
    let axes =
        [(1, columns, rings_across), (columns, rows, rings_down), (columns * rows, levels, false)];
    let count = columns * rows * levels;
    let links = (0..count).flat_map(|at| {
        axes.into_iter().filter_map(move |(stride, length, is_ring)| {
            let next = match at / stride % length + 1 < length {
                true => at + stride,
                false => is_ring.then(|| at - (length - 1) * stride)?,
            };
            Some([at as u16, next as u16])
        })
    });
    Graph::new(count as usize, links)
}

pub(super) fn triangle(side: u32) -> Graph {
    let point = |row: u32, column: u32| (row * (row + 1) / 2 + column) as u16;
    let links = (1..side).flat_map(|row| {
        (0..row).flat_map(move |column| {
            let (tip, left, right) =
                (point(row - 1, column), point(row, column), point(row, column + 1));
            [[tip, left], [tip, right], [left, right]]
        })
    });
    Graph::new(point(side, 0).into(), links)
}

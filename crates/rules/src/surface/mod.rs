//! The boards of Go, of which the rules see only a graph.

mod chart;
mod graph;
mod lattices;
mod mesh;
mod obj;
mod sphere;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::chart::{Chart, SurfaceView};
pub use self::graph::Graph;
pub use self::mesh::{Mesh, MeshFault};
pub use self::obj::MAX_OBJ_BYTES;
use crate::{GridSetup, SetupError};

/// The most points of any board.
pub const MAX_POINTS: usize = 4000;
pub const SPHERE_SITES: RangeInclusive<u32> = 12..=2000;
/// Points around a cylinder or a torus, and along it. Under five, a step across is a step around.
pub const RING_POINTS: RangeInclusive<u32> = 5..=60;
/// Points along a side of the triangle.
pub const TRIANGLE_SIDE: RangeInclusive<u32> = 5..=40;
/// Stacked levels, and points along the side of each. More could not be seen into.
pub const LEVELS: RangeInclusive<u32> = 2..=5;
pub const LEVEL_SIZE: RangeInclusive<u32> = 3..=13;

/// What Go is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Surface {
    /// With no walls or portals.
    Grid(
        #[cfg_attr(feature = "schema", schemars(with = "lattices::GoGrid"))]
        #[serde(deserialize_with = "lattices::read_grid")]
        #[ts(as = "GridSetup")]
        GridSetup,
    ),
    Sphere {
        #[serde(default = "number::<100>")]
        sites: u32,
        #[serde(default)]
        #[ts(type = "number")]
        seed: u64,
        #[serde(default)]
        points: SpherePoints,
        /// The sites and their triangles. It is made from the seed once, and then kept.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        mesh: Option<Arc<Mesh>>,
    },
    /// A point is `row * around + column`, from the top.
    Cylinder {
        #[serde(default = "number::<16>")]
        around: u32,
        #[serde(default = "number::<7>")]
        rows: u32,
    },
    /// Numbered as a cylinder is, with its last row next to its first.
    Torus {
        #[serde(default = "number::<20>")]
        around: u32,
        #[serde(default = "number::<9>")]
        rows: u32,
    },
    /// Numbered row by row from the tip. An inner point has six neighbours.
    Triangle {
        #[serde(default = "number::<15>")]
        side: u32,
    },
    /// Numbered as grids are, from the top level. A point is next to those above and below it.
    Levels {
        #[serde(default = "number::<6>")]
        size: u32,
        #[serde(default = "number::<3>")]
        levels: u32,
    },
    Mesh {
        #[serde(default)]
        points: MeshPoints,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        mesh: Option<Arc<Mesh>>,
        /// The text of an OBJ file, from which `mesh` is made.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        obj: Option<String>,
    },
}

/// Where the pieces stand on a sphere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum SpherePoints {
    #[default]
    VoronoiVertices,
    TriangleCentres,
    VoronoiCells,
    DelaunayVertices,
}

/// Where the pieces stand on a mesh. A point's number is its place in that list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MeshPoints {
    #[default]
    Vertices,
    Faces,
}

impl Surface {
    pub fn grid(&self) -> Option<&GridSetup> {
        if let Surface::Grid(grid) = self { Some(grid) } else { None }
    }

    /// The mesh of a sphere or of a file, once it has been made, and where on it the points are.
    pub fn mesh(&self) -> Option<(&Mesh, MeshPoints)> {
        match self {
            Surface::Sphere { mesh, points, .. } => Some((mesh.as_deref()?, (*points).into())),
            Surface::Mesh { mesh, points, .. } => Some((mesh.as_deref()?, *points)),
            _ => None,
        }
    }

    /// For a surface whose graph can be made.
    pub fn point_count(&self) -> usize {
        let count = |count: u32| count as usize;
        match *self {
            Surface::Grid(ref grid) => grid.point_count(),
            Surface::Cylinder { around, rows } | Surface::Torus { around, rows } => {
                count(around * rows)
            }
            Surface::Triangle { side } => count(side * (side + 1) / 2),
            Surface::Levels { size, levels } => count(size * size * levels),
            Surface::Sphere { .. } | Surface::Mesh { .. } => {
                self.mesh().map_or(0, |(mesh, points)| mesh.count(points))
            }
        }
    }

    /// Checks the surface, and gives its points' neighbours.
    pub fn graph(&self) -> Result<Graph, SetupError> {
        match *self {
            Surface::Grid(ref grid) => {
                grid.check()?;
                if !grid.walls.is_empty() || !grid.portals.is_empty() {
                    return Err(SetupError::GoWithTerrain);
                }
                Ok(lattices::sheets([grid.size, grid.size, 1], [grid.torus; 2]))
            }
            Surface::Cylinder { around, rows } | Surface::Torus { around, rows } => {
                within("around", around, RING_POINTS)?;
                within("rows", rows, RING_POINTS)?;
                let is_torus = matches!(self, Surface::Torus { .. });
                Ok(lattices::sheets([around, rows, 1], [true, is_torus]))
            }
            Surface::Triangle { side } => {
                within("side", side, TRIANGLE_SIDE).map(|()| lattices::triangle(side))
            }
            Surface::Levels { size, levels } => {
                within("size", size, LEVEL_SIZE)?;
                within("levels", levels, LEVELS)?;
                Ok(lattices::sheets([size, size, levels], [false; 2]))
            }
            Surface::Sphere { sites, .. } => {
                within("sites", sites, SPHERE_SITES)?;
                let (mesh, points) = self.mesh().ok_or(MeshFault::Missing)?;
                sphere::check(mesh, sites)?;
                Ok(mesh.graph(points)?)
            }
            Surface::Mesh { obj: Some(_), .. } => Err(MeshFault::Missing.into()),
            Surface::Mesh { .. } => {
                let (mesh, points) = self.mesh().ok_or(MeshFault::Missing)?;
                Ok(mesh.graph(points)?)
            }
        }
    }

    pub(crate) fn lacks_mesh(&self) -> bool {
        matches!(self, Surface::Sphere { mesh: None, .. } | Surface::Mesh { obj: Some(_), .. })
    }

    pub(crate) fn mesh_mut(&mut self) -> Option<&mut Option<Arc<Mesh>>> {
        match self {
            Surface::Sphere { mesh, .. } | Surface::Mesh { mesh, .. } => Some(mesh),
            _ => None,
        }
    }

    pub(crate) fn make_mesh(&mut self) -> Result<(), SetupError> {
        match self {
            Surface::Sphere { sites, seed, mesh: mesh @ None, .. } => {
                within("sites", *sites, SPHERE_SITES)?;
                *mesh = Some(Arc::new(sphere::generate(*sites, *seed)));
            }
            Surface::Mesh { mesh, obj, .. } => {
                if let Some(text) = obj.take() {
                    *mesh = Some(Arc::new(obj::read(&text)?));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Default for Surface {
    fn default() -> Surface {
        Surface::Sphere { sites: number::<100>(), seed: 0, points: Default::default(), mesh: None }
    }
}

impl From<SpherePoints> for MeshPoints {
    fn from(points: SpherePoints) -> MeshPoints {
        match points {
            SpherePoints::VoronoiVertices | SpherePoints::TriangleCentres => MeshPoints::Faces,
            SpherePoints::VoronoiCells | SpherePoints::DelaunayVertices => MeshPoints::Vertices,
        }
    }
}

pub(crate) fn within(
    field: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
) -> Result<(), SetupError> {
    let (least, most) = range.clone().into_inner();
    range.contains(&value).then_some(()).ok_or(SetupError::Range { field, least, most })
}

/// A default, for serde.
pub(crate) fn number<const VALUE: u32>() -> u32 {
    VALUE
}

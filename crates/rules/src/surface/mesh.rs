use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Graph, MAX_POINTS, MeshPoints};
use crate::SetupError;

/// How far a mesh reaches from its centre.
pub(super) const MESH_RADIUS: f64 = 10_000.0;
/// A cube's faces.
const MIN_POINTS: usize = 6;
/// Vertices and faces each. A closed mesh of triangles has twice as many faces as vertices.
pub(super) const MAX_PARTS: usize = 2 * MAX_POINTS + 2;
/// The corners of all faces together.
pub(super) const MAX_CORNERS: usize = 4 * MAX_PARTS;

/// Faces in space. North is along the second axis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Mesh {
    /// Up to 10,000 from the centre.
    pub vertices: Vec<[i16; 3]>,
    /// Each face's vertices, in order around it.
    pub faces: Vec<Vec<u16>>,
}

/// Why a mesh cannot be played on. Faces are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum MeshFault {
    #[error("The board has no `mesh`.")]
    Missing,
    #[error("That is not an OBJ file that can be read: {detail}.")]
    Unreadable { detail: String },
    #[error("The mesh has no faces.")]
    NoFaces,
    #[error("Face {face} of the mesh is no polygon of its vertices.")]
    BadFace { face: u32 },
    #[error("More than two faces of the mesh share an edge, face {face} among them.")]
    Branching { face: u32 },
    #[error("The mesh is in {parts} parts that do not touch.")]
    Disconnected { parts: u32 },
    #[error("The mesh has {points} points to play on, and must have from {least} to {most}.")]
    Points { points: u32, least: u32, most: u32 },
    #[error("The mesh is too large: a board has at most {MAX_POINTS} points.")]
    TooLarge,
    #[error("The `mesh` is not that of a sphere with so many sites.")]
    NotTheSphere,
}

impl Mesh {
    pub fn count(&self, points: MeshPoints) -> usize {
        match points {
            MeshPoints::Vertices => self.vertices.len(),
            MeshPoints::Faces => self.faces.len(),
        }
    }

    /// Vertices are neighbours along an edge, and faces across one.
    pub(super) fn graph(&self, points: MeshPoints) -> Result<Graph, MeshFault> {
        self.check_size(points)?;
        let edges = self.edges()?;
        let graph = match points {
            MeshPoints::Vertices => {
                Graph::new(self.vertices.len(), edges.iter().map(|edge| edge.0))
            }
            MeshPoints::Faces => {
                let shared = edges.windows(2).filter(|pair| pair[0].0 == pair[1].0);
                Graph::new(self.faces.len(), shared.map(|pair| [pair[0].1, pair[1].1]))
            }
        };
        match graph.part_count() {
            1 => Ok(graph),
            parts => Err(MeshFault::Disconnected { parts: parts as u32 }),
        }
    }

    fn check_size(&self, points: MeshPoints) -> Result<(), MeshFault> {
        let corners: usize = self.faces.iter().map(Vec::len).sum();
        let (points, least, most) =
            (self.count(points) as u32, MIN_POINTS as u32, MAX_POINTS as u32);
        if self.faces.is_empty() {
            Err(MeshFault::NoFaces)
        } else if !(least..=most).contains(&points) {
            Err(MeshFault::Points { points, least, most })
        } else if self.vertices.len().max(self.faces.len()) > MAX_PARTS || corners > MAX_CORNERS {
            Err(MeshFault::TooLarge)
        } else {
            Ok(())
        }
    }

    /// Each edge, lower vertex first, once for each of its faces and in order.
    fn edges(&self) -> Result<Vec<([u16; 2], u16)>, MeshFault> {
        let mut edges = Vec::new();
        let mut last_face = vec![None; self.vertices.len()];
        for (face, corners) in (0..).zip(&self.faces) {
            let mut is_new = |&corner: &u16| {
                last_face
                    .get_mut(usize::from(corner))
                    .is_some_and(|it| it.replace(face) != Some(face))
            };
            if corners.len() < 3 || !corners.iter().all(&mut is_new) {
                return Err(MeshFault::BadFace { face: u32::from(face) + 1 });
            }
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            edges.extend(sides.map(|(&a, &b)| ([a.min(b), a.max(b)], face)));
        }
        edges.sort_unstable();
        match edges.windows(3).find(|three| three[0].0 == three[2].0) {
            Some(three) => Err(MeshFault::Branching { face: u32::from(three[2].1) + 1 }),
            None => Ok(edges),
        }
    }
}

impl From<MeshFault> for SetupError {
    fn from(fault: MeshFault) -> SetupError {
        SetupError::Mesh { fault }
    }
}

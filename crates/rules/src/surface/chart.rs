//! A surface laid flat, for pictures of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Graph, Mesh, MeshPoints, Surface};

/// The length of a chart's longer side, which three hex digits hold.
const EXTENT: f64 = 4095.0;
const DIGITS: usize = 3;

/// Where each point lies on a flat map. A sphere or a mesh is in Hammer's projection, which keeps
/// areas, and stacked levels lie side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Chart {
    pub width: u16,
    pub height: u16,
    /// About how far apart neighbours are.
    pub spacing: u16,
    /// Whether the map is the ellipse in that box.
    pub oval: bool,
    /// Three hex digits for each point's x, and three for its y, from the top left.
    pub places: String,
}

/// What a page needs to draw a surface, besides its set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SurfaceView {
    /// A list for each point.
    pub neighbours: Vec<Vec<crate::Point>>,
    /// None for a square board.
    pub chart: Option<Chart>,
}

impl Chart {
    pub fn places(&self) -> Vec<[u16; 2]> {
        let number = |hex: &[u8]| u16::from_str_radix(str::from_utf8(hex).ok()?, 16).ok();
        let place = |hex: &[u8]| Some([number(&hex[..DIGITS])?, number(&hex[DIGITS..])?]);
        self.places.as_bytes().chunks_exact(2 * DIGITS).map_while(place).collect()
    }

    /// From places in a box, in which neighbours are about 1 apart.
    fn new([width, height]: [f64; 2], oval: bool, places: impl Iterator<Item = [f64; 2]>) -> Chart {
        let scaled = |length: f64| (length * EXTENT / width.max(height)).round() as u16;
        let places = places.flatten().map(|along| format!("{:0DIGITS$x}", scaled(along))).collect();
        Chart { width: scaled(width), height: scaled(height), spacing: scaled(1.0), oval, places }
    }
}

impl Surface {
    /// For a surface whose graph can be made. A square board is its own chart, and gets none.
    pub fn chart(&self) -> Option<Chart> {
        match *self {
            Surface::Grid(_) => None,
            Surface::Cylinder { around, rows } | Surface::Torus { around, rows } => {
                Some(sheets(around, rows, 1))
            }
            Surface::Levels { size, levels } => Some(sheets(size, size, levels)),
            Surface::Triangle { side } => {
                let (middle, rise) = (f64::from(side + 1) / 2.0, 0.75f64.sqrt());
                let place =
                    move |row: f64, column: f64| [middle + column - row / 2.0, 1.0 + row * rise];
                let row = |row: u32| (0..=row).map(move |column| place(row.into(), column.into()));
                let size = [2.0 * middle, 2.0 + f64::from(side - 1) * rise];
                Some(Chart::new(size, false, (0..side).flat_map(row)))
            }
            Surface::Sphere { .. } | Surface::Mesh { .. } => {
                self.mesh().map(|(mesh, points)| globe(mesh, points))
            }
        }
    }

    pub fn view(&self) -> Option<SurfaceView> {
        Some(SurfaceView::new(&self.graph().ok()?, self.chart()))
    }
}

impl SurfaceView {
    /// For a surface whose graph and chart are at hand.
    pub fn new(graph: &Graph, chart: Option<Chart>) -> SurfaceView {
        let neighbours = graph.points().map(|at| graph.neighbours(at).to_vec()).collect();
        SurfaceView { neighbours, chart }
    }
}

fn sheets(columns: u32, rows: u32, count: u32) -> Chart {
    let abreast = if count == 4 { 2 } else { count.min(3) };
    let place = |at: u32| {
        let (sheet, row, column) = (at / (columns * rows), at / columns % rows, at % columns);
        [sheet % abreast * (columns + 1) + column + 1, sheet / abreast * (rows + 1) + row + 1]
    };
    let size = [abreast * (columns + 1), count.div_ceil(abreast) * (rows + 1)];
    let places = (0..columns * rows * count).map(|at| place(at).map(f64::from));
    Chart::new(size.map(f64::from), false, places)
}

fn globe(mesh: &Mesh, points: MeshPoints) -> Chart {
    let middle = |corners: &[u16]| {
        let along =
            |axis: usize| corners.iter().map(move |&at| mesh.vertices[usize::from(at)][axis]);
        [0, 1, 2].map(|axis| along(axis).map(f64::from).sum::<f64>())
    };
    let count = mesh.count(points);
    // The corners of a honeycomb stand closer than its cells would.
    let room = if points == MeshPoints::Faces { 1.3 } else { 1.1 };
    let radius = (count as f64 * room / std::f64::consts::TAU).sqrt();
    let place = |at: usize| {
        let [x, y, z] = match points {
            MeshPoints::Vertices => middle(&[at as u16]),
            MeshPoints::Faces => middle(&mesh.faces[at]),
        };
        let (latitude, half_longitude) = (y.atan2(x.hypot(z)), x.atan2(z) / 2.0);
        let scale = radius / (1.0 + latitude.cos() * half_longitude.cos()).sqrt();
        let [east, north] = [2.0 * latitude.cos() * half_longitude.sin(), latitude.sin()];
        [2.0 * radius + 0.6 + east * scale, radius + 0.6 - north * scale]
    };
    Chart::new([4.0 * radius + 1.2, 2.0 * radius + 1.2], true, (0..count).map(place))
}

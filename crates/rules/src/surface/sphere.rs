//! Sites spread over a sphere, and their Delaunay triangles.

use std::f64::consts::PI;

use spade::{DelaunayTriangulation, HasPosition, Point2, Triangulation};

use super::mesh::MESH_RADIUS;
use super::{Mesh, MeshFault};
use crate::dice::Dice;

type Vector = [f64; 3];

/// How far a site is thrown from its place on a spiral, as a share of the space between sites. It
/// is enough to leave no trace of the spiral.
const SCATTER: f64 = 0.7;
/// Times that each site moves to the middle of its cell, which evens the cells out.
const RELAXATIONS: usize = 14;
/// Moving further than the middle gets there in fewer steps.
const OVERSHOOT: f64 = 1.8;

/// Sites and triangles are each numbered from north to south.
pub(super) fn generate(count: u32, seed: u64) -> Mesh {
    let mut sites = scatter(count, &mut Dice::new(seed));
    for _ in 0..RELAXATIONS {
        sites = relax(&sites, &triangulate(&sites));
    }
    sites.sort_unstable_by(|one, other| other[1].total_cmp(&one[1]));
    let vertices =
        Vec::from_iter(sites.iter().map(|site| site.map(|it| (it * MESH_RADIUS).round() as i16)));
    let mut faces = triangulate(&sites);
    faces.sort_unstable_by_key(|face| {
        -face.map(|site| i32::from(vertices[site][1])).iter().sum::<i32>()
    });
    Mesh { vertices, faces: faces.iter().map(|face| face.map(|site| site as u16).into()).collect() }
}

/// For a mesh that came from elsewhere. With no edge shared by three faces, and in one part, these
/// counts make it a closed surface.
pub(super) fn check(mesh: &Mesh, sites: u32) -> Result<(), MeshFault> {
    let is_on_it = |vertex: &[i16; 3]| (length(vertex.map(f64::from)) - MESH_RADIUS).abs() < 2.0;
    let fits = mesh.vertices.len() == sites as usize
        && mesh.faces.len() == 2 * sites as usize - 4
        && mesh.faces.iter().all(|face| face.len() == 3)
        && mesh.vertices.iter().all(is_on_it);
    fits.then_some(()).ok_or(MeshFault::NotTheSphere)
}

fn scatter(count: u32, dice: &mut Dice) -> Vec<Vector> {
    let reach = SCATTER * (4.0 * PI / f64::from(count)).sqrt();
    let golden_angle = PI * (3.0 - 5f64.sqrt());
    let site = |index: u32| {
        let height = 1.0 - (2.0 * f64::from(index) + 1.0) / f64::from(count);
        let (radius, angle) = ((1.0 - height * height).sqrt(), golden_angle * f64::from(index));
        let on_spiral = [radius * angle.cos(), height, radius * angle.sin()];
        unit(on_spiral.map(|it| it + reach * (dice.fraction() - 0.5)))
    };
    (0..count).map(site).collect()
}

struct Projected {
    at: Point2<f64>,
    site: usize,
}

impl HasPosition for Projected {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        self.at
    }
}

/// Seen from the first site, the others lie on a plane with their circles still circles. So their
/// triangles there are those on the sphere, and the first site closes the hull. Each triangle runs
/// anticlockwise, seen from outside.
fn triangulate(sites: &[Vector]) -> Vec<[usize; 3]> {
    let pole = sites[0];
    let east = unit(cross(pole, sites[1]));
    let north = cross(east, pole);
    let project = |(site, &at): (usize, &Vector)| {
        let along = |axis| spade::mitigate_underflow(Point2::new(dot(at, axis), 0.0)).x;
        let depth = 1.0 - dot(at, pole);
        Projected { at: Point2::new(along(east) / depth, along(north) / depth), site }
    };
    let plane = DelaunayTriangulation::<Projected>::bulk_load(
        sites.iter().enumerate().skip(1).map(project).collect(),
    )
    .expect("no two sites fall together");
    let inner = plane.inner_faces().map(|face| face.vertices().map(|vertex| vertex.data().site));
    let closing =
        plane.convex_hull().map(|edge| [edge.from().data().site, edge.to().data().site, 0]);
    inner.chain(closing).collect()
}

/// Lloyd's step. A cell is summed from the wedges between its site, the middles of the site's edges
/// and the centres of its triangles' circles.
fn relax(sites: &[Vector], triangles: &[[usize; 3]]) -> Vec<Vector> {
    let mut pulls = vec![[0.0; 3]; sites.len()];
    let normal = |[a, b, c]: [Vector; 3]| cross(add(b, a, -1.0), add(c, a, -1.0));
    for &[a, b, c] in triangles {
        let centre = unit(normal([a, b, c].map(|site| sites[site])));
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let middle = unit(add(sites[from], sites[to], 1.0));
            for (site, wedge) in
                [(from, [sites[from], middle, centre]), (to, [middle, sites[to], centre])]
            {
                let sum = add(add(sites[site], middle, 1.0), centre, 1.0);
                pulls[site] = add(pulls[site], sum, dot(normal(wedge), centre));
            }
        }
    }
    let moved = |(&site, pull)| unit(add(site, add(unit(pull), site, -1.0), OVERSHOOT));
    sites.iter().zip(pulls).map(moved).collect()
}

fn add(a: Vector, b: Vector, times: f64) -> Vector {
    [0, 1, 2].map(|axis| a[axis] + b[axis] * times)
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}

fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

fn unit(a: Vector) -> Vector {
    add([0.0; 3], a, 1.0 / length(a))
}

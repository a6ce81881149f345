//! Reads a mesh from the text of a Wavefront OBJ file.

use std::collections::HashMap;

use super::mesh::{MAX_CORNERS, MAX_PARTS, MESH_RADIUS};
use super::{Mesh, MeshFault};

/// The largest board's vertices and faces take about 600 KB, and normals as much again.
pub const MAX_OBJ_BYTES: usize = 2 * 1024 * 1024;

/// The mesh is centred and scaled. Vertices that then fall together become one, which closes the
/// seams that a texture leaves.
pub(super) fn read(text: &str) -> Result<Mesh, MeshFault> {
    if text.len() > MAX_OBJ_BYTES {
        return Err(MeshFault::TooLarge);
    }
    let polygons = polygons(&shape_lines(text)?)?;
    let place = placing(polygons.iter().flatten())?;
    let (mut mesh, mut numbers) =
        (Mesh { vertices: Vec::new(), faces: Vec::new() }, HashMap::new());
    for polygon in &polygons {
        let mut corners = Vec::from_iter(polygon.iter().map(&place));
        corners.dedup();
        corners.pop_if(|last| *last == place(&polygon[0]));
        // What is left of a face with no area.
        if corners.len() < 3 {
            continue;
        }
        let number = |vertex| {
            *numbers.entry(vertex).or_insert_with(|| {
                mesh.vertices.push(vertex);
                mesh.vertices.len() as u16 - 1
            })
        };
        let face = corners.into_iter().map(number).collect();
        mesh.faces.push(face);
    }
    Ok(mesh)
}

/// The vertices and faces alone, with no normals, textures or groups, unless they are too many.
fn shape_lines(text: &str) -> Result<String, MeshFault> {
    let (mut kept, mut faces, mut corners) = (String::new(), 0, 0);
    let joined = text.trim_start_matches('\u{feff}').replace("\\\r\n", " ").replace("\\\n", " ");
    for line in joined.split(['\n', '\r']) {
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace();
        let (kind, words) = match words.next() {
            Some("v") => ("v", Vec::from_iter(words.take(3))),
            Some("f") => ("f", words.filter_map(|word| word.split('/').next()).collect()),
            _ => continue,
        };
        if kind == "f" {
            (faces, corners) = (faces + 1, corners + words.len());
            if faces > MAX_PARTS || corners > MAX_CORNERS {
                return Err(MeshFault::TooLarge);
            }
            if words.len() < 3 || words.iter().any(|word| word.parse::<i32>().unwrap_or(0) == 0) {
                return Err(MeshFault::BadFace { face: faces as u32 });
            }
        }
        kept += &format!("{kind} {}\n", words.join(" "));
    }
    if faces == 0 { Err(MeshFault::NoFaces) } else { Ok(kept) }
}

fn polygons(text: &str) -> Result<Vec<Vec<[f64; 3]>>, MeshFault> {
    let no_materials = |_: &_| Ok(Default::default());
    let loaded = tobj::load_obj_buf(&mut text.as_bytes(), &Default::default(), no_materials);
    let (models, _) =
        loaded.map_err(|error| MeshFault::Unreadable { detail: error.to_string() })?;
    let mut polygons = Vec::new();
    for tobj::Model { mesh, .. } in models {
        let positions = mesh.positions.as_chunks::<3>().0;
        let mut corners = mesh.indices.iter().map(|&at| positions[at as usize]).peekable();
        // With only triangles, it lists no counts.
        let mut counts = mesh.face_arities.iter();
        while corners.peek().is_some() {
            let count = counts.next().map_or(3, |&count| count as usize);
            polygons.push(corners.by_ref().take(count).collect());
        }
    }
    Ok(polygons)
}

fn placing<'a, Vertices: Iterator<Item = &'a [f64; 3]> + Clone>(
    vertices: Vertices,
) -> Result<impl Fn(&[f64; 3]) -> [i16; 3] + use<Vertices>, MeshFault> {
    let centre = [0, 1, 2].map(|axis| {
        let along = vertices.clone().map(|vertex| vertex[axis]);
        along.clone().fold(f64::MAX, f64::min).midpoint(along.fold(f64::MIN, f64::max))
    });
    let from_centre = move |vertex: &[f64; 3]| [0, 1, 2].map(|axis| vertex[axis] - centre[axis]);
    let distances =
        vertices.map(|vertex| from_centre(vertex).map(|it| it * it).iter().sum::<f64>());
    if !distances.clone().all(f64::is_finite) {
        return Err(MeshFault::Unreadable { detail: "a vertex is at no finite place".into() });
    }
    let scale = MESH_RADIUS / distances.fold(f64::MIN_POSITIVE, f64::max).sqrt();
    Ok(move |vertex: &[f64; 3]| from_centre(vertex).map(|it| (it * scale).round() as i16))
}

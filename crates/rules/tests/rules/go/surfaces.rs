use std::collections::BTreeMap;

use tengen_rules::{Graph, MeshFault, Surface};

use super::*;

pub const CUBE: &str = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n\
    f 1 4 3 2\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n";

fn surface(board: Value) -> Result<Surface, SetupError> {
    let surface = setup(json!({"board": board}))?.go().unwrap().board.clone();
    surface.graph().map(|_| surface)
}

/// How many points have each number of neighbours.
fn degrees(graph: &Graph) -> BTreeMap<usize, usize> {
    let mut counts = BTreeMap::new();
    graph.points().for_each(|at| *counts.entry(graph.neighbours(at).len()).or_default() += 1);
    counts
}

fn obj(text: &str, points: &str) -> Result<Vec<(usize, usize)>, SetupError> {
    let board = surface(json!({"kind": "mesh", "obj": text, "points": points}))?;
    Ok(Vec::from_iter(degrees(&board.graph()?)))
}

#[test]
fn every_sphere_obeys_eulers_formula_and_is_an_irregular_honeycomb_with_no_slivers() {
    for (seed, sites) in (12..140).chain([200, 333, 500, 1000, 2000]).enumerate() {
        let sphere = |points| {
            surface(json!({"kind": "sphere", "sites": sites, "seed": seed, "points": points}))
                .unwrap()
        };
        let (cells, corners) = (sphere("voronoi-cells"), sphere("voronoi-vertices"));
        assert_eq!(degrees(&corners.graph().unwrap()), [(3, 2 * sites - 4)].into());
        let shapes = degrees(&cells.graph().unwrap());
        let edges = shapes.iter().map(|(sides, count)| sides * count).sum::<usize>() / 2;
        let (mesh, _) = cells.mesh().unwrap();
        assert_eq!(mesh.vertices.len() + mesh.faces.len(), edges + 2);
        assert!(shapes.keys().all(|sides| (4..=8).contains(sides)), "{sites}: {shapes:?}");
        if sites >= 100 {
            let usual: usize = (5..=7).filter_map(|sides| shapes.get(&sides)).sum();
            assert!(shapes[&6] > sites / 2 && usual * 100 >= sites * 99, "{sites}: {shapes:?}");
        }
        assert!(sites < 200 || shapes.contains_key(&7), "{sites}: {shapes:?}");
        for face in &mesh.faces {
            let [a, b, c] = [0, 1, 2].map(|at| mesh.vertices[usize::from(face[at])].map(f64::from));
            let turn = |i: usize| {
                a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3])
            };
            assert!((0..3).map(turn).sum::<f64>() > 0.0, "{sites}: a face runs clockwise");
            let length = |(p, q): ([f64; 3], [f64; 3])| {
                (0..3).map(|i| (p[i] - q[i]).powi(2)).sum::<f64>().sqrt()
            };
            let mut sides = [(a, b), (b, c), (c, a)].map(length);
            sides.sort_by(f64::total_cmp);
            assert!(sides[2] < 1.9 * sides[0], "{sites}: a sliver of {sides:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_sphere_and_a_stored_mesh_outranks_it() {
    let sphere = |seed: u32| json!(surface(json!({"kind": "sphere", "seed": seed})).unwrap());
    assert_eq!(sphere(1), sphere(1));
    assert_ne!(sphere(1)["mesh"], sphere(2)["mesh"]);
    let mut stored = sphere(1);
    stored["seed"] = 2.into();
    assert_eq!(json!(surface(stored.clone()).unwrap()), stored);
    stored["sites"] = 99.into();
    assert_eq!(surface(stored), Err(MeshFault::NotTheSphere.into()));
}

#[test]
fn the_other_surfaces_have_the_neighbours_of_their_shapes_and_a_place_each_on_their_charts() {
    let boards = [
        (json!({"kind": "cylinder", "around": 6, "rows": 5}), vec![(3, 12), (4, 18)]),
        (json!({"kind": "torus", "around": 6, "rows": 5}), vec![(4, 30)]),
        (json!({"kind": "triangle", "side": 5}), vec![(2, 3), (4, 9), (6, 3)]),
        (json!({"kind": "levels", "size": 3, "levels": 3}), vec![(3, 8), (4, 12), (5, 6), (6, 1)]),
        (json!({"kind": "mesh", "obj": CUBE}), vec![(3, 8)]),
        (json!({"kind": "sphere", "sites": 2000}), vec![(3, 3996)]),
    ];
    for (board, expected) in boards {
        let surface = surface(board).unwrap();
        assert_eq!(Vec::from_iter(degrees(&surface.graph().unwrap())), expected);
        let chart = surface.chart().unwrap();
        let mut places = chart.places();
        assert!(places.iter().all(|&[x, y]| x <= chart.width && y <= chart.height));
        places.sort_unstable();
        places.dedup();
        assert_eq!(places.len(), surface.point_count());
    }
}

#[test]
fn a_size_out_of_range_is_refused_before_anything_is_made() {
    for sites in [0, 11, 2001, u32::MAX] {
        let refusal = surface(json!({"kind": "sphere", "sites": sites})).unwrap_err();
        assert_eq!(refusal.to_string(), "`sites` is from 12 to 2000.");
    }
    for board in [
        json!({"kind": "torus", "around": u32::MAX, "rows": u32::MAX}),
        json!({"kind": "triangle", "side": 4}),
        json!({"kind": "levels", "levels": 6}),
    ] {
        assert!(matches!(surface(board), Err(SetupError::Range { .. })));
    }
    assert_eq!(surface(json!({"kind": "grid", "walls": [3]})), Err(SetupError::GoWithTerrain));
}

#[test]
fn an_obj_file_is_read_however_it_is_spelt() {
    let negative = CUBE.replace("f 4 1 5 8", "f -5 -8 -4 -1");
    let dressed = format!(
        "\u{feff}# A cube\nmtllib none.mtl\no cube\nvn 0 0 1\nvt 0 0\n{}",
        CUBE.replace("f 1 4 3 2", "g a\nusemtl b\nf 1/1/1 4//1 \\\n3/1 2")
    );
    let seam = CUBE.replace("f 4 1 5 8", "v 0 1 0\nf 9 1 5 8");
    for text in [
        CUBE,
        &CUBE.replace('\n', "\r\n"),
        &CUBE.replace('\n', "\r"),
        CUBE.trim(),
        &negative,
        &dressed,
        &seam,
    ] {
        assert_eq!(obj(text, "vertices"), Ok(vec![(3, 8)]), "{text}");
        assert_eq!(obj(text, "faces"), Ok(vec![(4, 6)]), "{text}");
    }
}

#[test]
fn a_mesh_that_is_broken_in_parts_or_too_large_is_refused_with_the_reason() {
    let fault = |text: &str| match obj(text, "vertices") {
        Err(SetupError::Mesh { fault }) => fault,
        other => panic!("{other:?}"),
    };
    let strip = |count: usize| {
        let vertices = (0..count).map(|at| format!("v {} {} 0\n", at / 2, at % 2 * 50));
        String::from_iter(
            vertices.chain((3..=count).map(|at| format!("f {} {} {at}\n", at - 2, at - 1))),
        )
    };
    assert_eq!(fault("Dear all,\nthis is a letter."), MeshFault::NoFaces);
    assert_eq!(fault(&format!("{CUBE}f 1 2\n")), MeshFault::BadFace { face: 7 });
    assert_eq!(fault(&format!("{CUBE}f 1 2 0\n")), MeshFault::BadFace { face: 7 });
    assert_eq!(fault(&format!("{CUBE}f 1 2 7\n")), MeshFault::Branching { face: 7 });
    assert_eq!(
        fault(&format!("{CUBE}v 5 5 5\nv 6 5 5\nv 5 6 5\nf 9 10 11\n")),
        MeshFault::Disconnected { parts: 2 }
    );
    for broken in [
        format!("{CUBE}f 1 2 99\n"),
        format!("{CUBE}f 1 2 -99\n"),
        CUBE.replace("v 1 1 1", "v 1 nan 1"),
        CUBE.replace("v 1 1 1", "v 1 x"),
    ] {
        assert!(matches!(fault(&broken), MeshFault::Unreadable { .. }), "{broken}");
    }
    assert!(obj(&strip(4000), "vertices").is_ok());
    assert_eq!(fault(&strip(4001)), MeshFault::Points { points: 4001, least: 6, most: 4000 });
    assert_eq!(fault(&strip(9000)), MeshFault::TooLarge);
    assert_eq!(surface(json!({"kind": "mesh"})), Err(MeshFault::Missing.into()));
}

#[test]
fn no_damage_to_an_obj_file_brings_a_panic() {
    let mut refused = 0;
    for at in 0..CUBE.len() {
        for put in ["", "-", "0", "9", "e99", "e999", "/", " ", "\n", "\\", "é", "99999999999"] {
            let cut = [&CUBE[..at], put].concat();
            refused += [&cut, &(cut.clone() + &CUBE[at + 1..])]
                .iter()
                .filter(|text| obj(text, "faces").is_err())
                .count();
        }
    }
    assert!(refused > CUBE.len());
}

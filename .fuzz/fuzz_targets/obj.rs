#![no_main]

use tengen_rules::{Game, GoSetup, MeshPoints, Setup, Surface};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for points in [MeshPoints::Vertices, MeshPoints::Faces] {
        let board = Surface::Mesh { points, mesh: None, obj: Some(text.into()) };
        let setup = Setup::Go(Box::new(GoSetup { board, ..GoSetup::default() })).with_mesh();
        if let Ok(setup) = setup
            && Game::new(&setup).is_ok()
        {
            let chart = setup.go().and_then(|go| go.board.chart());
            assert_eq!(chart.map(|chart| chart.places().len()), Some(setup.point_count()));
        }
    }
});

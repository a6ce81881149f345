use serde_json::{Value, from_value, json, to_value};
use tengen_rules::{Game, Point, Setup, SetupError};

fn read(json: Value) -> Result<Setup, String> {
    from_value(json).map_err(|error| error.to_string())
}

fn problem(rules: &str, mut board: Value) -> Option<SetupError> {
    board["kind"] = json!("grid");
    Game::new(&read(json!({"rules": rules, "board": board})).unwrap()).err()
}

#[test]
fn a_setup_needs_only_its_rules_and_is_written_in_full() {
    let board =
        |size| json!({"kind": "grid", "size": size, "walls": [], "portals": [], "torus": false});
    for full in [
        json!({"rules": "omok", "window": "done", "window_ms": 5000, "board": board(19)}),
        json!({"rules": "renju", "opening": "free", "board": board(15)}),
    ] {
        let rules = &full["rules"];
        for short in [json!({"rules": rules}), json!({"rules": rules, "board": {"kind": "grid"}})] {
            assert_eq!(to_value(read(short).unwrap()).unwrap(), full);
        }
    }
}

#[test]
fn walls_are_kept_once_each_and_in_order() {
    let setup = read(json!({"rules": "renju", "board": {"kind": "grid", "walls": [9, 2, 9]}}));
    assert_eq!(setup.unwrap().grid().unwrap().walls, [Point(2), Point(9)]);
}

#[test]
fn sizes_run_from_5_to_26() {
    for size in [0, 4, 5, 26, 27, 65_536 + 19] {
        let expected = (!(5..=26).contains(&size)).then_some(SetupError::Size { size });
        assert_eq!(problem("omok", json!({"size": size})), expected);
    }
}

#[test]
fn an_impossible_board_is_refused_with_the_points_at_fault() {
    use SetupError::*;
    let close = |a, b| Some(PortalsTooClose { points: [Point(a), Point(b)] });
    for (rules, board, expected) in [
        ("freestyle", json!({"walls": [225]}), Some(OffBoard { at: Point(225) })),
        ("freestyle", json!({"portals": [[0, 225]]}), Some(OffBoard { at: Point(225) })),
        ("freestyle", json!({"portals": [[0, 3]]}), None),
        ("freestyle", json!({"portals": [[0, 32]]}), close(0, 32)),
        ("freestyle", json!({"portals": [[7, 7]]}), close(7, 7)),
        ("freestyle", json!({"portals": [[0, 5], [100, 22]]}), close(5, 22)),
        ("freestyle", json!({"portals": [[0, 13]]}), None),
        ("freestyle", json!({"portals": [[0, 13]], "torus": true}), close(0, 13)),
        (
            "freestyle",
            json!({"portals": [[0, 5]], "walls": [5]}),
            Some(PortalOnWall { at: Point(5) }),
        ),
        ("freestyle", json!({"size": 5, "walls": Vec::from_iter(1..25)}), Some(NoRoom)),
        ("freestyle", json!({"walls": [112, 112]}), None),
        ("omok", json!({"walls": [180]}), Some(CentreBlocked { at: Point(180) })),
        ("omok", json!({"portals": [[0, 180]]}), Some(CentreBlocked { at: Point(180) })),
        ("renju", json!({"torus": true}), Some(RenjuOnTorus)),
        ("renju", json!({"portals": [[0, 5]]}), Some(RenjuWithPortals)),
        ("renju", json!({"walls": [0]}), None),
    ] {
        assert_eq!(problem(rules, board.clone()), expected, "{rules} {board}");
    }
}

#[test]
fn a_board_has_at_most_16_pairs_of_portals() {
    let pairs =
        |count| Vec::from_iter((0..count).map(|i| [0, 3].map(|x| i / 4 * 78 + i % 4 * 6 + x)));
    assert_eq!(problem("standard", json!({"size": 26, "portals": pairs(16)})), None);
    let too_many = problem("standard", json!({"size": 26, "portals": pairs(17)}));
    assert_eq!(too_many, Some(SetupError::TooManyPortals));
}

#[test]
fn a_timed_window_lasts_from_1_to_60_seconds() {
    for (ms, allowed) in [(999, false), (1000, true), (60_000, true), (60_001, false)] {
        let setup = read(json!({"rules": "omok", "window": "timed", "window_ms": ms})).unwrap();
        assert_eq!(
            Game::new(&setup).map(|game| game.window_ms()).ok(),
            allowed.then_some(Some(ms))
        );
    }
}

#[test]
fn scattering_places_what_the_rules_allow() {
    let scatter = |setup, walls, pairs| {
        let every_seventh = |points: &mut [Point]| points.sort_by_key(|at| at.0 * 7 % 31);
        let setup = read(setup).unwrap().scatter(walls, pairs, every_seventh).unwrap();
        assert!(Game::new(&setup).is_ok());
        (setup.grid().unwrap().walls.len(), setup.grid().unwrap().portals.len())
    };
    assert_eq!(
        scatter(json!({"rules": "omok", "board": {"kind": "grid", "walls": [180]}}), 20, 3),
        (20, 3)
    );
    assert_eq!(scatter(json!({"rules": "renju"}), 8, 2), (8, 0));
    assert_eq!(
        scatter(json!({"rules": "omok", "board": {"kind": "grid", "size": 5}}), 99, 0),
        (23, 0)
    );
}

#[test]
fn what_is_not_understood_is_refused_by_name() {
    for (setup, name) in [
        (json!({"rules": "chess"}), "chess"),
        (json!({"rules": "omok", "size": 15}), "size"),
        (json!({"rules": "omok", "window": "ajar"}), "ajar"),
        (json!({"rules": "omok", "board": {"kind": "grid", "moat": true}}), "moat"),
        (json!({}), "rules"),
    ] {
        let error = read(setup).unwrap_err();
        assert!(error.contains(&format!("`{name}`")), "{error}");
    }
}

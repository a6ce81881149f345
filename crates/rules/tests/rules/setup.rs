use serde_json::{Value, from_value, json, to_value};
use tengen_rules::{Game, Setup, SetupError};

fn read(json: Value) -> Result<Setup, String> {
    from_value(json).map_err(|error| error.to_string())
}

#[test]
fn a_setup_needs_only_its_rules_and_is_written_in_full() {
    let full = json!({"rules": "omok", "window": "done", "board": {"kind": "grid", "size": 19}});
    for short in [json!({"rules": "omok"}), json!({"rules": "omok", "board": {"kind": "grid"}})] {
        assert_eq!(to_value(read(short).unwrap()).unwrap(), full);
    }
}

#[test]
fn sizes_run_from_5_to_26() {
    for size in [0, 4, 5, 26, 27, 65_536 + 19] {
        let setup = read(json!({"rules": "omok", "board": {"kind": "grid", "size": size}}));
        let expected = (!(5..=26).contains(&size)).then_some(SetupError::Size(size));
        assert_eq!(Game::new(&setup.unwrap()).err(), expected);
    }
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

//! A table whose game starts from a position.

use serde_json::{Value, json};
use tengen_room::{Code, Creator, Table};
use tengen_rules::Side;

use crate::sitting::{GUEST, HOST, Sitting};

fn white_to_move(rules: &str) -> Value {
    let start = json!({"stones": [[41, 40], [31]], "turn": 1});
    json!({"rules": rules, "board": {"kind": "grid", "size": 9}, "start": start})
}

fn fischer() -> Value {
    json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 2000})
}

fn board(sitting: &Sitting) -> Value {
    let game = &sitting.view()["game"];
    json!([game["stones"], game["turn"]])
}

fn clocks(sitting: &Sitting) -> Value {
    let time = &sitting.view()["hints"]["time"];
    json!([time["clocks"][0]["ms"], time["clocks"][1]["ms"], time["running"]])
}

#[test]
fn the_position_shows_before_the_start_and_its_mover_goes_first() {
    for rules in ["omok", "renju"] {
        let waiting = Sitting::open(white_to_move(rules), fischer(), Creator::Plays(Side::BLACK));
        assert_eq!(board(&waiting), json!([[[40, 41], [31]], null]));
        assert_eq!(json!(waiting.table.summary().stones), json!([[40, 41], [31]]));

        let mut sitting = waiting.joined();
        assert_eq!(board(&sitting), json!([[[40, 41], [31]], 1]));
        assert_eq!(sitting.table.summary().last, None);
        assert_eq!(sitting.send(HOST, json!({"type": "place", "at": 0})), Err(Code::NotYourTurn));
        sitting.wait(5000);
        assert_eq!(clocks(&sitting), json!([60_000, 55_000, 1]));
        sitting.wait(120_000);
        assert_eq!(sitting.result(), json!({"winner": 0, "reason": "time"}));
    }
}

#[test]
fn its_stones_are_nobodys_move() {
    let mut sitting = Sitting::under(white_to_move("freestyle"), fischer());
    assert_eq!(sitting.offer(GUEST, "takeback"), Err(Code::NothingToTakeBack));
    sitting.wait(5000);
    sitting.place(GUEST, 0);
    assert_eq!(sitting.offer(HOST, "takeback"), Err(Code::NothingToTakeBack));
    sitting.place(HOST, 1);
    assert_eq!(sitting.say(HOST, "abort"), Err(Code::TooLateToAbort));

    sitting.offer(GUEST, "takeback").unwrap();
    sitting.accept(HOST, "takeback").unwrap();
    assert_eq!(board(&sitting), json!([[[40, 41], [31]], 1]));
    assert_eq!(clocks(&sitting), json!([60_000, 60_000, 1]));
    let replayed = Table::replay(1, &sitting.log).unwrap();
    assert_eq!(replayed.view(sitting.now), sitting.table.view(sitting.now));
    sitting.say(HOST, "abort").unwrap();
}

#[test]
fn a_rematch_keeps_it_and_another_game_can_drop_it() {
    let mut sitting = Sitting::under(white_to_move("freestyle"), fischer());
    sitting.place(GUEST, 0);
    sitting.say(GUEST, "resign").unwrap();
    sitting.offer(GUEST, "rematch").unwrap();
    sitting.accept(HOST, "rematch").unwrap();
    assert_eq!(board(&sitting), json!([[[40, 41], [31]], 1]));
    assert_eq!(sitting.table.mover(), HOST);

    sitting.say(GUEST, "resign").unwrap();
    let plain = json!({"type": "offer", "kind": "new_game", "game": {"rules": "freestyle"}});
    sitting.send(GUEST, plain).unwrap();
    sitting.accept(HOST, "new_game").unwrap();
    assert_eq!(board(&sitting), json!([[[], []], 0]));
}

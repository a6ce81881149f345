use serde_json::json;
use tengen_room::{ClockSetup, Code, Creator, GameId, Moment, Seat, Table};
use tengen_rules::{OmokSetup, Setup, Side};

use crate::sitting::{GUEST, HOST, Sitting};

#[test]
fn the_game_starts_when_the_last_seat_is_taken() {
    let mut sitting = Sitting::waiting(Side::BLACK);
    let game = &sitting.view()["game"];
    assert_eq!((&game["turn"], &game["stones"]), (&json!(null), &json!([[], []])));
    assert_eq!(sitting.say(HOST, "pass"), Err(Code::NotStarted));

    sitting.record(sitting.table.take_seat(Seat(1), sitting.now).unwrap());
    let game = &sitting.view()["game"];
    assert_eq!((&game["turn"], &game["stones"]), (&json!(1), &json!([[12], []])));
}

#[test]
fn a_seat_is_taken_once() {
    for seat in [0, 1, 2] {
        let refusal = Sitting::playing().table.take_seat(Seat(seat), Moment(0)).unwrap_err();
        assert_eq!(refusal.code, Code::InviteUsed);
    }
}

#[test]
fn the_creator_may_choose_a_side_that_exists() {
    let table = Sitting::waiting(Side::WHITE).table;
    assert_eq!([0, 1].map(|seat| table.side_of(Seat(seat))), [Side::WHITE, Side::BLACK].map(Some));

    let setup = Setup::Omok(OmokSetup::default());
    let refusal =
        Table::open(GameId(uuid::Uuid::nil()), setup, ClockSetup::None, Creator::Plays(Side(2)))
            .unwrap_err();
    assert_eq!(refusal.code, Code::BadSetup);
}

#[test]
fn spectators_command_nothing() {
    for kind in ["pass", "done", "resign", "decline", "withdraw"] {
        assert_eq!(Sitting::playing().say(None, kind), Err(Code::Spectator));
    }
}

#[test]
fn a_command_for_another_step_is_stale_even_if_it_is_legal_now() {
    let mut sitting = Sitting::playing();
    let pass = json!({"type": "pass", "step": sitting.table.step()});
    sitting.send(GUEST, pass.clone()).unwrap();
    sitting.send(HOST, json!({"type": "place", "at": 0})).unwrap();
    sitting.say(HOST, "done").unwrap();
    assert_eq!(sitting.send(GUEST, pass), Err(Code::Stale));
    assert_eq!(sitting.send(GUEST, json!({"type": "pass", "step": 99})), Err(Code::Stale));
    assert_eq!(sitting.send(GUEST, json!({"type": "pass", "step": 4})), Ok(()));
}

#[test]
fn a_hosted_game_waits_for_both_players_and_its_clock_with_it() {
    let clock = json!({"kind": "per_move", "move_ms": 5000});
    let mut sitting = Sitting::open(json!({"rules": "renju"}), clock, Creator::Hosts).joined();
    sitting.wait(60_000);
    assert_eq!((sitting.table.mover(), sitting.table.is_over()), (None, false));
    sitting.record(sitting.table.take_seat(Seat(0), sitting.now).unwrap());
    assert_eq!(sitting.view()["hints"]["time"]["clocks"][0]["ms"], 5000);
}

#[test]
fn a_stone_is_not_stale_if_only_late_removals_came_between() {
    let setup = json!({"rules": "omok", "window": "open"});
    let mut sitting = Sitting::under(setup, json!({"kind": "none"}));
    for (who, at) in [(GUEST, 181), (HOST, 0), (GUEST, 182), (HOST, 183)] {
        sitting.place(who, at);
    }
    let seen = sitting.table.step();
    assert_eq!(sitting.view()["hints"].get("settled_step"), None);
    sitting.send(HOST, json!({"type": "remove", "pair": [181, 182], "step": seen})).unwrap();
    assert_eq!(sitting.view()["hints"]["settled_step"], seen);
    assert_eq!(sitting.send(GUEST, json!({"type": "pass", "step": seen})), Err(Code::Stale));
    let stone = |step| json!({"type": "place", "at": 5, "step": step});
    assert_eq!(sitting.send(GUEST, stone(seen - 1)), Err(Code::Stale));
    assert_eq!(sitting.send(GUEST, stone(seen)), Ok(()));
    assert_eq!(sitting.send(GUEST, stone(seen)), Err(Code::Stale));
}

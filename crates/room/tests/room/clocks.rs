//! Clocks and the timed window, in virtual time.

use serde_json::{Value, from_value, json};
use tengen_room::{ClockSetup, Clockwork, Code, Table};

use crate::sitting::{GUEST, HOST, Sitting};

fn fischer(initial_ms: u32, increment_ms: u32) -> Value {
    json!({"kind": "fischer", "initial_ms": initial_ms, "increment_ms": increment_ms})
}

fn freestyle(clock: Value) -> Sitting {
    Sitting::under(json!({"rules": "freestyle"}), clock)
}

fn timed_omok(clock: Value) -> Sitting {
    Sitting::under(json!({"rules": "omok", "window": "timed", "window_ms": 3000}), clock)
}

fn shown(sitting: &Sitting) -> Vec<u32> {
    sitting.table.hints(sitting.now).time.unwrap().clocks.iter().map(|clock| clock.ms).collect()
}

fn lost_on_time(winner: u8) -> Value {
    json!({"winner": winner, "reason": "time"})
}

#[test]
fn fischer_runs_for_the_mover_and_adds_after_each_turn() {
    let mut sitting = freestyle(fischer(60_000, 2000));
    sitting.wait(10_000);
    assert_eq!(shown(&sitting), [50_000, 60_000]);
    sitting.place(HOST, 0);
    sitting.wait(4000);
    assert_eq!(shown(&sitting), [52_000, 56_000]);
    sitting.say(GUEST, "resign").unwrap();
    sitting.wait(4000);
    assert_eq!((shown(&sitting), sitting.table.deadline()), (vec![52_000, 56_000], None));
}

#[test]
fn in_omok_the_clock_runs_until_done_and_a_turn_earns_one_increment() {
    let mut sitting = Sitting::under(json!({"rules": "omok"}), fischer(60_000, 2000));
    sitting.wait(1000);
    sitting.place(GUEST, 0);
    sitting.wait(5000);
    assert_eq!(shown(&sitting), [60_000, 54_000]);
    sitting.say(GUEST, "done").unwrap();
    assert_eq!(shown(&sitting), [60_000, 56_000]);
}

#[test]
fn time_for_a_move_and_days_for_a_move_are_not_saved() {
    let day = 86_400_000;
    for (clock, each) in [
        (json!({"kind": "per_move", "move_ms": 30_000}), 30_000),
        (json!({"kind": "days", "days": 3}), 3 * day),
    ] {
        let mut sitting = freestyle(clock);
        sitting.wait(each - 1);
        sitting.place(HOST, 0);
        assert_eq!(shown(&sitting), [each, each]);
        sitting.wait(each + 1000);
        assert_eq!(sitting.result(), lost_on_time(0));
    }
}

#[test]
fn byoyomi_keeps_a_period_that_is_not_used_up() {
    let mut sitting =
        freestyle(json!({"kind": "byoyomi", "main_ms": 10_000, "periods": 3, "period_ms": 5000}));
    let mut turn_of = |ms, at| {
        sitting.wait(ms);
        sitting.place(HOST, at);
        sitting.place(GUEST, at + 100);
        let clock = sitting.table.hints(sitting.now).time.unwrap().clocks[0];
        (clock.ms, clock.periods, clock.overtime)
    };
    assert_eq!(turn_of(8000, 0), (2000, 3, false));
    assert_eq!(turn_of(6999, 2), (5000, 2, true));
    assert_eq!(turn_of(4999, 4), (5000, 2, true));
    assert_eq!(turn_of(11_000, 6), (5000, 0, true));
    sitting.wait(6000);
    assert_eq!(sitting.result(), lost_on_time(1));
}

#[test]
fn the_game_ends_within_a_second_of_zero_and_is_scored() {
    let mut sitting = freestyle(fischer(60_000, 0));
    sitting.wait(60_000);
    assert_eq!((shown(&sitting), sitting.result()), (vec![0, 60_000], json!(null)));
    sitting.wait(1000);
    assert_eq!(sitting.result(), lost_on_time(1));
    assert_eq!(sitting.view()["score"]["wins"], json!([0, 1]));
    assert_eq!(sitting.say(HOST, "pass"), Err(Code::GameOver));
}

#[test]
fn a_player_who_never_came_to_the_board_does_not_lose() {
    for (has_moved, reason) in [(false, "no_show"), (true, "time")] {
        let mut sitting = freestyle(fischer(60_000, 0));
        if has_moved {
            sitting.place(HOST, 0);
            sitting.place(GUEST, 1);
        }
        sitting.record(sitting.table.expire(sitting.now + 61_000, |_| false).unwrap());
        assert_eq!(sitting.result()["reason"], reason);
        assert_eq!(sitting.view()["score"], json!({"wins": [0, u8::from(has_moved)], "ties": 0}));
    }
}

#[test]
fn a_move_and_its_clocks_are_one_update_so_a_stored_move_cannot_lose_on_time() {
    let mut sitting = freestyle(fischer(60_000, 0));
    sitting.wait(59_999);
    sitting.place(HOST, 0);
    let restarted = Table::replay(1, &sitting.log).unwrap();
    assert_eq!(restarted.expire(sitting.now + 30_000, |_| true), None);
    assert_eq!(restarted.deadline(), Some(sitting.now + 61_000));
}

#[test]
fn lag_is_refunded_within_a_quota_that_gains_a_second_a_turn() {
    let mut sitting = freestyle(fischer(600_000, 0));
    // The player thinks for a second, and the network takes the rest.
    let mut cost_with_lag = |lag: u32, at: u16| {
        let before = shown(&sitting)[0];
        sitting.wait(1000 + lag);
        sitting.send(HOST, json!({"type": "place", "at": at, "clock_ms": before - 1000})).unwrap();
        sitting.place(GUEST, at + 120);
        before - shown(&sitting)[0]
    };
    assert_eq!(cost_with_lag(400, 0), 1000);
    assert_eq!(cost_with_lag(5000, 2), 1000 + 5000 - 3600);
    assert_eq!(cost_with_lag(5000, 4), 1000 + 5000 - 1000);
    (0..10).for_each(|i| assert_eq!(cost_with_lag(0, 30 + 30 * (i / 5) + 2 * (i % 5)), 1000));
    assert_eq!(cost_with_lag(9000, 6), 1000 + 9000 - 7000);
}

#[test]
fn a_false_report_cannot_add_time() {
    let mut sitting = freestyle(fischer(600_000, 0));
    sitting.wait(200);
    sitting.send(HOST, json!({"type": "place", "at": 0, "clock_ms": u32::MAX})).unwrap();
    assert_eq!(shown(&sitting)[0], 600_000);
}

#[test]
fn a_move_that_arrives_just_after_zero_counts_only_if_it_was_made_before() {
    let mut sitting = freestyle(fischer(600_000, 0));
    sitting.wait(600_300);
    assert_eq!(sitting.send(HOST, json!({"type": "place", "at": 0})), Err(Code::OutOfTime));
    assert_eq!(
        sitting.send(HOST, json!({"type": "place", "at": 0, "clock_ms": 0})),
        Err(Code::OutOfTime)
    );
    sitting.send(HOST, json!({"type": "place", "at": 0, "clock_ms": 150})).unwrap();
    assert_eq!(shown(&sitting)[0], 150);
}

#[test]
fn fifteen_seconds_go_to_the_opponent_and_leave_the_step_alone() {
    let mut sitting = freestyle(fischer(60_000, 0));
    let step = sitting.table.step();
    sitting.wait(10_000);
    sitting.say(GUEST, "give_time").unwrap();
    sitting.say(HOST, "give_time").unwrap();
    assert_eq!((shown(&sitting), sitting.table.step()), (vec![65_000, 75_000], step));
    (2..100).for_each(|_| sitting.say(HOST, "give_time").unwrap());
    assert_eq!(sitting.say(HOST, "give_time"), Err(Code::TooOften));
    assert_eq!(Sitting::playing().say(HOST, "give_time"), Err(Code::NotInThisGame));
}

#[test]
fn a_takeback_restores_both_clocks_to_the_start_of_that_turn() {
    let mut sitting = freestyle(fischer(60_000, 1000));
    for (who, at) in [(HOST, 0), (GUEST, 1), (HOST, 2), (GUEST, 3)] {
        sitting.wait(5000);
        sitting.place(who, at);
    }
    for expected in [[56_000, 56_000], [60_000, 60_000]] {
        sitting.offer(HOST, "takeback").unwrap();
        sitting.wait(2000);
        sitting.accept(GUEST, "takeback").unwrap();
        assert_eq!(shown(&sitting), expected);
    }
    sitting.wait(500);
    assert_eq!(shown(&sitting), [59_500, 60_000]);
}

#[test]
fn a_clock_stays_with_its_seat_when_colours_are_swapped() {
    let mut sitting =
        Sitting::under(json!({"rules": "renju", "opening": "swap2"}), fischer(60_000, 0));
    sitting.wait(20_000);
    (0..3).for_each(|at| sitting.place(HOST, at));
    sitting.wait(5000);
    sitting.send(GUEST, json!({"type": "choose", "colour": 0})).unwrap();
    assert_eq!(sitting.view()["game"]["seats"], json!([1, 0]));
    sitting.wait(41_000);
    assert_eq!((shown(&sitting), sitting.result()), (vec![0, 55_000], lost_on_time(0)));
    assert_eq!(sitting.view()["score"]["wins"], json!([0, 1]));
}

#[test]
fn a_timed_window_hands_the_turn_over() {
    let mut sitting = timed_omok(json!({"kind": "none"}));
    assert_eq!(sitting.table.deadline(), None);
    sitting.place(GUEST, 0);
    sitting.wait(2999);
    assert_eq!(
        sitting.view()["hints"]["time"],
        json!({"clocks": [], "running": null, "window_ms": 1})
    );
    sitting.wait(1);
    assert_eq!((sitting.table.mover(), sitting.table.deadline()), (HOST, None));

    sitting.place(HOST, 1);
    sitting.say(HOST, "done").unwrap();
    assert_eq!(sitting.table.deadline(), None);
}

#[test]
fn the_clock_runs_through_the_window_and_can_run_out_in_it() {
    let mut sitting = timed_omok(fischer(10_000, 0));
    sitting.place(GUEST, 0);
    sitting.wait(11_000);
    assert_eq!(shown(&sitting), [2000, 7000]);
    sitting.place(HOST, 1);
    sitting.wait(5000);
    assert_eq!(sitting.result(), lost_on_time(1));
}

#[test]
fn a_window_that_is_closed_late_costs_neither_player() {
    let mut sitting = timed_omok(fischer(10_000, 0));
    sitting.place(GUEST, 0);
    sitting.now = sitting.now + 60_000;
    sitting.record(sitting.table.expire(sitting.now, |_| true).unwrap());
    assert_eq!(shown(&sitting), [10_000, 7000]);
}

#[test]
fn a_zero_or_endless_clock_is_refused_by_field() {
    for (clock, field) in [
        (fischer(0, 5000), "initial_ms"),
        (fischer(60_000, u32::MAX), "increment_ms"),
        (json!({"kind": "per_move", "move_ms": 0}), "move_ms"),
        (json!({"kind": "byoyomi", "main_ms": 0, "periods": 0, "period_ms": 5000}), "periods"),
        (json!({"kind": "byoyomi", "main_ms": 0, "periods": 1, "period_ms": 0}), "period_ms"),
        (json!({"kind": "days", "days": 0}), "days"),
        (json!({"kind": "days", "days": 31}), "days"),
    ] {
        let refusal = from_value::<ClockSetup>(clock).unwrap().check().unwrap_err();
        assert_eq!(refusal.code, Code::BadClock);
        assert!(refusal.message.contains(&format!("`{field}`")), "{refusal}");
    }
}

use super::*;

fn minute_each() -> Pair {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 0});
    let mut pair = Pair::playing(json!({"rules": "freestyle"}), clock);
    pair.play(CREATOR, place(0));
    pair.play(FRIEND, place(1));
    pair.play(CREATOR, place(2));
    pair
}

/// By seat, as a page shows them.
fn clocks(pair: &Pair, page: usize) -> [u64; 2] {
    let time = pair.welcome(page)["view"]["hints"]["time"].take();
    [0, 1].map(|seat| time["clocks"][seat]["ms"].as_u64().unwrap())
}

#[test]
fn the_way_there_and_back_is_charged_to_nobody() {
    let mut pair = minute_each();
    pair.ms += 5_000;
    pair.send(FRIEND, place(3)).unwrap();
    pair.ms += 70_000;
    assert_eq!(pair.standing(FRIEND).tick_in_ms, None);
    pair.settle();
    assert_eq!([clocks(&pair, CREATOR), clocks(&pair, FRIEND)], [[60_000, 55_000]; 2]);
}

#[test]
fn a_break_and_a_reload_stop_the_clocks_and_forget_no_time() {
    let mut pair = minute_each();
    pair.ms += 5_000;
    pair.set_together(false);
    assert_eq!(pair.welcome(FRIEND)["view"]["hints"]["time"]["running"], Value::Null);
    pair.ms += 3_600_000;
    pair.reload(FRIEND);
    pair.set_together(true);
    pair.settle();
    pair.ms += 2_000;
    assert_eq!([clocks(&pair, CREATOR), clocks(&pair, FRIEND)], [[60_000, 53_000]; 2]);
}

#[test]
fn a_page_ends_its_own_players_time_and_cannot_end_the_others() {
    let mut pair = minute_each();
    assert_eq!(pair.standing(CREATOR).tick_in_ms, None);
    pair.ms += u64::from(pair.standing(FRIEND).tick_in_ms.unwrap());
    pair.act(CREATOR, Act::Tick).unwrap();
    pair.settle();
    assert_eq!(pair.agreed()["result"], Value::Null);
    pair.act(FRIEND, Act::Tick).unwrap();
    pair.settle();
    assert_eq!(pair.agreed()["result"], json!({"winner": 0, "reason": "time"}));
}

#[test]
fn a_move_after_the_time_has_run_out_loses() {
    let mut pair = minute_each();
    pair.ms += 62_000;
    pair.play(FRIEND, place(3));
    let game = pair.agreed();
    assert_eq!((&game["result"]["reason"], &game["stones"][1]), (&json!("time"), &json!([1])));
}

#[test]
fn a_takeback_begins_the_time_anew() {
    let mut pair = minute_each();
    pair.play(FRIEND, json!({"type": "offer", "kind": "takeback"}));
    pair.ms += 30_000;
    pair.send(FRIEND, json!({"type": "chat", "text": "Please?"})).unwrap();
    pair.send(CREATOR, json!({"type": "accept", "kind": "takeback"})).unwrap();
    pair.settle();
    pair.ms += 1_000;
    pair.play(FRIEND, place(5));
    assert_eq!(clocks(&pair, CREATOR), [60_000, 59_000]);
}

#[test]
fn a_timed_window_closes_on_either_page() {
    let game = json!({"rules": "omok", "window": "timed", "window_ms": 3000});
    let mut pair = Pair::playing(game, json!({"kind": "none"}));
    for (page, at) in [(FRIEND, 0), (CREATOR, 1)] {
        pair.ms += 10_000;
        pair.play(page, place(at));
        assert_eq!(pair.standing(page).tick_in_ms, Some(3000));
        pair.ms += 3000;
        pair.act(page, Act::Tick).unwrap();
        pair.settle();
        assert_eq!(pair.agreed()["turn"], 1 - page);
    }
}

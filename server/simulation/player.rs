//! What people choose: the terms of a room, and what to do next in it.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

use super::replica::{Replica, index};

/// Small, so that stones meet and games end.
const SIZE: usize = 5;

pub fn setup(chance: &mut StdRng) -> Value {
    let board = json!({"kind": "grid", "size": SIZE});
    match chance.random_range(0..8) {
        0 => json!({"rules": "freestyle", "board": board}),
        1 => json!({"rules": "standard", "opening": "swap2", "board": board}),
        2 => json!({"rules": "omok", "window": "done", "board": board}),
        3 => json!({"rules": "omok", "window": "immediate", "board": board}),
        4 | 5 => json!({"rules": "omok", "window": "open", "board": board}),
        _ => json!({"rules": "omok", "window": "timed", "window_ms": 1000, "board": board}),
    }
}

pub fn clock(chance: &mut StdRng) -> Value {
    let ms = chance.random_range(1000..5000);
    match chance.random_range(0..5) {
        0 | 1 => json!({"kind": "none"}),
        2 => json!({"kind": "fischer", "initial_ms": ms, "increment_ms": 300}),
        3 => json!({"kind": "per_move", "move_ms": ms}),
        _ => json!({"kind": "byoyomi", "main_ms": ms, "periods": 2, "period_ms": 1000}),
    }
}

/// One of the things that the hints allow a seat, or nothing.
pub fn action(replica: &Replica, seat: usize, chance: &mut StdRng) -> Option<Value> {
    let (view, game) = (&replica.0, replica.game());
    let list = |list: &Value| list.as_array().unwrap().clone();
    let side = list(&game["seats"]).iter().position(|holder| *holder == seat)?;
    let (hints, offer) = (&view["hints"], &view["offer"]);
    let is_waiting = !game["turn"].is_null() && game["turn"] != side;
    let mut choices = vec![(if is_waiting { 60 } else { 15 }, Value::Null)];
    for kind in list(&hints["allowed"][side]) {
        choices.push(match kind.as_str().unwrap() {
            "place" => {
                let stones = [0, 1].map(|side| list(&game["stones"][side])).concat();
                let empty = (0..SIZE * SIZE).filter(|&at| !stones.contains(&json!(at)));
                (100, json!({"type": "place", "at": empty.choose(chance)?}))
            }
            "remove" => {
                let own = list(&hints["dead_pairs"]).into_iter();
                let dead =
                    own.filter(|dead| index(&dead["removable_by"]) == side).choose(chance)?;
                (200, json!({"type": "remove", "pair": dead["pair"]}))
            }
            "choose" => (100, json!({"type": "choose", "colour": chance.random_range(0..2)})),
            "done" if hints["time"]["window_ms"].is_null() => (100, json!({"type": "done"})),
            "done" => (15, json!({"type": "done"})),
            "pass" => (6, json!({"type": "pass"})),
            _ => (1, json!({"type": kind})),
        });
    }
    for courtesy in list(&hints["courtesies"][seat]) {
        choices.push(match courtesy.as_str().unwrap() {
            "offer_draw" => (1, json!({"type": "offer", "kind": "draw"})),
            "offer_takeback" => (5, json!({"type": "offer", "kind": "takeback"})),
            "offer_next_game" if chance.random_bool(0.3) => {
                let (game, clock) = (setup(chance), clock(chance));
                (20, json!({"type": "offer", "kind": "swap", "game": game, "clock": clock}))
            }
            "offer_next_game" => (20, json!({"type": "offer", "kind": "rematch"})),
            _ => (1, json!({"type": courtesy})),
        });
    }
    if offer["by"] == seat {
        choices.push((3, json!({"type": "withdraw"})));
    } else if !offer.is_null() {
        choices.push((150, json!({"type": "accept", "kind": offer["kind"], "seq": offer["seq"]})));
        choices.push((40, json!({"type": "decline"})));
    }
    if view["seats"][1 - seat]["overdue"] == true {
        choices.push((30, json!({"type": "claim"})));
    }
    let (_, chosen) = choices.choose_weighted(chance, |choice| choice.0).unwrap();
    Some(chosen.clone()).filter(|chosen| !chosen.is_null())
}

//! Nothing that two players agree to do makes a room's log grow for ever.

use serde_json::json;
use tengen_room::Code;

use crate::sitting::{GUEST, HOST, Sitting};

#[test]
fn between_two_moves_only_so_much_can_be_said() {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 0});
    let mut sitting = Sitting::under(json!({"rules": "freestyle"}), clock);
    sitting.place(HOST, 0);
    sitting.place(GUEST, 1);
    let before = sitting.log.len();
    for who in [HOST, GUEST].repeat(200) {
        for kind in ["draw", "takeback"] {
            let _ = (sitting.offer(who, kind), sitting.say(who, "withdraw"));
        }
        let _ = sitting.say(who, "give_time");
    }
    assert_eq!(sitting.log.len() - before, 100 + 2 * 2 * 2);
}

#[test]
fn players_who_answer_each_offer_with_another_run_out() {
    let mut sitting = Sitting::playing();
    sitting.say(HOST, "resign").unwrap();
    for _ in 0..50 {
        sitting.offer(HOST, "new_game").unwrap();
        sitting.offer(GUEST, "swap").unwrap();
    }
    assert_eq!(sitting.offer(HOST, "new_game"), Err(Code::RoomUsedUp));
    sitting.accept(HOST, "swap").unwrap();
    sitting.say(HOST, "resign").unwrap();
    sitting.offer(HOST, "new_game").unwrap();
}

#[test]
fn a_room_holds_a_thousand_games() {
    let mut sitting = Sitting::playing();
    for _ in 1..1000 {
        sitting.say(HOST, "abort").unwrap();
        sitting.offer(HOST, "rematch").unwrap();
        sitting.accept(GUEST, "rematch").unwrap();
    }
    sitting.say(HOST, "resign").unwrap();
    assert_eq!(sitting.offer(GUEST, "rematch"), Err(Code::RoomUsedUp));
    assert_eq!(sitting.view()["hints"]["courtesies"], json!([[], []]));
}

//! Draws, takebacks, aborting and claiming.

use serde_json::json;
use tengen_room::{Absence, Code, Creator, Seat};
use tengen_rules::Side;

use crate::sitting::{GUEST, HOST, Sitting};

/// Freestyle, with a stone each on the board and the host to move.
fn under_way() -> Sitting {
    let mut sitting = Sitting::under(json!({"rules": "freestyle"}), json!({"kind": "none"}));
    sitting.place(HOST, 220);
    sitting.place(GUEST, 221);
    sitting
}

fn play_turns(sitting: &mut Sitting, count: u32) {
    for _ in 0..count {
        sitting.place(sitting.table.mover(), sitting.table.step() as u16);
        assert_eq!(sitting.result(), json!(null));
    }
}

#[test]
fn a_draw_is_agreed_by_accepting_or_by_offering_it_back() {
    for verb in ["accept", "offer"] {
        let mut sitting = under_way();
        sitting.offer(HOST, "draw").unwrap();
        sitting.send(GUEST, json!({"type": verb, "kind": "draw"})).unwrap();
        assert_eq!(sitting.result(), json!({"winner": null, "reason": "agreement"}));
        assert_eq!(sitting.view()["score"]["ties"], 1);
        assert_eq!(sitting.offer(HOST, "takeback"), Err(Code::GameOver));
    }
}

#[test]
fn an_offer_names_its_step_and_lapses_with_it() {
    for kind in ["draw", "takeback"] {
        let mut sitting = under_way();
        sitting.offer(GUEST, kind).unwrap();
        assert_eq!(sitting.view()["offer"]["step"], sitting.table.step());
        play_turns(&mut sitting, 1);
        assert_eq!(sitting.view()["offer"], json!(null));
        assert_eq!(sitting.accept(HOST, kind), Err(Code::NoOffer));
    }
}

#[test]
fn offers_cannot_be_used_to_nag() {
    for kind in ["draw", "takeback"] {
        let mut sitting = under_way();
        for (who, answer) in [(GUEST, "decline"), (HOST, "withdraw")] {
            play_turns(&mut sitting, 1);
            sitting.offer(HOST, kind).unwrap();
            sitting.say(who, answer).unwrap();
            assert_eq!(sitting.offer(HOST, kind), Err(Code::TooOften));
        }
        play_turns(&mut sitting, 9);
        assert_eq!(sitting.offer(HOST, kind), Err(Code::TooOften));
        let hinted = |sitting: &Sitting, seat: usize| {
            sitting.view()["hints"]["courtesies"][seat].to_string().contains(kind)
        };
        assert_eq!((hinted(&sitting, 0), hinted(&sitting, 1)), (false, true));
        play_turns(&mut sitting, 1);
        sitting.offer(HOST, kind).unwrap();
    }
}

#[test]
fn nor_can_offers_of_a_next_game() {
    let mut sitting = under_way();
    sitting.say(HOST, "resign").unwrap();
    for _ in 0..5 {
        sitting.offer(HOST, "rematch").unwrap();
        sitting.say(GUEST, "decline").unwrap();
    }
    assert_eq!(sitting.offer(HOST, "swap"), Err(Code::TooOften));
    sitting.offer(GUEST, "swap").unwrap();
    sitting.offer(HOST, "rematch").unwrap();
}

#[test]
fn a_granted_takeback_raises_the_step_and_is_not_held_against_the_asker() {
    let mut sitting = under_way();
    for _ in 0..100 {
        sitting.place(HOST, 0);
        let step = sitting.table.step();
        sitting.offer(HOST, "takeback").unwrap();
        sitting.accept(GUEST, "takeback").unwrap();
        assert_eq!(sitting.table.step(), step + 1);
        assert_eq!(sitting.view()["game"]["stones"], json!([[220], [221]]));
    }
    assert_eq!(sitting.offer(HOST, "takeback"), Err(Code::TooOften));
    assert_eq!(Sitting::playing().offer(HOST, "takeback"), Err(Code::NothingToTakeBack));
}

#[test]
fn crossing_takebacks_are_different_wishes() {
    let mut sitting = under_way();
    sitting.offer(HOST, "takeback").unwrap();
    sitting.offer(GUEST, "takeback").unwrap();
    assert_eq!(sitting.view()["offer"]["by"], 1);
}

#[test]
fn a_game_can_be_aborted_until_each_has_moved_and_then_counts_for_nothing() {
    let mut sitting = Sitting::playing();
    sitting.place(GUEST, 0);
    sitting.say(GUEST, "done").unwrap();
    sitting.say(GUEST, "abort").unwrap();
    assert_eq!(sitting.result(), json!({"winner": null, "reason": "aborted"}));
    assert_eq!(sitting.view()["score"], json!({"wins": [0, 0], "ties": 0}));
    assert_eq!(
        sitting.view()["hints"]["next_games"][0],
        json!({"kind": "rematch", "seats": [0, 1]})
    );
    assert_eq!(under_way().say(HOST, "abort"), Err(Code::TooLateToAbort));
}

#[test]
fn aborting_a_room_that_waits_kills_its_invite() {
    let mut sitting = Sitting::waiting(Side::BLACK);
    sitting.say(HOST, "abort").unwrap();
    assert_eq!(sitting.table.take_seat(Seat(1), sitting.now).unwrap_err().code, Code::Cancelled);
    assert_eq!(sitting.offer(HOST, "rematch"), Err(Code::NotStarted));
}

#[test]
fn a_hosted_room_that_waits_is_cancelled_by_its_host_and_not_by_a_guest() {
    let mut sitting =
        Sitting::open(json!({"rules": "omok"}), json!({"kind": "none"}), Creator::Hosts).joined();
    assert_eq!(sitting.say(GUEST, "abort"), Err(Code::NotCreator));
    sitting.say(None, "abort").unwrap();
    assert_eq!(sitting.say(None, "abort"), Err(Code::GameOver));
}

#[test]
fn only_a_long_absence_on_ones_own_turn_can_be_claimed_and_it_ends_nothing_itself() {
    let mut sitting = under_way();
    let mut absence = Absence::new(600_000);
    let mut observe = |sitting: &mut Sitting, online: Option<Seat>, then_wait| {
        absence.observe(&sitting.table, |seat| Some(seat) == online, sitting.now);
        sitting.wait(then_wait);
        sitting.overdue = absence.overdue(sitting.now);
    };
    // The guest is away while the host thinks.
    observe(&mut sitting, HOST, 3_600_000);
    sitting.place(HOST, 0);
    observe(&mut sitting, HOST, 599_999);
    assert_eq!(sitting.say(HOST, "claim"), Err(Code::NotAway));
    // Looking in starts the count again.
    observe(&mut sitting, GUEST, 0);
    observe(&mut sitting, HOST, 599_999);
    assert_eq!(sitting.say(HOST, "claim"), Err(Code::NotAway));
    observe(&mut sitting, None, 1);
    assert_eq!((sitting.result(), sitting.say(GUEST, "claim")), (json!(null), Err(Code::NotAway)));
    sitting.say(HOST, "claim").unwrap();
    assert_eq!(sitting.result(), json!({"winner": 0, "reason": "absence"}));
}

#[test]
fn a_claim_can_settle_for_a_draw_and_a_game_of_days_has_none() {
    let mut sitting = under_way();
    sitting.overdue = HOST;
    sitting.send(GUEST, json!({"type": "claim", "draw": true})).unwrap();
    assert_eq!(sitting.result(), json!({"winner": null, "reason": "absence"}));

    let slow = Sitting::under(json!({"rules": "omok"}), json!({"kind": "days", "days": 3}));
    let mut absence = Absence::new(600_000);
    absence.observe(&slow.table, |_| false, slow.now);
    assert_eq!(absence.due(), None);
}

#[test]
fn the_hints_say_what_a_takeback_would_undo() {
    for (asker, with_reply, stones) in
        [(GUEST, false, json!([[220], []])), (HOST, true, json!([[], []]))]
    {
        let mut sitting = under_way();
        assert_eq!(sitting.view()["hints"].get("takeback"), None);
        sitting.offer(asker, "takeback").unwrap();
        let foretold = sitting.view()["hints"]["takeback"].take();
        sitting.accept(if asker == HOST { GUEST } else { HOST }, "takeback").unwrap();
        let view = sitting.view();
        let keep = &view["game"]["events"].as_array().unwrap().last().unwrap()["keep"];
        assert_eq!(foretold, json!({"keep": keep, "with_reply": with_reply}));
        assert_eq!((&view["game"]["stones"], view["hints"].get("takeback")), (&stones, None));
    }
}

#[test]
fn a_choice_that_swaps_the_sides_is_a_reply_to_the_opening() {
    for (asker, with_reply, stones) in [(GUEST, false, 3), (HOST, true, 0)] {
        let setup = json!({"rules": "freestyle", "opening": "swap2"});
        let mut sitting = Sitting::under(setup, json!({"kind": "none"}));
        [0, 1, 2].into_iter().for_each(|at| sitting.place(HOST, at));
        sitting.send(GUEST, json!({"type": "choose", "colour": 0})).unwrap();
        sitting.offer(asker, "takeback").unwrap();
        let view = sitting.view();
        let (hint, events) =
            (&view["hints"]["takeback"], view["game"]["events"].as_array().unwrap());
        let kept = &events[..hint["keep"].as_u64().unwrap() as usize];
        assert_eq!(kept.iter().filter(|event| event["type"] == "placed").count(), stones);
        assert_eq!(hint["with_reply"], with_reply);
    }
}

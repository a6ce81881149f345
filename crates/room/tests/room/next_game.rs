use serde_json::json;
use tengen_room::{Code, Seat};

use crate::sitting::{GUEST, HOST, Sitting};

/// A first game, with the host as Black, that `loser` has resigned or that is tied.
fn finished(loser: Option<Seat>) -> Sitting {
    let mut sitting = Sitting::playing();
    match loser {
        Some(_) => sitting.say(loser, "resign").unwrap(),
        None => [GUEST, HOST].into_iter().for_each(|who| sitting.say(who, "pass").unwrap()),
    }
    sitting
}

#[test]
fn each_offer_gives_black_to_the_right_seat() {
    for (loser, kind, seats) in [
        (HOST, "rematch", [0, 1]),
        (GUEST, "rematch", [1, 0]),
        (None, "rematch", [1, 0]),
        (HOST, "new_game", [0, 1]),
        (GUEST, "new_game", [0, 1]),
        (None, "new_game", [0, 1]),
        (HOST, "swap", [1, 0]),
        (GUEST, "swap", [1, 0]),
        (None, "swap", [1, 0]),
    ] {
        let mut sitting = finished(loser);
        let hinted = sitting.view()["hints"]["next_games"].as_array().unwrap().clone();
        assert!(hinted.contains(&json!({"kind": kind, "seats": seats})), "{loser:?} {kind}");
        sitting.offer(HOST, kind).unwrap();
        assert_eq!(sitting.view()["game"]["number"], 1);
        sitting.accept(GUEST, kind).unwrap();
        let view = sitting.view();
        assert_eq!(view["game"]["seats"], json!(seats), "{loser:?} {kind}");
        assert_eq!(view["game"]["stones"], json!([[12], []]));
        assert_eq!((&view["game"]["number"], &view["offer"]), (&json!(2), &json!(null)));
    }
}

#[test]
fn the_score_follows_seats_through_swaps() {
    let mut sitting = finished(GUEST);
    for loser in [GUEST, HOST, GUEST] {
        sitting.offer(HOST, "swap").unwrap();
        sitting.accept(GUEST, "swap").unwrap();
        sitting.say(loser, "resign").unwrap();
    }
    assert_eq!(sitting.view()["score"], json!({"wins": [3, 1], "ties": 0}));
    assert_eq!(finished(None).view()["score"], json!({"wins": [0, 0], "ties": 1}));
}

#[test]
fn no_game_is_offered_while_one_is_played() {
    assert_eq!(Sitting::playing().offer(HOST, "swap"), Err(Code::GameNotOver));
}

#[test]
fn only_the_other_player_answers_an_offer_and_only_as_it_stands() {
    let mut sitting = finished(GUEST);
    assert_eq!(sitting.accept(GUEST, "rematch"), Err(Code::NoOffer));
    sitting.offer(HOST, "rematch").unwrap();
    assert_eq!(sitting.offer(HOST, "rematch"), Err(Code::AlreadyOffered));
    assert_eq!(sitting.accept(HOST, "rematch"), Err(Code::NoOffer));
    assert_eq!(sitting.say(HOST, "decline"), Err(Code::NoOffer));
    assert_eq!(sitting.say(GUEST, "withdraw"), Err(Code::NoOffer));
    sitting.offer(HOST, "new_game").unwrap();
    assert_eq!(sitting.accept(GUEST, "rematch"), Err(Code::NoOffer));
}

#[test]
fn a_declined_or_withdrawn_offer_is_gone() {
    for (who, answer) in [(GUEST, "decline"), (HOST, "withdraw")] {
        let mut sitting = finished(GUEST);
        sitting.offer(HOST, "swap").unwrap();
        sitting.say(who, answer).unwrap();
        assert_eq!(sitting.accept(GUEST, "swap"), Err(Code::NoOffer));
    }
}

#[test]
fn crossing_offers_start_the_game_if_they_agree_on_the_colours() {
    let mut sitting = finished(GUEST);
    sitting.offer(HOST, "new_game").unwrap();
    sitting.offer(GUEST, "rematch").unwrap();
    let offer = &sitting.view()["offer"];
    assert_eq!((&offer["by"], &offer["terms"]["seats"]), (&json!(1), &json!([1, 0])));
    sitting.offer(HOST, "swap").unwrap();
    assert_eq!(sitting.view()["game"]["number"], 2);
}

#[test]
fn an_offer_leaves_the_step_alone_and_a_new_game_raises_it() {
    let mut sitting = finished(GUEST);
    let (seq, step) = (sitting.table.seq(), sitting.table.step());
    sitting.offer(HOST, "swap").unwrap();
    assert_eq!((sitting.table.seq(), sitting.table.step()), (seq + 1, step));
    sitting.accept(GUEST, "swap").unwrap();
    assert_eq!((sitting.table.seq(), sitting.table.step()), (seq + 2, step + 1));
}

#[test]
fn a_next_game_can_change_the_game_the_board_and_the_clock() {
    let mut sitting = finished(GUEST);
    let game = json!({"rules": "renju", "board": {"kind": "grid", "size": 9, "walls": [0]}});
    let clock = json!({"kind": "per_move", "move_ms": 20_000});
    let change =
        |game, clock| json!({"type": "offer", "kind": "swap", "game": game, "clock": clock});
    let on_torus = json!({"rules": "renju", "board": {"kind": "grid", "torus": true}});
    assert_eq!(sitting.send(HOST, change(&on_torus, &clock)), Err(Code::BadSetup));
    let zero = json!({"kind": "days", "days": 0});
    assert_eq!(sitting.send(HOST, change(&game, &zero)), Err(Code::BadClock));

    sitting.offer(HOST, "swap").unwrap();
    let plain = sitting.table.seq();
    sitting.send(HOST, change(&game, &clock)).unwrap();
    let accept = |seq| json!({"type": "accept", "kind": "swap", "seq": seq});
    assert_eq!(sitting.send(GUEST, accept(plain)), Err(Code::NoOffer));
    sitting.send(GUEST, accept(plain + 1)).unwrap();
    let view = sitting.view();
    assert_eq!(
        (&view["game"]["setup"]["rules"], &view["game"]["clock"]),
        (&json!("renju"), &clock)
    );
    assert_eq!(
        (&view["hints"]["time"]["running"], &view["score"]["wins"]),
        (&json!(1), &json!([1, 0]))
    );
    assert_eq!(sitting.send(GUEST, json!({"type": "place", "at": 0})), Err(Code::Blocked));
}

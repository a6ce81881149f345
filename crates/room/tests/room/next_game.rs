use serde_json::{Value, json};
use tengen_room::{Code, Seat};

use crate::sitting::{GUEST, HOST, Sitting};

fn offer(kind: &str) -> Value {
    json!({"type": "offer", "kind": kind})
}

fn accept(kind: &str) -> Value {
    json!({"type": "accept", "kind": kind})
}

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
        sitting.send(HOST, offer(kind)).unwrap();
        assert_eq!(sitting.view()["game"]["number"], 1);
        sitting.send(GUEST, accept(kind)).unwrap();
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
        sitting.send(HOST, offer("swap")).unwrap();
        sitting.send(GUEST, accept("swap")).unwrap();
        sitting.say(loser, "resign").unwrap();
    }
    assert_eq!(sitting.view()["score"], json!({"wins": [3, 1], "ties": 0}));
    assert_eq!(finished(None).view()["score"], json!({"wins": [0, 0], "ties": 1}));
}

#[test]
fn no_game_is_offered_while_one_is_played() {
    assert_eq!(Sitting::playing().send(HOST, offer("swap")), Err(Code::GameNotOver));
}

#[test]
fn only_the_other_player_answers_an_offer_and_only_as_it_stands() {
    let mut sitting = finished(GUEST);
    assert_eq!(sitting.send(GUEST, accept("rematch")), Err(Code::NoOffer));
    sitting.send(HOST, offer("rematch")).unwrap();
    assert_eq!(sitting.send(HOST, offer("rematch")), Err(Code::AlreadyOffered));
    assert_eq!(sitting.send(HOST, accept("rematch")), Err(Code::NoOffer));
    assert_eq!(sitting.say(HOST, "decline"), Err(Code::NoOffer));
    assert_eq!(sitting.say(GUEST, "withdraw"), Err(Code::NoOffer));
    sitting.send(HOST, offer("new_game")).unwrap();
    assert_eq!(sitting.send(GUEST, accept("rematch")), Err(Code::NoOffer));
}

#[test]
fn a_declined_or_withdrawn_offer_is_gone() {
    for (who, answer) in [(GUEST, "decline"), (HOST, "withdraw")] {
        let mut sitting = finished(GUEST);
        sitting.send(HOST, offer("swap")).unwrap();
        sitting.say(who, answer).unwrap();
        assert_eq!(sitting.send(GUEST, accept("swap")), Err(Code::NoOffer));
    }
}

#[test]
fn crossing_offers_start_the_game_if_they_agree_on_the_colours() {
    let mut sitting = finished(GUEST);
    sitting.send(HOST, offer("new_game")).unwrap();
    sitting.send(GUEST, offer("rematch")).unwrap();
    assert_eq!(sitting.view()["offer"], json!({"by": 1, "kind": "rematch", "seats": [1, 0]}));
    sitting.send(HOST, offer("swap")).unwrap();
    assert_eq!(sitting.view()["game"]["number"], 2);
}

#[test]
fn an_offer_leaves_the_step_alone_and_a_new_game_raises_it() {
    let mut sitting = finished(GUEST);
    let (seq, step) = (sitting.table.seq(), sitting.table.step());
    sitting.send(HOST, offer("swap")).unwrap();
    assert_eq!((sitting.table.seq(), sitting.table.step()), (seq + 1, step));
    sitting.send(GUEST, accept("swap")).unwrap();
    assert_eq!((sitting.table.seq(), sitting.table.step()), (seq + 2, step + 1));
}

use super::*;

/// Changes a page's next letter on its way.
fn tamper(pair: &mut Pair, from: usize, change: impl FnOnce(&mut Value)) {
    let mut letter = serde_json::from_str(&pair.pages[from].letter(true).unwrap()).unwrap();
    change(&mut letter);
    pair.deliver(1 - from, &letter.to_string());
}

fn message(command: Value) -> Value {
    json!({"message": command.to_string()})
}

#[test]
fn an_illegal_deed_of_either_page_stops_the_other_with_its_board_as_it_was() {
    let illegal = [
        message(place(0)),
        message(place(81)),
        message(json!({"type": "remove", "pair": [0, 1]})),
        message(json!({"type": "accept", "kind": "draw"})),
        message(json!({"type": "claim"})),
        message(json!({"type": "silence", "voice": "v"})),
        json!({"message": "rubbish"}),
        json!({"name": "x".repeat(41)}),
        json!({"start": {"black": 0}}),
        json!({"propose": {"game": {"rules": "omok"}, "clock": {"kind": "none"}}}),
    ];
    for (cheat, act) in illegal.iter().flat_map(|act| [(CREATOR, act), (FRIEND, act)]) {
        let mut pair = Pair::gomoku();
        (0..2 + cheat).for_each(|turn| pair.play(turn % 2, place(turn as u16)));
        let before = pair.agreed();
        pair.send(cheat, place(40)).unwrap();
        tamper(&mut pair, cheat, |letter| letter["items"][0]["act"] = act.clone());
        assert_eq!(pair.standing(1 - cheat).breach, Some(Breach::Illegal), "{act}");
        assert_eq!(pair.game(1 - cheat), before);
        assert_eq!(pair.send(1 - cheat, json!({"type": "resign"})), Err("peer_away".into()));
        pair.settle();
        pair.reload(1 - cheat);
        assert_eq!(pair.standing(1 - cheat).breach, Some(Breach::Illegal));
        assert_eq!(pair.standing(cheat).breach, Some(Breach::Stopped));
    }
}

#[test]
fn a_move_out_of_turn_that_claims_to_be_old_is_not_played_either() {
    let mut pair = Pair::gomoku();
    pair.send(FRIEND, json!({"type": "resign"})).unwrap();
    tamper(&mut pair, FRIEND, |letter| {
        letter["items"][0] = json!({"seen": 0, "spent_ms": 0, "act": message(place(4))});
    });
    assert_eq!(pair.game(CREATOR)["stones"], json!([[], []]));
}

#[test]
fn the_page_that_orders_cannot_act_for_the_other_or_spend_its_time() {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 0});
    let mut pair = Pair::playing(json!({"rules": "freestyle"}), clock);
    pair.play(CREATOR, place(0));
    pair.act(CREATOR, Act::Tick).unwrap();
    tamper(&mut pair, CREATOR, |letter| letter["items"][0]["spent_ms"] = u32::MAX.into());
    pair.settle();
    assert_eq!(pair.welcome(FRIEND)["view"]["hints"]["time"]["clocks"][1]["ms"], 60_000);

    tamper(&mut pair, CREATOR, |letter| letter["items"] = json!([null]));
    assert_eq!(pair.standing(FRIEND).breach, Some(Breach::Disagreement));
}

fn a_minute_each() -> Pair {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 0});
    let mut pair = Pair::playing(json!({"rules": "freestyle"}), clock);
    pair.play(CREATOR, place(0));
    pair.play(FRIEND, place(1));
    pair
}

#[test]
fn a_flood_that_is_never_confirmed_does_not_keep_the_creator_from_moving() {
    let mut pair = a_minute_each();
    pair.act(FRIEND, Act::Tick).unwrap();
    let mut letter: Value =
        serde_json::from_str(&pair.pages[FRIEND].letter(true).unwrap()).unwrap();
    letter["items"] = json!(vec![letter["items"][0].take(); 250]);
    pair.deliver(CREATOR, &letter.to_string());
    assert_eq!(pair.send(CREATOR, place(2)), Ok(()));
}

#[test]
fn a_deed_whose_place_is_held_back_costs_its_doer_no_time() {
    let mut pair = a_minute_each();
    pair.send(FRIEND, json!({"type": "offer", "kind": "draw"})).unwrap();
    pair.send(CREATOR, place(2)).unwrap();
    pair.carry(CREATOR);
    pair.ms += 90_000;
    pair.settle();
    assert_eq!(pair.welcome(FRIEND)["view"]["hints"]["time"]["clocks"][1]["ms"], 60_000);
    pair.play(FRIEND, place(3));
    assert_eq!(pair.agreed()["stones"][1], json!([1, 3]));
}

#[test]
fn a_creator_that_overtakes_a_wish_for_a_lot_is_shown_to_have_chosen() {
    for (black, chooser) in [(Some(Seat(0)), Some(Seat(0))), (None, None)] {
        let mut pair = Pair::meeting([1, 2]);
        pair.propose(CREATOR, json!({"rules": "omok"}), json!({"kind": "none"}));
        pair.settle();
        pair.act(FRIEND, Act::Start { black: None }).unwrap();
        pair.act(CREATOR, Act::Start { black }).unwrap();
        pair.settle();
        assert_eq!(pair.standing(FRIEND).chooser, chooser);
    }
}

#[test]
fn a_share_of_the_lot_cannot_be_changed_held_back_for_a_look_or_shown_early() {
    let drawing = || {
        let mut pair = Pair::meeting([1, 2]);
        pair.propose(CREATOR, json!({"rules": "omok"}), json!({"kind": "none"}));
        pair.act(CREATOR, Act::Start { black: None }).unwrap();
        pair
    };
    let mut pair = drawing();
    assert!(!pair.pages[CREATOR].letter(true).unwrap().contains("reveal"));
    tamper(&mut pair, CREATOR, |letter| drop(letter["items"].as_array_mut().unwrap().pop()));
    assert!(!pair.pages[FRIEND].letter(true).unwrap().contains("reveal"));

    let mut pair = drawing();
    pair.carry(CREATOR);
    tamper(&mut pair, FRIEND, |letter| letter["items"][0]["act"] = json!({"reveal": vec![0; 32]}));
    assert_eq!(pair.standing(CREATOR).breach, Some(Breach::Chance));

    for lie in ["reveal", "commit"] {
        let mut pair = drawing();
        assert!(pair.carry(CREATOR) && pair.carry(FRIEND) && pair.carry(CREATOR));
        tamper(&mut pair, FRIEND, |letter| letter["items"][0]["act"] = json!({lie: vec![7; 32]}));
        assert_eq!(pair.standing(CREATOR).breach, Some(Breach::Chance));
        assert_eq!(pair.game(CREATOR)["started"], false);
    }
}

#[test]
fn rubbish_stops_the_game_and_a_later_release_does_not() {
    let deep = "[".repeat(20_000);
    let long = json!({"protocol": 1, "heard": 0, "first": 0, "items": [], "stopped": false})
        .to_string()
        + &" ".repeat(40_000);
    for rubbish in ["", "null", "{}", r#"{"protocol":1}"#, "\u{0}", &deep, &long] {
        let mut pair = Pair::gomoku();
        pair.deliver(FRIEND, rubbish);
        assert_eq!(pair.standing(FRIEND).breach, Some(Breach::Rubbish), "{rubbish:.20}");
    }
    let mut pair = Pair::gomoku();
    pair.deliver(FRIEND, r#"{"protocol":2}"#);
    assert!(pair.standing(FRIEND).foreign);
    pair.play(CREATOR, place(0));
    assert!(!pair.standing(FRIEND).foreign);
    assert_eq!(pair.agreed()["stones"][0], json!([0]));
}

#[test]
fn a_page_that_confirms_nothing_cannot_fill_the_others_storage() {
    let mut pair = Pair::meeting([1, 2]);
    for first in 0..801 {
        assert_eq!(pair.standing(CREATOR).breach, None);
        let items = json!([{"seen": 0, "spent_ms": 0, "act": "tick"}]);
        let letter =
            json!({"protocol": 1, "heard": 0, "first": first, "items": items, "stopped": false});
        pair.deliver(CREATOR, &letter.to_string());
    }
    assert_eq!(pair.standing(CREATOR).breach, Some(Breach::Rubbish));
}

#[test]
fn a_page_that_has_lost_part_of_its_past_stops_and_does_not_guess() {
    for forgetful in [CREATOR, FRIEND] {
        let mut pair = Pair::gomoku();
        let earlier = pair.pages[forgetful].clone();
        pair.play(CREATOR, place(0));
        pair.play(FRIEND, place(1));
        pair.pages[forgetful] = earlier;
        tamper(&mut pair, 1 - forgetful, |_| {});
        assert_eq!(pair.standing(forgetful).breach, Some(Breach::Disagreement));
    }
}

use super::*;

#[test]
fn either_page_starts_what_either_has_proposed() {
    let mut pair = Pair::meeting([1, 2]);
    pair.propose(CREATOR, json!({"rules": "omok"}), json!({"kind": "none"}));
    pair.settle();
    assert_eq!(pair.send(FRIEND, place(0)), Err("not_started".into()));
    pair.propose(FRIEND, json!({"rules": "renju"}), json!({"kind": "none"}));
    pair.settle();
    pair.act(FRIEND, Act::Start { black: Some(Seat(1)) }).unwrap();
    assert!(pair.standing(FRIEND).starting);
    pair.settle();
    let game = pair.agreed();
    assert_eq!((&game["setup"]["rules"], &game["seats"]), (&json!("renju"), &json!([1, 0])));
    assert_eq!(pair.act(CREATOR, Act::Start { black: None }), Err("stale".into()));
}

#[test]
fn a_start_does_not_begin_a_game_that_its_player_has_not_seen() {
    let mut pair = Pair::meeting([1, 2]);
    pair.propose(CREATOR, json!({"rules": "omok"}), json!({"kind": "none"}));
    pair.settle();
    pair.act(FRIEND, Act::Start { black: None }).unwrap();
    pair.propose(CREATOR, json!({"rules": "renju"}), json!({"kind": "none"}));
    pair.settle();
    assert_eq!((&pair.agreed()["started"], pair.standing(FRIEND).starting), (&json!(false), false));
}

#[test]
fn the_lot_depends_on_each_page_whatever_the_other_does() {
    let creator_is_black = |secrets| {
        let mut pair = Pair::meeting(secrets);
        pair.propose(CREATOR, json!({"rules": "omok"}), json!({"kind": "none"}));
        pair.act(CREATOR, Act::Start { black: None }).unwrap();
        pair.settle();
        pair.agreed()["seats"][0] == 0
    };
    for secrets in [|free| [0, free], |free| [free, 0]] {
        let times = (0..200).map(secrets).filter(|&secrets| creator_is_black(secrets)).count();
        assert!((70..=130).contains(&times), "{times}");
    }
}

#[test]
fn a_game_ends_in_an_unverified_record_and_the_next_is_offered_as_in_a_room() {
    let mut pair = Pair::gomoku();
    pair.act(FRIEND, Act::Name(" Bo ".into())).unwrap();
    assert_eq!(pair.act(CREATOR, Act::Name("a\nb".into())), Err("bad_name".into()));
    for (turn, at) in [0, 9, 1, 10, 2, 11, 3, 12, 4].into_iter().enumerate() {
        pair.play(turn % 2, place(at));
    }
    assert_eq!(pair.agreed()["result"], json!({"winner": 0, "reason": "five"}));
    let record = pair.pages[CREATOR].record().unwrap();
    assert_eq!(json!(record), json!(pair.pages[FRIEND].record()));
    assert!(record.info.unverified);
    assert_eq!(record.info.players[1].name.as_deref(), Some("Bo"));

    pair.play(FRIEND, json!({"type": "offer", "kind": "swap"}));
    pair.play(CREATOR, json!({"type": "accept", "kind": "swap"}));
    assert_eq!(pair.agreed()["seats"], json!([1, 0]));
}

#[test]
fn what_a_pages_own_copy_refuses_is_never_sent() {
    let mut pair = Pair::gomoku();
    assert_eq!(pair.send(FRIEND, place(0)), Err("not_your_turn".into()));
    assert_eq!(pair.send(FRIEND, json!({"type": "chat", "text": " "})), Err("bad_chat".into()));
    assert_eq!(pair.pages[FRIEND].letter(false), None);
}

#[test]
fn a_deed_that_is_overtaken_is_refused_to_its_doer_and_is_no_breach() {
    let mut pair = Pair::gomoku();
    pair.play(CREATOR, place(0));
    pair.send(FRIEND, place(1)).unwrap();
    pair.send(CREATOR, json!({"type": "resign"})).unwrap();
    pair.settle();
    assert_eq!(pair.agreed()["stones"], json!([[0], []]));
    let refusals = |page: usize| {
        let refusals = pair.told[page].iter().filter(|news| news["type"] == "refused");
        json!(Vec::from_iter(refusals.map(|news| [&news["id"], &news["code"]])))
    };
    assert_eq!([refusals(CREATOR), refusals(FRIEND)], [json!([]), json!([[2, "stale"]])]);
}

#[test]
fn a_command_that_is_sent_again_while_it_waits_counts_once() {
    let mut pair = Pair::gomoku();
    let chat = json!({"type": "chat", "id": "c", "text": "Hello"}).to_string();
    pair.act(FRIEND, Act::Message(chat.clone())).unwrap();
    pair.reload(FRIEND);
    assert_eq!(pair.standing(FRIEND).waiting, std::slice::from_ref(&chat));
    pair.act(FRIEND, Act::Message(chat)).unwrap();
    pair.settle();
    assert_eq!(pair.welcome(CREATOR)["chat"].as_array().unwrap().len(), 1);
    assert_eq!(pair.told[FRIEND].last().unwrap(), &json!({"type": "acknowledged", "id": "c"}));
}

#[test]
fn what_is_said_to_an_absent_page_is_bounded_and_arrives_in_letters_that_fit_a_signal() {
    for page in [CREATOR, FRIEND] {
        let mut pair = Pair::gomoku();
        let chat = json!({"type": "chat", "text": "\"".repeat(300)});
        let said = (0..1000).take_while(|_| pair.send(page, chat.clone()).is_ok()).count();
        assert_eq!((said, pair.send(page, chat)), (200, Err("peer_away".into())));
        // A page wraps a letter in a frame, and the frame in a signal.
        let wrapped = json!(json!(pair.pages[page].letter(true)).to_string()).to_string();
        assert!(wrapped.len() < tengen_room::MAX_SIGNAL_BYTES, "{}", wrapped.len());
        let first = pair.pages[page].letter(true).unwrap();
        pair.deliver(1 - page, &first);
        pair.settle();
        let heard = pair.told[1 - page].iter().filter(|news| news["type"] == "chat").count();
        assert_eq!((heard, pair.welcome(1 - page)["chat"].as_array().unwrap().len()), (200, 100));
    }
}

#[test]
fn a_room_as_browsers_have_stored_it_goes_on() {
    let stored: [PeerRoom; 2] = serde_json::from_str(include_str!("stored.json")).unwrap();
    let mut pair = Pair { pages: stored, ..Pair::meeting([0, 0]) };
    let waiting = pair.pages[FRIEND].letter(true).unwrap();
    pair.deliver(CREATOR, &waiting);
    pair.settle();
    assert_eq!(pair.agreed()["stones"], json!([[0], [1]]));
    let welcome = pair.welcome(CREATOR);
    assert_eq!(welcome["view"]["hints"]["time"]["clocks"][1]["ms"], 57_000);
    assert_eq!(welcome["view"]["seats"][1]["name"], "Bo");
    assert_eq!(welcome["chat"][0]["text"], "Hello");
}

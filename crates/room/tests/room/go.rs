//! Go at a table: more than two seats, the count, chance, and its record.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, from_value, json};
use tengen_record::formats::{Format, Writer};
use tengen_record::{Record, Step};
use tengen_room::{Code, Creator, LocalRoom, Moment, Now, Seat, Sender, WriteUp};
use tengen_rules::Side;

use crate::sitting::{GUEST, HOST, Sitting};

const THIRD: Option<Seat> = Some(Seat(2));

fn go(mut options: Value, clock: Value) -> Sitting {
    options["rules"] = "go".into();
    if options["board"].is_null() {
        options["board"] = json!({"kind": "grid", "size": 5});
    }
    let mut sitting = Sitting::open(options, clock, Creator::Plays(Side::BLACK));
    for seat in sitting.table.seats().skip(1) {
        assert!(!sitting.table.is_in_play());
        sitting.record(sitting.table.take_seat(seat, sitting.now).unwrap());
    }
    sitting
}

fn untimed(options: Value) -> Sitting {
    go(options, json!({"kind": "none"}))
}

fn fischer() -> Value {
    json!({"kind": "fischer", "initial_ms": 60_000, "increment_ms": 2000})
}

fn clocks(sitting: &Sitting) -> Value {
    let clocks = sitting.view()["hints"]["time"]["clocks"].take();
    clocks.as_array().unwrap().iter().map(|clock| clock["ms"].clone()).collect()
}

#[test]
fn a_truce_needs_everyone_who_still_plays() {
    let mut sitting = untimed(json!({"sides": 4}));
    sitting.say(Some(Seat(3)), "resign").unwrap();
    assert_eq!(sitting.offer(HOST, "draw"), Err(Code::NotInThisGame));
    assert_eq!(sitting.offer(Some(Seat(3)), "truce"), Err(Code::Retired));
    sitting.offer(HOST, "truce").unwrap();
    assert_eq!(sitting.say(Some(Seat(3)), "decline"), Err(Code::NoOffer));
    sitting.accept(GUEST, "truce").unwrap();
    assert_eq!(sitting.accept(GUEST, "truce"), Err(Code::AlreadyOffered));
    assert_eq!((&sitting.view()["offer"]["accepted"], sitting.table.mover()), (&json!([1]), HOST));
    sitting.offer(THIRD, "truce").unwrap();
    assert_eq!(sitting.view()["hints"]["go"]["halt"], "truce");
    assert_eq!(Sitting::playing().offer(HOST, "truce"), Err(Code::NotInThisGame));
}

#[test]
fn a_side_that_leaves_before_its_first_move_does_not_keep_the_game_open_to_an_abort() {
    let mut sitting = untimed(json!({"sides": 3}));
    sitting.say(THIRD, "resign").unwrap();
    assert_eq!(sitting.say(THIRD, "abort"), Err(Code::Retired));
    sitting.place(HOST, 0);
    sitting.place(GUEST, 1);
    assert_eq!(sitting.say(HOST, "abort"), Err(Code::TooLateToAbort));
}

#[test]
fn agreements_may_cross_but_none_is_taken_for_a_marking_that_its_sender_has_not_seen() {
    let mut sitting = untimed(json!({}));
    sitting.place(HOST, 12);
    [GUEST, HOST].into_iter().for_each(|who| sitting.say(who, "pass").unwrap());
    let agree = |step: u32| json!({"type": "agree", "step": step});
    let before = sitting.table.step();
    sitting.send(GUEST, json!({"type": "mark", "at": 12, "dead": true})).unwrap();
    assert_eq!(sitting.send(HOST, agree(before)), Err(Code::Stale));
    [GUEST, HOST].into_iter().for_each(|who| sitting.send(who, agree(before + 1)).unwrap());
    assert_eq!(sitting.result(), json!({"winner": 1, "reason": "score"}));
    assert_eq!(
        (&sitting.view()["game"]["score"], &sitting.view()["score"]["wins"]),
        (&json!([11, 14]), &json!([0, 1]))
    );
}

#[test]
fn with_a_clock_two_minutes_of_silence_accept_the_marking_and_no_clock_runs() {
    for (clock, reason) in [(fischer(), json!("score")), (json!({"kind": "none"}), Value::Null)] {
        let mut sitting = go(json!({}), clock);
        sitting.place(HOST, 12);
        [GUEST, HOST].into_iter().for_each(|who| sitting.say(who, "pass").unwrap());
        sitting.wait(100_000);
        sitting.send(GUEST, json!({"type": "mark", "at": 12, "dead": true})).unwrap();
        sitting.wait(119_999);
        assert!(sitting.table.is_in_play());
        sitting.wait(1);
        assert_eq!(sitting.result()["reason"], reason);
    }
}

#[test]
fn a_turn_gains_its_increment_once_whether_chance_or_a_count_follows_it() {
    let mut sitting = go(json!({"player_treason": {}}), fischer());
    sitting.say(HOST, "pass").unwrap();
    sitting.place(GUEST, 3);
    let round = sitting.log.pop().unwrap();
    sitting.table = tengen_room::Table::replay(1, &sitting.log).unwrap();
    sitting.record(sitting.table.with_chance(round, || 1));
    assert_eq!((sitting.table.mover(), clocks(&sitting)), (HOST, json!([62_000, 62_000])));
    sitting.say(HOST, "pass").unwrap();
    sitting.say(GUEST, "pass").unwrap();
    sitting.wait(30_000);
    assert_eq!(clocks(&sitting), json!([64_000, 64_000]));
}

#[test]
fn among_three_time_and_absence_put_one_player_out_and_the_next_game_needs_all() {
    let mut sitting = go(json!({"sides": 3}), fischer());
    [HOST, GUEST, THIRD].into_iter().zip(0..).for_each(|(who, at)| sitting.place(who, 2 * at));
    sitting.say(THIRD, "give_time").unwrap();
    assert_eq!(clocks(&sitting), json!([77_000, 62_000, 62_000]));
    sitting.wait(79_000);
    assert_eq!((sitting.table.mover(), sitting.result()), (GUEST, Value::Null));
    sitting.overdue = GUEST;
    assert_eq!(sitting.say(HOST, "claim"), Err(Code::Retired));
    sitting.say(THIRD, "claim").unwrap();
    assert_eq!(sitting.result(), json!({"winner": 2, "reason": "absence"}));

    let for_two = json!({"type": "offer", "kind": "swap", "game": {"rules": "omok"}});
    assert_eq!(sitting.send(HOST, for_two), Err(Code::BadSetup));
    sitting.offer(HOST, "rematch").unwrap();
    sitting.accept(GUEST, "rematch").unwrap();
    assert!(sitting.table.is_over());
    sitting.accept(THIRD, "rematch").unwrap();
    assert_eq!(sitting.view()["game"]["seats"], json!([1, 2, 0]));
}

#[test]
fn an_update_does_not_grow_with_the_board() {
    let bytes = |sites: u32| {
        let setup =
            json!({"rules": "go", "nuclear": {}, "board": {"kind": "sphere", "sites": sites}});
        let now = Now { play: Moment(0), date: 0 };
        let mut room = LocalRoom::open(
            [1; 16],
            from_value(setup).unwrap(),
            from_value(fischer()).unwrap(),
            now,
        )
        .unwrap();
        let update = json!(room.receive(
            Sender::Everyone { named: None },
            r#"{"type":"place","at":5}"#,
            now
        ));
        assert_eq!(update["type"], "update");
        update.to_string().replace(char::is_numeric, "").len()
    };
    assert_eq!(bytes(12), bytes(2000));
}

fn random_game(seed: u64) -> (Sitting, Record) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut options = json!({"komi": 0.5});
    if !seed.is_multiple_of(4) {
        options = json!({
            "sides": 2 + seed % 3, "nuclear": {"rounds": 2}, "delegates": {}, "prisoner_treason": {"rounds": 2},
            "delegate_treason": {"percent": 30}, "player_treason": {"percent": 30},
            "board": {"kind": "sphere", "sites": 20, "seed": seed},
        });
    }
    let mut sitting = untimed(options);
    while !sitting.table.is_over() {
        let anyone = Seat(rng.random_range(0..sitting.table.seats().count() as u8));
        let at = rng.random_range(0..36);
        let (who, message) = match (sitting.table.mover(), rng.random_range(0..200)) {
            (_, 0) => (anyone, json!({"type": "resign"})),
            (_, 1..5) => (anyone, json!({"type": "offer", "kind": "takeback"})),
            (_, 5..50) => (anyone, json!({"type": "accept", "kind": "takeback"})),
            (Some(mover), ..70) => (mover, json!({"type": "pass"})),
            (Some(mover), ..80) => (mover, json!({"type": "delegate", "at": at})),
            (Some(mover), _) => (mover, json!({"type": "place", "at": at})),
            (None, ..100) => (anyone, json!({"type": "mark", "at": at, "dead": true})),
            (None, ..120) => (anyone, json!({"type": "refuse"})),
            (None, _) => (anyone, json!({"type": "agree"})),
        };
        let before = sitting.table.clone();
        if sitting.send(Some(who), message).is_ok() {
            let update = before.with_chance(sitting.log.pop().unwrap(), || rng.random());
            sitting.table = before;
            sitting.record(update);
        }
    }
    let log = Vec::from_iter(sitting.log.iter().map(|update| (0, update.clone())));
    let record = WriteUp::of(&log).unwrap().record;
    (sitting, record)
}

#[test]
fn a_games_record_breaks_no_rule_ends_as_the_game_did_and_survives_its_files() {
    let (mut treasons, mut retirements, mut counts) = (0, 0, 0);
    for seed in 0..80 {
        let (sitting, record) = random_game(seed);
        let (view, referee) = (sitting.view(), record.referee_at(record.info.played_to.unwrap()));
        assert_eq!((referee.breach(), record.check()), (None, Ok(())), "{seed}");
        assert_eq!(json!(referee.stones().by_side()), view["game"]["stones"], "{seed}");
        assert_eq!(json!(referee.stones().captures()), view["game"]["captures"], "{seed}");
        if view["game"]["result"]["reason"] == "score" {
            assert_eq!(json!(referee.ending().unwrap().result), view["game"]["result"], "{seed}");
            let scores = referee.go().unwrap().hints().sides.into_iter().map(|side| side.score);
            assert_eq!(json!(Vec::from_iter(scores)), view["game"]["score"], "{seed}");
        }
        let steps =
            |fits: fn(&Step) -> bool| record.tree.nodes().filter(|node| fits(&node.step)).count();
        treasons += steps(|step| matches!(step, Step::Treason(_)));
        retirements += steps(|step| matches!(step, Step::Retire { .. }));
        counts += steps(|step| matches!(step, Step::Count { .. }));

        assert_eq!(from_value::<Record>(json!(record)).unwrap(), record);
        let sgf = Writer::new(Format::Sgf).game(&record);
        assert_eq!(sgf.is_ok(), seed % 4 == 0);
        assert!(sgf.is_err() || sgf.unwrap().text.contains("KM[0.5]"));
    }
    assert!(treasons > 100 && retirements > 5 && counts > 40, "{treasons} {retirements} {counts}");
}

#[test]
fn at_one_device_chance_comes_at_once_and_one_press_agrees_for_all() {
    let setup = json!({"rules": "go", "sides": 3, "player_treason": {"percent": 50}});
    let now = Now { play: Moment(0), date: 0 };
    let mut room = LocalRoom::open(
        [1; 16],
        from_value(setup).unwrap(),
        from_value(json!({"kind": "none"})).unwrap(),
        now,
    )
    .unwrap();
    let mut send = |message: Value| {
        json!(room.receive(Sender::Everyone { named: None }, &message.to_string(), now))
    };
    let updates = Vec::from_iter((0..60).map(|at| send(json!({"type": "place", "at": 3 * at}))));
    assert!(
        updates.iter().all(|update| update["type"] == "update")
            && json!(updates).to_string().contains("betrayed")
    );
    assert_eq!(send(json!({"type": "survey"}))["territory"].as_array().unwrap().len(), 3);
    send(json!({"type": "offer", "kind": "truce"}));
    assert!(send(json!({"type": "agree"}))["events"].to_string().contains(r#""reason":"score""#));
}

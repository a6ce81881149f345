//! What a table asks of a computer in one of its seats.

use serde_json::{Value, from_value, json};
use tengen_room::{
    Absence, Code, Command, Computer, ComputerStyle, Creator, Duty, OfferKind, Outlook, Seat,
    Table, WriteUp,
};
use tengen_rules::{Action, Point, Side};

use crate::sitting::{GUEST, HOST, Sitting};

const CASUAL: Computer = Computer { strength: 40, style: ComputerStyle::Normal };

fn game(rules: &str, size: u32) -> Value {
    json!({"rules": rules, "board": {"kind": "grid", "size": size}})
}

fn seat(mut sitting: Sitting, seats: &[u8], computer: Computer) -> Sitting {
    for &seat in seats {
        sitting.record(sitting.table.seat_computer(Seat(seat), computer, sitting.now).unwrap());
    }
    sitting
}

/// The host is Black, and the guest a computer.
fn timed(setup: Value, clock: Value) -> Sitting {
    seat(Sitting::open(setup, clock, Creator::Plays(Side::BLACK)), &[1], CASUAL)
}

fn against(setup: Value) -> Sitting {
    timed(setup, json!({"kind": "none"}))
}

fn play(sitting: &mut Sitting, points: impl IntoIterator<Item = u16>) {
    points.into_iter().for_each(|at| sitting.place(sitting.table.mover(), at));
}

fn accepts(sitting: &Sitting, outlook: Outlook) -> bool {
    sitting.table.computer_answer(Seat(1), &outlook) != Command::Decline
}

fn odds(odds: f32) -> Outlook {
    Outlook { odds, ..Outlook::default() }
}

#[test]
fn a_strength_is_from_0_to_100() {
    let read = |strength: Value| from_value::<Computer>(json!({"strength": strength})).is_ok();
    assert_eq!([0, 100, 101, 256, -1].map(|it| read(it.into())), [true, true, false, false, false]);
}

#[test]
fn it_takes_only_a_free_seat_and_keeps_it_from_game_to_game() {
    let mut sitting = against(game("freestyle", 9));
    let refusal = |seat| sitting.table.seat_computer(Seat(seat), CASUAL, sitting.now).unwrap_err();
    assert_eq!(
        [0, 1, 2].map(|it| refusal(it).code),
        [Code::SeatTaken, Code::SeatTaken, Code::NotFound]
    );

    sitting.say(HOST, "resign").unwrap();
    sitting.offer(HOST, "swap").unwrap();
    let seq = sitting.table.seq();
    assert_eq!(sitting.table.computer_duty(), Some(Duty::Oblige(Seat(1), OfferKind::Swap, seq)));
    sitting.accept(GUEST, "swap").unwrap();

    let latest = sitting.log.last().unwrap();
    let loaded = Table::replay(seq + 1, [latest]).unwrap();
    assert_eq!(loaded.summary().computers, [None, Some(CASUAL)]);
    assert_eq!(loaded.computer_duty(), Some(Duty::Move(Seat(1))));
    let players = WriteUp::of(&[(0, latest.clone())]).unwrap().record.info.players;
    let computer = json!({"strength": 40, "style": "normal"});
    assert_eq!(
        json!(players),
        json!([{"name": "Computer", "rank": "strength 40", "computer": computer}, {}])
    );
}

#[test]
fn an_offer_comes_before_its_move_and_the_count_waits_for_it() {
    let mut sitting = against(game("go", 5));
    assert_eq!(sitting.table.computer_duty(), None);
    sitting.place(HOST, 12);
    assert_eq!(sitting.table.computer_duty(), Some(Duty::Move(Seat(1))));
    sitting.offer(HOST, "truce").unwrap();
    let seq = sitting.table.seq();
    assert_eq!(sitting.table.computer_duty(), Some(Duty::Weigh(Seat(1), OfferKind::Truce, seq)));
    sitting.accept(GUEST, "truce").unwrap();
    assert_eq!(sitting.table.computer_duty(), Some(Duty::Count));
    assert_eq!(sitting.table.any_action(Side::WHITE), Some(Action::Agree));
    sitting.say(GUEST, "agree").unwrap();
    assert_eq!(sitting.table.computer_duty(), None);
    sitting.send(HOST, json!({"type": "mark", "at": 12, "dead": true})).unwrap();
    assert_eq!(sitting.table.computer_duty(), Some(Duty::Count));
}

#[test]
fn it_takes_a_draw_when_it_is_losing_or_level_late_and_a_troll_always_does() {
    let mut sitting = against(game("freestyle", 5));
    play(&mut sitting, [0, 1, 2]);
    sitting.offer(HOST, "draw").unwrap();
    assert_eq!([0.2, 0.5, 0.9].map(|it| accepts(&sitting, odds(it))), [true, false, false]);

    // The odds are now the person's, who is to move.
    play(&mut sitting, [3, 4, 5, 6, 7, 8, 9]);
    sitting.offer(HOST, "draw").unwrap();
    assert_eq!([0.2, 0.5, 0.9].map(|it| accepts(&sitting, odds(it))), [false, true, true]);

    let troll = Computer { style: ComputerStyle::Troll, ..CASUAL };
    let mut sitting = seat(Sitting::waiting(Side::BLACK), &[1], troll);
    sitting.offer(HOST, "draw").unwrap();
    assert!(accepts(&sitting, odds(0.99)));
}

#[test]
fn it_takes_a_truce_only_when_nothing_is_left_to_play_for() {
    let mut sitting = against(game("go", 5));
    play(&mut sitting, [2]);
    sitting.offer(HOST, "truce").unwrap();
    assert!(!accepts(&sitting, odds(0.01)) && !accepts(&sitting, odds(0.99)));
    assert!(accepts(&sitting, Outlook { would_pass: true, ..odds(0.5) }));

    // Black has the three columns on the left, and White the two on the right.
    play(&mut sitting, [3, 7, 8, 12, 13, 17, 18, 22, 23]);
    sitting.offer(HOST, "truce").unwrap();
    assert!(!accepts(&sitting, odds(0.6)) && accepts(&sitting, odds(0.99)));
    assert!(accepts(&sitting, Outlook { dead: [2, 7, 12, 17, 22].map(Point).into(), ..odds(0.6) }));
}

#[test]
fn it_never_runs_out_of_time_by_taking_what_it_can_afford() {
    for clock in [
        json!({"kind": "fischer", "initial_ms": 10_000, "increment_ms": 0}),
        json!({"kind": "fischer", "initial_ms": 1000, "increment_ms": 60_000}),
        json!({"kind": "per_move", "move_ms": 1000}),
        json!({"kind": "byoyomi", "main_ms": 2000, "periods": 2, "period_ms": 1000}),
    ] {
        let mut sitting = timed(game("go", 19), clock.clone());
        for turn in 0..150 {
            sitting.place(HOST, turn);
            let affordable = sitting.table.affordable_ms(sitting.now).unwrap();
            assert!(turn > 0 || affordable >= 200, "{clock}: {affordable}");
            sitting.wait(affordable + 5);
            sitting.place(GUEST, 360 - turn);
        }
        let periods = &sitting.view()["hints"]["time"]["clocks"][1]["periods"];
        assert_eq!(*periods, u8::from(clock["kind"] == "byoyomi"), "{clock}");
    }
    let mut sitting = against(json!({"rules": "omok", "window": "timed", "window_ms": 1500}));
    assert_eq!(sitting.table.affordable_ms(sitting.now), None);
    sitting.place(GUEST, 0);
    assert_eq!(sitting.table.affordable_ms(sitting.now), Some(480));
}

#[test]
fn it_is_woken_for_a_person_or_a_clock_and_not_to_play_itself() {
    let due_at_start = |creator, clock: Value| {
        let mut sitting = Sitting::open(game("omok", 9), clock, creator);
        if creator == Creator::Hosts {
            sitting = seat(sitting, &[0], CASUAL);
        }
        let update = sitting.table.seat_computer(Seat(1), CASUAL, sitting.now).unwrap();
        sitting.table.due_after(&update, sitting.now).map(|due| due.since(sitting.now))
    };
    let (none, days) = (json!({"kind": "none"}), json!({"kind": "days", "days": 1}));
    assert_eq!(due_at_start(Creator::Plays(Side::BLACK), none.clone()), Some(0));
    assert_eq!(due_at_start(Creator::Plays(Side::WHITE), none.clone()), None);
    assert_eq!(due_at_start(Creator::Hosts, none), None);
    assert_eq!(due_at_start(Creator::Hosts, days), Some(0));
}

#[test]
fn nobody_is_away_in_a_game_against_it() {
    let (mut sitting, mut absence) = (against(game("freestyle", 9)), Absence::new(1000));
    for at in [0, 1] {
        absence.observe(&sitting.table, |_| false, sitting.now);
        assert_eq!(absence.due(), None);
        play(&mut sitting, [at]);
    }
}

#[test]
fn it_knows_when_a_person_may_still_remove_a_pair() {
    let mut setup = game("omok", 9);
    setup["window"] = "open".into();
    let mut sitting = against(setup);
    play(&mut sitting, [41, 0, 42]);
    assert!(!sitting.table.awaits_late_removal());
    play(&mut sitting, [43]);
    assert!(sitting.table.awaits_late_removal());
    sitting.send(HOST, json!({"type": "remove", "pair": [41, 42]})).unwrap();
    assert!(!sitting.table.awaits_late_removal());
}

#[test]
fn the_last_resort_finishes_any_game() {
    let swap2 = json!({"rules": "renju", "opening": "swap2", "board": {"kind": "grid", "size": 7}});
    for setup in [game("omok", 5), swap2, game("go", 5)] {
        let mut sitting = against(setup);
        while sitting.table.is_in_play() {
            let can_act =
                |seat| Some((seat, sitting.table.any_action(sitting.table.side_of(seat)?)?));
            let (seat, action) = sitting.table.seats().find_map(can_act).unwrap();
            sitting.command(Some(seat), None, Command::Play { action, shown_ms: None }).unwrap();
        }
    }
}

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tengen_room::{Event, Table};

use crate::sitting::{GUEST, HOST, Sitting};

fn commands() -> impl Strategy<Value = Value> {
    let offers = (
        select(&["offer", "accept"][..]),
        select(&["rematch", "new_game", "swap", "draw", "takeback", "takeback"][..]),
    );
    prop_oneof![
        20 => (0..25).prop_map(|at| json!({"type": "place", "at": at})),
        20 => (0..25, select(&[1, 4, 5, 6][..]))
            .prop_map(|(at, gap)| json!({"type": "remove", "pair": [at, at + gap]})),
        2 => (0..2).prop_map(|colour| json!({"type": "choose", "colour": colour})),
        20 => Just(json!({"type": "done"})),
        10 => offers.prop_map(|(verb, kind)| json!({"type": verb, "kind": kind})),
        2 => select(&["pass", "resign", "decline", "withdraw", "abort", "give_time"][..]).prop_map(|t| json!({"type": t})),
    ]
}

fn sittings() -> impl Strategy<Value = (Value, Value)> {
    let mut setups = ["done", "timed", "open", "immediate"]
        .map(|w| json!({"rules": "omok", "window": w}))
        .to_vec();
    setups.push(json!({"rules": "renju", "opening": "swap2"}));
    setups.iter_mut().for_each(|setup| setup["board"] = json!({"kind": "grid", "size": 5}));
    let clocks = vec![
        json!({"kind": "none"}),
        json!({"kind": "fischer", "initial_ms": 20_000, "increment_ms": 1000}),
        json!({"kind": "byoyomi", "main_ms": 0, "periods": 3, "period_ms": 4000}),
    ];
    (select(setups), select(clocks))
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_log_read_back_from_json_gives_the_same_table(
        (setup, clock) in sittings(),
        script in vec((0..1000u32, select(&[HOST, GUEST][..]), commands()), 0..1200),
    ) {
        let mut sitting = Sitting::under(setup, clock);
        for (pause, who, command) in script {
            sitting.wait(pause);
            let before = sitting.table.view(sitting.now).game;
            if sitting.send(who, command).is_ok() {
                let after = sitting.table.view(sitting.now).game;
                prop_assert_eq!(after.step, before.step + u32::from(after.events != before.events));
            }
        }
        let stored = serde_json::to_string(&sitting.log).unwrap();
        let replayed = Table::replay(1, serde_json::from_str::<Vec<Vec<Event>>>(&stored).unwrap());
        let view = replayed.unwrap().view(sitting.now);
        prop_assert_eq!(&view, &sitting.table.view(sitting.now));
        let last_game = sitting.log.iter().rposition(|update| update[0].new_game().is_some()).unwrap();
        let from_there = Table::replay(last_game as u32 + 1, &sitting.log[last_game..]).unwrap();
        prop_assert_eq!(&view, &from_there.view(sitting.now));
        prop_assert_eq!(view.seq as usize, sitting.log.len());
        let scored = view.score.wins.iter().sum::<u32>() + view.score.ties;
        let aborted = stored.matches("aborted").count() as u32;
        prop_assert_eq!(scored + aborted, view.game.number - u32::from(view.game.result.is_none()));
    }
}

#[test]
fn a_log_must_begin_with_a_game() {
    assert!(Table::replay(1, Vec::<Vec<Event>>::new()).is_none());
    assert!(Table::replay(1, &Sitting::playing().log[1..]).is_none());
}

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tengen_room::{Event, Table};

use crate::sitting::{GUEST, HOST, Sitting};

fn commands() -> impl Strategy<Value = Value> {
    let offers = (select(&["offer", "accept"][..]), select(&["rematch", "new_game", "swap"][..]));
    prop_oneof![
        20 => (0..25).prop_map(|at| json!({"type": "place", "at": at})),
        20 => (0..25, select(&[1, 4, 5, 6][..]))
            .prop_map(|(at, gap)| json!({"type": "remove", "pair": [at, at + gap]})),
        20 => Just(json!({"type": "done"})),
        10 => offers.prop_map(|(verb, kind)| json!({"type": verb, "kind": kind})),
        2 => select(&["pass", "resign", "decline", "withdraw"][..]).prop_map(|t| json!({"type": t})),
    ]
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
        script in vec((select(&[HOST, GUEST][..]), commands()), 0..1500),
    ) {
        let mut sitting = Sitting::playing();
        for (who, command) in script {
            let (step, game) = (sitting.table.step(), sitting.table.view().game.events);
            if sitting.send(who, command).is_ok() {
                let changed = sitting.table.view().game.events != game;
                prop_assert_eq!(sitting.table.step(), step + u32::from(changed));
            }
        }
        let stored = serde_json::to_string(&sitting.log).unwrap();
        let replayed = Table::replay(serde_json::from_str::<Vec<Vec<Event>>>(&stored).unwrap());
        let view = replayed.unwrap().view();
        prop_assert_eq!(&view, &sitting.table.view());
        prop_assert_eq!(view.seq as usize, sitting.log.len());
        let scored = view.score.wins.iter().sum::<u32>() + view.score.ties;
        prop_assert_eq!(scored, view.game.number - u32::from(view.game.result.is_none()));
    }
}

#[test]
fn a_log_must_begin_with_a_game() {
    assert!(Table::replay(Vec::<Vec<Event>>::new()).is_none());
    assert!(Table::replay(&Sitting::playing().log[1..]).is_none());
}

//! Honest pages over a network that loses, doubles and reorders letters.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Debug)]
enum Turn {
    Send(Value),
    /// Removes one of the pairs that the page shows.
    Remove(Index),
    Write {
        again: bool,
    },
    Deliver {
        letter: Index,
        stays: bool,
    },
    Lose(Index),
    Wait(u64),
    Reload,
    Settle,
}

fn turns() -> impl Strategy<Value = Vec<(usize, Turn)>> {
    let kinds = || proptest::sample::select(&["takeback", "draw", "rematch"][..]);
    let plain = proptest::sample::select(&["pass", "resign", "decline", "give_time"][..]);
    let turn = prop_oneof![
        24 => (0..4u16, 0..4u16).prop_map(|(x, y)| Turn::Send(place(y * 9 + x))),
        12 => Just(Turn::Send(json!({"type": "done"}))),
        8 => any::<Index>().prop_map(Turn::Remove),
        2 => kinds().prop_map(|kind| Turn::Send(json!({"type": "offer", "kind": kind}))),
        2 => kinds().prop_map(|kind| Turn::Send(json!({"type": "accept", "kind": kind}))),
        1 => plain.prop_map(|kind| Turn::Send(json!({"type": kind}))),
        3 => Just(Turn::Send(json!({"type": "chat", "text": "Hello"}))),
        16 => any::<bool>().prop_map(|again| Turn::Write { again }),
        16 => any::<(Index, bool)>().prop_map(|(letter, stays)| Turn::Deliver { letter, stays }),
        3 => any::<Index>().prop_map(Turn::Lose),
        6 => (0..4000u64).prop_map(Turn::Wait),
        1 => Just(Turn::Reload),
        6 => Just(Turn::Settle),
    ];
    proptest::collection::vec((0..2usize, turn), 300)
}

fn mend(pair: &mut Pair) {
    for page in [CREATOR, FRIEND] {
        let letter = pair.pages[page].letter(true).unwrap();
        pair.deliver(1 - page, &letter);
    }
    pair.settle();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_pages_agree_and_every_message_is_answered_once(
        turns in turns(),
        window in proptest::sample::select(&["done", "timed", "open"][..]),
    ) {
        let clock = json!({"kind": "fischer", "initial_ms": 30_000, "increment_ms": 1000});
        let start = json!({"stones": [[0, 3, 27, 41, 42], [1, 2, 9, 18, 40, 43]], "turn": 0});
        let game = json!({"rules": "omok", "window": window, "start": start});
        let mut pair = Pair::playing(game, clock);
        let mut on_their_way: [Vec<String>; 2] = Default::default();
        let mut asked: [Vec<u64>; 2] = Default::default();
        for (page, turn) in turns {
            let letters = &mut on_their_way[page];
            let mut message = None;
            match turn {
                Turn::Send(command) => message = Some(command),
                Turn::Remove(which) => {
                    let hints = pair.welcome(page)["view"]["hints"].take();
                    let dead = hints["dead_pairs"].as_array().unwrap();
                    message = (!dead.is_empty())
                        .then(|| json!({"type": "remove", "pair": which.get(dead)["pair"]}));
                }
                Turn::Write { again } => letters.extend(pair.pages[page].letter(again)),
                Turn::Deliver { letter, stays } if !letters.is_empty() => {
                    let index = letter.index(letters.len());
                    pair.deliver(1 - page, &letters[index]);
                    if !stays {
                        letters.remove(index);
                    }
                }
                Turn::Lose(letter) if !letters.is_empty() => {
                    letters.remove(letter.index(letters.len()));
                }
                Turn::Wait(ms) => {
                    pair.ms += ms;
                    if pair.standing(page).tick_in_ms == Some(0) {
                        pair.act(page, Act::Tick).unwrap();
                    }
                }
                Turn::Reload => pair.reload(page),
                Turn::Settle => mend(&mut pair),
                Turn::Deliver { .. } | Turn::Lose(_) => {}
            }
            if message.is_some_and(|message| pair.send(page, message).is_ok()) {
                asked[page].push(pair.sent.into());
            }
        }
        mend(&mut pair);

        pair.agreed();
        let facts = [CREATOR, FRIEND].map(|page| {
            let facts = pair.told[page].iter().map(|news| (&news["events"], &news["lines"][0]["number"]));
            Vec::from_iter(facts.filter(|(events, line)| !events.is_null() || !line.is_null()))
        });
        prop_assert_eq!(&facts[CREATOR], &facts[FRIEND]);
        for page in [CREATOR, FRIEND] {
            let answered = pair.told[page].iter().filter_map(|news| news["id"].as_u64());
            prop_assert_eq!(&Vec::from_iter(answered), &asked[page]);
            prop_assert!(!pair.standing(page).unconfirmed);
        }
    }
}

#[test]
fn a_line_that_is_sent_again_on_a_snapshot_from_midway_through_a_letter_is_said_once() {
    let mut pair = Pair::gomoku();
    let line = Act::Message(json!({"type": "chat", "id": "c", "text": "Hello"}).to_string());
    pair.act(FRIEND, Act::Name("Bo".into())).unwrap();
    pair.act(FRIEND, line.clone()).unwrap();
    assert!(pair.carry(FRIEND) && pair.carry(CREATOR));
    pair.act(FRIEND, line).unwrap();
    pair.settle();
    assert_eq!(pair.welcome(CREATOR)["chat"].as_array().unwrap().len(), 1);
}

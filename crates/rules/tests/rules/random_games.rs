//! Seeded random games, legal and not, played on the crate and on the naive rules side by side.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use tengen_rules::{Action, ActionKind, Point, Setup, Side};

use crate::diagram::Board;
use crate::naive::NaiveGame;

/// An action that is made concrete against the position, so that most are legal.
#[derive(Clone, Debug)]
enum Try {
    Place(Index),
    PlaceAnywhere(Index),
    RemoveDead(Index, bool),
    RemoveNeighbours(Index, usize),
    Plain(Action),
}

fn tries() -> impl Strategy<Value = (bool, Try)> {
    let attempt = prop_oneof![
        400 => any::<Index>().prop_map(Try::Place),
        40 => any::<Index>().prop_map(Try::PlaceAnywhere),
        100 => (any::<Index>(), any::<bool>()).prop_map(|(i, flip)| Try::RemoveDead(i, flip)),
        40 => (any::<Index>(), 0..5usize).prop_map(|(i, way)| Try::RemoveNeighbours(i, way)),
        400 => Just(Try::Plain(Action::Done)),
        40 => Just(Try::Plain(Action::Pass)),
        20 => (0..2u8).prop_map(|colour| Try::Plain(Action::Choose(Side(colour)))),
        1 => Just(Try::Plain(Action::Resign)),
    ];
    (prop::bool::weighted(0.9), attempt)
}

/// Any of the set-ups on a random board, with the walls and portals that those rules allow.
fn setups(rules: Vec<Value>) -> impl Strategy<Value = Setup> {
    let sizes = prop_oneof![5 => Just(5u16), 6 => 6..9u16, 1 => 9..=26u16];
    let bends =
        (select(&[0, 0, 1, 4][..]), select(&[0, 1, 4][..]), any::<bool>(), vec(any::<u16>(), 676));
    (select(rules), sizes, bends).prop_map(|(mut setup, size, (walls, portals, torus, order))| {
        let torus = torus && setup["rules"] != "renju";
        setup["board"] = json!({"kind": "grid", "size": size, "torus": torus});
        let setup: Setup = serde_json::from_value(setup).unwrap();
        setup.scatter(walls, portals, |points| points.sort_by_key(|at| order[at.index()])).unwrap()
    })
}

fn concrete(attempt: Try, size: u16, naive: &NaiveGame) -> Action {
    let anywhere = |i: Index| i.index(naive.cells.len() + 2) as u16;
    let empty: Vec<_> = (0..size * size).filter(|&at| naive.is_vacant(Point(at))).collect();
    match attempt {
        // The lowest points, so that the stones meet on a large board too.
        Try::Place(i) if !empty.is_empty() => {
            Action::Place(Point(empty[i.index(empty.len().min(usize::from(size) * 6))]))
        }
        Try::Place(i) | Try::PlaceAnywhere(i) => Action::Place(Point(anywhere(i))),
        Try::RemoveDead(i, flip) => match &naive.dead_pairs()[..] {
            [] => Action::Done,
            dead => {
                let [a, b] = i.get(dead).0;
                Action::Remove(if flip { [b, a] } else { [a, b] })
            }
        },
        Try::RemoveNeighbours(i, way) => {
            let gap = [0, 1, size - 1, size, size + 1][way];
            Action::Remove([Point(anywhere(i)), Point(anywhere(i) + gap)])
        }
        Try::Plain(action) => action,
    }
}

fn assert_same_state(board: &Board, naive: &NaiveGame) {
    let position = board.game.position();
    let points = || (0..naive.cells.len() as u16).map(Point);
    assert_eq!(points().map(|at| position.stone(at)).collect::<Vec<_>>(), naive.cells);
    assert_eq!(position.result(), naive.result);
    assert_eq!(position.turn(), naive.result.is_none().then_some(naive.mover));

    let hints = board.game.hints();
    let dead = if naive.result.is_none() { naive.dead_pairs() } else { Vec::new() };
    assert_eq!(hints.dead_pairs.iter().map(|d| (d.pair, d.removable_by)).collect::<Vec<_>>(), dead);
    assert_eq!(hints.forbidden, naive.forbidden_points());
    for side in [Side::BLACK, Side::WHITE] {
        let possible = [
            (ActionKind::Place, points().any(|at| naive.allows(side, Action::Place(at)))),
            (ActionKind::Remove, dead.iter().any(|d| naive.allows(side, Action::Remove(d.0)))),
            (ActionKind::Done, naive.allows(side, Action::Done)),
            (ActionKind::Pass, naive.allows(side, Action::Pass)),
            (ActionKind::Choose, naive.allows(side, Action::Choose(side))),
            (ActionKind::Resign, naive.allows(side, Action::Resign)),
        ];
        for (kind, possible) in possible {
            assert_eq!(hints.allowed[side.index()].contains(&kind), possible, "{side:?} {kind:?}");
        }
    }
}

/// Plays the games, and gives every ending and refusal that came up.
fn compare(rules: Vec<Value>, cases: u32) -> String {
    let seen = RefCell::new(BTreeSet::new());
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome =
        TestRunner::new(config).run(&(setups(rules), vec(tries(), 0..400)), |(setup, tries)| {
            let (mut board, mut naive) =
                (Board::started_under(json!(setup)), NaiveGame::new(&setup));
            for (in_turn, attempt) in tries {
                let side = if in_turn { naive.mover } else { naive.mover.opponent() };
                let action = concrete(attempt, setup.grid().unwrap().size as u16, &naive);
                let verdict = board.game.decide(side, action);
                assert_eq!(verdict.is_ok(), naive.allows(side, action), "{side:?} {action:?}");
                match verdict {
                    Ok(events) => {
                        board.apply(events);
                        naive.play(side, action);
                        assert_same_state(&board, &naive);
                        seen.borrow_mut()
                            .extend(naive.result.map(|end| format!("{:?}", end.reason)));
                    }
                    Err(why) => drop(seen.borrow_mut().insert(format!("{why:?}"))),
                }
            }
            Ok(())
        });
    outcome.unwrap();
    Vec::from_iter(seen.into_inner()).join(" ")
}

// The agreement means little unless the games reached every ending and every refusal.

#[test]
fn omok_agrees_with_the_naive_rules() {
    let windows = ["done", "timed", "open", "immediate"];
    let rules = windows.map(|window| json!({"rules": "omok", "window": window}));
    let all = "AlreadyPlaced Blocked Five FullBoard GameOver NoSuchAction NotDead NotYourTurn \
               NothingPlaced Occupied OffBoard OwnPair Passes Resignation";
    assert_eq!(compare(rules.into(), 2000), all);
}

#[test]
fn five_in_a_row_agrees_with_the_naive_rules() {
    let openings =
        |rules| ["free", "swap2"].map(|opening| json!({"rules": rules, "opening": opening}));
    let rules = ["freestyle", "standard", "renju"].map(openings).concat();
    let all = "Blocked Five Forbidden FullBoard GameOver NoSuchAction NotYourTurn Occupied OffBoard \
               Opening Passes Resignation";
    assert_eq!(compare(rules, 1200), all);
}

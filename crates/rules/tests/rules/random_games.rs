//! Seeded random games, legal and not, played on the crate and on the naive rules side by side.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tengen_rules::{Action, ActionKind, Point, Side};

use crate::diagram::Board;
use crate::naive::NaiveOmok;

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
        1 => Just(Try::Plain(Action::Resign)),
    ];
    (prop::bool::weighted(0.95), attempt)
}

fn concrete(attempt: Try, size: u16, naive: &NaiveOmok) -> Action {
    let anywhere = |i: Index| i.index(naive.cells.len() + 2) as u16;
    let empty: Vec<_> = (0..size * size).filter(|&at| naive.cells[at as usize].is_none()).collect();
    match attempt {
        // The lowest points, so that the stones meet on a large board too.
        Try::Place(i) if !empty.is_empty() => {
            Action::Place(Point(empty[i.index(empty.len().min(usize::from(size) * 4))]))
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

fn assert_same_state(board: &Board, naive: &NaiveOmok) {
    let position = board.game.position();
    let points = || (0..naive.cells.len() as u16).map(Point);
    assert_eq!(points().map(|at| position.stone(at)).collect::<Vec<_>>(), naive.cells);
    assert_eq!(position.result(), naive.result);
    assert_eq!(position.turn(), naive.result.is_none().then_some(naive.mover));

    let hints = board.game.hints();
    let dead = if naive.result.is_none() { naive.dead_pairs() } else { Vec::new() };
    assert_eq!(hints.dead_pairs.iter().map(|d| (d.pair, d.removable_by)).collect::<Vec<_>>(), dead);
    for side in [Side::BLACK, Side::WHITE] {
        let possible = [
            (ActionKind::Place, points().any(|at| naive.allows(side, Action::Place(at)))),
            (ActionKind::Remove, dead.iter().any(|d| naive.allows(side, Action::Remove(d.0)))),
            (ActionKind::Done, naive.allows(side, Action::Done)),
            (ActionKind::Pass, naive.allows(side, Action::Pass)),
            (ActionKind::Resign, naive.allows(side, Action::Resign)),
        ];
        for (kind, possible) in possible {
            assert_eq!(hints.allowed[side.index()].contains(&kind), possible, "{side:?} {kind:?}");
        }
    }
}

#[test]
fn omok_agrees_with_the_naive_rules() {
    let seen = RefCell::new(BTreeSet::new());
    let sizes = prop_oneof![6 => Just(5u16), 3 => 6..9u16, 1 => 9..=26u16];
    let config = Config {
        cases: 400,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&(sizes, vec(tries(), 0..400)), |(size, tries)| {
        let (mut board, mut naive) = (Board::started(size), NaiveOmok::new(size));
        for (in_turn, attempt) in tries {
            let side = if in_turn { naive.mover } else { naive.mover.opponent() };
            let action = concrete(attempt, size, &naive);
            let verdict = board.game.decide(side, action);
            assert_eq!(verdict.is_ok(), naive.allows(side, action), "{side:?} {action:?}");
            match verdict {
                Ok(events) => {
                    board.apply(events);
                    naive.play(side, action);
                    assert_same_state(&board, &naive);
                    seen.borrow_mut().extend(naive.result.map(|end| format!("{:?}", end.reason)));
                }
                Err(why) => drop(seen.borrow_mut().insert(format!("{why:?}"))),
            }
        }
        Ok(())
    });
    outcome.unwrap();

    // The agreement means little unless the games reached every ending and every refusal.
    let all = "AlreadyPlaced Five FullBoard GameOver NotDead NotYourTurn NothingPlaced Occupied \
               OffBoard OwnPair Passes Resignation";
    assert_eq!(Vec::from_iter(seen.into_inner()).join(" "), all);
}

//! Random games, with removals, takebacks and swaps, written down by the scribe.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{from_value, json};
use tengen_record::{NodeId, Scribe, Times};
use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};

fn setups() -> Vec<Setup> {
    let start = json!({"stones": [[0, 3], [1, 2, 9]], "turn": 1});
    let omok =
        ["done", "open", "immediate"].map(|window| json!({"rules": "omok", "window": window}));
    let others =
        [json!({"rules": "renju", "opening": "swap2"}), json!({"rules": "omok", "start": start})];
    let setup = |mut json: serde_json::Value| {
        json["board"] = json!({"kind": "grid", "size": 6});
        from_value(json).unwrap()
    };
    omok.into_iter().chain(others).map(setup).collect()
}

/// Removals and takebacks are listed often, to be picked about as often as stones.
fn possible(game: &Game) -> Vec<Vec<GameEvent>> {
    let pairs =
        game.hints().dead_pairs.into_iter().flat_map(|dead| [Action::Remove(dead.pair); 20]);
    let others = [Action::Done, Action::Pass, Action::Choose(Side(0)), Action::Choose(Side(1))];
    let actions = (0..36).map(|at| Action::Place(Point(at))).chain(pairs).chain(others);
    let sides = [Side(0), Side(1)];
    let played = actions.flat_map(|action| sides.map(|side| game.decide(side, action).ok()));
    let undo = game.position().turn().and_then(|side| game.takeback(side)).map(|event| vec![event]);
    let undo = undo.filter(|_| game.decide(game.position().turn().unwrap(), Action::Done).is_err());
    played.chain([undo.clone(), undo]).flatten().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_main_line_is_the_game_and_no_line_breaks_a_rule(
        setup in prop::sample::select(setups()),
        picks in prop::collection::vec(any::<Index>(), 0..90),
    ) {
        let (mut game, mut scribe) = (Game::new(&setup).unwrap(), Scribe::new(&setup));
        let mut events = game.start();
        for pick in picks.iter().map(Some).chain([None]) {
            game.apply_all(&events);
            scribe.write(&events, Times::default());
            let next = possible(&game);
            match pick {
                Some(pick) if !next.is_empty() => events = pick.get(&next).clone(),
                _ => break,
            }
        }
        let (record, position) = (scribe.finish(), game.position());
        record.check().unwrap();
        prop_assert_eq!(record.tree.line_from(NodeId::ROOT).last(), record.info.played_to);
        let referee = record.referee_at_end();
        let stones: Vec<Vec<_>> = position.sides().map(|side| position.stones(side).collect()).collect();
        prop_assert_eq!(referee.stones().by_side(), stones);
        prop_assert_eq!(referee.stones().captures(), position.captures());
        prop_assert_eq!(referee.ending().map(|ending| ending.result), position.result());
        for leaf in record.tree.walk(NodeId::ROOT).filter(|&id| record.tree.children(id).is_empty()) {
            prop_assert_eq!(record.referee_at(leaf).breach(), None);
        }
    }
}

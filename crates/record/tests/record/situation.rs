use serde_json::json;
use tengen_record::{AssumedRules, Impasse, NodeId, Record, Step};
use tengen_rules::{Action, Game, Illegal, Setup, Side};

use crate::lines::{action, play, point, record};

const ROOT: NodeId = NodeId::ROOT;

fn at(record: &Record, node: NodeId, rules: AssumedRules) -> Result<(Setup, Game), Impasse> {
    record.referee_at(node).situation(rules, false)
}

#[test]
fn a_mover_keeps_the_turn_only_while_a_pair_can_be_removed() {
    let mut omok = record(json!({"rules": "omok"}));
    assert_eq!(at(&omok, ROOT, AssumedRules::Own).err(), Some(Impasse::FixedStone));
    let quiet = play(&mut omok, ROOT, "e5 f5 a1 g5");
    let kills = play(&mut omok, quiet, "h5");
    let turn = |node, done| {
        omok.referee_at(node).situation(AssumedRules::Own, done).unwrap().1.position().turn()
    };
    assert_eq!(turn(quiet, false), Some(Side::BLACK));
    assert_eq!(turn(kills, false), Some(Side::BLACK));
    assert_eq!(turn(kills, true), Some(Side::WHITE));
}

#[test]
fn an_opening_and_a_ko_come_along_whatever_rules_are_assumed() {
    let mut swap2 = record(json!({"rules": "standard", "opening": "swap2"}));
    let offered = play(&mut swap2, ROOT, "e5 e6 f5");
    let (setup, game) = at(&swap2, offered, AssumedRules::Renju).unwrap();
    assert_eq!(Some(&setup), swap2.game.setup());
    assert!(game.decide(Side::WHITE, Action::Choose(Side::BLACK)).is_ok());

    let game = json!({"rules": "go", "board": {"kind": "grid", "size": 9}});
    let mut go = Record::new(serde_json::from_value(game).unwrap());
    let taken = play(&mut go, ROOT, "a2 b2 b1 c1 e5 a1");
    let (_, game) = at(&go, taken, AssumedRules::Renju).unwrap();
    assert_eq!(game.decide(Side::BLACK, action("b1")).err(), Some(Illegal::Ko));
}

#[test]
fn a_free_board_takes_the_assumed_rules_and_ends_with_a_five() {
    let mut free = record(json!({"rules": "free"}));
    let fork = play(&mut free, ROOT, "c5 a1 d5 a3 e6 a7 e7 a9");
    let refusal = |rules| at(&free, fork, rules).unwrap().1.decide(Side::BLACK, action("e5")).err();
    assert_eq!(refusal(AssumedRules::Own), None);
    assert!(refusal(AssumedRules::Renju).is_some());

    let five = play(&mut free, fork, "e5 c1 f5 e1 g5");
    let Err(Impasse::Over { result }) = at(&free, five, AssumedRules::Own) else { panic!() };
    assert_eq!(result.winner, Some(Side::BLACK));
}

#[test]
fn a_line_that_broke_a_rule_goes_on_from_its_stones() {
    let mut omok = record(json!({"rules": "omok"}));
    let stray = omok.tree.add(ROOT, Step::stone(Side::BLACK, point("a1"))).unwrap();
    let (setup, game) = at(&omok, stray, AssumedRules::Own).unwrap();
    assert_eq!((setup.name(), game.position().turn()), ("Omok", Some(Side::WHITE)));
    assert_eq!(game.position().stone(point("a1")), Some(Side::BLACK));
    assert_eq!(at(&omok, stray, AssumedRules::Standard).unwrap().0.name(), "Standard gomoku");

    let torus = json!({"rules": "free", "board": {"kind": "grid", "size": 9, "torus": true}});
    let torus = Record::new(serde_json::from_value(torus).unwrap());
    assert_eq!(at(&torus, ROOT, AssumedRules::Renju).err(), Some(Impasse::Unfit));
    assert!(at(&torus, ROOT, AssumedRules::Own).is_ok());
}

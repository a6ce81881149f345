use serde_json::json;
use tengen_engine::{Deed, Explanation, Threat, explain};
use tengen_rules::{Action, Game, GameEvent, Point, Side};

use crate::table::{RULES, Table};

fn explained(table: &Table) -> Explanation {
    explain(&table.setup, &table.game).unwrap()
}

fn tagged(table: &Table, side: Side, threats: &[Threat]) -> Vec<Point> {
    let tags = explained(table).tags.into_iter();
    tags.filter(|tag| tag.side == side && threats.contains(&tag.threat)).map(|tag| tag.at).collect()
}

/// By the rules alone.
fn fives(game: &Game, side: Side, count: usize) -> Vec<Point> {
    let wins = |&at: &Point| {
        let events = game.decide(side, Action::Place(at)).unwrap_or_default();
        matches!(events.last(), Some(GameEvent::Ended { result, .. }) if result.winner.is_some())
    };
    (0..count as u16).map(Point).filter(wins).collect()
}

#[test]
fn each_threat_has_its_tag() {
    let table = Table::drawn(
        json!({ "rules": "freestyle", "board": { "size": 15 } }),
        "
        O X X X X a . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . b X X X b .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . .
        . . . . . . . . . . . O . . .
        . . . . O . . . . . . O . . .
        . . . . O . . . . O O d . . .
        X O O O c . . . . . . . . . .",
    );
    assert_eq!(tagged(&table, Side::BLACK, &[Threat::Five]), table.all('a'));
    assert_eq!(tagged(&table, Side::BLACK, &[Threat::OpenFour]), table.all('b'));
    assert_eq!(tagged(&table, Side::WHITE, &[Threat::FourThree]), table.all('c'));
    assert_eq!(tagged(&table, Side::WHITE, &[Threat::ThreeThree]), table.all('d'));
    let split = Table::drawn(json!({ "rules": "freestyle" }), "X . X a X . X");
    assert_eq!(tagged(&split, Side::BLACK, &[Threat::FourFour]), split.all('a'));
}

#[test]
fn the_points_that_stop_a_three_or_a_four_are_ringed() {
    for diagram in [". . a O O O a . .", ". a O a O O a . .", "X a O O O a a", "X O O O O a"] {
        let table = Table::drawn(json!({ "rules": "freestyle" }), diagram);
        assert_eq!(explained(&table).must_block, table.all('a'), "{diagram}");
    }
    let wins_first =
        Table::drawn(json!({ "rules": "freestyle" }), ". . O O O . .\n.\n.\n.\n.\n. . X X X . .");
    assert_eq!(explained(&wins_first).must_block, []);
}

#[test]
fn fives_and_double_fours_are_those_of_the_rules_on_any_board() {
    let (mut fives_seen, mut doubles_seen) = (0, 0);
    for (seed, rules) in (0..60).zip(RULES[..3].iter().cycle()) {
        Table::careless_game(rules, seed, |table| {
            let (side, count) = (table.game.position().turn().unwrap(), table.setup.point_count());
            let at_once = fives(&table.game, side, count);
            assert_eq!(tagged(table, side, &[Threat::Five]), at_once);
            fives_seen += at_once.len();
            if at_once.is_empty() && table.game.position().turn_count() % 5 == 0 {
                let makes_two = |&at: &Point| {
                    let mut after = table.clone();
                    table.game.decide(side, Action::Place(at)).is_ok() && {
                        after.play(&[Deed::Place { at }]);
                        after.game.apply(&GameEvent::Turn { side });
                        fives(&after.game, side, count).len() >= 2
                    }
                };
                let doubles = Vec::from_iter((0..count as u16).map(Point).filter(makes_two));
                assert_eq!(tagged(table, side, &[Threat::OpenFour, Threat::FourFour]), doubles);
                doubles_seen += doubles.len();
            }
        });
    }
    assert!(fives_seen > 30 && doubles_seen > 10, "{fives_seen}, {doubles_seen}");
}

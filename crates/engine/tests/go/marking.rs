use tengen_engine::go::{count_actions, dead_groups};

use super::*;

fn at_the_count(options: Value) -> Table {
    let mut table = Table::from(FINISHED, options);
    table.play("pass pass");
    table
}

fn next(table: &Table, side: Side) -> Option<Action> {
    let seed = table.game.events().count() as u32;
    count_actions(&table.setup, &table.game, side, seed).first().copied()
}

/// Black undoes whatever White does about one group, until White stops marking.
fn overrule(table: &mut Table, name: &str, dead: bool) -> Action {
    let mark = Action::Mark { at: table.point(name), dead };
    for _ in 0..8 {
        table.take(table.game.decide(Side::BLACK, mark).unwrap_or_default());
        match next(table, Side::WHITE).unwrap() {
            mark @ Action::Mark { .. } => table.act(Side::WHITE, mark),
            last => return last,
        }
    }
    panic!("it marks for ever");
}

#[test]
fn it_names_the_dead_and_only_them() {
    let table = at_the_count(json!({}));
    for seed in 0..3 {
        let dead = dead_groups(&table.setup, &table.game, seed);
        assert_eq!(dead, ["f2", "b6"].map(|name| table.point(name)));
    }
    let marks = ["f2", "b6"].map(|name| Action::Mark { at: table.point(name), dead: true });
    assert_eq!(count_actions(&table.setup, &table.game, Side::BLACK, 0), marks);
}

#[test]
fn lone_pieces_in_the_open_are_not_dead() {
    let mut table = Table::new(json!({"sides": 4, "board": {"kind": "grid", "size": 9}}));
    table.play("c3 g3 g7 c7");
    assert_eq!(dead_groups(&table.setup, &table.game, 0), []);
}

#[test]
fn it_marks_agrees_and_then_waits() {
    let mut table = at_the_count(json!({}));
    while let Some(action) = next(&table, Side::WHITE) {
        table.act(Side::WHITE, action);
    }
    assert_eq!(table.game.go().unwrap().landmarks().dead.len(), 2);
    assert_eq!(next(&table, Side::BLACK), Some(Action::Agree));
    table.act(Side::BLACK, Action::Agree);
    assert_eq!(table.game.position().result().unwrap().winner, Some(Side::BLACK));
    assert_eq!(next(&table, Side::WHITE), None);
    assert_eq!(next(&Table::from(FINISHED, json!({})), Side::BLACK), None);
}

#[test]
fn it_refuses_a_false_marking_only_if_the_game_hangs_on_it() {
    assert_eq!(overrule(&mut at_the_count(json!({"komi": 7.5})), "e1", true), Action::Refuse);
    assert_eq!(overrule(&mut at_the_count(json!({"komi": 7.5})), "f2", false), Action::Refuse);
    assert_eq!(overrule(&mut at_the_count(json!({})), "f2", false), Action::Agree);
}

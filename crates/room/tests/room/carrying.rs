//! Bringing the edits that were made on a server into a copy that was edited apart from it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tengen_record::{GameKind, NodeId, Record, Shape, Tree};
use tengen_room::{Carried, Replica, StudyCommand, for_audience};
use tengen_rules::{Action, GridSetup, Point, Side};

/// Each edit is a line of points from the start, which is played, and then what to do at its end.
fn edited(record: &Record, edits: &[&str]) -> Replica {
    let mut replica = Replica::new(record.clone());
    for edit in edits {
        replica.go(NodeId::ROOT);
        for word in edit.split(' ') {
            let node = replica.node();
            let command = match (word.parse(), word) {
                (Ok(at), _) => StudyCommand::Place { node, at: Point(at) },
                (_, "delete") => StudyCommand::Delete { node },
                (_, "promote") => StudyCommand::Promote { node },
                (_, "ring") => StudyCommand::Mark { node, at: Point(9), mark: Some(Shape::Circle) },
                (_, "unring") => StudyCommand::Mark { node, at: Point(9), mark: None },
                (_, text) => StudyCommand::Comment { node, text: text.into() },
            };
            replica.edit(command).unwrap();
        }
    }
    replica.settle();
    replica
}

fn board(grid: GridSetup, edits: &[&str]) -> Record {
    edited(&Record::new(GameKind::free(grid)), edits).record().clone()
}

fn path_to(tree: &Tree, node: NodeId) -> String {
    let word = |id: &NodeId| {
        let Some((_, Action::Place(at))) = tree[*id].step.action() else { return None };
        let marks = "°".repeat(tree[*id].marks.len());
        Some(format!("{}{marks}{}", at.0, tree[*id].comment.replace("\n\n", "+")))
    };
    Vec::from_iter(tree.path(node).iter().filter_map(word)).join(" ")
}

/// Every line to its end, the main line first.
fn lines(Record { tree, .. }: &Record) -> Vec<String> {
    let leaves = tree.walk(NodeId::ROOT).filter(|&id| tree.children(id).is_empty());
    leaves.map(|leaf| path_to(tree, leaf)).collect()
}

#[test]
fn each_sides_edits_are_kept_once() {
    let before = board(GridSetup::plain(5), &["1 old 2 ring", "1 3"]);
    type Lines<'a> = &'a [&'a str];
    let cases: [(Lines, Lines, Lines, u32); 11] = [
        (&["1 2 4"], &[], &["1old 2° 4", "1old 3"], 0),
        (&["1 2 4 5"], &["1 2 4 6", "7"], &["1old 2° 4 5", "1old 2° 4 6", "1old 3", "7"], 0),
        (&[], &["1 new 2 unring", "1 3 ring"], &["1new 2", "1new 3°"], 0),
        (&["1 mine"], &["1 theirs"], &["1mine+theirs 2°", "1mine+theirs 3"], 0),
        (&["1 2 4"], &["1 3 delete"], &["1old 2° 4"], 0),
        (&["1 3 4"], &["1 3 delete"], &["1old 2°", "1old 3 4"], 0),
        (&["1 3 delete"], &[], &["1old 2°"], 0),
        (&["1 3 delete"], &["1 3 4 5"], &["1old 2°"], 2),
        (&["6"], &["1 3 4 promote"], &["1old 3 4", "1old 2°", "6"], 0),
        (&["1 3 promote"], &["1 4"], &["1old 3", "1old 2°", "1old 4"], 0),
        // The host's 4 reached the server unheard, and was then taken back.
        (&["1 2 4 delete", "1 2 5"], &["1 2 4"], &["1old 2° 5", "1old 3"], 0),
    ];
    for (hosts, guests, expected, missed) in cases {
        let (mut host, after) = (edited(&before, hosts), edited(&before, guests));
        let shown = host.node();
        for _ in 0..2 {
            assert_eq!(
                host.carry_over(&before, after.record()).missed,
                missed,
                "{hosts:?} {guests:?}"
            );
            assert_eq!(lines(host.record()), expected, "{hosts:?} {guests:?}");
        }
        assert_eq!(host.node(), shown);
    }
}

#[test]
fn what_has_no_place_on_a_changed_board_is_counted() {
    let before = board(GridSetup::plain(5), &["1"]);
    let after = edited(&before, &["1 2 3", "1 4"]);
    let walled = GridSetup { walls: vec![Point(2)], ..GridSetup::plain(5) };
    for (grid, expected, missed) in [(walled, "1 4", 2), (GridSetup::plain(6), "1", 3)] {
        let mut host = Replica::new(board(grid, &["1"]));
        assert_eq!(host.carry_over(&before, after.record()).missed, missed);
        assert_eq!(lines(host.record()), [expected]);
    }
}

#[test]
fn no_more_is_deleted_than_can_be_restored() {
    let first_moves = Vec::from_iter((0..103).map(|at| at.to_string()));
    let before = board(GridSetup::plain(15), &Vec::from_iter(first_moves.iter().map(|it| &it[..])));
    let mut host = Replica::new(before.clone());
    let Carried { missed, deleted } = host.carry_over(&before, &board(GridSetup::plain(15), &[]));
    assert_eq!((missed, deleted.len(), lines(host.record()).len()), (3, 100, 3));
    for &node in deleted.iter().rev() {
        host.edit(StudyCommand::Restore { node }).unwrap();
    }
    assert_eq!(lines(host.record()), first_moves);
}

#[test]
fn a_name_that_the_server_took_out_is_not_sent_back_and_a_new_one_stays() {
    let mut named = Replica::new(board(GridSetup::plain(5), &["1"]));
    named.name_player(Side::BLACK, "Rude").unwrap();
    let (before, mut renamed, mut struck) = (named.record().clone(), named.clone(), named.clone());
    struck.name_player(Side::BLACK, "").unwrap();
    renamed.name_player(Side::BLACK, "Kind").unwrap();
    for (mut host, name) in [(named, None), (renamed, Some("Kind"))] {
        host.carry_over(&before, struck.record());
        assert_eq!(host.record().info.player_name(Side::BLACK), name);
    }
}

#[test]
fn an_audience_gets_the_players_and_the_tree_and_no_more() {
    let mut host = edited(&board(GridSetup::plain(5), &[]), &["1 hello 2"]);
    host.name_player(Side::WHITE, "Lan").unwrap();
    let mut record = host.record().clone();
    (record.id, record.info.name) = (Some("id".into()), Some("Secret preparation".into()));
    record.info.extra.insert("owner".into(), "me".into());
    assert_eq!(&for_audience(&record), host.record());
}

/// Adds and deletes at random, among few points so that two people often play the same.
fn scribble(record: &Record, strokes: &[(Index, u16)]) -> Record {
    let mut replica = Replica::new(record.clone());
    for &(index, at) in strokes {
        let node = *index.get(&Vec::from_iter(replica.record().tree.walk(NodeId::ROOT)));
        let place = StudyCommand::Place { node, at: Point(at) };
        let _ = replica.edit(if at == 0 { StudyCommand::Delete { node } } else { place });
    }
    replica.record().clone()
}

fn paths(Record { tree, .. }: &Record) -> BTreeSet<String> {
    tree.walk(NodeId::ROOT).map(|id| path_to(tree, id)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_new_move_is_lost_unsaid_or_doubled(
        strokes in prop::array::uniform3(prop::collection::vec((any::<Index>(), 0..5_u16), 0..14)),
    ) {
        let before = scribble(&board(GridSetup::plain(5), &[]), &strokes[0]);
        let [own, after] = [1, 2].map(|side| scribble(&before, &strokes[side]));
        let mut host = Replica::new(own.clone());
        let missed = host.carry_over(&before, &after).missed as usize;
        let merged = paths(host.record());
        prop_assert_eq!(merged.len(), host.record().tree.nodes().count());
        prop_assert!((&paths(&own) - &paths(&before)).is_subset(&merged));
        prop_assert_eq!((&(&paths(&after) - &paths(&before)) - &merged).len(), missed);
        prop_assert!(merged.is_subset(&(&paths(&own) | &paths(&after))));

        let mut idle = Replica::new(before.clone());
        let deleted = idle.carry_over(&before, &after).deleted;
        prop_assert_eq!(paths(idle.record()), paths(&after));
        deleted.into_iter().for_each(|node| idle.edit(StudyCommand::Restore { node }).unwrap());
        prop_assert_eq!(paths(idle.record()), &paths(&before) | &paths(&after));
    }
}

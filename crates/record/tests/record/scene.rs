use serde_json::json;
use tengen_record::{Cursor, NodeId, Scene};
use tengen_rules::Side;

use crate::lines::{play, point, record};

#[test]
fn forward_retraces_the_line_last_visited_while_it_is_there() {
    let mut record = record(json!({"rules": "free"}));
    let main = play(&mut record, NodeId::ROOT, "a1 a2 a3");
    let branch = play(&mut record, NodeId(1), "b2 b3");
    let mut cursor = Cursor::default();
    assert_eq!(cursor.line(&record.tree).last(), Some(&main));
    cursor.go(&record.tree, branch);
    cursor.go(&record.tree, NodeId::ROOT);
    assert_eq!(cursor.line(&record.tree).last(), Some(&branch));

    cursor.go(&record.tree, branch);
    record.tree.cut(NodeId(4));
    cursor.follow(&record.tree, Some);
    assert_eq!((cursor.node(), cursor.line(&record.tree).last()), (NodeId(1), Some(&main)));
    assert!(!cursor.go(&record.tree, branch));
}

#[test]
fn the_branches_last_visited_can_be_stored_and_taken_back() {
    let mut record = record(json!({"rules": "free"}));
    let main = play(&mut record, NodeId::ROOT, "a1 a2 a3");
    let branch = play(&mut record, NodeId(1), "b2 b3");
    let twig = play(&mut record, NodeId(4), "c3");
    let (tree, mut cursor) = (&record.tree, Cursor::default());
    for node in [branch, twig, main] {
        cursor.go(tree, node);
    }
    assert_eq!(cursor.visited(tree), [twig]);

    let mut later = Cursor::default();
    later.revisit(tree, &[twig, NodeId(99), NodeId::ROOT]);
    assert_eq!((later.node(), later.line(tree).last()), (NodeId::ROOT, Some(&main)));
    later.go(tree, NodeId(4));
    assert_eq!(later.line(tree).last(), Some(&twig));
}

#[test]
fn free_placement_shows_a_five_as_it_is_made_and_play_goes_on() {
    let mut record = record(json!({"rules": "free"}));
    let five = play(&mut record, NodeId::ROOT, "a1 a2 b1 b2 c1 c2 e1 e2 d1");
    let after = play(&mut record, five, "h8");
    let scene_at = |node| {
        let mut cursor = Cursor::default();
        cursor.go(&record.tree, node);
        Scene::new(&record, &cursor)
    };
    let Scene { ending, prospects, .. } = scene_at(five);
    assert_eq!(ending.unwrap().lines, [["a1", "b1", "c1", "d1", "e1"].map(point)]);
    assert_eq!((prospects.turn, scene_at(after).ending), (Some(Side::WHITE), None));
    assert_eq!(record.referee_at(five).ending(), None);
}

#[test]
fn a_scene_numbers_the_stones_that_are_left_and_shows_each_fork() {
    let mut record = record(json!({"rules": "omok"}));
    let removal = play(&mut record, NodeId::ROOT, "e5 f5 a1 g5 h5 xf5g5");
    record.info.played_to = Some(play(&mut record, removal, "g5"));
    play(&mut record, NodeId(5), "b1 b2 b3 b4 b5 b6 b7");
    let mut cursor = Cursor::default();
    cursor.go(&record.tree, removal);

    let scene = Scene::new(&record, &cursor);
    assert_eq!(scene.numbers, [(point("e5"), 1), (point("h5"), 5), (point("a1"), 3)]);
    assert_eq!(scene.vacated, [(point("f5"), Side::WHITE), (point("g5"), Side::WHITE)]);
    assert_eq!((scene.index, scene.captures, scene.on_main_line), (6, vec![2, 0], true));
    let numbers: Vec<_> = scene.line.iter().map(|stop| stop.node.number).collect();
    assert_eq!(numbers, [0, 1, 2, 3, 4, 5, 5, 6]);
    let fork =
        scene.line[6].fork.iter().map(|way| (way.nodes[0].number, way.nodes.len(), way.more));
    assert_eq!(fork.collect::<Vec<_>>(), [(5, 2, false), (6, 6, true)]);

    cursor.go(&record.tree, NodeId(8));
    let scene = Scene::new(&record, &cursor);
    assert_eq!(scene.line.iter().position(|stop| !stop.played), Some(6));
    assert!(!scene.on_main_line);
}

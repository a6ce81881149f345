use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, from_value, json, to_value};
use tengen_record::{MAX_DEPTH, MAX_NODES, NodeId, Record, Step, Tree, TreeError};
use tengen_rules::{Point, Side};

use crate::lines::{play, record};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edited_tree_comes_back_from_its_json_and_from_a_cut(
        edits in prop::collection::vec((0..8u8, any::<Index>(), 0..81u16), 0..60),
    ) {
        let mut record = record(json!({"rules": "free"}));
        for (kind, node, at) in edits {
            let tree = &mut record.tree;
            let node = *node.get(&tree.walk(NodeId::ROOT).collect::<Vec<_>>());
            let before = tree.clone();
            match kind {
                0 => drop(tree.cut(node)),
                1 => if let Some(branch) = tree.cut(node) {
                    prop_assert!(!tree.contains(node) && tree.can_graft(&branch));
                    tree.graft(branch.clone()).unwrap();
                    prop_assert_eq!(&*tree, &before);
                    prop_assert!(!tree.can_graft(&branch));
                },
                2 => {
                    tree.promote(node);
                    prop_assert!(tree.line_from(NodeId::ROOT).any(|id| id == node));
                }
                _ => drop(tree.add(node, Step::stone(Side::BLACK, Point(at)))),
            }
        }
        let read: Record = from_value(to_value(&record).unwrap()).unwrap();
        prop_assert_eq!(read.tree.next_id(NodeId::ROOT), record.tree.next_id(NodeId::ROOT));
        prop_assert_eq!(read, record);
    }
}

#[test]
fn the_json_names_a_nodes_place_only_where_it_must() {
    let mut record = record(json!({"rules": "free"}));
    play(&mut record, NodeId::ROOT, "a9 b9");
    let branch = play(&mut record, NodeId(1), "pass");
    record.tree.promote(branch);
    record.tree[branch].comment = "Wait.".into();
    let nodes = json!([
        {"type": "blank"},
        {"type": "stone", "side": 0, "at": 0},
        {"id": 3, "type": "pass", "side": 1, "comment": "Wait."},
        {"id": 2, "parent": 1, "type": "stone", "side": 1, "at": 1},
    ]);
    assert_eq!(to_value(&record).unwrap()["nodes"], nodes);
}

#[test]
fn json_that_is_no_record_is_refused_with_its_cause() {
    let stone = |more: Value| {
        let mut stone = json!({"type": "stone", "side": 0, "at": 0});
        stone.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!([{"type": "blank"}, stone])
    };
    for (field, value, cause) in [
        ("version", json!(2), "version 2"),
        ("format", json!("sgf"), "`format`"),
        ("game", json!({"rules": "free", "board": {"kind": "grid", "size": 99}}), "not 99"),
        ("game", json!({"rules": "omok", "start": {"stones": [[], []], "turn": 0}}), "root node"),
        ("info", json!({"players": [], "result": {"winner": 2}}), "a side"),
        ("nodes", json!([{"type": "pass", "side": 0}]), "the root"),
        ("nodes", stone(json!({"at": 81})), "node 1 names"),
        ("nodes", stone(json!({"side": 2})), "node 1 names"),
        ("nodes", stone(json!({"marks": [{"at": 81, "shape": "cross"}]})), "node 1 names"),
        ("nodes", stone(json!({"parent": 1})), "no node 1"),
        ("nodes", stone(json!({"id": 0})), "the id 0"),
        ("nodes", stone(json!({"id": u32::MAX})), &format!("at most {MAX_NODES}")),
    ] {
        let mut json = to_value(record(json!({"rules": "free"}))).unwrap();
        json[field] = value;
        let error = from_value::<Record>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "`{error}` lacks `{cause}`");
    }
}

#[test]
fn the_deepest_line_needs_no_stack() {
    let deepest = || {
        let mut tree = Tree::default();
        let end = (0..MAX_DEPTH).fold(NodeId::ROOT, |at, _| tree.add(at, Step::Blank).unwrap());
        assert_eq!(tree.add(end, Step::Blank), Err(TreeError::TooDeep));
        assert_eq!(Tree::from_entries(tree.entries()).unwrap(), tree);
        assert!(tree.cut(NodeId(1)).is_some() && !tree.contains(end));
    };
    std::thread::Builder::new().stack_size(128 * 1024).spawn(deepest).unwrap().join().unwrap();
}

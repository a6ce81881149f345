//! What a record tells, as a set, so that one record can be found to tell no more than another.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::{Value, json};
use tengen_record::formats::gomoku_board::{ID, UPDATED_AT};
use tengen_record::{Info, Node, NodeId, Record, Step};
use tengen_rules::Side;

use super::print::Ink;
use super::store::json;

/// Hashes, in order. They are never stored.
pub struct Facts(Vec<u64>);

impl Facts {
    /// The board, each field of the info, and each node by the steps that lead to it, with what is
    /// said there. Ids, the time of saving and the node to open at tell nothing of the game.
    pub fn of(record: &Record, with_rules: bool, with_missing_names: bool) -> Facts {
        let Record { game, info, tree, .. } = record;
        let mut ink = Ink::default();
        ink.board(game);
        let mut facts = vec![hash(&ink.0)];
        facts.extend(with_rules.then(|| hash(json(game))));
        let names = [Side::BLACK, Side::WHITE].map(|side| info.player_name(side));
        facts.extend(with_missing_names.then(|| hash(names)));
        let mut fields = Info { played_to: None, shown: None, ..info.clone() };
        fields.extra.retain(|key, _| key != ID && key != UPDATED_AT);
        add_leaves(&mut facts, hash("info"), &json!(fields));

        let mut waiting = vec![(NodeId::ROOT, hash("tree"))];
        while let Some((id, mut path)) = waiting.pop() {
            let Node { step, times, comment, marks } = &tree[id];
            if *step != Step::Blank {
                ink.0.clear();
                ink.step(step);
                path = hash((path, &ink.0));
                facts.push(path);
            }
            facts.extend((!comment.is_empty()).then(|| hash((path, "comment", comment.trim()))));
            facts.extend(marks.iter().map(|mark| hash((path, "mark", json(mark)))));
            facts.extend(times.ms.map(|ms| hash((path, "ms", ms))));
            facts.extend(times.clock_ms.map(|ms| hash((path, "clock_ms", ms))));
            facts.extend((info.played_to == Some(id)).then(|| hash((path, "played_to"))));
            waiting.extend(tree.children(id).iter().map(|&child| (child, path)));
        }
        facts.sort_unstable();
        Facts(facts)
    }

    pub fn are_among(&self, others: &[&Facts]) -> bool {
        self.0.iter().all(|fact| others.iter().any(|other| other.0.binary_search(fact).is_ok()))
    }
}

fn add_leaves(facts: &mut Vec<u64>, path: u64, value: &Value) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| add_leaves(facts, hash((path, key)), value));
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(at, value)| add_leaves(facts, hash((path, at)), value));
        }
        leaf => facts.push(hash((path, leaf.to_string()))),
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

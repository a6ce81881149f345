//! Lines written as text, on a 9×9 board: `e5`, `pass`, `xa1b1` for a removal, `take0`.

use serde_json::{Value, json};
use tengen_record::{NodeId, Record};
use tengen_rules::{Action, Illegal, Point, Side};

pub fn record(mut game: Value) -> Record {
    game["board"] = json!({"kind": "grid", "size": 9, "walls": [point("i9")]});
    Record::new(serde_json::from_value(game).unwrap())
}

pub fn point(label: &str) -> Point {
    let [column, row] = label.as_bytes() else { panic!("`{label}` is no point") };
    Point(u16::from(b'9' - row) * 9 + u16::from(column - b'a'))
}

pub fn action(text: &str) -> Action {
    match (text, text.len()) {
        ("pass", _) => Action::Pass,
        ("take0", _) => Action::Choose(Side::BLACK),
        ("take1", _) => Action::Choose(Side::WHITE),
        (_, 5) => Action::Remove([point(&text[1..3]), point(&text[3..])]),
        _ => Action::Place(point(text)),
    }
}

/// Adds a line as the referee judges it, and gives its last node.
#[track_caller]
pub fn play(record: &mut Record, from: NodeId, line: &str) -> NodeId {
    line.split(' ').fold(from, |node, text| {
        let step = record.referee_at(node).decide(action(text));
        record.tree.add(node, step.unwrap_or_else(|why| panic!("`{text}`: {why}"))).unwrap()
    })
}

pub fn refusal(record: &Record, node: NodeId, text: &str) -> Option<Illegal> {
    record.referee_at(node).decide(action(text)).err()
}

//! Other programs' files, which are not part of this repository.

use std::path::PathBuf;
use std::{env, fs};

use serde_json::{Value, json};
use tengen_record::formats::Format;
use tengen_record::{Note, Record, Step};

use crate::fixtures::{file, games};

fn summary(record: &Record) -> Value {
    let size = record.game.grid().unwrap().size as u16;
    let moves = record.tree.main_line().filter_map(|node| match node.step {
        Step::Stone { at, .. } => Some(json!([at.0 % size, at.0 / size])),
        Step::Pass { .. } => Some(Value::Null),
        _ => None,
    });
    json!({"size": size, "moves": Vec::from_iter(moves), "nodes": record.tree.move_count()})
}

#[test]
#[ignore = "needs RECORD_SAMPLES, a folder with an expected.jsonl"]
fn every_sample_gives_its_row_and_still_does_as_json_and_as_sgf() {
    let folder = PathBuf::from(env::var_os("RECORD_SAMPLES").unwrap());
    let rows = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert!(!rows.is_empty());
    for row in rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap()) {
        let records = games(fs::read(folder.join(row["file"].as_str().unwrap())).unwrap());
        let [as_json, as_sgf] = [Format::Json, Format::Sgf].map(|to| games(file(to, &records)));
        for found in [&records, &as_sgf] {
            assert_eq!(
                Value::from_iter(found.iter().map(summary)),
                row["games"],
                "{}",
                row["file"]
            );
        }
        assert!(records.iter().all(|it| !it.notes.contains(&Note::CutShort)), "{}", row["file"]);
        assert!(as_json == records, "{}", row["file"]);
    }
}

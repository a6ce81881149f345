//! Games between files and a browser's library.

use serde_json::{Value, json};
use tengen_record::formats::saved::{Label, Summary};
use tengen_record::formats::{Format, Loss, ReadOptions, Unwritable, Writer, read};
use tengen_record::{NodeId, Note, Record};

use crate::fixtures::*;

/// H8, and then I9 with J10, or G7. The board last followed G7, and shows H8.
fn board_game(id: &str) -> Value {
    json!({
        "id": id, "name": "Ván 1", "size": 15, "createdAt": 1000, "updatedAt": 2000,
        "players": ["An", "보라"], "group": "Cúp", "walls": [[0, 0]], "portals": [[2, 2, 9, 12]],
        "nodes": [[0, 7, 7], [1, 6, 8], [1, 8, 6], [3, 9, 5]], "prefs": [1, 2, -1, 4, -1], "cur": 1
    })
}

fn taken(file: &str) -> (Label, Record) {
    let mut record = game(file);
    (Label::take(&mut record, "From the file"), record)
}

fn written(label: &Label, record: &Record, format: Format) -> String {
    label.clone().write(record.clone(), &mut Writer::new(format)).unwrap().text
}

fn as_board(label: &Label, record: &Record) -> Value {
    serde_json::from_str(&written(label, record, Format::GomokuBoard)).unwrap()
}

#[test]
fn a_game_of_gomoku_board_goes_back_as_it_came_whatever_its_id() {
    for id in ["m2k-x_9", "with space/오", &"long".repeat(20)] {
        let (label, record) = taken(&board_game(id).to_string());
        assert_eq!(label.id == id, id == "m2k-x_9");
        assert!(label.id.len() <= 48 && label.id.is_ascii() && !label.id.contains([' ', '/']));
        assert_eq!((&*label.name, &*label.group, label.shown), ("Ván 1", "Cúp", NodeId(1)));
        assert_eq!((label.created_at, label.updated_at), (Some(1000), Some(2000)));
        assert!(Summary::of(&record).plain);
        assert_eq!(as_board(&label, &record), board_game(id));
        let copy = Label { id: "copy".into(), ..label };
        assert_eq!(as_board(&copy, &record)["id"], "copy");
    }
}

#[test]
fn prefs_follow_the_branches_last_visited_and_our_own_json_keeps_the_main_line_too() {
    let (label, record) = taken(&board_game("a").to_string());
    let label = Label { shown: NodeId(4), visited: vec![NodeId(3)], ..label };
    let board = as_board(&label, &record);
    assert_eq!((line(&game(board.to_string())).as_str(), &board["cur"]), ("h8 I9 j10", &json!(3)));
    assert_eq!(taken(&written(&label, &record, Format::Json)), (label.clone(), record.clone()));
    assert_eq!(line(&record), "h8 G7");

    let gone = Label { shown: NodeId(99), visited: vec![NodeId(99), NodeId::ROOT], ..label };
    let board = as_board(&gone, &record);
    assert_eq!((line(&game(board.to_string())).as_str(), &board["cur"]), ("h8 G7", &json!(0)));
}

#[test]
fn a_visited_branch_that_the_format_cannot_hold_does_not_cost_the_game() {
    let (label, record) = taken("(;GM[4]SZ[15]RU[0];B[hh](;W[ii])(;W[]))");
    let label = Label { visited: vec![NodeId(3)], ..label };
    let mut writer = Writer::new(Format::GomokuBoard);
    let written = label.clone().write(record.clone(), &mut writer).unwrap();
    assert_eq!(written.losses, [Loss::Rules, Loss::Variations]);
    assert_eq!(line(&game(written.text)), "h8 I7");
    let (label, record) = taken("(;GM[4]SZ[15]RU[0];B[hh];W[])");
    assert_eq!(label.write(record, &mut writer), Err(Unwritable::Pass));
}

#[test]
fn a_game_with_no_id_is_known_by_its_content_and_has_no_time() {
    let [(one, _), (again, _), (other, _)] = ["h8 i9", "H8, I9", "h8 i8"].map(taken);
    assert_eq!((&one.id, &*one.name, one.updated_at), (&again.id, "From the file", None));
    assert_ne!(one.id, other.id);
    assert_eq!(taken("(;GM[4]PB[An];B[hh])").0.name, "");
    let mut timeless = board_game("a");
    (timeless["createdAt"], timeless["updatedAt"]) = (json!(-5), json!(9e15));
    let (label, _) = taken(&timeless.to_string());
    assert_eq!((label.created_at, label.updated_at), (None, None));
}

#[test]
fn a_signature_stays_with_its_file() {
    assert_eq!(taken(SIGNED).1.notes, []);
    // Anyone can write the note into a file, so it must never pass for that file's signature.
    let is_signed = |file: &str| {
        let mut reader = read(file.as_bytes(), ReadOptions::default());
        let record = reader.next().unwrap().unwrap();
        reader.new_notes(&record).iter().any(|note| matches!(note, Note::Signed { .. }))
    };
    assert!(is_signed(SIGNED));
    for format in [Format::Json, Format::Sgf] {
        let copy = Writer::new(format).game(&game(SIGNED)).unwrap().text;
        assert!(copy.contains("\"signed\"") && !is_signed(&copy), "{copy}");
    }
}

#[test]
fn a_game_is_plain_until_it_has_what_gomoku_board_lacks() {
    let (_, plain) = taken(&board_game("a").to_string());
    let mut commented = plain.clone();
    commented.tree[NodeId(1)].comment = "The centre.".into();
    let (_, judged) = taken("(;GM[4]SZ[15]RU[4];B[hh])");
    let (_, with_a_pass) = taken("(;GM[4]SZ[15]RU[0];B[])");
    let plainness = [&plain, &commented, &judged, &with_a_pass].map(|it| Summary::of(it).plain);
    assert_eq!(plainness, [true, false, false, false]);
    let outline = Summary::of(&commented).outline;
    assert_eq!((outline.moves, outline.nodes, outline.commented), (2, 4, true));
}

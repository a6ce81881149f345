//! What other programs get from us.

use serde_json::{Value, json};
use tengen_record::formats::{Format, Loss, Unwritable, Writer};
use tengen_record::{Arrangement, NodeId, Step};
use tengen_rules::{Point, Side};

use crate::fixtures::*;

#[test]
fn sgf_shows_removals_as_ae_and_escapes_text() {
    let mut record = game(OWN);
    record.info.name = Some(r"a]b\".into());
    let Step::Stone { taken, .. } = &mut record.tree[NodeId(4)].step else { panic!() };
    *taken = vec![Point(19), Point(38)];
    let text = file(Format::Sgf, &[record]).replace('\n', "");
    assert!(text.starts_with(r"(;FF[4]GM[4]CA[UTF-8]SZ[19]GN[a\]b\\]RU[Omok]TGG["), "{text}");
    assert!(
        text.ends_with(";B[jj]C[오목](;W[];AE[ba][ca]TGR[B])(;W[aa];AE[ab][ac]TGT[]))"),
        "{text}"
    );
    assert!(file(Format::Sgf, &games("h8")).contains("RU[0]"));
}

#[test]
fn sgf_has_no_empty_list_and_sets_no_point_twice() {
    for (clear, black, white, turn, written) in [
        (vec![], vec![], vec![], Some(Side::WHITE), ";PL[W])"),
        (vec![], vec![], vec![], None, ";TGA[])"),
        (vec![0, 1, 3, 3], vec![1, 2, 1], vec![2], None, ";AE[aa][da]AB[ba]AW[ca])"),
    ] {
        let [clear, black, white] =
            [clear, black, white].map(|points| Vec::from_iter(points.into_iter().map(Point)));
        let mut record = game("(;GM[4]SZ[15]RU[0];B[hh])");
        let set_up = Arrangement { clear, stones: vec![black, white], turn };
        record.tree.add(NodeId(1), Step::Arrange(set_up.into())).unwrap();
        let text = file(Format::Sgf, std::slice::from_ref(&record));
        assert!(text.trim_end().ends_with(written), "{text}");
        let again = game(text);
        assert_eq!(again.referee_at_end().stones(), record.referee_at_end().stones());
        assert!(matches!(&again.tree[NodeId(2)].step, Step::Arrange(set) if set.turn == turn));
    }
}

#[test]
fn sgf_escapes_a_colon_in_a_label_alone() {
    let text = file(Format::Sgf, &games(r"(;GM[4];B[hh]LB[aa:1\:2]C[a:b])"));
    assert!(text.contains(r"LB[aa:1\:2]C[a:b]"), "{text}");
}

#[test]
fn gomoku_board_and_psq_are_written_as_their_programs_write_them() {
    let export: Value = serde_json::from_str(&file(Format::GomokuBoard, &games(BOARD))).unwrap();
    let game = json!({
        "id": "b1", "name": "Ván một", "size": 9, "torus": true, "players": ["", "백"],
        "createdAt": 1_772_359_200_000i64, "updatedAt": 1_772_359_260_000i64, "group": "Club",
        "walls": [[0, 8]], "portals": [[1, 1, 5, 5]],
        "nodes": [[0, 4, 4], [1, 5, 4], [2, 6, 4], [1, 3, 3]], "prefs": [1, 2, 3, -1, -1], "cur": 2,
    });
    let time = "2026-03-01T10:00:00.123Z";
    assert_eq!(
        export,
        json!({"format": "gomoku-board", "version": 1, "exportedAt": time, "games": [game]})
    );
    let psq =
        "Piskvorky 20x20, 11:11, 0\n11,11,0\n12,11,1500\n20,1,0\nALPHA\nBETA2\n-1\n0,Standard\n";
    assert_eq!(file(Format::Psq, &games(PSQ)), psq.replace('\n', "\r\n"));
}

#[test]
fn a_move_that_was_taken_back_at_the_end_does_not_join_the_main_line() {
    let written =
        Writer::new(Format::GomokuBoard).game(&game("(;GM[4];B[hh](;)(;W[ih]))")).unwrap();
    assert_eq!(line(&game(written.text)), "h8");
    assert!(written.losses.contains(&Loss::Variations));
}

#[test]
fn a_format_says_what_it_loses_and_refuses_a_game_that_it_would_change() {
    use {Format::*, Loss::*};
    let annotated = "(;GM[4]RU[0]RE[B+]EV[Cup];B[hh]C[Good]CR[hh]BL[9](;W[ih])(;W[]))";
    for (format, text, expected) in [
        (GomokuBoard, BOARD, Ok(vec![])),
        (Psq, PSQ, Ok(vec![])),
        (GomokuBoard, PSQ, Ok(vec![Rules, Times])),
        (Psq, PLAYOK, Ok(vec![Opening, Result, Details])),
        (Psq, annotated, Ok(vec![Variations, Comments, Marks, Times, Result, Details])),
        (
            GomokuBoard,
            annotated,
            Ok(vec![Rules, Variations, Comments, Marks, Times, Result, Details]),
        ),
        (Psq, BOARD, Err(Unwritable::Terrain)),
        (Psq, "h8 pass i9", Err(Unwritable::Pass)),
        (GomokuBoard, SGF, Err(Unwritable::SetUp)),
        (GomokuBoard, "(;GM[4];B[aa];B[bb])", Err(Unwritable::OutOfTurn)),
        (GomokuBoard, "(;B[ba];W[aa];B[ab])", Err(Unwritable::Captures)),
    ] {
        let written = Writer::new(format).game(&games(text)[0]);
        assert_eq!(written.map(|written| written.losses), expected, "{format:?} {text}");
    }
}

#[test]
fn go_and_omok_never_pass_in_silence_for_five_in_a_row() {
    for format in [Format::GomokuBoard, Format::Psq] {
        for (text, expected) in [
            ("(;GM[1]SZ[9]KM[6.5];B[ba];W[aa])", Ok(vec![Loss::Rules])),
            ("(;GM[1]SZ[9];B[ba];W[aa];B[ab])", Err(Unwritable::Captures)),
            ("(;GM[4]RU[Omok];B[jj];W[kj])", Ok(vec![Loss::Rules])),
            (
                "(;GM[4]RU[Omok];B[jj];W[kj];B[aa];W[lj];B[mj];AE[kj][lj])",
                Err(Unwritable::Captures),
            ),
        ] {
            let written = Writer::new(format).game(&game(text));
            assert_eq!(written.map(|written| written.losses), expected, "{format:?} {text}");
        }
    }
}

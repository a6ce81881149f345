//! What each format's files mean.

use serde_json::{Value, json, to_value};
use tengen_record::formats::gomoku_board::Export;
use tengen_record::formats::{FaultKind, ReadOptions, Rules, read};
use tengen_record::{Breach, NodeId, Note, Record, Step};
use tengen_rules::{Illegal, Point, Side};

use crate::fixtures::*;

fn part(record: &Record, name: &str) -> Value {
    to_value(record).unwrap()[name].take()
}

fn as_rules(file: &str, rules: Rules) -> Record {
    read(file.as_bytes(), ReadOptions { name: None, rules: Some(rules) }).next().unwrap().unwrap()
}

fn left_out(record: &Record) -> &[String] {
    match &record.notes[..] {
        [] => &[],
        [Note::DroppedProperties { names }] => names,
        notes => panic!("{notes:?}"),
    }
}

#[test]
fn sgf_gives_set_up_stones_variations_marks_and_details() {
    let record = game(SGF);
    assert_eq!(record.game.rules(), "renju");
    let info = json!({
        "name": "Study", "players": [{"name": "Black", "rank": "3d"}, {"name": "White"}],
        "result": {"winner": 0, "reason": "resignation"},
        "date": {"year": 2026, "month": 3, "day": 1},
    });
    assert_eq!(part(&record, "info"), info);
    let marks =
        json!([{"at": 112, "shape": "triangle"}, {"at": 96, "shape": "label", "text": "A"}]);
    let nodes = json!([
        {"type": "arrange", "clear": [], "stones": [[0, 1], []], "turn": null},
        {"type": "stone", "side": 0, "at": 112, "clock_ms": 59500, "comment": "The centre ] of it"},
        {"type": "stone", "side": 1, "at": 113, "marks": marks},
        {"type": "pass", "side": 0},
        {"type": "arrange", "clear": [0], "stones": [[], []], "turn": 1},
        {"parent": 1, "type": "stone", "side": 1, "at": 128},
    ]);
    assert_eq!(part(&record, "nodes"), nodes);
    assert_eq!(record.notes, [Note::DroppedProperties { names: vec!["AR".into()] }]);
}

#[test]
fn sgf_is_read_however_loosely_it_is_written() {
    for (file, moves) in [
        ("(;GM[4]B[hh]W[ih]B[gg])", "h8 I8 g9"),
        ("(GM[4];Black[hh];;5A[x]White[ih]C[a]C[b];)", "h8 I8"),
        ("(;gm[4];b[HH];w [ ih ])", "h8 I8"),
        ("(;GM[4];B[hh];B[ih];W[tt];B[])", "h8 i8 PASS pass"),
        ("(;GM[4]SZ[20];B[tt])", "t1"),
        ("(;GM[4];B[hh]C[guest [3k]: hi (really)];W[ih])", "h8 I8"),
        ("(;GM[4];B[ss])", "s1"),
        ("(;GM[4]SZ[9:5];B[aa])", "a9"),
    ] {
        assert_eq!(line(&game(file)), moves, "{file}");
    }
    assert_eq!(game("(;GM[4]SZ[9:5])").game.grid().unwrap().walls.len(), 36);
}

#[test]
fn an_empty_list_in_sgf_sets_nothing_up() {
    let record = game("(;GM[4]SZ[15]RU[0]AB[]AW[ ]PL[];B[aa];AE[]W[bb];AE[])");
    assert_eq!(record, game("(;GM[4]SZ[15]RU[0];B[aa];W[bb];)"));
    // Stones that are set up would lift the ban on taking the ko back.
    let ko = game("(;GM[1]SZ[9];B[ba];W[ca];B[ab];W[db];B[bc];W[cc];B[cb];W[bb];AE[];B[cb])");
    assert_eq!(ko.breach(), Some(Breach { number: 9, rule: Illegal::Ko }));
}

#[test]
fn a_point_that_sgf_sets_twice_counts_once_and_two_colours_on_it_are_noted() {
    for (twice, once, dropped) in [
        ("AB[aa][aa:ba]AB[ba]", "AB[aa][ba]", &[][..]),
        ("AE[aa][ba]AB[aa]", "AE[ba]AB[aa]", &[]),
        ("AW[aa]AB[aa][ba][aa]", "AB[ba]AW[aa]", &["AB[aa]"]),
        // In Omok this is no removal of a pair.
        (";B[jj];AE[jj][jj]", ";B[jj];AE[jj]", &[]),
    ] {
        let [twice, once] = [twice, once].map(|it| game(format!("(;GM[4]SZ[19]RU[Omok]{it})")));
        assert_eq!(twice.tree, once.tree);
        assert_eq!(left_out(&twice), dropped);
    }
}

#[test]
fn of_games_merged_in_one_sgf_tree_the_main_lines_is_described_and_the_rest_noted() {
    let event = "e".repeat(40);
    let record = game(format!(
        "(;GM[1]SZ[9];B[ee](;W[cc]PB[First]PW[Both](;B[gg]RO[1])(;B[cg]RO[2]))\
         (;W[gc]PB[Second]PW[Both]RE[W+R]KM[6.5]EV[{event}]AR[aa:bb]))"
    ));
    let info = json!({"players": [{"name": "First"}, {"name": "Both"}], "round": "1"});
    assert_eq!(part(&record, "info"), info);
    assert_eq!(record.game.go().unwrap().komi.0, 0);
    let event = format!("EV[{}…]", &event[..32]);
    assert_eq!(left_out(&record), ["AR", "RO[2]", "PB[Second]", "RE[W+R]", "KM[6.5]", &event]);
}

#[test]
fn sgf_says_what_it_assumes_of_the_game_and_can_be_overruled() {
    let capture = ";B[ba];W[aa];B[ab]";
    let five = ";W[ch];B[bc];W[dh];B[bd];W[eh];B[be];W[fh];B[oo];W[gh]";
    for (root, moves, rules, size, assumed) in [
        ("GM[1]SZ[15]KM[0]", "", "freestyle", 15, 1),
        ("GM[1]SZ[15]KM[6.5]", "", "go", 15, 1),
        ("GM[1]SZ[15]HA[2]", "", "go", 15, 1),
        ("GM[1]SZ[15]", capture, "go", 15, 1),
        ("GM[1]SZ[15]", &format!("{capture}{five}"), "freestyle", 15, 1),
        ("GM[1]SZ[19]", "", "go", 19, 0),
        ("FF[4]", "", "go", 19, 2),
        ("GM[5]", "", "freestyle", 15, 2),
        ("GM[4]SZ[15]RU[1]", "", "standard", 15, 0),
        ("GM[1]SZ[15]RU[Taraguchi-10]", "", "renju", 15, 0),
    ] {
        let record = game(format!("(;{root}{moves})"));
        let found = (record.game.rules(), record.game.grid().unwrap().size, record.notes.len());
        assert_eq!(found, (rules, size, assumed), "{root}{moves}");
    }
    let file = format!("(;SZ[15]{capture};AE[ab][ba])");
    let taking = |taken| Step::Stone { side: Side::BLACK, at: Point(15), taken };
    assert_eq!(as_rules(&file, Rules::Go).tree[NodeId(3)].step, taking(vec![Point(0)]));
    let omok = as_rules(&file, Rules::Omok);
    assert_eq!((omok.game.rules(), &omok.notes[..]), ("omok", &[][..]));
    assert_eq!(omok.tree[NodeId(3)].step, taking(vec![]));
    let removal = Step::Remove { side: Side::WHITE, pair: [Point(1), Point(15)] };
    assert_eq!(omok.tree[NodeId(4)].step, removal);
    assert_eq!(as_rules("h8", Rules::Renju).notes, [Note::AssumedSize { size: 15 }]);
}

#[test]
fn a_game_that_breaks_a_rule_opens_as_written() {
    let record = game("h8 i9 h8 j10");
    assert_eq!(line(&record), "h8 I9 h8 J10");
    assert_eq!(record.breach().unwrap().number, 3);
}

#[test]
fn gomoku_board_follows_prefs_and_drops_misplaced_portals() {
    let record = game(BOARD);
    assert_eq!(line(&record), "e5 F5 g5");
    let board =
        json!({"kind": "grid", "size": 9, "walls": [72], "portals": [[10, 50]], "torus": true});
    assert_eq!(part(&record, "game"), json!({"rules": "free", "board": board}));
    assert_eq!(record.notes, [Note::DroppedPortals { count: 2 }]);
    let info = json!({
        "name": "Ván một", "group": "Club", "players": [{}, {"name": "백"}], "shown": 3,
        "date": {"year": 2026, "month": 3, "day": 1}, "started_at": 1_772_359_200_000i64,
        "extra": {"id": "b1", "createdAt": "1772359200000", "updatedAt": "1772359260000"},
    });
    assert_eq!(part(&record, "info"), info);
    let bare = &BOARD[BOARD.find("{\"id").unwrap()..BOARD.rfind("]}").unwrap()];
    for text in [BOARD, &BOARD.replace("[0,4,4]", r#"[0.0,"4",4]"#), bare, &format!("[{bare}]")] {
        assert_eq!(game(text), record);
        assert_eq!(Vec::from_iter(Export::new(text).unwrap()), [Ok(record.clone())]);
    }
}

#[test]
fn a_signature_holds_however_the_json_is_spelt_and_fails_on_any_change() {
    let key = "AqlYHjSPy_RvcYut8uiGu4D1oPUqKHBivZM6CI6HE8Yr".to_owned();
    let respelt = (SIGNED.replace(",\"", " ,\r\n\t\"").replace("a/x", r"a\/x"))
        .replace("백", r"\uBC31")
        .replace("1e+21,1.5e-7", "10E20, 0.00000015")
        .replace(":15 ", ":15.0 ");
    for text in [SIGNED, &respelt] {
        let record = game(text);
        assert_eq!(record.notes, [Note::Signed { key: key.clone() }]);
        assert_eq!(record.info.name.unwrap(), "Cúp \"mùa/xuân\"\t🎯\u{FFFD}");
    }
    let reordered =
        (r#""version":1,"format":"gomoku-board""#, r#""format":"gomoku-board","version":1"#);
    for (from, to) in
        [("[1,8,8]", "[1,8,9]"), reordered, ("P256", "P384"), ("\"value\":\"", "\"value\":\"A")]
    {
        let [Err(fault)] = &outcomes(SIGNED.replace(from, to))[..] else { panic!("{to} passed") };
        assert_eq!((fault.kind, fault.game), (FaultKind::BadSignature, None));
    }
}

#[test]
fn damage_to_a_signed_export_lets_none_of_its_games_through() {
    let (open, close) = (SIGNED.find("[{").unwrap() + 1, SIGNED.find("],\"signature").unwrap());
    // With a second game, which a break in the first could leave standing alone.
    let doubled = format!("{},{}", &SIGNED[..close], &SIGNED[open..]);
    let (signed, mut passed) = (game(SIGNED), Vec::new());
    for text in [SIGNED, &doubled] {
        for (at, _) in text.match_indices(['{', '}', '[', ']', '"', ':', ',']) {
            for other in [&b""[..], b"\"", b"{", b"}", b"]"] {
                let changed = [&text.as_bytes()[..at], other, &text.as_bytes()[at + 1..]].concat();
                // A byte may have been changed for itself.
                if outcomes(&changed).into_iter().flatten().any(|found| found != signed) {
                    passed.push(String::from_utf8_lossy(&changed).into_owned());
                }
            }
        }
    }
    assert!(passed.is_empty(), "{}", passed.concat());
}

#[test]
fn psq_gives_times_names_and_rules_but_no_result() {
    let record = game(PSQ);
    assert_eq!((line(&record).as_str(), record.game.rules()), ("k10 L10 t20", "standard"));
    assert_eq!(record.tree[NodeId(2)].times.ms, Some(1500));
    assert_eq!(part(&record, "info"), json!({"players": [{"name": "ALPHA"}, {"name": "BETA2"}]}));
    let damaged = game(PSQ.replace("12,11", "12,l1"));
    assert_eq!((line(&damaged).as_str(), damaged.notes), ("k10", vec![Note::EarlyEnd { line: 3 }]));
}

#[test]
fn a_quoted_psq_is_read_whole_and_a_damaged_one_says_so() {
    let quoted = String::from_iter(PSQ.lines().map(|line| format!("> > {line}\n")));
    assert_eq!(game(quoted), game(PSQ));
    for (rest, moves) in [("7,", "h8"), ("7,x,0", "h8"), ("| 7,7,0\n| 6,6,0", "h8")] {
        let record = game(format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{rest}"));
        assert_eq!((line(&record).as_str(), &record.info.players[..]), (moves, &[][..]), "{rest}");
        assert_eq!(record.notes.last(), Some(&Note::EarlyEnd { line: 3 }), "{rest}");
    }
    let run_on = "Piskvorky 15x15, 11:11, 0 8,8,0 9,9,0 7,7,0";
    let fault = outcomes(run_on).remove(0).unwrap_err();
    assert!(fault.to_string().contains("the moves are on the header's line"), "{fault}");
}

#[test]
fn the_player_beside_a_move_in_sgf_is_the_one_after_it() {
    let tree = |moves: &str| {
        let record = game(format!("(;GM[4]SZ[15]RU[4];B[hh]{moves})"));
        assert_eq!(record.breach(), None, "{moves}");
        record.tree
    };
    for (written, meant) in [
        (";W[ii]PL[B];B[gg]", ";W[ii];B[gg]"),
        (";PL[B]W[ii];B[gg]", ";W[ii];B[gg]"),
        (";W[ii]PL[W];W[gg]", ";W[ii];PL[W];W[gg]"),
        (";PL[B]B[ii]", ";PL[B];B[ii]"),
        (";AB[aa]W[ii]PL[B]", ";AB[aa];W[ii]"),
    ] {
        assert_eq!(tree(written), tree(meant), "{written}");
    }
}

#[test]
fn typed_moves_may_stand_in_a_column_or_in_a_sentence() {
    let lines = |text: &str| Vec::from_iter(games(text).iter().map(line));
    assert_eq!(lines("h8\r\ni9\r\nj10\r\nh8\r\ng7"), ["h8 I9 j10", "h8 G7"]);
    assert_eq!(lines("h8\nh9 i9\na1"), ["h8", "h9 I9", "a1"]);
    let asked = game("Here is my game: h8 i9 j10, what do you think?");
    assert_eq!(line(&asked), "h8 I9 j10");
    assert_eq!(asked.tree[NodeId::ROOT].comment, "what do you think?");
    for mistyped in ["h8 i9 j10 k1o and so on", "h8 i9 j10 and so on k11", "h8 i9 j10 kk"] {
        let first = outcomes(mistyped).remove(0);
        assert!(first.unwrap_err().to_string().contains("is no move"), "{mistyped}");
    }
}

#[test]
fn playok_names_players_and_winner_by_the_colour_that_they_ended_with() {
    let [swapped, kept] = games(PLAYOK).try_into().unwrap();
    assert_eq!(line(&swapped), "h8 I9 j8 A1 o15");
    assert_eq!(
        swapped.tree[NodeId(4)].step,
        Step::Choose { side: Side::WHITE, colour: Side::BLACK }
    );
    let players = json!([{"name": "second", "rank": "1600"}, {"name": "first", "rank": "1500"}]);
    assert_eq!(part(&swapped, "info")["players"], players);
    assert_eq!(line(&kept), "h8 I9 j8 C3 d3 A1");
    assert_eq!(kept.info.player_name(Side::BLACK), Some("first"));
    for record in [swapped, kept] {
        assert_eq!(record.info.result.unwrap().winner, Some(Side::BLACK));
        assert_eq!((record.breach(), record.notes), (None, vec![]));
    }
}

#[test]
fn rif_looks_up_players_tournaments_and_rules() {
    let [drawn, empty] = games(RIF).try_into().unwrap();
    assert_eq!((line(&drawn).as_str(), drawn.game.rules()), ("h8 I9 a15", "renju"));
    assert_eq!(drawn.tree[NodeId::ROOT].comment, "A short <draw>");
    let info = json!({
        "players": [{"name": "Second"}, {"name": "Mängija A & B"}],
        "result": {"winner": null, "reason": null}, "event": "Spring Open", "round": "3",
        "date": {"year": 2026, "month": 3, "day": 1}, "extra": {"rule": "Soosyrv-8"},
    });
    assert_eq!(part(&drawn, "info"), info);
    assert_eq!((empty.tree.move_count(), empty.game.rules()), (0, "standard"));
    assert_eq!(empty.info.result.unwrap().winner, Some(Side::WHITE));
}

#[test]
fn typed_lists_are_a_game_a_line_unless_their_numbers_run_on() {
    let lines = |text| Vec::from_iter(games(text).iter().map(line));
    assert_eq!(lines(TYPED), ["h8 I9 j10", "h8 I9 pass A1", "h8 T3"]);
    let [_, remarked, large] = games(TYPED).try_into().unwrap();
    assert_eq!(remarked.tree[NodeId::ROOT].comment, "a quick one");
    assert_eq!((large.game.grid().unwrap().size, large.info.name.as_deref()), (20, Some("Final")));
    assert_eq!(lines("1. h8 i9\n2. j10 k11\n3. a1\n"), ["h8 I9 j10 K11 a1"]);
    assert_eq!(lines("1. h8 i9 j10\n2. g7 i9 j10\n"), ["h8 I9 j10", "g7 I9 j10"]);
    assert_eq!(lines("Ｈ８，ｉ９"), ["h8 I9"]);
}

#[test]
fn renlib_gives_comments_labels_and_several_first_moves() {
    let nodes = b"\x78\x88Title\x08Body\0\0\x11\x03\0\x01A\0\0\x00\x79\x50\x01\x40\x0A";
    let record = game([RENLIB_HEADER, nodes].concat());
    let label = json!([{"at": 15, "shape": "label", "text": "A"}]);
    let expected = json!([
        {"type": "blank"},
        {"type": "stone", "side": 0, "at": 112, "comment": "Title\nBody", "marks": label},
        {"type": "pass", "side": 1, "marks": [{"at": 113, "shape": "circle"}]},
        {"type": "stone", "side": 0, "at": 113},
        {"parent": 0, "type": "stone", "side": 0, "at": 0},
    ]);
    assert_eq!(part(&record, "nodes"), expected);
}

#[test]
fn a_leftover_result_for_a_side_that_sgf_lacks_is_dropped() {
    for (result, reason) in [("B+", "null"), ("W+", "null"), ("Void", r#""aborted""#)] {
        let left = format!(r#"{{"info":{{"result":{{"winner":2,"reason":{reason}}}}}}}"#);
        let record = game(format!("(;GM[1]SZ[9]RE[{result}]TGI[{left}];B[aa];TGD[[\\]]TGE[])"));
        assert!(record.info.result.unwrap().winner <= Some(Side::WHITE));
    }
}

//! Faults: what they say, what they spare, and the limits.

use std::io::{self, Read};

use tengen_record::formats::FaultKind::*;
use tengen_record::formats::limits::MAX_LINE_BYTES;
use tengen_record::formats::{FaultKind, Format, ReadOptions, read};
use tengen_record::{MAX_DEPTH, MAX_NODES, Note};

use crate::fixtures::*;

fn kinds(file: impl AsRef<[u8]>) -> Vec<Option<FaultKind>> {
    outcomes(file).into_iter().map(|outcome| outcome.err().map(|fault| fault.kind)).collect()
}

#[test]
fn a_fault_names_the_file_the_game_the_place_and_the_cause_and_spares_the_other_games() {
    let own = |nodes| {
        format!(r#"{{"format":"tengen","version":1,"game":{{"rules":"omok"}},"nodes":[{nodes}"#)
    };
    let board = |nodes| format!(r#"{{"size":9,"nodes":[{nodes}]}}"#);
    let tags = |moves| format!("[Event \"?\"]\n{moves}");
    let sgf = "(;GM[4];B[hh])";
    let rif = "<game><move>h8</move></game>";
    for (good, bad, message) in [
        (sgf, "(;SZ[9];B[aa];W[jj])", "line 2, column 15: `jj` is off the 9×9 board"),
        (sgf, "(;C[é];B[7])", "line 2, column 8: `7` is no point"),
        (sgf, "(;SZ[99])", "line 2, column 3: a board's size is from 5 to 26, not 99×99"),
        (sgf, "(;B[aa]", "line 3, column 1: the next game begins before this one's last `)`"),
        ("h8 i9", "h8 i9 jj", "line 2, column 7: `jj` is no move"),
        ("h8 i9", "h8 i99", "line 2, column 4: `i99` is off the 26×26 board"),
        (
            "Piskvorky 9x9",
            "Piskvorky 9x9\n10,1\n2,2",
            "line 3, column 1: `10,1` is off the 9×9 board",
        ),
        (&tags("1. h8 1-0"), &tags("1. h8 p1"), "line 4, column 7: `p1` is off the 15×15 board"),
        (rif, "<game><move>h8 z1</move></game>", "line 2, column 16: `z1` is off the 15×15 board"),
        (
            rif,
            "<game><move>h8",
            "line 3, column 1: the next game begins before this one's `</game>`",
        ),
        (&own("]}"), &own(""), "line 3, column 1: the next game begins before this one ends"),
        (&own("]}"), &own("{]}}"), "line 2, column 66: key must be a string"),
        (
            &board(""),
            &board("[1,0,0]"),
            "line 2, column 20: node 1 does not come after its parent, 1",
        ),
    ] {
        let text = [good, bad, good].join("\n");
        let options = ReadOptions { name: Some("club.txt".into()), rules: None };
        let found = Vec::from_iter(read(text.as_bytes(), options));
        let [Ok(_), Err(fault), Ok(_)] = &found[..] else { panic!("{text} gave {found:?}") };
        assert_eq!(fault.to_string(), format!("club.txt: game 2: {message}"));
    }
    let export =
        format!(r#"{{"format":"gomoku-board","games":[7,{},{}]}}"#, board("[0,9,0]"), board(""));
    assert_eq!(kinds(export), [Some(Malformed), Some(OffBoard), None]);
    let library = outcomes([RENLIB_HEADER, b"\x78\0\xF8\0"].concat()).remove(0).unwrap_err();
    assert_eq!(library.to_string(), "game 1: byte 22: `0xF8` is off the 15×15 board");
}

#[test]
fn what_is_no_game_is_refused_for_what_it_is() {
    for (file, kind) in [
        ("", NoGames),
        ("[\n]\n", NoGames),
        ("<database><games/></database>", NoGames),
        (r#"{"format":"gomoku-public-key","version":1}"#, NoGames),
        ("Dear friend, the A4 sheet is in the post.", UnknownFormat),
        (r#"{"name":"a package"}"#, UnknownFormat),
        ("{\"row\":1}\n{\"row\":2}\n{\"row\":3}\n", UnknownFormat),
        ("PK\u{3}\u{4}", UnknownFormat),
        ("GIF89a\0\u{1}(;B[q6])", UnknownFormat),
        ("%PDF-1.4\nF1 R2 G3\n", UnknownFormat),
        ("<svg>\n<path d='\nM10 L20 H8\n'/></svg>", UnknownFormat),
        ("<!doctype html>\n<h1>a1 b2</h1>", UnknownFormat),
        ("[remote \"origin\"]\nurl = elsewhere", UnknownFormat),
        (&OWN.replace("\"version\":1", "\"version\":2"), NewerVersion),
        (&BOARD.replace("\"version\":1", "\"version\":2"), NewerVersion),
        (&OWN.replace("180", "361"), OffBoard),
    ] {
        assert_eq!(kinds(file), [Some(kind)], "{file}");
    }
}

#[test]
fn a_file_that_is_cut_short_or_fails_never_passes_for_whole() {
    for text in [OWN, BOARD, SGF, RIF] {
        for end in 0..text.trim_end().len() {
            assert!(kinds(&text.as_bytes()[..end]).iter().any(Option::is_some), "{end} of {text}");
        }
    }
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let found = Vec::from_iter(read(b"h8 i9 j1".chain(Broken), ReadOptions::default()));
    assert!(matches!(&found[..], [Err(fault)] if fault.kind == Unreadable), "{found:?}");
}

#[test]
fn no_picture_is_taken_for_a_record() {
    let mut state = 4u64;
    let mut noise = std::iter::repeat_with(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 56) as u8
    });
    for lure in ["[a \"b\"]\nq6", PLAYOK, SGF, OWN, RIF, PSQ, TYPED] {
        for header in [&b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"[..], &[b'x'; 2000]] {
            let pixels = Vec::from_iter(noise.by_ref().take(5000));
            let picture = [header, &pixels, b"\n", lure.as_bytes()].concat();
            assert_eq!(kinds(picture), [Some(UnknownFormat)], "{lure}");
        }
    }
}

#[test]
fn a_binary_file_that_is_cut_anywhere_says_so() {
    let library = [RENLIB_HEADER, b"\x78\0\x79\x88Good\0\0\x7A\x41\0\x01A\0\x68\x40"].concat();
    for end in RENLIB_HEADER.len()..=library.len() {
        let is_noted = game(&library[..end]).notes.contains(&Note::CutShort);
        assert_eq!(is_noted, end < library.len(), "{end}");
    }
    assert_eq!(line(&game(&library[..RENLIB_HEADER.len() + 7])), "h8 I8");
    let pos = [4, 112, 113, 97, 0xF0];
    for end in 1..=pos.len() {
        let options = ReadOptions { name: Some("a.pos".into()), rules: None };
        let fault = read(&pos[..end], options).next().unwrap().err();
        assert_eq!(fault.map(|fault| fault.kind), (end < pos.len()).then_some(Unfinished));
    }
}

#[test]
fn the_deepest_line_opens_and_any_deeper_nesting_is_refused() {
    let nested = |depth| format!("(;GM[4]{}{}", "(;B[]".repeat(depth), ")".repeat(depth + 1));
    let deepest = game(nested(MAX_DEPTH as usize));
    assert_eq!(game(file(Format::Sgf, &[deepest])).tree.move_count(), MAX_DEPTH as usize);
    for depth in [MAX_DEPTH as usize + 1, 100_000] {
        assert_eq!(kinds(nested(depth) + SGF), [Some(TooDeep), None]);
    }
    assert_eq!(kinds([RENLIB_HEADER, &b"\x78\0".repeat(30_000)].concat()), [Some(TooDeep)]);
    assert_eq!(kinds("h8".repeat(30_000)), [Some(TooDeep)]);
    let arrays = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_eq!(kinds(OWN.replace("\"omok\"", &arrays)), [Some(Malformed)]);
    assert_eq!(kinds(SIGNED.replace("100]", &format!("{arrays}]"))), [Some(BadSignature)]);
    assert_eq!(kinds(RIF.replace("<games>", &"<games>".repeat(30_000))), [None, None]);
}

#[test]
fn a_game_over_a_limit_is_refused_without_reading_on() {
    let endless = |start: &[u8], byte| {
        read(start.chain(io::repeat(byte)), ReadOptions::default()).next().unwrap().unwrap_err()
    };
    let wide = endless(RENLIB_HEADER, 0x44);
    assert_eq!(
        wide.to_string(),
        format!("game 1: byte 2000018: a game has at most {MAX_NODES} nodes")
    );
    assert_eq!(
        kinds(format!("h8\n{}\nh8", " ".repeat(MAX_LINE_BYTES + 1))),
        [None, Some(TooLarge), None]
    );
    assert_eq!(kinds(format!("(;SZ[26]AB{})", "[aa:zz]".repeat(6_000))), [Some(TooLarge)]);
}

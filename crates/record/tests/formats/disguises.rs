//! The same games, saved in other ways.

use std::io::{self, Read};

use encoding_rs::{BIG5, EUC_KR, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use tengen_record::formats::{ReadOptions, read};
use tengen_record::{NodeId, Note};
use tengen_rules::Side;

use crate::fixtures::*;

/// Gives a byte at a time, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut into[..1])
    }
}

#[test]
fn line_ends_marks_surrounding_text_and_names_change_nothing() {
    for text in [OWN, BOARD, SIGNED, SGF, PSQ, PLAYOK, RIF, TYPED] {
        let wide =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{FEFF}{text}");
        let disguises: [Vec<u8>; 7] = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("Hello (see below) [1] {{ok}}\n\n```\n{text}```\nSent from my phone :)\n")
                .into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(text, u16::to_le_bytes),
            marked.into(),
        ];
        for bytes in disguises {
            let options = ReadOptions { name: Some("wrong.pos".into()), rules: None };
            let found: Result<Vec<_>, _> = read(Trickle(&bytes), options).collect();
            assert_eq!(found, Ok(games(text)), "{}", String::from_utf8_lossy(&bytes));
        }
    }
    for text in [PSQ, PLAYOK, RIF, TYPED] {
        let lines = |text: &str| Vec::from_iter(games(text).iter().map(line));
        assert_eq!(lines(&text.to_uppercase()), lines(text));
        assert_eq!(lines(&text.to_lowercase()), lines(text));
    }
}

#[test]
fn text_is_decoded_whether_its_encoding_is_declared_rightly_wrongly_or_not_at_all() {
    // Several of these have characters that end in the byte of `\`, `]` or `[`.
    for (encoding, comment) in [
        (SHIFT_JIS, "この手の（講評）(講評)はソフトのゾーンです。表"),
        (SHIFT_JIS, "黒の勝ちです。これが今日の講評"),
        (BIG5, "黑棋這一手很好，白棋也沒有辦法，終於成功"),
        (GBK, "黑棋这一手很好，白棋没有办法，这是必胜的开局誠"),
        (EUC_KR, "흑이 이 수로 이겼습니다"),
        (ISO_2022_JP, "黒の勝ちです。ソフトの講評ポ"),
        (WINDOWS_1251, "Чёрные выигрывают этим ходом"),
        (WINDOWS_1252, "Un coup très bien joué"),
    ] {
        for label in [encoding.name(), "UTF-8", ""] {
            let text = format!(
                "(;GM[4]SZ[15]RU[0];B[hh]C[{comment}];W[ih]CA[{label}]C[{comment}])\nThe end."
            );
            let record = game(encoding.encode(&text).0);
            assert_eq!(line(&record), "h8 I8");
            assert_eq!([1, 2].map(|id| record.tree[NodeId(id)].comment.as_str()), [comment; 2]);
            let assumed = Note::AssumedEncoding { encoding: encoding.name().into() };
            assert_eq!(record.notes, Vec::from_iter((label != encoding.name()).then_some(assumed)));
        }
    }
    let chinese = GBK.encode("黑棋这一手很好，白棋没有办法").0;
    let record = game([b"(;C[", &*chinese, b"];B[hh]C[", &chinese[..5], b"])"].concat());
    assert_eq!(record.tree[NodeId(1)].comment, "黑棋\u{FFFD}");
    assert!(record.notes.contains(&Note::DamagedText));
    let latin = RIF.replace("UTF-8", "ISO-8859-1");
    let record = games(WINDOWS_1252.encode(&latin).0).remove(0);
    assert_eq!(record.info.player_name(Side::WHITE), Some("Mängija A & B"));
}

#[test]
fn utf8_is_recognised_wherever_the_sample_of_it_ends() {
    for gap in 16_375..16_385 {
        let comment = format!("é{}오", " ".repeat(gap));
        assert!(game(format!("(;C[{comment}])")).tree[NodeId::ROOT].comment == comment, "{gap}");
    }
}

#[test]
fn bad_text_never_costs_the_moves() {
    for label in ["UTF-8", "Shift_JIS", "GBK", "Big5", "UTF-16", "nonsense"] {
        for text in [&b"\x83"[..], b"\xFF\xFE\x00", b"\xE9\x83\\", b"\x95]x"] {
            let file = [b"(;GM[4]CA[", label.as_bytes(), b"];B[hh]C[", text, b"];W[ih])"].concat();
            assert_eq!(line(&game(file)), "h8 I8", "{label} {text:?}");
        }
    }
}

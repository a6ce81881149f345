//! A small file of each text format, and short ways to read and write one.

use tengen_record::formats::{Fault, Format, ReadOptions, Writer, read};
use tengen_record::{Record, Step};

pub const BOARD: &str = include_str!("files/board.txt");
pub const OWN: &str = include_str!("files/own.txt");
pub const PLAYOK: &str = include_str!("files/playok.txt");
pub const PSQ: &str = include_str!("files/match.psq");
pub const RIF: &str = include_str!("files/base.rif");
pub const SGF: &str = include_str!("files/study.sgf");
/// Signed by Node's WebCrypto, over its `JSON.stringify`.
pub const SIGNED: &str = include_str!("files/signed.txt");
pub const TYPED: &str = include_str!("files/typed.txt");
pub const RENLIB_HEADER: &[u8] = b"\xFFRenLib\xFF\x03\x00\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

pub fn outcomes(file: impl AsRef<[u8]>) -> Vec<Result<Record, Fault>> {
    read(file.as_ref(), ReadOptions::default()).collect()
}

#[track_caller]
pub fn games(file: impl AsRef<[u8]>) -> Vec<Record> {
    match outcomes(&file).into_iter().collect() {
        Ok(games) => games,
        Err(fault) => panic!("{fault}, in {}", String::from_utf8_lossy(file.as_ref())),
    }
}

#[track_caller]
pub fn game(file: impl AsRef<[u8]>) -> Record {
    let [game] = games(file).try_into().unwrap();
    game
}

pub fn file(format: Format, records: &[Record]) -> String {
    let mut writer = Writer::new(format);
    let games = String::from_iter(records.iter().map(|record| writer.game(record).unwrap().text));
    writer.begin(1_772_359_200_123) + &games + writer.end()
}

/// The main line's moves as a player would write them, White's in capitals.
pub fn line(record: &Record) -> String {
    let size = record.game.grid().unwrap().size as u16;
    let words = record.tree.main_line().filter_map(|node| {
        let (side, word) = match node.step {
            Step::Stone { side, at, .. } => {
                (side, format!("{}{}", char::from(b'a' + (at.0 % size) as u8), size - at.0 / size))
            }
            Step::Pass { side } => (side, "pass".into()),
            _ => return None,
        };
        Some(if side.0 == 1 { word.to_uppercase() } else { word })
    });
    Vec::from_iter(words).join(" ")
}

//! What every target asks of a reader.

use std::io::Read;

use tengen_record::Record;
use tengen_record::formats::{Format, ReadOptions, Writer, read};

/// More games of one input would only slow the search.
const GAMES: usize = 8;

/// Reads `data` after the `header` that leads to one parser.
///
/// Nothing may panic, and every record must be one that the referee can follow and that
/// comes back from each format that takes it.
pub fn check(name: &str, header: &[u8], data: &[u8]) {
    let options = ReadOptions { name: Some(name.into()), rules: None };
    let games = Vec::from_iter(read(header.chain(data), options).take(GAMES));
    assert!(!games.is_empty(), "a file gives a game or a fault");
    for record in games.into_iter().flatten() {
        record.breach();
        Format::ALL.into_iter().for_each(|format| comes_back(&record, format));
    }
}

fn comes_back(record: &Record, format: Format) {
    let mut writer = Writer::new(format);
    let Ok(game) = writer.game(record) else { return };
    let file = writer.begin(0) + &game.text + writer.end();
    let games: Result<Vec<_>, _> = read(file.as_bytes(), ReadOptions::default()).collect();
    let Ok([again]) = games.as_deref() else { panic!("{file} gave {games:?}") };
    let moves = |record: &Record| {
        let steps = record.tree.main_line().filter(|node| node.step.is_move());
        Vec::from_iter(steps.map(|node| node.step.action()))
    };
    assert_eq!(moves(again), moves(record), "{file}");
    if format == Format::Json {
        assert_eq!(again, record);
    }
}

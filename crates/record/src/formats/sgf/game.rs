//! Making a record of a parsed game: which game it is, and on which board.

use tengen_rules::{GOMOKU_GRID_SIZE, GridSetup, MAX_GRID_SIZE};

use super::nodes::{self, Texts};
use super::points::coordinates;
use super::syntax::Parsed;
use super::{GAME, go, info};
use crate::formats::fault::quote;
use crate::formats::rules::notice_swap2;
use crate::formats::{Fault, FaultKind, Rules, board, captures};
use crate::{GameKind, Note, Record};

const GO_GRID_SIZE: u32 = 19;

/// Leaves in `brought` the notes that the game had in the file.
pub(super) fn read(
    parsed: &Parsed,
    imposed: Option<Rules>,
    brought: &mut Vec<Note>,
) -> Result<Record, Fault> {
    let mut texts = Texts::new(parsed);
    let (mut record, may_be_go) = match parsed.find(GAME) {
        Some((json, place)) => {
            let game = serde_json::from_str(&texts.text(json)).map_err(|_| {
                Fault::malformed(format_args!("{GAME} names no game that Tengen has")).at(place)
            })?;
            (Record::new(game), false)
        }
        None => foreign(parsed, imposed)?,
    };
    if let Some(rules) = imposed {
        rules.impose(&mut record);
    }
    record.check()?;
    let grid = record.game.classic_grid().cloned().ok_or_else(|| {
        Fault::malformed(format_args!("{GAME} names a game that SGF cannot hold"))
    })?;
    let mut dropped = nodes::read(parsed, &mut texts, grid.size, &mut record)?;
    if may_be_go && captures::any_in_main_line(&record) {
        record.game = Rules::Go.on(grid);
        record.notes.retain(|note| !matches!(note, Note::AssumedRules { .. }));
        record.notes.push(Note::AssumedRules { rules: Rules::Go.name().into() });
    }
    match Rules::of(&record.game) {
        Some(Rules::Go) => {
            go::read_komi(parsed, &mut record);
            captures::work_out(&mut record);
        }
        Some(Rules::Omok) if parsed.find(GAME).is_none() => captures::name_removals(&mut record),
        _ if parsed.find(GAME).is_none() => notice_swap2(&mut record),
        _ => {}
    }
    *brought = info::read(parsed, &mut texts, &mut record, &mut dropped);
    record.notes.splice(..0, brought.iter().cloned());
    for note in texts.notes().chain(dropped.note()) {
        if !record.notes.contains(&note) {
            record.notes.push(note);
        }
    }
    Ok(record)
}

/// An empty record for another program's game, and whether a capture would make it one of Go.
fn foreign(parsed: &Parsed, imposed: Option<Rules>) -> Result<(Record, bool), Fault> {
    let word = |name| parsed.find(name).map(|(word, _)| String::from_utf8_lossy(word));
    let (number, rules) = (word("GM"), word("RU").unwrap_or_default());
    let says_go = number.as_deref().is_none_or(|number| number == "1");
    let says_five = matches!(number.as_deref(), Some("4" | "5"));
    let named = imposed.or(match &*rules {
        "0" if says_five => Some(Rules::Freestyle),
        "1" if says_five => Some(Rules::Standard),
        "4" if says_five => Some(Rules::Renju),
        _ => {
            Rules::mentioned(&rules).filter(|&found| says_five || says_go && is_five(found, &rules))
        }
    });
    let usual = match named {
        Some(Rules::Go | Rules::Omok) => GO_GRID_SIZE,
        None if says_go => GO_GRID_SIZE,
        _ => GOMOKU_GRID_SIZE,
    };
    let (grid, note) = grid(parsed, usual)?;
    let is_set = |name| word(name).is_some_and(|n| n.parse().is_ok_and(|n: f64| n != 0.0));
    let may_be_five = grid.size == GOMOKU_GRID_SIZE && !is_set("KM") && !is_set("HA");
    let mut record = match (named, number) {
        (Some(rules), _) => Record::new(rules.on(grid)),
        _ if says_five && (rules == "8" || rules == "9" || rules.eq_ignore_ascii_case("caro")) => {
            Record::new(GameKind::other("Caro", grid))
        }
        _ if says_five || says_go && may_be_five => Rules::Freestyle.assumed_on(grid),
        (_, None) => Rules::Go.assumed_on(grid),
        _ if says_go && grid.size == GOMOKU_GRID_SIZE => Rules::Go.assumed_on(grid),
        _ if says_go => Record::new(Rules::Go.on(grid)),
        (_, Some(number)) => {
            let number: String = number.chars().filter(char::is_ascii_digit).take(4).collect();
            Record::new(GameKind::other(format!("SGF game {number}"), grid))
        }
    };
    record.notes.extend(note);
    Ok((record, named.is_none() && says_go && may_be_five))
}

/// Go has rules that are called standard, too.
fn is_five(found: Rules, words: &str) -> bool {
    found != Rules::Standard || words.to_ascii_lowercase().contains("gomoku")
}

fn grid(parsed: &Parsed, usual: u32) -> Result<(GridSetup, Option<Note>), Fault> {
    let Some((text, place)) = parsed.find("SZ") else {
        let points = parsed.values.iter().filter(|v| matches!(v.name(), "B" | "W" | "AB" | "AW"));
        let points = points.filter_map(|value| coordinates(parsed.raw(value)));
        let needed = points.filter(|&xy| xy != (19, 19)).map(|(x, y)| x.max(y) as u32 + 1).max();
        let size = needed.unwrap_or_default().clamp(usual, MAX_GRID_SIZE);
        return Ok((GridSetup::plain(size), Some(Note::AssumedSize { size })));
    };
    let text = String::from_utf8_lossy(text);
    let (width, height) = text.split_once([':', 'x', 'X']).unwrap_or((&text, &text));
    match (width.trim().parse(), height.trim().parse()) {
        (Ok(width), Ok(height)) => board::grid(width, height),
        _ => Err(Fault::new(FaultKind::BadBoard, format_args!("{} is no size", quote(&text)))),
    }
    .map_err(|fault| fault.at(place))
}

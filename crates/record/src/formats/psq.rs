//! Piskvork's `.psq`: a header, a line for each stone, and the players' names.

use tengen_rules::{GridSetup, Side};

use super::charset::Charset;
use super::detect::starts_with_any_case;
use super::loss::{classic_grid, plain_losses, plain_stone};
use super::reader::{self, Found};
use super::source::Bytes;
use super::{Fault, FaultKind, Loss, Place, Rules, Unwritable, Written, board};
use crate::{GameKind, NodeId, Note, Player, Record};

const HEADER: &str = "Piskvorky";
/// Two names, an error code and the tournament's group.
const TRAILER_LINES: usize = 4;
/// What stands for a player with no name.
const NOBODY: &str = "?";

pub(super) struct Games;

pub(super) fn begins(text: &[u8]) -> bool {
    starts_with_any_case(text, HEADER)
        && text[HEADER.len()..].trim_ascii_start().first().is_some_and(u8::is_ascii_digit)
}

pub(super) fn write(record: &Record) -> Result<Written, Unwritable> {
    let (grid, tree, info) = (classic_grid(record)?, &record.tree, &record.info);
    if *grid != GridSetup::plain(grid.size) {
        return Err(Unwritable::Terrain);
    }
    let centre = grid.size / 2 + 1;
    let mut lines = vec![format!("{HEADER} {0}x{0}, {centre}:{centre}, 0", grid.size)];
    for node in tree.main_line() {
        if let Some(at) = plain_stone(&node.step, lines.len() - 1)? {
            let (x, y) = board::xy(at, grid.size);
            lines.push(format!("{},{},{}", x + 1, y + 1, node.times.ms.unwrap_or_default()));
        }
    }
    let mut renamed = false;
    for side in [Side::BLACK, Side::WHITE] {
        let name = info.player_name(side).unwrap_or(NOBODY);
        // A name must not be read as a move or a header, nor begin a line of its own.
        let mut line = name.replace(char::is_control, " ").trim().to_owned();
        if line.is_empty()
            || !line.starts_with(|c: char| c.is_alphabetic() || c == '?')
            || begins(line.as_bytes())
        {
            line = format!("'{line}'");
        }
        renamed |= line != name;
        lines.push(line);
    }
    lines.push("-1".into());
    let group = match Rules::of(&record.game) {
        Some(Rules::Freestyle) => Some("Freestyle"),
        Some(Rules::Standard) => Some("Standard"),
        Some(Rules::Renju) => Some("Renju"),
        _ => None,
    };
    let winner = info.result.and_then(|result| result.winner).map_or(0, |side| side.0 + 1);
    lines.extend(group.map(|group| format!("{winner},{group}")));
    let detailed = info.name.is_some() || info.group.is_some() || info.date.is_some();
    let besides = [
        (Loss::Rules, group.is_none()),
        (Loss::Variations, tree.has_variations()),
        (Loss::Details, detailed || renamed),
    ];
    Ok(Written { text: lines.join("\r\n") + "\r\n", losses: plain_losses(record, &besides) })
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        while line(source).is_some() {}
        let place = source.place();
        let header = source.line()?;
        Some(Found::game(place, header.and_then(|header| game(&header, source))))
    }
}

/// The next line that is not blank, without a mail's `>`, unless it begins another game.
fn line(source: &mut Bytes) -> Option<(Place, Result<Vec<u8>, Fault>)> {
    source.skip_while(|byte| byte.is_ascii_whitespace() || byte == b'>')?;
    source.drop_mark();
    if begins(source.ahead(32)) { None } else { Some((source.place(), source.line()?)) }
}

fn game(header: &[u8], source: &mut Bytes) -> Result<Record, Fault> {
    let header = String::from_utf8_lossy(&header[HEADER.len()..]).to_lowercase();
    let size = header.split([',', ';']).next().and_then(|size| size.split_once(['x', '×']));
    let leading = |text: &str| text.split_whitespace().next()?.parse().ok();
    let (width, height) = (size.and_then(|(width, height)| leading(width).zip(leading(height))))
        .ok_or_else(|| Fault::new(FaultKind::BadBoard, "the header has no size such as 20x20"))?;
    if header.split_whitespace().filter(|word| numbers(word.as_bytes()).is_some()).count() > 1 {
        return Err(Fault::malformed("the moves are on the header's line, and need one each"));
    }
    let (grid, oblong) = board::grid(width, height)?;
    let (mut moves, mut trailer) = (board::Line::new(), Vec::new());
    let (mut end, mut goes_on) = (None, false);
    while let Some((place, text)) = line(source) {
        let text = text?;
        match numbers(&text) {
            Some(_) if end.is_some() => {
                // What came before was a damaged move, unless it was the whole trailer.
                trailer.truncate(if trailer.len() < TRAILER_LINES - 1 { 0 } else { TRAILER_LINES });
                goes_on = true;
            }
            Some((x, y, ms)) => {
                let at = board::point(x.saturating_sub(1), y.saturating_sub(1), grid.size)
                    .ok_or_else(|| Fault::off_board(&format!("{x},{y}"), grid.size).at(place))?;
                moves.play(Some(at)).map_err(|fault| fault.at(place))?.times.ms = ms;
            }
            None if is_damaged_move(&text) => {
                end.get_or_insert(place);
                goes_on = true;
            }
            None => {
                end.get_or_insert(place);
                trailer.extend((trailer.len() < TRAILER_LINES).then_some(text));
            }
        }
    }
    let mut record = described(grid, &trailer);
    record.notes.extend(oblong);
    if goes_on && let Some(Place::Text { line, .. }) = end {
        record.notes.push(Note::EarlyEnd { line });
    }
    record.tree = moves.tree;
    // A program that keeps no times writes zeros.
    if record.tree.nodes().all(|node| node.times.ms.unwrap_or_default() == 0) {
        let ids = Vec::from_iter(record.tree.walk(NodeId::ROOT));
        ids.into_iter().for_each(|id| record.tree[id].times.ms = None);
    }
    Ok(record)
}

/// A line of two or three integers.
fn numbers(line: &[u8]) -> Option<(i64, i64, Option<u32>)> {
    let fields =
        str::from_utf8(line).ok()?.split(|c: char| ",;\"".contains(c) || c.is_whitespace());
    let numbers = fields.filter(|field| !field.is_empty()).take(4).map(|field| field.parse().ok());
    match numbers.collect::<Option<Vec<i64>>>()?[..] {
        [x, y] => Some((x, y, None)),
        [x, y, ms] => Some((x, y, ms.try_into().ok())),
        _ => None,
    }
}

/// A line such as `7,` or `7,x,0`, which no name or group could be.
fn is_damaged_move(line: &[u8]) -> bool {
    line.is_ascii()
        && line.first().is_some_and(|first| !first.is_ascii_alphabetic() && !b"'?".contains(first))
        && line.contains(&b',')
        && line.iter().any(u8::is_ascii_digit)
        && line.iter().filter(|byte| byte.is_ascii_alphabetic()).count() <= 1
}

/// An empty record with what the trailer tells.
fn described(grid: GridSetup, trailer: &[Vec<u8>]) -> Record {
    let mut charset = Charset::of(trailer.iter().map(Vec::as_slice), None);
    let lines = Vec::from_iter(trailer.iter().map(|line| charset.decode(line.trim_ascii())));
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let group = lines.iter().find_map(|line| line.split_once(',').filter(|(n, _)| is_number(n)));
    let group = group.map(|(_, group)| group.to_ascii_lowercase()).unwrap_or_default();
    let mut record = match Rules::mentioned(&group) {
        Some(rules) => Record::new(rules.on(grid)),
        None if group.contains("caro") => Record::new(GameKind::other("Caro", grid)),
        None => Rules::Freestyle.assumed_on(grid),
    };
    if let [black, white, ..] = &lines[..]
        && !is_number(black)
        && !is_number(white)
        && (black != NOBODY || white != NOBODY)
    {
        record.info.players = vec![player(black), player(white)];
    }
    record.notes.extend(charset.notes());
    record
}

/// An engine goes by the name of its file.
fn player(name: &str) -> Player {
    let is_file = |(_, end): &(&str, &str)| ["zip", "exe"].contains(&&*end.to_ascii_lowercase());
    let name = name.rsplit_once('.').filter(is_file).map_or(name, |(stem, _)| stem);
    Player::named((name != NOBODY).then(|| name.into()))
}

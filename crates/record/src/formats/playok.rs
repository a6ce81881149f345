//! PlayOK's text: tags as in chess's PGN, and then moves with Swap2's choices among them.

use std::collections::BTreeMap;

use tengen_rules::{GOMOKU_GRID_SIZE, Side};

use super::charset::Charset;
use super::limits::{MAX_GAME_BYTES, MAX_LINE_BYTES};
use super::reader::{self, Found};
use super::rules::notice_swap2;
use super::source::Bytes;
use super::typed::{Token, no_move, tokens};
use super::{Fault, FaultKind, Place, Rules, board, dates};
use crate::{Info, Note, Player, Record, Step, Verdict};

/// The first number of `GameType` for gomoku.
const GOMOKU: &str = "61";
/// The tags that are kept in [`Info::extra`].
const EXTRA: [&str; 2] = ["Time", "TimeControl"];
/// The most stones that Swap2 sets before the colours are settled.
const OPENING_STONES: usize = 5;

#[derive(Default)]
pub(super) struct Games {
    /// The first line of the next game, which had to be read to see that the last had ended.
    waiting: Option<(Place, Vec<u8>)>,
}

/// By their names in small letters.
struct Tags(BTreeMap<String, String>);

/// A game so far. The seats are named for the colours that they begin with.
struct Play {
    line: board::Line,
    size: u32,
    stones: usize,
    /// Whether the seat that began as Black ended as White.
    swapped: bool,
    /// The seat that won, once the score has been read.
    score: Option<Option<Side>>,
}

/// Whether a tag begins here, such as `[Event "`.
pub(super) fn begins(text: &[u8]) -> bool {
    let Some(text) = text.strip_prefix(b"[") else { return false };
    let name = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    name > 0 && text[0].is_ascii_alphabetic() && text[name..].trim_ascii_start().starts_with(b"\"")
}

/// Other files have lines of the same shape, such as `[remote "origin"]`.
pub(super) fn is_known_tag(text: &[u8]) -> bool {
    const NAMES: [&str; 8] =
        ["Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType"];
    begins(text) && NAMES.iter().any(|name| super::detect::starts_with_any_case(&text[1..], name))
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        let (mut lines, mut fault) = (Vec::from_iter(self.waiting.take()), None);
        let (start, mut in_moves) = (source.consumed(), false);
        while source.skip_while(|byte| byte.is_ascii_whitespace()).is_some() {
            source.drop_mark();
            let place = source.place();
            match source.line()? {
                Ok(line) if begins(&line) && (in_moves || is_first_tag(&line, &lines)) => {
                    self.waiting = Some((place, line));
                    break;
                }
                Ok(_)
                    if lines.len() > MAX_LINE_BYTES
                        || source.consumed() - start > MAX_GAME_BYTES as u64 =>
                {
                    fault.get_or_insert(Fault::too_large("the game", MAX_GAME_BYTES));
                    in_moves = true;
                }
                Ok(line) => {
                    in_moves |= !begins(&line);
                    lines.push((place, line));
                }
                Err(long) => fault = fault.or(Some(long)),
            }
        }
        let place = lines.first().map(|line| line.0).or(fault.as_ref().and_then(|f| f.place))?;
        Some(Found::game(place, fault.map_or_else(|| game(&lines), Err)))
    }
}

/// Whether a tag is the one that the game began with, and so begins another.
fn is_first_tag(line: &[u8], lines: &[(Place, Vec<u8>)]) -> bool {
    let name = |line| <[u8]>::split(line, |&byte| byte == b'"').next();
    lines.first().is_some_and(|(_, first)| name(first) == name(line))
}

fn game(lines: &[(Place, Vec<u8>)]) -> Result<Record, Fault> {
    let (tags, moves) = lines.split_at(lines.iter().take_while(|line| begins(&line.1)).count());
    let mut charset = Charset::of(tags.iter().map(|(_, line)| &line[..]), None);
    let tags = Tags(tags.iter().flat_map(|(_, line)| tag_pairs(&charset.decode(line))).collect());
    let game_type = tags.get("GameType");
    let mut numbers = game_type.iter().flat_map(|text| text.split(',')).map(str::trim);
    let (kind, size) = (numbers.next(), numbers.next_back().and_then(|size| size.parse().ok()));
    let assumed = size.is_none().then_some(Note::AssumedSize { size: GOMOKU_GRID_SIZE });
    let size = size.unwrap_or(GOMOKU_GRID_SIZE);
    let (grid, _) = board::grid(size, size)?;
    let mut play = Play { line: board::Line::new(), size, stones: 0, swapped: false, score: None };
    for (place, line) in moves {
        play.read(&String::from_utf8_lossy(line), *place)?;
    }
    let result = tags.get("Result").and_then(|result| match tokens(&result).next()? {
        (_, Token::Score(seat)) => Some(seat),
        _ => None,
    });
    if moves.is_empty() && tags.get("Result").is_none() {
        return Err(Fault::new(FaultKind::Unfinished, "the game has tags, and no moves or result"));
    }
    let mut record = match kind {
        Some(GOMOKU) => Record::new(Rules::Standard.on(grid)),
        _ => Rules::Standard.assumed_on(grid),
    };
    record.info = tags.info(result.or(play.score), play.swapped);
    record.tree = play.line.tree;
    record.notes.extend(assumed.into_iter().chain(charset.notes()));
    notice_swap2(&mut record);
    Ok(record)
}

/// A line usually has one tag, but a paste may have run several together.
fn tag_pairs(line: &str) -> Vec<(String, String)> {
    let pair = |tag: &str| {
        let (name, value) = tag.trim_start().strip_prefix('[')?.split_once('"')?;
        let value = value.trim_end().trim_end_matches(['"', ']', ' ']);
        Some((name.trim().to_ascii_lowercase(), value.replace("\\\"", "\"").trim().to_owned()))
    };
    line.split("\"]").filter_map(pair).collect()
}

impl Tags {
    fn get(&self, name: &str) -> Option<String> {
        let value = self.0.get(&name.to_ascii_lowercase());
        value.filter(|value| !matches!(value.as_str(), "" | "?" | "-")).cloned()
    }

    fn info(&self, score: Option<Option<Side>>, swapped: bool) -> Info {
        let player = |seat| Player {
            name: self.get(seat),
            rank: self.get(&format!("{seat}Elo")),
            computer: None,
        };
        let seats = if swapped { ["White", "Black"] } else { ["Black", "White"] };
        let colour = |seat: Side| if swapped { seat.opponent() } else { seat };
        Info {
            players: seats.map(player).into(),
            result: score.map(|seat| Verdict { winner: seat.map(colour), reason: None }),
            event: self.get("Event"),
            round: self.get("Round"),
            place: self.get("Site"),
            date: self.get("Date").and_then(|date| dates::parse(&date)),
            extra: EXTRA.iter().filter_map(|&tag| Some((tag.into(), self.get(tag)?))).collect(),
            ..Info::default()
        }
    }
}

impl Play {
    /// What follows the score is not part of the game.
    fn read(&mut self, line: &str, start: Place) -> Result<(), Fault> {
        let mut last = 0;
        for (offset, token) in tokens(line) {
            if self.score.is_some() {
                break;
            }
            // `--` gives up a turn, which in the opening is only to keep the seats alternating.
            if self.stones > OPENING_STONES && line[last..offset].contains("--") {
                self.line.turn = self.line.turn.opponent();
            }
            last = offset;
            self.take(token).map_err(|fault| fault.at(start.after(&line.as_bytes()[..offset])))?;
        }
        Ok(())
    }

    fn take(&mut self, token: Token) -> Result<(), Fault> {
        match token {
            Token::Number(_) => {}
            Token::Score(seat) => self.score = Some(seat),
            Token::Pass => drop(self.line.play(None)?),
            Token::Point(named) => {
                self.line.play(Some(named.on(self.size)?))?;
                self.stones += 1;
            }
            Token::Word(word) => {
                let colour = match &*word.to_ascii_lowercase() {
                    "black" => Side::BLACK,
                    "white" => Side::WHITE,
                    _ => return Err(no_move(word)),
                };
                // The second seat chooses after three stones, and the first after five.
                let side = if self.stones < OPENING_STONES { Side::WHITE } else { Side::BLACK };
                self.swapped = side != colour;
                self.line.push(Step::Choose { side, colour })?;
            }
        }
        Ok(())
    }
}

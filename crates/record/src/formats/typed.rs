//! Moves as people type them, such as `h8 i9 j10`. As a rule each line is a game.

use tengen_rules::{GOMOKU_GRID_SIZE, GridSetup, MAX_GRID_SIZE, Point, Side};

use super::charset::Charset;
use super::detect::starts_with_any_case;
use super::fault::quote;
use super::reader::{self, Found};
use super::source::Bytes;
use super::{Fault, Place, Rules, board};
use crate::{MAX_NODES, NodeId, Note, Record, TreeError, Verdict};

#[derive(Default)]
pub(super) struct Games {
    /// A line that was read to see whether it goes on with the game before.
    waiting: Option<(Place, Result<List, Fault>)>,
}

/// A column from 0 and a row from 1 at the bottom.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Named(u32, u32);

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Point(Named),
    Pass,
    Number(u32),
    /// The winner, by the order in which the players are named.
    Score(Option<Side>),
    Word(&'a str),
}

#[derive(Default)]
struct List {
    name: Option<String>,
    remark: String,
    moves: Vec<Option<Named>>,
    /// The number that it begins with, and the last that it has.
    numbers: (Option<u32>, Option<u32>),
    result: Option<Verdict>,
    notes: Vec<Note>,
}

/// The points of one list, on a board of a known size. A pass has none.
pub fn typed_moves(text: &str, size: u32) -> Result<Vec<Option<Point>>, Fault> {
    let text: String = text.chars().map(narrow).collect();
    let moves = tokens(&text).filter_map(|(_, token)| match token {
        Token::Point(named) => Some(named.on(size).map(Some)),
        Token::Pass => Some(Ok(None)),
        Token::Word(word) => Some(Err(no_move(word))),
        Token::Number(_) | Token::Score(_) => None,
    });
    moves.collect()
}

/// Whether any line is clearly one of moves.
pub(super) fn is_in(head: &[u8]) -> bool {
    let text: String = String::from_utf8_lossy(head).chars().map(narrow).collect();
    text.split(['\n', '\r']).any(|line| match list(line, Place::START) {
        Some(Ok(_)) => true,
        Some(Err(_)) => tokens(line).take(3).filter(|t| matches!(t.1, Token::Point(_))).count() > 1,
        None => false,
    })
}

/// The words of a text, each with its offset. Points need nothing between them.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = &rest[rest.find(|c: char| c.is_alphanumeric() || c == '\u{FFFD}')?..];
        let offset = text.len() - rest.len();
        let (length, token) = token(rest);
        rest = &rest[length..];
        Some((offset, token))
    })
}

fn token(text: &str) -> (usize, Token<'_>) {
    const SCORES: [(&str, Option<Side>); 4] =
        [("1-0", Some(Side::BLACK)), ("0-1", Some(Side::WHITE)), ("1/2-1/2", None), ("½-½", None)];
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let number = |digits: &str| digits.parse().unwrap_or(u32::MAX);
    let first = text.as_bytes()[0].to_ascii_lowercase();
    if let Some(&(score, winner)) = SCORES.iter().find(|score| text.starts_with(score.0)) {
        (score.len(), Token::Score(winner))
    } else if first.is_ascii_digit() {
        (digits(text), Token::Number(number(&text[..digits(text)])))
    } else if is_pass(text.as_bytes()) {
        (4, Token::Pass)
    } else if first.is_ascii_lowercase() && digits(&text[1..]) > 0 {
        let end = 1 + digits(&text[1..]);
        (end, Token::Point(Named(u32::from(first - b'a'), number(&text[1..end]))))
    } else {
        let end =
            text.find(|c: char| !c.is_alphanumeric() && c != '\u{FFFD}').unwrap_or(text.len());
        (end, Token::Word(&text[..end]))
    }
}

/// The word `pass`, which another move may follow at once.
fn is_pass(text: &[u8]) -> bool {
    starts_with_any_case(text, "pass")
        && (!text.get(4).is_some_and(u8::is_ascii_alphabetic)
            || text.get(5).is_some_and(u8::is_ascii_digit)
            || starts_with_any_case(&text[4..], "pass"))
}

pub(super) fn no_move(word: &str) -> Fault {
    Fault::malformed(format_args!("{} is no move", quote(word)))
}

impl Named {
    pub fn on(self, size: u32) -> Result<Point, Fault> {
        let Named(x, row) = self;
        board::point(x.into(), i64::from(size) - i64::from(row), size)
            .ok_or_else(|| Fault::off_board(&format!("{}{row}", char::from(b'a' + x as u8)), size))
    }

    /// The smallest board that has it.
    pub fn size_needed(self) -> u32 {
        (self.0 + 1).max(self.1)
    }
}

/// A line of moves, with perhaps a title and a colon before and a remark after. Other text gives nothing.
fn list(line: &str, start: Place) -> Option<Result<List, Fault>> {
    let is_word = |(_, token): (usize, Token)| matches!(token, Token::Word(_));
    let has_word = |text: &str| tokens(text).any(is_word);
    let remark = line.find(['#', '(', '{']).filter(|&start| has_word(&line[start..]));
    // A title may have brackets of its own.
    let remark = remark.filter(|&start| {
        line[start..].starts_with('#') && start == 0 || !line[start..].contains(':')
    });
    let (line, remark) = line.split_at(remark.or_else(|| afterword(line)).unwrap_or(line.len()));
    let title = line.rfind(':').map(|end| &line[..end]).filter(|title| has_word(title));
    let name = title.map(|title| title.trim().to_owned());
    let (skipped, mut list) = (title.map_or(0, str::len), List { name, ..List::default() });
    let (mut words, mut fault) = (0, None);
    let place = |offset| start.after(&line.as_bytes()[..skipped + offset]);
    for (offset, token) in tokens(&line[skipped..]) {
        match token {
            Token::Point(named) => {
                if fault.is_none() {
                    fault = named.on(MAX_GRID_SIZE).err().map(|fault| fault.at(place(offset)));
                }
                list.moves.push(Some(named));
            }
            Token::Pass => list.moves.push(None),
            Token::Number(number) => {
                let leads = list.moves.is_empty().then_some(number);
                list.numbers = (list.numbers.0.or(leads), Some(number));
            }
            Token::Score(winner) => list.result = Some(Verdict { winner, reason: None }),
            Token::Word(word) => {
                words += 1;
                fault.get_or_insert_with(|| no_move(word).at(place(offset)));
            }
        }
    }
    // Prose may mention a point. A mistyped list still has more points than words.
    let points = list.moves.iter().flatten().count();
    let leading = tokens(&line[skipped..]).take_while(|&token| !is_word(token));
    let leading = leading.filter(|(_, token)| matches!(token, Token::Point(_))).count();
    let is_list =
        points > words || leading >= words.clamp(1, 2) || list.moves.len() > 1 && words == 0;
    list.remark = remark.trim_matches(|c: char| c.is_whitespace() || "#(){}".contains(c)).into();
    is_list.then(|| fault.map_or(Ok(list), Err))
}

/// Where a sentence goes on after some moves. Fewer words than that may be mistyped moves.
fn afterword(line: &str) -> Option<usize> {
    const FEWEST: usize = 3;
    let start = line.rfind(':').unwrap_or(0);
    let mut tokens = tokens(&line[start..]).peekable();
    let moves = std::iter::from_fn(|| tokens.next_if(|token| !matches!(token.1, Token::Word(_))));
    let points = moves.filter(|token| matches!(token.1, Token::Point(_))).count();
    let offset = start + tokens.peek()?.0;
    let words = tokens.try_fold(0, |words, (_, token)| match token {
        Token::Point(_) => None,
        _ => Some(words + usize::from(matches!(token, Token::Word(_)))),
    })?;
    let stands_apart = !line[..offset].ends_with(char::is_alphanumeric);
    (points.min(words) >= FEWEST && stands_apart).then_some(offset)
}

impl List {
    /// Whether it is a line with one move and nothing else.
    fn is_lone_move(&self) -> bool {
        let is_bare = self.name.is_none() && self.remark.is_empty() && self.result.is_none();
        self.moves.len() == 1 && self.numbers == (None, None) && is_bare
    }

    /// Whether its numbers go on from another's, and are those of moves and not of games.
    fn continues(&self, before: &List) -> bool {
        let (Some(first), (Some(began), Some(last))) = (self.numbers.0, before.numbers) else {
            return false;
        };
        let moves = before.moves.len() as u64;
        let numbered = u64::from(first.saturating_sub(began));
        first.checked_sub(1) == Some(last)
            && self.moves.first() != before.moves.first()
            && (moves == numbered || moves == 2 * numbered)
    }

    fn into_record(self) -> Result<Record, Fault> {
        let needed = self.moves.iter().flatten().map(|named| named.size_needed()).max();
        let size = needed.unwrap_or_default().max(GOMOKU_GRID_SIZE);
        let mut line = board::Line::new();
        for named in self.moves {
            line.play(named.map(|named| named.on(size)).transpose()?)?;
        }
        let mut record = Rules::Freestyle.assumed_on(GridSetup::plain(size));
        record.notes.extend([Note::AssumedSize { size }].into_iter().chain(self.notes));
        (record.tree, record.info.name, record.info.result) = (line.tree, self.name, self.result);
        record.tree[NodeId::ROOT].comment = self.remark;
        Ok(record)
    }
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        let (place, mut game) = self.waiting.take().or_else(|| next_list(source))?;
        let is_column = game.as_ref().is_ok_and(List::is_lone_move);
        while let Ok(list) = &mut game
            && (is_column || list.numbers.0.is_some())
        {
            self.waiting = next_list(source);
            let goes_on = |(_, next): &mut (_, Result<List, _>)| {
                next.as_ref().is_ok_and(|next| {
                    next.continues(list)
                        || is_column && next.is_lone_move() && next.moves[0] != list.moves[0]
                })
            };
            let Some((_, Ok(next))) = self.waiting.take_if(goes_on) else { break };
            list.moves.extend(next.moves);
            (list.numbers.1, list.result) = (next.numbers.1, next.result);
            if list.moves.len() > MAX_NODES {
                game = Err(TreeError::TooDeep.into());
            }
        }
        Some(Found::game(place, game.and_then(List::into_record)))
    }
}

fn next_list(source: &mut Bytes) -> Option<(Place, Result<List, Fault>)> {
    loop {
        let place = source.place();
        let bytes = match source.line()? {
            Ok(bytes) => bytes,
            Err(fault) => return Some((place, Err(fault))),
        };
        let mut charset = Charset::of([&bytes[..]], None);
        let text: String = charset.decode(&bytes).chars().map(narrow).collect();
        if let Some(list) = list(&text, place) {
            return Some((
                place,
                list.map(|list| List { notes: charset.notes().collect(), ..list }),
            ));
        }
    }
}

/// East Asian keyboards type ASCII in full width.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        _ => c,
    }
}

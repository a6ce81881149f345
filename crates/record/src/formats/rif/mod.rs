//! RenjuNet's `.rif`: XML with tables of players, tournaments and rules, and then the games.

mod xml;

use std::collections::HashMap;

use tengen_rules::{GOMOKU_GRID_SIZE, GridSetup, Side};

use self::xml::{Attributes, Piece, piece};
use super::charset::Charset;
use super::detect::starts_with_any_case;
use super::limits::{HEAD_BYTES, MAX_GAME_BYTES, MAX_RIF_ROWS};
use super::reader::{self, Found};
use super::source::Bytes;
use super::typed::{Token, no_move, tokens};
use super::{Fault, FaultKind, Place, Rules, board, dates};
use crate::{Date, Info, NodeId, Note, Player, Record, Verdict};

/// The tables that games refer to.
const TABLES: [&str; 4] = ["player", "tournament", "rule", "opening"];
/// The attributes of a game that are kept in [`Info::extra`].
const EXTRA: [&str; 2] = ["alt", "swap"];

/// A name is copied into each game that refers to it, so a longer one is cut.
const NAME_CHARS: usize = 500;

pub(super) struct Games {
    /// For each of [`TABLES`], its rows by id.
    tables: [HashMap<String, Row>; 4],
    row_bytes: usize,
    /// A game that began before the last had ended.
    waiting: Option<Draft>,
    in_database: bool,
    notes: Vec<Note>,
}

struct Row {
    name: Option<String>,
    date: Option<Date>,
}

/// A game whose end has yet to be read.
struct Draft {
    place: Place,
    start: u64,
    attributes: Attributes,
    moves: (Place, String),
    comment: String,
    fault: Option<Fault>,
}

pub(super) fn begins(text: &[u8]) -> bool {
    ["<?xml", "<database", "<games", "<game ", "<game>"]
        .iter()
        .any(|tag| starts_with_any_case(text, tag))
}

impl Games {
    pub fn new(source: &mut Bytes) -> Games {
        let head = source.ahead(HEAD_BYTES);
        let head = &head[..head.iter().rposition(|&byte| byte == b'>').unwrap_or_default()];
        let declaration = head.split(|&byte| byte == b'>').next().unwrap_or_default();
        let mut parts = declaration.split(|byte| b"\"'".contains(byte));
        let label = parts.find(|part| part.trim_ascii().ends_with(b"encoding=")).and(parts.next());
        let charset = Charset::of(head.split(|&byte| byte == b'<'), label);
        // Text beyond ASCII may begin only later, and is then as the file declares.
        let declared = label.and_then(encoding_rs::Encoding::for_label_no_replacement);
        let later = declared.filter(|_| head.is_ascii()).map(|found| found.output_encoding());
        source.transcode(later.unwrap_or(charset.encoding));
        let notes = charset.notes().collect();
        Games { tables: Default::default(), row_bytes: 0, waiting: None, in_database: false, notes }
    }

    fn add_row(&mut self, table: usize, attributes: &Attributes) -> Result<(), Fault> {
        let Some(id) = attributes.get("id") else { return Ok(()) };
        let names =
            Vec::from_iter(["name", "surname"].into_iter().filter_map(|a| attributes.get(a)));
        let name = Some(String::from_iter(names.join(" ").chars().take(NAME_CHARS)))
            .filter(|name| !name.is_empty());
        let date = ["start", "year"].iter().find_map(|name| dates::parse(attributes.get(name)?));
        self.row_bytes += id.len() + name.as_ref().map_or(0, String::len);
        let rows: usize = self.tables.iter().map(HashMap::len).sum();
        if rows >= MAX_RIF_ROWS || self.row_bytes > MAX_GAME_BYTES {
            let message = format_args!(
                "the tables have at most {MAX_RIF_ROWS} rows and {} MiB",
                MAX_GAME_BYTES >> 20
            );
            return Err(Fault::new(FaultKind::TooLarge, message));
        }
        self.tables[table].insert(id.into(), Row { name, date });
        Ok(())
    }

    fn finish(&self, draft: Draft) -> Found {
        Found::game(draft.place, self.record(draft))
    }

    fn record(&self, draft: Draft) -> Result<Record, Fault> {
        let Draft { attributes, moves: (place, moves), comment, fault, .. } = draft;
        fault.map_or(Ok(()), Err)?;
        let [players, tournaments, rules, openings] = &self.tables;
        let name =
            |table: &HashMap<String, Row>, key| table.get(attributes.get(key)?)?.name.clone();
        let rule = name(rules, "rule");
        let grid = GridSetup::plain(GOMOKU_GRID_SIZE);
        let mut record = match rule.as_deref().map(Rules::mentioned) {
            Some(found) => Record::new(found.unwrap_or(Rules::Renju).on(grid)),
            None => Rules::Renju.assumed_on(grid),
        };
        let mut line = board::Line::new();
        for (offset, token) in tokens(&moves) {
            let played = match token {
                Token::Point(named) => {
                    named.on(GOMOKU_GRID_SIZE).and_then(|at| line.play(Some(at)))
                }
                Token::Pass => line.play(None),
                Token::Word(word) => Err(no_move(word)),
                Token::Number(_) | Token::Score(_) => continue,
            };
            played.map_err(|fault| fault.at(place.after(&moves.as_bytes()[..offset])))?;
        }
        record.tree = line.tree;
        record.tree[NodeId::ROOT].comment = comment.trim().replace("\r\n", "\n");
        let kept = EXTRA.map(|key| (key, attributes.get(key).map(String::from)));
        let extra =
            kept.into_iter().chain([("rule", rule), ("opening", name(openings, "opening"))]);
        let tournament = attributes.get("tournament").and_then(|id| tournaments.get(id));
        record.info = Info {
            players: ["black", "white"].map(|side| Player::named(name(players, side))).into(),
            result: attributes.get("bresult").and_then(verdict),
            event: tournament.and_then(|row| row.name.clone()),
            date: tournament.and_then(|row| row.date),
            round: attributes.get("round").map(String::from),
            extra: extra.filter_map(|(key, value)| Some((key.into(), value?))).collect(),
            ..Info::default()
        };
        record.notes.extend_from_slice(&self.notes);
        Ok(record)
    }
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        let cut = |place, cause| Fault::new(FaultKind::Unfinished, cause).at(place);
        let (mut game, mut within) = (self.waiting.take(), String::new());
        loop {
            let place = source.place();
            match (piece(source), &mut game) {
                (Err(fault), None) => {
                    // What is broken was perhaps a game, so it must not go unsaid.
                    self.in_database &= source.peek().is_some();
                    return Some(Found::Stray(fault.at(place)));
                }
                (Err(fault), Some(draft)) => drop(draft.fault.get_or_insert(fault.at(place))),
                (Ok(Piece::Open(name, attributes, empty)), _) if name == "game" => {
                    let (start, moves) = (source.consumed(), (place, String::new()));
                    let comment = String::new();
                    let draft = Draft { place, start, attributes, moves, comment, fault: None };
                    if let Some(Draft { place: began, .. }) = game {
                        self.waiting = Some(draft);
                        let fault = cut(place, "the next game begins before this one's `</game>`");
                        return Some(Found::game(began, Err(fault)));
                    } else if empty {
                        return Some(self.finish(draft));
                    }
                    game = Some(draft);
                }
                (Ok(Piece::Open(name, attributes, empty)), None) => {
                    self.in_database |= name == "database" && !empty;
                    if let Some(table) = TABLES.iter().position(|&table| table == name)
                        && let Err(fault) = self.add_row(table, &attributes)
                    {
                        source.abandon();
                        self.in_database = false;
                        return Some(Found::Stray(fault.at(place)));
                    }
                }
                (Ok(Piece::Open(name, _, false)), Some(draft)) => {
                    if name == "move" {
                        draft.moves.0 = source.place();
                    }
                    within = name;
                }
                (Ok(Piece::Text(_)), Some(draft))
                    if source.consumed() - draft.start > MAX_GAME_BYTES as u64 =>
                {
                    draft.fault.get_or_insert(Fault::too_large("the game", MAX_GAME_BYTES));
                }
                (Ok(Piece::Text(text)), Some(draft)) if within == "move" => draft.moves.1 += &text,
                (Ok(Piece::Text(text)), Some(draft)) if within == "info" => draft.comment += &text,
                (Ok(Piece::Close(name)), Some(_)) if name == "game" => {
                    return game.map(|draft| self.finish(draft));
                }
                (Ok(Piece::Close(name)), _) => {
                    self.in_database &= name != "database";
                    within.clear();
                }
                (Ok(Piece::End), Some(draft)) => {
                    self.in_database = false;
                    let fault = cut(place, "the file ends before the game's `</game>`");
                    return Some(Found::game(draft.place, Err(fault)));
                }
                (Ok(Piece::End), None) => {
                    let fault = cut(place, "the file ends before its `</database>`");
                    return std::mem::take(&mut self.in_database).then_some(Found::Stray(fault));
                }
                _ => {}
            }
        }
    }
}

fn verdict(black_score: &str) -> Option<Verdict> {
    let winner = match black_score.replace(',', ".").parse::<f32>().ok()? {
        1.0 => Some(Side::BLACK),
        0.0 => Some(Side::WHITE),
        0.5 => None,
        _ => return None,
    };
    Some(Verdict { winner, reason: None })
}

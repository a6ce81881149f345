use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{RecordError, TreeError};

/// How much of a file a message quotes.
const QUOTE_CHARS: usize = 40;

/// Why a game, or a whole file, could not be read. It displays as one line with all its parts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FileFault"))]
#[ts(rename = "FileFault")]
pub struct Fault {
    pub file: Option<String>,
    /// Counted from 1. None when the fault is the whole file's.
    pub game: Option<u32>,
    pub place: Option<Place>,
    pub kind: FaultKind,
    /// The cause alone, in English.
    pub message: String,
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FilePlace"))]
#[serde(untagged)]
#[ts(rename = "FilePlace")]
pub enum Place {
    /// Both count from 1.
    Text { line: u32, column: u32 },
    /// Counted from 0.
    Binary { byte: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FileFaultKind"))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FileFaultKind")]
pub enum FaultKind {
    /// The disk or the connection failed.
    Unreadable,
    UnknownFormat,
    NoGames,
    /// The game stops before its end.
    Unfinished,
    /// Something is not as its format has it.
    Malformed,
    OffBoard,
    /// The board's size or terrain is impossible, or the game cannot be played on it.
    BadBoard,
    TooLarge,
    TooManyNodes,
    TooDeep,
    NewerVersion,
    BadSignature,
}

impl Fault {
    pub fn new(kind: FaultKind, message: impl fmt::Display) -> Fault {
        Fault { file: None, game: None, place: None, kind, message: message.to_string() }
    }

    pub(super) fn malformed(message: impl fmt::Display) -> Fault {
        Fault::new(FaultKind::Malformed, message)
    }

    pub(super) fn off_board(point: &str, size: u32) -> Fault {
        let point = quote(point);
        Fault::new(FaultKind::OffBoard, format_args!("{point} is off the {size}×{size} board"))
    }

    pub(super) fn too_large(what: &str, limit: usize) -> Fault {
        let message = format_args!("{what} is over the limit of {} MiB", limit >> 20);
        Fault::new(FaultKind::TooLarge, message)
    }

    /// Gives it a place, unless it has a more exact one.
    pub(super) fn at(mut self, place: Place) -> Fault {
        self.place.get_or_insert(place);
        self
    }
}

impl Place {
    pub(super) const START: Place = Place::Text { line: 1, column: 1 };

    /// Where a text that begins here ends.
    pub(super) fn after(self, text: &[u8]) -> Place {
        let mut counter = match self {
            Place::Text { line, column } => LineCounter { line, column, after_return: false },
            Place::Binary { .. } => return self,
        };
        text.iter().for_each(|&byte| counter.count(byte));
        counter.place()
    }
}

/// Follows the place in a text, whichever way its lines end.
#[derive(Clone, Copy)]
pub(super) struct LineCounter {
    line: u32,
    column: u32,
    after_return: bool,
}

impl LineCounter {
    pub const START: LineCounter = LineCounter { line: 1, column: 1, after_return: false };

    pub fn count(&mut self, byte: u8) {
        match byte {
            b'\n' if self.after_return => {}
            b'\n' | b'\r' => (self.line, self.column) = (self.line.saturating_add(1), 1),
            // These go on a character of UTF-8.
            0x80..=0xBF => {}
            _ => self.column = self.column.saturating_add(1),
        }
        self.after_return = byte == b'\r';
    }

    pub fn place(&self) -> Place {
        Place::Text { line: self.line, column: self.column }
    }
}

/// A piece of a file, made short and safe to print.
pub(super) fn quote(text: &str) -> String {
    let shown = text.chars().take(QUOTE_CHARS).map(|c| if c.is_control() { '�' } else { c });
    let more = if text.chars().nth(QUOTE_CHARS).is_some() { "…" } else { "" };
    format!("`{}{more}`", String::from_iter(shown))
}

impl From<TreeError> for Fault {
    fn from(error: TreeError) -> Fault {
        let kind = match error {
            TreeError::TooManyNodes => FaultKind::TooManyNodes,
            TreeError::TooDeep => FaultKind::TooDeep,
            _ => FaultKind::Malformed,
        };
        Fault::new(kind, error)
    }
}

impl From<RecordError> for Fault {
    fn from(error: RecordError) -> Fault {
        match error {
            RecordError::Tree(error) => error.into(),
            RecordError::Setup(_) => Fault::new(FaultKind::BadBoard, error),
            RecordError::Misfit(_) => Fault::new(FaultKind::OffBoard, error),
            _ => Fault::malformed(error),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Text { line, column } => write!(out, "line {line}, column {column}"),
            Place::Binary { byte } => write!(out, "byte {byte}"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(out, "{file}: "))?;
        self.game.iter().try_for_each(|game| write!(out, "game {game}: "))?;
        self.place.iter().try_for_each(|place| write!(out, "{place}: "))?;
        out.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

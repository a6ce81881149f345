use std::mem;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Unwritable, Written, gomoku_board, json, psq, sgf};
use crate::Record;

/// The formats that can be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FileFormat"))]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "FileFormat")]
pub enum Format {
    #[default]
    Json,
    Sgf,
    GomokuBoard,
    Psq,
}

/// Gives a file's text piece by piece: [`begin`](Writer::begin), each game, [`end`](Writer::end).
pub struct Writer {
    format: Format,
    has_game: bool,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Json, Format::Sgf, Format::GomokuBoard, Format::Psq];

    pub fn name(self) -> &'static str {
        match self {
            Format::GomokuBoard => "gomoku-board",
            _ => self.extension(),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Format::Json | Format::GomokuBoard => "json",
            Format::Sgf => "sgf",
            Format::Psq => "psq",
        }
    }

    /// A name by which the formats with one extension can be told apart.
    pub fn file_name(self, stem: &str) -> String {
        match self {
            Format::GomokuBoard => format!("{stem}-{}.{}", self.name(), self.extension()),
            _ => format!("{stem}.{}", self.extension()),
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Format::Json | Format::GomokuBoard => "application/json",
            Format::Sgf => "application/x-go-sgf; charset=utf-8",
            Format::Psq => "text/plain; charset=utf-8",
        }
    }

    /// Whether other programs read more than the first game of a file. Tengen always does.
    pub fn holds_many(self) -> bool {
        self != Format::Psq
    }
}

impl Writer {
    pub fn new(format: Format) -> Writer {
        Writer { format, has_game: false }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// `now_ms` counts from 1970. Gomoku Board's files say when they were written.
    pub fn begin(&self, now_ms: i64) -> String {
        match self.format {
            Format::Json => "[".into(),
            Format::GomokuBoard => gomoku_board::opening(now_ms),
            Format::Sgf | Format::Psq => String::new(),
        }
    }

    /// The file stays whole when a game cannot be written.
    pub fn game(&mut self, record: &Record) -> Result<Written, Unwritable> {
        let mut written = match self.format {
            Format::Json => Written { text: json::write(record), losses: Vec::new() },
            Format::Sgf => Written { text: sgf::write(record)?, losses: Vec::new() },
            Format::GomokuBoard => gomoku_board::write(record)?,
            Format::Psq => psq::write(record)?,
        };
        let follows = mem::replace(&mut self.has_game, true);
        if matches!(self.format, Format::Json | Format::GomokuBoard) {
            written.text.insert_str(0, if follows { ",\n" } else { "\n" });
        }
        Ok(written)
    }

    pub fn end(&self) -> &'static str {
        match self.format {
            Format::Json => "\n]\n",
            Format::GomokuBoard => gomoku_board::CLOSING,
            Format::Sgf | Format::Psq => "",
        }
    }
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Format, Self::Err> {
        let found = Format::ALL.into_iter().find(|format| text.eq_ignore_ascii_case(format.name()));
        found.ok_or("give json, sgf, gomoku-board or psq")
    }
}

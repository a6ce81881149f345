//! Files of games, into the browser's library and out of it.

use std::io::Cursor;

use serde::Serialize;
use tengen_record::formats::saved::{Label, Summary};
use tengen_record::formats::{Fault, Loss, ReadOptions, Reader, Unwritable, Writer, read};
use tengen_record::{Breach, Note};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::text;

/// A [`Reader`].
#[wasm_bindgen]
pub struct GameReader {
    games: Reader<Cursor<Vec<u8>>>,
    title: String,
}

/// A [`Writer`].
#[wasm_bindgen]
pub struct GameWriter(Writer);

#[derive(Serialize)]
#[serde(untagged)]
enum Read {
    Game {
        number: u32,
        label: Label,
        record: String,
        summary: Box<Summary>,
        notes: Vec<Note>,
        breach: Option<Breach>,
    },
    Fault {
        fault: Fault,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Wrote {
    Game { text: String, losses: Vec<Loss> },
    LeftOut { unwritable: Unwritable },
}

#[wasm_bindgen]
impl GameReader {
    /// `title` is for games that nothing names.
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, name: String, title: String) -> GameReader {
        let options = ReadOptions { name: Some(name), rules: None };
        GameReader { games: read(Cursor::new(file), options), title }
    }

    /// The next game or fault, and `null` after the last.
    pub fn take(&mut self) -> String {
        let found = self.games.next().map(|found| match found {
            Ok(mut record) => Read::Game {
                number: self.games.number(),
                notes: self.games.new_notes(&record),
                label: Label::take(&mut record, &self.title),
                summary: Box::new(Summary::of(&record)),
                breach: record.breach(),
                record: text(&record),
            },
            Err(fault) => Read::Fault { fault },
        });
        text(&found)
    }
}

#[wasm_bindgen]
impl GameWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(format: &str) -> Result<GameWriter, JsError> {
        Ok(GameWriter(Writer::new(format.parse().map_err(JsError::new)?)))
    }

    pub fn begin(&self, now_ms: f64) -> String {
        self.0.begin(now_ms as i64)
    }

    pub fn game(&mut self, label: &str, record: &str) -> Result<String, JsError> {
        let label: Label = serde_json::from_str(label)?;
        Ok(text(&match label.write(serde_json::from_str(record)?, &mut self.0) {
            Ok(written) => Wrote::Game { text: written.text, losses: written.losses },
            Err(unwritable) => Wrote::LeftOut { unwritable },
        }))
    }

    pub fn end(&self) -> String {
        self.0.end().into()
    }
}

#[wasm_bindgen]
pub fn summarise(record: &str) -> Result<String, JsError> {
    Ok(text(&Summary::of(&serde_json::from_str(record)?)))
}

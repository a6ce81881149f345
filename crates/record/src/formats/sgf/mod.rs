//! SGF. What it has no property for goes into private ones, which other programs pass over.

mod dropped;
mod game;
mod go;
mod info;
mod nodes;
mod points;
mod syntax;
mod write;

use serde::{Deserialize, Serialize};

pub(super) use syntax::begins;
pub use write::write;

use super::Rules;
use super::reader::{self, Found};
use super::source::Bytes;
use crate::{Info, Note};

/// At the root: the JSON of the game and its board.
const GAME: &str = "TGG";
/// At the root: the JSON of [`Leftovers`].
const LEFTOVERS: &str = "TGI";
/// Beside `AE`: the colour that chose to remove the pair.
const REMOVER: &str = "TGR";
/// Beside `AE`: these stones left with the move before, and the node is no step of its own.
const TAKEN: &str = "TGT";
/// A set-up that sets nothing, since `AB`, `AW` and `AE` may not be empty.
const BARE_SET_UP: &str = "TGA";
/// Swap2: the chooser's colour until then, and the colour chosen, as in `W:B`.
const CHOICE: &str = "TGC";
/// Go is counted here: the JSON of the dead stones that each side takes.
const COUNT: &str = "TGD";
/// How many milliseconds the step took.
const SPENT: &str = "TGM";
/// The clock after a step that is no move, in milliseconds.
const CLOCK: &str = "TGL";
/// The game as it was played ends at this node.
const PLAYED_TO: &str = "TGE";
/// The record opens at this node.
const SHOWN: &str = "TGS";

/// What a record knows that the standard properties do not say.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Leftovers {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    info: Info,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Note>,
}

pub(super) struct Games {
    rules: Option<Rules>,
    parser: syntax::Parser,
    brought: Vec<Note>,
}

impl Games {
    pub fn new(rules: Option<Rules>) -> Games {
        Games { rules, parser: syntax::Parser::default(), brought: Vec::new() }
    }
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        let (place, parsed) = self.parser.next(source)?;
        let record = parsed.and_then(|parsed| game::read(&parsed, self.rules, &mut self.brought));
        Some(Found::game(place, record))
    }

    fn brought_notes(&self) -> &[Note] {
        &self.brought
    }
}

//! Records of games: the variation tree, and the files that hold one.
//!
//! A [`Record`] is a [`Tree`] of [`Step`]s, with the game that it is of and what is known about
//! it. Steps state their own effects, so a record opens as it was written, whatever rule it
//! breaks. A [`Referee`] follows one line, and judges what may come next.
//! Nothing here knows of rooms or the server.

mod calendar;
mod clock;
mod computer;
mod course;
mod cursor;
pub mod formats;
mod info;
mod json;
mod kind;
mod law;
mod node;
mod note;
mod outline;
mod rebuild;
mod record;
mod referee;
mod scene;
mod scribe;
mod situation;
mod slots;
mod step;
mod stones;
mod symmetry;
mod tree;

pub use clock::ClockSetup;
pub use computer::{Computer, ComputerStyle};
pub use course::{Course, Visit};
pub use cursor::Cursor;
pub use info::{Date, Info, Player, Verdict};
pub use json::{FORMAT_NAME, FORMAT_VERSION};
pub use kind::{GameKind, Unjudged};
pub use node::{Entry, Mark, Node, NodeId, Shape, Times};
pub use note::Note;
pub use outline::Outline;
pub use rebuild::{Cost, Cut, Rebuilt};
pub use record::{Record, RecordError};
pub use referee::{Breach, Ending, Prospects, Referee};
pub use scene::{Scene, Stop};
pub use scribe::Scribe;
pub use situation::{AssumedRules, Impasse};
pub use step::{Arrangement, Step, Upheaval};
pub use stones::Stones;
pub use symmetry::{Change, Fingerprint, POSITION_KEY_VERSION, PositionKey};
pub use tree::{Branch, MAX_DEPTH, MAX_NODES, Tree, TreeError};

//! Gomoku Board's JSON. That board enforces no rules, so its games are free placement.

mod export;
mod game;
mod signature;
mod write;

pub use export::Export;
pub(super) use game::read_game;
pub(super) use write::content_id;
pub use write::{CLOSING, opening, write};

/// The value of an export's `format`.
pub const FORMAT_NAME: &str = "gomoku-board";
const FORMAT_VERSION: u32 = 1;

/// The key in [`Info::extra`](crate::Info::extra) of the id that the board knows a game by.
pub const ID: &str = "id";
/// The key of when the game was made, in milliseconds since 1970.
pub const CREATED_AT: &str = "createdAt";
/// The key of when it was last changed. Of two games with one id, the later one counts.
pub const UPDATED_AT: &str = "updatedAt";

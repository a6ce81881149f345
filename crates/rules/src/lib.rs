//! The boards and the rules of Tengen's games.
//!
//! A [`Setup`] is checked once and becomes a [`Game`]. [`Game::decide`] judges an [`Action`] and
//! answers with [`GameEvent`]s, which state their own effects, so applying them needs no rule.
//! Nothing here knows of I/O, time, rooms or files.

mod action;
mod event;
mod game;
mod grid;
mod hints;
mod omok;
mod outcome;
mod point;
mod position;
mod setup;
mod side;

pub use action::{Action, ActionKind, Illegal};
pub use event::GameEvent;
pub use game::{Game, MAX_ACTIONS};
pub use grid::{MAX_GRID_SIZE, MIN_GRID_SIZE};
pub use hints::{DeadPair, Hints};
pub use omok::OMOK_GRID_SIZE;
pub use outcome::{Outcome, Reason};
pub use point::Point;
pub use position::Position;
pub use setup::{BoardSetup, CaptureWindow, OmokSetup, Setup, SetupError};
pub use side::Side;

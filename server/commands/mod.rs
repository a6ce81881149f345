//! The commands that work on files of games.

pub mod convert;
mod input;
pub mod inspect;
mod output;

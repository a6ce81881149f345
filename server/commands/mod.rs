//! The commands that work on files of games.

pub mod convert;
pub mod export;
pub mod import;
mod input;
pub mod inspect;
mod output;
pub mod remove;

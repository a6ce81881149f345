//! The rules, tested through the crate's public interface.
#![allow(clippy::unwrap_used)]

mod bent_boards;
mod diagram;
mod go;
mod gomoku;
mod naive;
mod omok;
mod random_games;
mod renju;
mod setup;
mod start;
mod takebacks;
mod windows;

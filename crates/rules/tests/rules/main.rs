//! The rules, tested through the crate's public interface.
#![allow(clippy::unwrap_used)]

mod diagram;
mod naive;
mod omok;
mod random_games;
mod setup;

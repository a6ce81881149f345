//! Tables and their messages, tested through the crate's public interface.
#![allow(clippy::unwrap_used)]

mod carrying;
mod clocks;
mod computers;
mod courtesies;
mod from_a_position;
mod go;
mod local;
mod log_bounds;
mod messages;
mod next_game;
mod peers;
mod replay;
mod seating;
mod sitting;
mod stored_format;
mod studies;
mod votes;
mod write_up;

//! The computer player, the threat solver and explanations, for every game on every board.
//!
//! Thinking is done in stretches that the caller ends, so the same code runs on a server's thread
//! and in a browser's worker. Nothing here knows of rooms or the server, and only [`gomocup`] of a clock.

mod engine;
mod explanation;
mod five;
pub mod go;
#[cfg(not(target_family = "wasm"))]
pub mod gomocup;
mod report;
mod request;
pub mod review;

pub use engine::{Engine, MAX_HASH_MB, MAX_THREADS, Resources};
pub use explanation::{Explanation, ForcedWin, Tag, Threat, Verdict, WinMove, WinStep};
pub use five::{Proof, Solver, explain, learning};
pub use report::{Candidate, Deed, Pause, Play, Progress, Report, Score, Unable};
pub use request::{MAX_CANDIDATES, MAX_STRENGTH, Request, Share, Style};

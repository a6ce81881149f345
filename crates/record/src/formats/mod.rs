//! The files that hold records. `docs/formats.md` says what each format keeps and loses.
//!
//! [`read`] recognises any of them by its content, and a [`Writer`] writes the four of [`Format`].
//! [`saved`] takes games between files and a browser's library.

mod board;
mod captures;
mod charset;
mod dates;
mod detect;
mod fault;
pub mod gomoku_board;
mod json;
pub mod limits;
mod loss;
mod objects;
mod playok;
mod pos;
mod psq;
mod reader;
mod renlib;
mod rif;
mod rules;
pub mod saved;
pub mod sgf;
mod source;
mod typed;
mod writer;

pub use fault::{Fault, FaultKind, Place};
pub use loss::{Loss, Unwritable, Written};
pub use reader::{ReadOptions, Reader, read};
pub use rules::Rules;
pub use typed::typed_moves;
pub use writer::{Format, Writer};

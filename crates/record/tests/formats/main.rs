//! Reading and writing files, through the crate's public interface.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod disguises;
mod fixtures;
mod reading;
mod round_trips;
mod samples;
mod saved;
mod writing;

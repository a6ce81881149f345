//! The tree, the referee and the scene, tested through the crate's public interface.
#![allow(clippy::unwrap_used)]

mod calendar;
mod lines;
mod played;
mod rebuild;
mod referee;
mod scene;
mod situation;
mod tree;

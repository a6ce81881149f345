//! Five in a row and Omok, through the engine's public interface and judged by the rules.
#![allow(clippy::unwrap_used)]

mod explaining;
mod gomocup;
mod manners;
mod proofs;
mod searching;
mod table;
mod verifier;

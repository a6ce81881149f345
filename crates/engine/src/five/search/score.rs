//! Scores as the search keeps them: an estimate, or how soon a five comes.

use crate::Score;
use crate::five::net::SCORE_UNIT;

/// Less the number of the winning stone, counted from the root.
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// Anything beyond this is a win or a loss.
pub const DECIDED: i32 = WIN - 1_000;

pub fn is_decided(score: i32) -> bool {
    score.abs() > DECIDED
}

/// The same score, counted from so many stones later.
pub fn seen_from(score: i32, stones: i32) -> i32 {
    if is_decided(score) { score + score.signum() * stones } else { score }
}

pub fn odds(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT).exp())
}

pub fn publish(score: i32) -> Score {
    let moves = ((WIN - score.abs() + 1) / 2).clamp(1, u8::MAX.into()) as u8;
    match score {
        _ if !is_decided(score) => Score::Estimate { value: score as f32 },
        0.. => Score::Win { moves },
        _ => Score::Loss { moves },
    }
}

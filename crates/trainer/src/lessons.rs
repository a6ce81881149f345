//! Positions, with what the network should say of them.

use anyhow::Result;
use tengen_engine::learning::Reader;
use tengen_rules::{Game, Side};

use crate::games::{self, Played};

pub struct Lesson {
    /// The rows of each point that sees a stone. The first `choices` are the moves.
    pub points: Box<[[u16; 4]]>,
    pub choices: usize,
    /// The move that the search chose, unless every move lost.
    pub best: Option<usize>,
    pub side: usize,
    pub odds: f32,
}

/// A position's odds are those of its search, mixed with `foresight` of the next position's odds,
/// and so on to the game's result.
pub fn lessons_of(played: &Played, reader: &Reader, foresight: f32) -> Result<Vec<Lesson>> {
    let (mut game, mut seen) = (Game::started(&played.setup)?, Vec::new());
    for turn in &played.turns {
        let side = game.require_in_play()?;
        if let Some((odds, best)) = turn.searched {
            let strays = !turn.deeds.iter().any(|deed| deed.point() == Some(best));
            seen.push((side, odds, best, strays, reader.read(&game)));
        }
        games::play(&mut game, &turn.deeds)?;
    }
    let mut for_black = played.winner.map_or(0.5, |winner| f32::from(winner == Side::BLACK));
    let mut lessons = Vec::new();
    for (side, searched, best, strays, outlooks) in seen.into_iter().rev() {
        let turned = |odds: f32| if side == Side::BLACK { odds } else { 1.0 - odds };
        let is_lost = searched < 1e-4;
        let later = if strays || is_lost || searched > 1.0 - 1e-4 { 0.0 } else { foresight };
        let odds = searched + later * (turned(for_black) - searched);
        for_black = turned(odds);
        let Some(mut outlooks) = outlooks else { continue };
        outlooks.sort_by_key(|outlook| !outlook.is_choice);
        let choices = outlooks.partition_point(|outlook| outlook.is_choice);
        let best = outlooks[..choices].iter().position(|it| it.at == best).filter(|_| !is_lost);
        let points = outlooks.iter().map(|outlook| outlook.rows).collect();
        lessons.push(Lesson { points, choices, best, side: side.index(), odds });
    }
    Ok(lessons)
}

//! Games of Omok by careless players: stones near the last, every pair taken, and Done.

use anyhow::Result;
use serde_json::{Value, json};
use tengen_rules::{Action, Game, OMOK_GRID_SIZE, OmokSetup, Point, Setup, Side};

/// Tries at a stone, each further from the last, before a pass.
const TRIES: i32 = 60;

/// Both sides of one game.
pub struct Players(Game);

impl Players {
    pub fn new() -> Result<Players> {
        Ok(Players(Game::started(&Setup::Omok(OmokSetup::default()))?))
    }

    /// Takes the next action, and gives who sends which command. None once the game is over.
    pub fn act(&mut self) -> Option<(Side, Value)> {
        let (game, size) = (&mut self.0, OMOK_GRID_SIZE as i32);
        let side = game.position().turn()?;
        let last = game.position().last_stone().map_or(size * size / 2, |at| at.0.into());
        let stones = (0..TRIES).map(|tried| {
            let reach = 2 + tried / 4;
            let near = |it: i32| (it + rand::random_range(-reach..=reach)).clamp(2, size - 3);
            Action::Place(Point((near(last / size) * size + near(last % size)) as u16))
        });
        let removals = game.hints().dead_pairs.into_iter().map(|dead| Action::Remove(dead.pair));
        let mut actions = removals.chain([Action::Done]).chain(stones).chain([Action::Pass]);
        let (action, events) = actions.find_map(|it| Some((it, game.decide(side, it).ok()?)))?;
        game.apply_all(&events);
        let command = match action {
            Action::Place(at) => json!({ "type": "place", "at": at }),
            Action::Remove(pair) => json!({ "type": "remove", "pair": pair }),
            Action::Done => json!({ "type": "done" }),
            _ => json!({ "type": "pass" }),
        };
        Some((side, command))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_end_and_hold_removals() {
        let mut kinds = Vec::new();
        for _ in 0..30 {
            let mut players = Players::new().unwrap();
            kinds.extend(
                std::iter::from_fn(|| players.act()).map(|(_, command)| command["type"].clone()),
            );
            assert!(players.0.position().result().is_some());
        }
        assert!(["place", "remove", "done"].iter().all(|&kind| kinds.contains(&json!(kind))));
    }
}

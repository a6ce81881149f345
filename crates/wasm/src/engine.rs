//! The engine, for the page's workers. Where there is nothing to think about, the reason is
//! thrown as JSON text.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tengen_engine::{Progress, Report, Resources, Unable, go};
use tengen_record::{GameKind, Referee, Step};
use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::text;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A game at one moment.
#[wasm_bindgen]
pub struct Situation(Setup, Game);

#[wasm_bindgen]
pub struct Engine(tengen_engine::Engine);

#[wasm_bindgen]
pub struct Solver(tengen_engine::Solver);

#[derive(Serialize)]
struct Cause {
    cause: Unable,
}

/// In the JSON of a room's socket.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum CountCommand {
    Mark { at: Point, dead: bool },
    Agree,
    Refuse,
}

#[wasm_bindgen]
impl Situation {
    /// After some steps of a record.
    pub fn of_line(game: &str, steps: &str, rules: &str, done: bool) -> Result<Situation, JsValue> {
        // Its own reader gives better errors, by way of much code that is otherwise not needed.
        let judged = read(game).map(GameKind::Judged);
        let game = judged.or_else(|_| read(game).map(GameKind::Unjudged))?;
        let mut referee = Referee::new(&game);
        read::<Vec<Step>>(steps)?.iter().for_each(|step| referee.follow(step));
        let (setup, game) = referee.situation(read(rules)?, done).map_err(|why| text(&why))?;
        Ok(Situation(setup, game))
    }

    /// After the events of a table.
    pub fn of_table(setup: &str, events: &str) -> Result<Situation, JsError> {
        let setup = read(setup)?;
        let mut game = Game::new(&setup)?;
        game.apply_all(&read::<Vec<GameEvent>>(events)?);
        Ok(Situation(setup, game))
    }

    pub fn explain(&self) -> Result<String, JsValue> {
        Ok(text(&tengen_engine::explain(&self.0, &self.1).map_err(cause)?))
    }

    pub fn influence(&self) -> String {
        text(&go::influence(&self.0, &self.1))
    }

    pub fn dead_groups(&self, seed: u32) -> String {
        text(&go::dead_groups(&self.0, &self.1, seed))
    }

    pub fn count_action(&self, side: u8, seed: u32) -> String {
        text(&match go::count_actions(&self.0, &self.1, Side(side), seed).first().copied() {
            Some(Action::Mark { at, dead }) => Some(CountCommand::Mark { at, dead }),
            Some(Action::Agree) => Some(CountCommand::Agree),
            Some(Action::Refuse) => Some(CountCommand::Refuse),
            _ => None,
        })
    }
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(hash_mb: u32) -> Engine {
        Engine(tengen_engine::Engine::new(Resources { hash_mb, threads: 1 }))
    }

    pub fn begin(&mut self, at: &Situation, request: &str) -> Result<(), JsValue> {
        Ok(self.0.begin(&at.0, &at.1, &read(request)?).map_err(cause)?)
    }

    /// Until a time by `performance.now()`, at the latest. Says whether it has finished.
    pub fn work(&mut self, until: f64) -> bool {
        self.0.work(&|| now() >= until) == Progress::Finished
    }

    pub fn report(&self) -> String {
        text(&self.0.report())
    }
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(at: &Situation) -> Result<Solver, JsValue> {
        Ok(Solver(tengen_engine::Solver::new(&at.0, &at.1).map_err(cause)?))
    }

    /// As the engine's.
    pub fn work(&mut self, until: f64) -> bool {
        self.0.work(&|| now() >= until) == Progress::Finished
    }

    pub fn report(&self) -> String {
        text(&self.0.verdict())
    }
}

#[wasm_bindgen]
pub fn merge(shares: &str, candidates: usize) -> Result<String, JsError> {
    Ok(text(&Report::merge(read(shares)?, candidates)))
}

#[wasm_bindgen]
pub fn review(readings: &str, sides: usize) -> Result<String, JsError> {
    Ok(text(&tengen_engine::review::review(&read::<Vec<_>>(readings)?, sides)))
}

fn read<T: DeserializeOwned>(json: &str) -> Result<T, JsError> {
    Ok(serde_json::from_str(json)?)
}

fn cause(cause: Unable) -> String {
    text(&Cause { cause })
}

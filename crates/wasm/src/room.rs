//! A room with no server. `play` is the play clock and `date` the date, both in milliseconds.

use serde_json::from_str;
use tengen_room::{LocalRoom, Moment, Now, Seat, Sender};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::text;

/// A [`LocalRoom`].
#[wasm_bindgen]
pub struct Room(LocalRoom);

#[wasm_bindgen]
impl Room {
    /// `against` is the person's side and the computer.
    pub fn open(
        seed: &[u8],
        game: &str,
        clock: &str,
        date: f64,
        against: Option<String>,
    ) -> Result<Room, JsError> {
        let game = tengen_room::read_setup(from_str(game)?)?;
        let clock = tengen_room::read_clock(Some(from_str(clock)?))?;
        let (seed, now) = (seed.try_into()?, now(0.0, date));
        Ok(Room(match against.as_deref().map(from_str).transpose()? {
            Some(against) => LocalRoom::open_against(seed, game, clock, against, now)?,
            None => LocalRoom::open(seed, game, clock, now)?,
        }))
    }

    pub fn restore(saved: &str) -> Option<Room> {
        LocalRoom::restore(from_str(saved).ok()?).map(Room)
    }

    pub fn saved(&self) -> String {
        text(self.0.saved())
    }

    pub fn record(&self) -> String {
        text(&self.0.record())
    }

    pub fn standing(&self) -> String {
        text(&self.0.standing())
    }

    pub fn welcome(&self, play: f64, running: bool) -> String {
        text(&self.0.welcome(self.0.person(), Moment(play as u64), running))
    }

    pub fn receive(&mut self, named: Option<u8>, message: &str, play: f64, date: f64) -> String {
        let from = Sender::Everyone { named: named.map(Seat).or(self.0.person()) };
        text(&self.0.receive(from, message, now(play, date)))
    }

    pub fn errand(&self, play: f64) -> String {
        text(&self.0.errand(Moment(play as u64)))
    }

    pub fn expire(&mut self, play: f64, date: f64) -> Option<String> {
        self.0.expire(now(play, date)).map(|update| text(&update))
    }

    pub fn rename(&mut self, names: &str) -> Result<String, JsError> {
        let renamed = self.0.rename(&from_str::<Vec<String>>(names)?);
        Ok(renamed.map_or_else(|refusal| text(&refusal), |presence| text(&presence)))
    }
}

pub(crate) fn now(play: f64, date: f64) -> Now {
    Now { play: Moment(play as u64), date: date as i64 }
}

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
    pub fn open(seed: &[u8], game: &str, clock: &str, date: f64) -> Result<Room, JsError> {
        let game = tengen_room::read_setup(from_str(game)?)?;
        let clock = tengen_room::read_clock(Some(from_str(clock)?))?;
        Ok(Room(LocalRoom::open(seed.try_into()?, game, clock, now(0.0, date))?))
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
        text(&self.0.welcome(None, Moment(play as u64), running))
    }

    pub fn receive(&mut self, named: Option<u8>, message: &str, play: f64, date: f64) -> String {
        let from = Sender::Everyone { named: named.map(Seat) };
        text(&self.0.receive(from, message, now(play, date)))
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

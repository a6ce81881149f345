//! One player's copy of a room between peers. `clock` is the page's own, and `date` the date.

use serde_json::from_str;
use tengen_room::{Moment, PeerRoom, ServerMessage};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::room::now;
use crate::text;

/// A [`PeerRoom`].
#[wasm_bindgen]
pub struct Peer(PeerRoom);

#[wasm_bindgen]
impl Peer {
    pub fn open(is_creator: bool, secret: &[u8]) -> Result<Peer, JsError> {
        Ok(Peer(PeerRoom::new(is_creator, secret.try_into()?)))
    }

    pub fn restore(saved: &str) -> Option<Peer> {
        from_str(saved).ok().map(Peer)
    }

    pub fn saved(&mut self, clock: f64) -> String {
        self.0.saved(Moment(clock as u64))
    }

    /// Gives the refusal, if there is one.
    pub fn act(&mut self, act: &str, clock: f64, date: f64) -> Result<Option<String>, JsError> {
        let refused = self.0.act(from_str(act)?, now(clock, date)).err();
        Ok(refused.map(|rejected| text(&ServerMessage::from(rejected))))
    }

    pub fn receive(&mut self, letter: &str, clock: f64, date: f64) {
        self.0.receive(letter, now(clock, date));
    }

    pub fn set_together(&mut self, together: bool, clock: f64, date: f64) {
        self.0.set_together(together, now(clock, date));
    }

    pub fn letter(&mut self, again: bool) -> Option<String> {
        self.0.letter(again)
    }

    pub fn take_news(&mut self) -> String {
        text(&self.0.take_news())
    }

    pub fn welcome(&self, clock: f64) -> Option<String> {
        self.0.welcome(Moment(clock as u64)).map(|welcome| text(&welcome))
    }

    pub fn survey(&self) -> Option<String> {
        self.0.survey().map(|survey| text(&survey))
    }

    pub fn standing(&self, clock: f64) -> String {
        text(&self.0.standing(Moment(clock as u64)))
    }

    pub fn record(&self) -> Option<String> {
        self.0.record().map(|record| text(&record))
    }
}

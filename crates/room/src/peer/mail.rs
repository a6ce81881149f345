//! Numbered items that arrive once and in order, whichever letters are lost, doubled or overtaken.
//!
//! A letter repeats what the other side has not confirmed, so the path under it can change at any
//! moment.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Breach;
use super::deed::Deed;
use crate::MAX_SIGNAL_BYTES;

/// Rises when two pages could no longer follow each other: with any change to a letter, or to what
/// a rule allows.
const PEER_PROTOCOL: u32 = 1;

/// A letter takes no more items once it has this many bytes of them. With one more of the largest
/// it still fits a signal.
const LETTER_BYTES: usize = MAX_SIGNAL_BYTES / 8;

/// A deed of the sender's own. From the page that orders, none stands for the other's next.
pub(super) type Item = Option<Deed>;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mail {
    /// How many items have been taken in.
    heard: u32,
    /// How many the other side has taken in. The unconfirmed follow on from there.
    confirmed: u32,
    unconfirmed: VecDeque<Item>,
    /// A page that has just been opened cannot know what it has sent.
    #[serde(skip)]
    has_written: bool,
}

#[derive(Serialize, Deserialize)]
struct Letter {
    protocol: u32,
    heard: u32,
    /// How many items came before these.
    first: u32,
    items: Vec<Item>,
    stopped: bool,
}

/// What a letter brings.
pub(super) enum Delivery {
    Items(Vec<Item>),
    /// It is from another release, and cannot be read.
    Foreign,
}

impl Mail {
    pub fn post(&mut self, item: Item) {
        self.unconfirmed.push_back(item);
        self.has_written = false;
    }

    pub fn backlog(&self) -> usize {
        self.unconfirmed.len()
    }

    /// The part of the backlog that the other page has no way to swell.
    pub fn unconfirmed_deeds(&self) -> usize {
        self.unconfirmed.iter().flatten().count()
    }

    /// Makes a letter due though nothing is new.
    pub fn repeat(&mut self) {
        self.has_written = false;
    }

    pub fn write(&mut self, stopped: bool) -> Option<String> {
        if std::mem::replace(&mut self.has_written, true) {
            return None;
        }
        let mut bytes = 0;
        let fits = |item: &&Item| {
            let has_room = bytes < LETTER_BYTES;
            bytes += json(item).len();
            has_room && !stopped
        };
        let items = self.unconfirmed.iter().take_while(fits).cloned().collect();
        let (heard, first) = (self.heard, self.confirmed);
        Some(json(&Letter { protocol: PEER_PROTOCOL, heard, first, items, stopped }))
    }

    /// Gives the items that are new.
    pub fn open(&mut self, text: &str) -> Result<Delivery, Breach> {
        if text.len() > MAX_SIGNAL_BYTES {
            return Err(Breach::Rubbish);
        }
        let protocol =
            serde_json::from_str::<Value>(text).ok().and_then(|it| it["protocol"].as_u64());
        if protocol.ok_or(Breach::Rubbish)? != u64::from(PEER_PROTOCOL) {
            return Ok(Delivery::Foreign);
        }
        let Letter { heard, first, items, stopped, .. } =
            serde_json::from_str(text).map_err(|_| Breach::Rubbish)?;
        if stopped {
            return Err(Breach::Stopped);
        }
        let newly_confirmed = heard.saturating_sub(self.confirmed);
        if newly_confirmed as usize > self.unconfirmed.len() || first > self.heard {
            return Err(Breach::Disagreement);
        }
        self.unconfirmed.drain(..newly_confirmed as usize);
        self.confirmed += newly_confirmed;
        // Items that are known are confirmed again, since the first word of that may be lost.
        if !items.is_empty() || (newly_confirmed > 0 && !self.unconfirmed.is_empty()) {
            self.repeat();
        }
        let new = Vec::from_iter(items.into_iter().skip((self.heard - first) as usize));
        self.heard += new.len() as u32;
        Ok(Delivery::Items(new))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a letter is plain data")
}

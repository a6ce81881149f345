use std::time::Duration;

use super::command::{Complaint, error, numbers};
use crate::learning::Judgement;
use crate::{Request, Resources, Style};

/// What is left of a turn's time for the answer to reach the manager.
const MARGIN: Duration = Duration::from_millis(3);
/// A move takes at most this share of the time left for the game.
const SHARE_OF_MATCH: u32 = 18;

/// What a session begins with.
#[derive(Clone)]
pub struct Settings {
    pub resources: Resources,
    pub request: Request,
    pub judgement: Judgement,
    pub turn_ms: u64,
    /// The protocol's number: 0 is Freestyle, 1 Standard, and 4 Renju.
    pub rule: u32,
    /// Nothing is no limit.
    match_ms: u64,
    left_ms: Option<u64>,
    /// All that the process may use. Nothing is no limit.
    memory_bytes: u64,
}

impl Default for Settings {
    fn default() -> Settings {
        let (resources, request) = (Resources { hash_mb: 16, threads: 1 }, Request::default());
        Settings {
            resources,
            request,
            judgement: Judgement::default(),
            turn_ms: 5_000,
            rule: 0,
            match_ms: 0,
            left_ms: None,
            memory_bytes: 0,
        }
    }
}

impl Settings {
    /// A key that it does not know is passed over, as the protocol asks.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), Complaint> {
        let number =
            || numbers(value).map(|[number]: [i128; 1]| number.clamp(0, u64::MAX.into()) as u64);
        let small = || number().map(|number| number.min(u32::MAX.into()) as u32);
        let tiny = || number().map(|number| number.min(u8::MAX.into()) as u8);
        match key {
            "timeout_turn" => self.turn_ms = number()?,
            "timeout_match" => (self.match_ms, self.left_ms) = (number()?, None),
            "time_left" => self.left_ms = Some(number()?),
            "max_memory" => self.memory_bytes = number()?,
            "rule" => self.rule = small()?,
            "thread_num" => self.resources.threads = small()?,
            "hash_size" => self.resources.hash_mb = small()? / 1024,
            "max_node" => {
                self.request.max_nodes =
                    Some(small()?).filter(|&nodes| nodes > 0 && nodes < u32::MAX)
            }
            "max_depth" => self.request.max_depth = Some(tiny()?).filter(|&depth| depth > 0),
            "strength" => self.request.strength = tiny()?,
            "seed" => self.request.seed = small()?,
            "style" => self.request.style = style(value)?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn usable(&self) -> Resources {
        let half = (self.memory_bytes >> 21).min(u32::MAX.into()) as u32;
        let most = if self.memory_bytes == 0 { u32::MAX } else { half };
        Resources { hash_mb: self.resources.hash_mb.min(most), ..self.resources }
    }

    pub(super) fn time_for_a_move(&self) -> Duration {
        let left = self.left_ms.unwrap_or(self.match_ms);
        let share = if self.match_ms == 0 && left == 0 {
            u64::MAX
        } else {
            left / u64::from(SHARE_OF_MATCH)
        };
        let turn = Duration::from_millis(self.turn_ms.min(share));
        turn.saturating_sub(MARGIN + turn / 100)
    }

    /// For a manager that does not send the time left.
    pub(super) fn spend(&mut self, time: Duration) {
        if self.match_ms > 0 {
            self.left_ms =
                Some(self.left_ms.unwrap_or(self.match_ms).saturating_sub(time.as_millis() as u64));
        }
    }

    pub(super) fn begin_game(&mut self) {
        self.left_ms = None;
    }
}

fn style(value: &str) -> Result<Style, Complaint> {
    match value.to_ascii_lowercase().as_str() {
        "0" | "normal" => Ok(Style::Normal),
        "1" | "aggressive" => Ok(Style::Aggressive),
        "2" | "defensive" => Ok(Style::Defensive),
        "3" | "troll" => Ok(Style::Troll),
        _ => Err(error("a style is normal, aggressive, defensive or troll")),
    }
}

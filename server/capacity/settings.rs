//! The limits that depend on the host's machine and visitors.

use clap::Args;
use tengen_room::{Code, Refusal};

use crate::limits;
use crate::settings::{Switch, whole};

#[derive(Args, Clone, Copy)]
pub struct LimitSettings {
    /// How many people may share one address; the limits for an address follow it
    #[arg(long, env = "TENGEN_PEOPLE_PER_ADDRESS", value_name = "COUNT")]
    #[arg(default_value_t = limits::PEOPLE_PER_ADDRESS)]
    #[arg(value_parser = whole(1..=100_000_u32, "people"))]
    pub people_per_address: u32,

    /// Connections and sockets open at once
    #[arg(long, env = "TENGEN_MAX_CONNECTIONS", value_name = "COUNT")]
    #[arg(default_value_t = limits::CONNECTIONS, value_parser = whole(1..=u32::MAX, "connections"))]
    pub max_connections: u32,

    /// Rooms kept, in play or not
    #[arg(long, env = "TENGEN_MAX_ROOMS", value_name = "COUNT", default_value_t = limits::ROOMS)]
    #[arg(value_parser = whole(0..=u32::MAX, "rooms"))]
    pub max_rooms: u32,

    /// Rooms in use at once, beyond which no new one is made
    #[arg(long, env = "TENGEN_MAX_OPEN_ROOMS", value_name = "COUNT")]
    #[arg(default_value_t = limits::OPEN_ROOMS, value_parser = whole(1..=u32::MAX, "rooms"))]
    pub max_open_rooms: u32,

    /// Spectators of one room, study or live board
    #[arg(long, env = "TENGEN_MAX_SPECTATORS", value_name = "COUNT")]
    #[arg(default_value_t = limits::SPECTATORS, value_parser = whole(0..=u32::MAX, "spectators"))]
    pub max_spectators: u32,

    /// The size of the databases, in MiB, beyond which only games in play are stored
    #[arg(long, env = "TENGEN_MAX_STORAGE", value_name = "MIB")]
    #[arg(default_value_t = limits::STORAGE_MIB, value_parser = whole(1..=u32::MAX, "MiB"))]
    pub max_storage: u32,

    /// The memory that open studies may take, in MiB
    #[arg(long, env = "TENGEN_STUDY_MEMORY", value_name = "MIB")]
    #[arg(default_value_t = limits::STUDY_MEMORY_MIB, value_parser = whole(1..=u32::MAX, "MiB"))]
    pub study_memory: u32,
}

impl Default for LimitSettings {
    fn default() -> LimitSettings {
        LimitSettings {
            people_per_address: limits::PEOPLE_PER_ADDRESS,
            max_connections: limits::CONNECTIONS,
            max_rooms: limits::ROOMS,
            max_open_rooms: limits::OPEN_ROOMS,
            max_spectators: limits::SPECTATORS,
            max_storage: limits::STORAGE_MIB,
            study_memory: limits::STUDY_MEMORY_MIB,
        }
    }
}

impl LimitSettings {
    /// `--rate-limits off` lifts the counts, and leaves the sizes.
    pub fn under(self, rate_limits: Switch) -> LimitSettings {
        match rate_limits {
            Switch::On => self,
            Switch::Off => LimitSettings {
                max_connections: u32::MAX,
                max_rooms: u32::MAX,
                max_open_rooms: u32::MAX,
                max_spectators: u32::MAX,
                ..self
            },
        }
    }

    /// For one more spectator, where there are this many.
    pub fn require_place_to_watch(&self, spectators: u32) -> Result<(), Refusal> {
        if spectators < self.max_spectators {
            return Ok(());
        }
        let message = format!("A room or a study can have {} spectators.", self.max_spectators);
        Err(Refusal::new(Code::TooManySpectators, message))
    }
}

//! What the server counts as it works. `exporter` serves it.

pub mod catalogue;
mod events;

pub use self::events::*;

//! The core as the browser sees it: JSON text in and out, and no logic of its own.
//! `client-web/src/core/` gives it types.

#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "study")]
mod files;
#[cfg(feature = "study")]
mod live;
#[cfg(feature = "study")]
mod notebook;
#[cfg(feature = "play")]
mod peer;
#[cfg(feature = "play")]
mod room;
#[cfg(any(feature = "play", feature = "study"))]
mod setups;

use serde::Serialize;

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that the core gives is plain data")
}

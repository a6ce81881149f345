//! The core as the browser sees it: JSON text in and out, and no logic of its own.
//! `client-web/src/core/` gives it types.

mod files;
mod live;
mod notebook;
mod room;
mod setups;

use serde::Serialize;

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that the core gives is plain data")
}

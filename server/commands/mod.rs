//! Every command but `serve`.

pub mod backup;
pub mod check;
pub mod compact;
pub mod convert;
pub mod engine;
pub mod export;
pub mod health;
pub mod import;
mod input;
pub mod inspect;
pub mod keys;
pub mod load;
mod output;
pub mod recreate;
pub mod remove;
pub mod remove_name;
pub mod remove_room;
mod request;
pub mod restore;
pub mod site;
pub mod solve;

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

/// Turns on a terminal until it is dropped.
fn spinner(doing: &str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message(doing.to_owned());
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

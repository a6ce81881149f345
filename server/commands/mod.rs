//! Every command but `serve`.

pub mod backup;
pub mod check;
pub mod compact;
pub mod convert;
pub mod export;
pub mod health;
pub mod import;
mod input;
pub mod inspect;
mod output;
pub mod remove;
pub mod remove_name;
pub mod remove_room;
mod request;
pub mod restore;

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};

/// "1 game", "2 games" or "2 studies".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    match (count.into(), noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (count, Some(stem)) => format!("{count} {stem}ies"),
        (count, None) => format!("{count} {noun}s"),
    }
}

/// Turns on a terminal until it is dropped.
fn spinner(doing: &str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message(doing.to_owned());
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

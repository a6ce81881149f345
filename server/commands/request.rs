//! The whole of a command that sends one request and prints the replies.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};

use super::input::say;
use crate::control::{Host, Reply, Request};

pub async fn send(data: &Path, request: &Request) -> anyhow::Result<()> {
    ensure!(data.is_dir(), "there is no data folder {} (choose one with --data)", data.display());
    let bar = ProgressBar::no_length();
    bar.set_style(ProgressStyle::with_template("{human_pos} games {wide_bar} {eta:>4} left")?);
    let hear = |reply| {
        match reply {
            Reply::Progress { done, total } => {
                bar.set_length(total);
                bar.set_position(done);
            }
            Reply::Output(text) => {
                bar.finish_and_clear();
                // A closed standard output is no reason to stop.
                let _ = io::stdout().write_all(text.as_bytes());
            }
            Reply::Remark(remark) | Reply::Fault(remark) => say(&bar, remark),
            Reply::Done | Reply::Failed(_) => {}
        }
        Ok(())
    };
    let host = Host::reach(data).await?;
    let outcome = host.ask(request, None, hear).await;
    bar.finish_and_clear();
    host.close().await;
    outcome
}

//! `tengen remove`: takes games and studies out of the archive for good.

use std::io::{self, Write};

use anyhow::ensure;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use super::export::id_in;
use crate::archive::Filter;
use crate::control::{Host, Reply, Request};
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    /// Games' ids or links. Without any, all the public games that the filters allow
    #[arg(conflicts_with_all = ["all", "Filter"], value_name = "GAME")]
    games: Vec<String>,
    /// Also the games and studies that are not public
    #[arg(long)]
    all: bool,
    /// Remove what the filters allow, and do not only count it
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten, next_help_heading = "Filters")]
    filter: Filter,
}

pub async fn run(Settings { games, all, yes, folder, filter }: Settings) -> anyhow::Result<()> {
    let data = folder.data;
    ensure!(data.is_dir(), "there is no data folder {} (choose one with --data)", data.display());
    let request = if games.is_empty() {
        Request::RemoveFound { filter: filter.into(), all, confirmed: yes }
    } else {
        Request::Remove { ids: games.iter().map(|link| id_in(link).to_owned()).collect() }
    };
    let bar = ProgressBar::no_length();
    bar.set_style(ProgressStyle::with_template("{human_pos} games {wide_bar} {eta:>4} left")?);
    let hear = |reply| {
        match reply {
            Reply::Progress { done, total } => {
                bar.set_length(total);
                bar.set_position(done);
            }
            Reply::Output(text) => bar.suspend(|| io::stdout().write_all(text.as_bytes()))?,
            _ => {}
        }
        Ok(())
    };
    let host = Host::reach(&data).await?;
    let outcome = host.ask(&request, None, hear).await;
    bar.finish_and_clear();
    host.close().await;
    outcome
}

//! `tengen export`: one game of the archive, a search, or everything.

use std::io::{self, ErrorKind, IsTerminal, Write};

use anyhow::{Context, bail, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use tengen_record::formats::Format;

use super::input::say;
use crate::archive::Filter;
use crate::control::{Host, Reply, Request, Selection};
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    /// One game's id or link. Without it, all the public games that the filters allow
    #[arg(conflicts_with_all = ["all", "Filter"])]
    game: Option<String>,
    /// The format to write: sgf, json, gomoku-board or psq
    #[arg(long, env = "TENGEN_TO", value_name = "FORMAT", default_value = "json")]
    to: Format,
    /// Also the games and studies that are not public
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten, next_help_heading = "Filters")]
    filter: Filter,
}

pub async fn run(Settings { game, to, all, folder, filter }: Settings) -> anyhow::Result<()> {
    let data = folder.data;
    ensure!(data.is_dir(), "there is no data folder {} (choose one with --data)", data.display());
    let selection = match game {
        Some(link) => Selection::One(id_in(&link).to_owned()),
        None if all => Selection::Everything(filter.into()),
        None => Selection::Public(filter.into()),
    };
    let bar =
        if io::stdout().is_terminal() { ProgressBar::hidden() } else { ProgressBar::no_length() };
    bar.set_style(ProgressStyle::with_template("{human_pos} games {wide_bar} {eta:>4} left")?);
    let mut is_whole = true;
    let hear = |reply| {
        match reply {
            Reply::Output(text) => io::stdout().write_all(text.as_bytes())?,
            Reply::Progress { done, total } => {
                bar.set_length(total);
                bar.set_position(done);
            }
            Reply::Remark(remark) => say(&bar, remark),
            Reply::Fault(fault) => {
                is_whole = false;
                say(&bar, fault);
            }
            _ => {}
        }
        Ok(())
    };
    let host = Host::reach(&data).await?;
    let outcome = host.ask(&Request::Export { selection, format: to }, None, hear).await;
    bar.finish_and_clear();
    host.close().await;
    match outcome.and_then(|()| io::stdout().flush().context("cannot write the output")) {
        // The reader of a pipe has had enough, as `head` does.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe) => {
            Ok(())
        }
        Ok(()) if !is_whole => bail!("some games were not written"),
        outcome => outcome,
    }
}

pub(super) fn id_in(link: &str) -> &str {
    let path = link.split(['?', '#']).next().unwrap_or(link);
    path.rsplit('/').next().unwrap_or(path)
}

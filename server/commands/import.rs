//! `tengen import`: adds files' games to the public archive.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::Args;

use super::input::{OpenFile, Reading, say};
use crate::cli::DataFolder;
use crate::control::{Host, Reply, Request};

#[derive(Args)]
pub struct Settings {
    /// Files of games in any format that Tengen reads, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten)]
    reading: Reading,
}

/// A file that cannot be read does not stop the others.
pub async fn run(Settings { files, folder, reading }: Settings) -> anyhow::Result<()> {
    let host = Host::reach(&folder.data).await?;
    let mut faults = 0;
    for path in &files {
        if let Err(error) = import(&host, path, reading, &mut faults).await {
            say(&indicatif::ProgressBar::hidden(), format_args!("{error:#}"));
            faults += 1;
        }
    }
    host.close().await;
    match faults {
        0 => Ok(()),
        1 => bail!("1 fault"),
        count => bail!("{count} faults"),
    }
}

async fn import(
    host: &Host,
    path: &Path,
    reading: Reading,
    faults: &mut u64,
) -> anyhow::Result<()> {
    let OpenFile { name, bytes, bar } = OpenFile::new(path)?;
    let request = Request::Import { name: name.clone(), rules: reading.rules };
    let hear = |reply| {
        match reply {
            Reply::Fault(fault) => {
                *faults += 1;
                say(&bar, fault);
            }
            Reply::Remark(remark) => say(&bar, remark),
            // A closed standard output is no reason to stop.
            Reply::Output(text) => drop(bar.suspend(|| io::stdout().write_all(text.as_bytes()))),
            _ => {}
        }
        Ok(())
    };
    let outcome = host.ask(&request, Some(bytes), hear).await;
    bar.finish_and_clear();
    outcome.context(name)
}

//! `tengen import`: adds files' games to the public archive.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use clap::Args;
use walkdir::{DirEntry, WalkDir};

use super::input::{OpenFile, Reading, say};
use crate::control::{Host, Reply, Request};
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    /// Files of games in any format that Tengen reads, folders of them, or - for standard input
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
    for path in files.iter().flat_map(|path| files_in(path, &folder.data)) {
        if let Err(error) = async { import(&host, &path?, reading, &mut faults).await }.await {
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

/// The file itself, or a folder's files at any depth, by name. Hidden ones are passed over, and so
/// is the `data` folder: to close a database's file would give up its locks.
fn files_in(path: &Path, data: &Path) -> Vec<anyhow::Result<PathBuf>> {
    if path == Path::new("-") || !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let data = data.canonicalize().ok();
    let is_wanted = |entry: &DirEntry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_data = entry.file_type().is_dir() && entry.path().canonicalize().ok() == data;
        !is_hidden && !is_data
    };
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let files = Vec::from_iter(walk.filter_entry(is_wanted).filter_map(|entry| match entry {
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) => Some(Err(anyhow!("{error}"))),
    }));
    if files.is_empty() {
        return vec![Err(anyhow!("{}: the folder has no file to import", path.display()))];
    }
    files
}

async fn import(
    host: &Host,
    path: &Path,
    reading: Reading,
    faults: &mut u64,
) -> anyhow::Result<()> {
    let OpenFile { name, bytes, bar } = OpenFile::new(path)?;
    let is_file = path.is_file();
    let request = Request::Import { name: name.clone(), rules: reading.rules, is_file };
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

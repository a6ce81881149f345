//! `tengen restore`: puts a backup in the place of a stopped server's data.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;

use super::spinner;
use crate::backup::{self, Restored};
use crate::logging::{self, LogSettings};
use crate::settings::DataFolder;
use crate::store::DatabaseFile;

#[derive(Args)]
pub struct Settings {
    /// What `tengen backup` wrote, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

pub fn run(Settings { file, folder }: Settings) -> anyhow::Result<()> {
    logging::start(&LogSettings::WARNINGS);
    let spinner = spinner("Restoring");
    let Restored { made_at, has_allow_list, replaced } = if file == Path::new("-") {
        ensure!(
            !io::stdin().is_terminal(),
            "a backup cannot pass through a terminal. Add `< FILE`, and with Docker use `run -T`."
        );
        backup::restore(&folder.data, io::stdin().lock(), "standard input")?
    } else {
        let name = file.display().to_string();
        if file.is_dir() {
            bail!("{name} is a folder, and not a backup. {}", advice_for_folder(&file));
        }
        let backup = File::open(&file).with_context(|| format!("cannot open {name}"))?;
        backup::restore(&folder.data, backup, &name)?
    };
    drop(spinner);
    // A closed standard output does not undo it.
    let (mut out, data) = (io::stdout(), folder.data.display());
    let _ = writeln!(out, "Restored the backup of {} to {data}", made_at.escape_debug());
    if has_allow_list {
        let _ = writeln!(out, "Its allow-list is in force again. See it with `tengen keys list`.");
    }
    if let Some(replaced) = replaced {
        let _ = writeln!(out, "The data from before is in {}", replaced.display());
    }
    Ok(())
}

fn advice_for_folder(folder: &Path) -> String {
    if DatabaseFile::ALL.iter().any(|file| file.path(folder).exists()) {
        let folder = folder.display();
        format!("Run `tengen backup FILE --data '{folder}'`, and restore that file.")
    } else {
        "Name a file that `tengen backup` wrote.".to_owned()
    }
}

//! `tengen backup`: all the data in one file, whether or not a server is running.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::Args;
use indicatif::HumanBytes;

use super::spinner;
use crate::logging::{self, LogSettings};
use crate::settings::DataFolder;
use crate::store::{View, permissions};
use crate::{backup, clock};

#[derive(Args)]
pub struct Settings {
    /// The file to write, a folder for a file named by the time, or - for standard output
    #[arg(default_value = ".")]
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

pub fn run(Settings { mut file, folder }: Settings) -> anyhow::Result<()> {
    logging::start(&LogSettings::WARNINGS);
    View::require_data(&folder.data)?;
    if file == Path::new("-") {
        ensure!(
            !io::stdout().is_terminal(),
            "a backup cannot pass through a terminal. Add `> FILE`, and with Docker use `exec -T`."
        );
        let _spinner = spinner("Backing up");
        return backup::send(&folder.data, &mut io::stdout().lock()).map(drop);
    }
    if file.is_dir() || file.to_string_lossy().ends_with(std::path::is_separator) {
        file.push(format!("tengen-{}{}", clock::stamp(clock::now_ms()), backup::EXTENSION));
    }
    let spinner = spinner("Backing up");
    let bytes = backup::save(&folder.data, &file).map_err(|error| advise(error, &file))?;
    drop(spinner);
    // A closed standard output does not undo it.
    let _ = writeln!(io::stdout(), "Backed up to {} ({})", file.display(), HumanBytes(bytes));
    Ok(())
}

/// A container can write nowhere but in its data folder.
fn advise(error: anyhow::Error, file: &Path) -> anyhow::Error {
    if permissions::absolute(file).parent().is_none_or(permissions::can_write) {
        return error;
    }
    anyhow!(
        "{error:#}. Name a folder that exists and can be written, or run `tengen backup - > FILE` \
         (with Docker, by `exec -T`)."
    )
}

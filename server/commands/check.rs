//! `tengen check`: reads all the data, beside a running server too, and names what is damaged.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail};
use clap::Args;

use super::spinner;
use crate::archive::{EntriesTally, audit_entries};
use crate::plural::counted;
use crate::settings::DataFolder;
use crate::store::files::{RoomsTally, audit_rooms, plainly, version_of};
use crate::store::{DatabaseFile, View, loss};

#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    folder: DataFolder,
}

pub fn run(Settings { folder }: Settings) -> anyhow::Result<()> {
    let data = &folder.data;
    View::require_data(data)?;
    // What panics on being read is reported as a fault.
    std::panic::set_hook(Box::new(|_| {}));
    let mut faults = 0_u64;
    let lost = loss::lost(data);
    let is_expected = |file: &_| lost.contains(file) || !matches!(version_of(data, *file), Ok(0));
    for file in DatabaseFile::ALL.into_iter().filter(is_expected) {
        let (spinner, before) = (spinner(&format!("Checking {file}")), faults);
        let mut tell = |fault: String| {
            faults += 1;
            spinner.suspend(|| eprintln!("{file}: {fault}"));
        };
        let read = check(data, file, &mut tell).unwrap_or_else(|error| {
            tell(format!("{error:#}"));
            "not read to its end".to_owned()
        });
        drop(spinner);
        let _ = writeln!(io::stdout(), "{file}: {read}, {}", counted(faults - before, "fault"));
    }
    if faults > 0 {
        bail!(counted(faults, "fault"));
    }
    Ok(())
}

/// Says what it has read.
fn check(data: &Path, file: DatabaseFile, tell: &mut impl FnMut(String)) -> anyhow::Result<String> {
    let view = View::open(data, file)?.context(
        "it is missing or empty. Bring back a backup with `tengen restore FILE`, or go on without \
         it with `tengen recreate`.",
    )?;
    view.damage().into_iter().for_each(&mut *tell);
    match view.broken_references() {
        Ok(broken) => broken.into_iter().for_each(&mut *tell),
        Err(error) => tell(format!("its references cannot be followed: {error}")),
    }
    Ok(match file {
        DatabaseFile::Rooms => {
            let RoomsTally { rooms, updates } = audit_rooms(&view, tell).map_err(plainly)?;
            format!("{}, {}", counted(rooms, "room"), counted(updates, "update"))
        }
        DatabaseFile::Archive => {
            let EntriesTally { games, studies } = audit_entries(&view, tell).map_err(plainly)?;
            format!("{}, {}", counted(games, "game"), counted(studies, "study"))
        }
    })
}

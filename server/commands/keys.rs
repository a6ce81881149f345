//! `tengen keys`: the allow-list for the server's computer. A server reads it whenever it is asked.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};

use crate::computer::keys::{AllowList, Entry, Key};
use crate::settings::DataFolder;
use crate::store::permissions::require_write;

#[derive(Args)]
#[command(mut_arg("data", |data| data.global(true)))]
pub struct Settings {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    folder: DataFolder,
}

#[derive(Subcommand)]
enum Action {
    /// Let a key's holder play the computer
    Add {
        /// A key's code, a public key file or an allow-list
        key: String,
        /// Whose it is
        #[arg(long)]
        name: Option<String>,
    },
    /// Print each key's code and name
    List,
    /// Take a key off the list
    Remove {
        /// Its code or its name
        key: String,
    },
}

pub fn run(Settings { action, folder: DataFolder { data } }: Settings) -> anyhow::Result<()> {
    let lines = match action {
        Action::Add { key, name } => change(&data, |list| add(list, &key, name))?,
        Action::Remove { key } => change(&data, |list| remove(list, &key))?,
        Action::List => {
            require_folder(&data)?;
            let lines = Vec::from_iter(AllowList::read(&data)?.entries().iter().map(describe));
            if lines.is_empty() {
                eprintln!("No key is listed.");
            }
            lines
        }
    };
    Ok(lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn change(
    folder: &Path,
    edit: impl FnOnce(&mut AllowList) -> anyhow::Result<Vec<String>>,
) -> anyhow::Result<Vec<String>> {
    require_folder(folder)?;
    require_write(folder, folder)?;
    // Two commands at once take turns, on the systems that can lock a folder.
    let _turn = File::open(folder).and_then(|folder| folder.lock().map(|()| folder));
    let mut list = AllowList::read(folder)?;
    let lines = edit(&mut list)?;
    list.write(folder).map(|()| lines)
}

fn add(list: &mut AllowList, given: &str, name: Option<String>) -> anyhow::Result<Vec<String>> {
    let keys = match Key::from_code(given) {
        Some(key) => vec![(key, None)],
        None => keys_in(Path::new(given))?,
    };
    let mut lines = Vec::from_iter(keys.iter().map(|(key, own_name)| {
        let is_new = list.add(key, name.as_deref().or(own_name.as_deref()));
        format!("{} {}", if is_new { "Added" } else { "Already listed:" }, key.code())
    }));
    lines.push("A server that runs with `--computer keys` follows the list at once.".to_owned());
    Ok(lines)
}

fn keys_in(path: &Path) -> anyhow::Result<Vec<(Key, Option<String>)>> {
    ensure!(path.exists(), "that is neither a key's code, which has 44 characters, nor a file");
    let file = AllowList::from_file(path)?;
    let named = |(number, entry): (u32, &Entry)| {
        let key = entry.key().and_then(|key| Key::from_code(&key.code()));
        let fault = || format!("entry {number} of {} is no key, so none was added", path.display());
        Ok((key.with_context(fault)?, entry.name().map(str::to_owned)))
    };
    (1..).zip(file.entries()).map(named).collect()
}

fn remove(list: &mut AllowList, given: &str) -> anyhow::Result<Vec<String>> {
    let key = Key::from_code(given);
    let removed =
        list.remove(|entry| key.is_some() && entry.key() == key || entry.name() == Some(given));
    ensure!(!removed.is_empty(), "no listed key has that code or name");
    Ok(removed.iter().map(|entry| format!("Removed {}", describe(entry))).collect())
}

fn describe(entry: &Entry) -> String {
    let code = entry.key().map_or_else(|| "(no key)".to_owned(), |key| key.code());
    // A name from someone else's file must not steer the terminal.
    let name = entry.name().unwrap_or_default().replace(char::is_control, " ");
    format!("{code} {name}").trim_end().to_owned()
}

/// A list in a folder that no server uses would do nothing.
fn require_folder(folder: &Path) -> anyhow::Result<()> {
    let shown = folder.display();
    ensure!(folder.is_dir(), "there is no data folder {shown}. Name the server's with --data.");
    Ok(())
}

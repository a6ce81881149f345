//! The site's folder, in which only files that this command wrote are ever replaced or removed.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind::NotFound;
use std::path::{Component, Path};

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};

const LIST_FILE: &str = ".tengen-site.json";
const LIST_VERSION: u32 = 1;

/// What a checkout for GitHub Pages holds before it has a site.
const HARMLESS: [&str; 2] = [".git", "CNAME"];

pub struct File {
    path: String,
    content: Vec<u8>,
}

/// The files that the last run wrote.
#[derive(Serialize, Deserialize)]
struct List {
    version: u32,
    files: BTreeSet<String>,
}

impl File {
    pub fn of(path: &str, content: Option<impl AsRef<[u8]>>) -> Option<File> {
        Some(File { path: path.to_owned(), content: content?.as_ref().to_vec() })
    }
}

/// Changes nothing unless the folder is the command's own. Files that others added are left alone.
pub fn write(folder: &Path, files: &[File]) -> anyhow::Result<()> {
    let old = own_files(folder)?;
    let new = BTreeSet::from_iter(files.iter().map(|file| file.path.clone()));
    if let Some(taken) = new.difference(&old).map(|it| folder.join(it)).find(|it| it.exists()) {
        bail!("{} was not written by `tengen site`. Move it away.", taken.display());
    }
    // Listed before they are written, so that the next run can finish one that was cut short.
    write_list(folder, &old | &new)?;
    for File { path, content } in files {
        put(&folder.join(path), content)?;
    }
    for path in old.difference(&new).map(|path| folder.join(path)) {
        if let Some(error) = fs::remove_file(&path).err().filter(|it| it.kind() != NotFound) {
            return Err(error).with_context(|| format!("cannot remove {}", path.display()));
        }
    }
    write_list(folder, new)
}

fn own_files(folder: &Path) -> anyhow::Result<BTreeSet<String>> {
    let (name, list) = (folder.display(), folder.join(LIST_FILE));
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == NotFound => return Ok(BTreeSet::new()),
        entries => entries.with_context(|| format!("cannot use {name} as a folder"))?,
    };
    if !list.exists() {
        ensure!(
            entries.flatten().all(|entry| HARMLESS.iter().any(|it| entry.file_name() == *it)),
            "{name} is not empty, and was not written by `tengen site`. Name a new or empty folder."
        );
        return Ok(BTreeSet::new());
    }
    let text = fs::read(&list).with_context(|| format!("cannot read {}", list.display()))?;
    let is_inside =
        |path: &String| Path::new(path).components().all(|it| matches!(it, Component::Normal(_)));
    match serde_json::from_slice(&text) {
        Ok(List { version: LIST_VERSION, files }) if files.iter().all(is_inside) => Ok(files),
        _ => bail!(
            "{} is damaged, or from a later release. Name a new or empty folder.",
            list.display()
        ),
    }
}

fn write_list(folder: &Path, files: BTreeSet<String>) -> anyhow::Result<()> {
    let list = serde_json::to_vec_pretty(&List { version: LIST_VERSION, files })?;
    put(&folder.join(LIST_FILE), &list)
}

fn put(path: &Path, content: &[u8]) -> anyhow::Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}

//! Making a backup. It only reads the data, in this process, so a server is not held up.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::{FORMAT, Listed, MANIFEST, Manifest, read, require_sound};
use crate::clock;
use crate::computer::keys::AllowList;
use crate::store::files::advise_on_damage;
use crate::store::{ALLOW_LIST_FILE, Scratch, View, loss, permissions};

/// Writes a backup that only this user can read, and gives its size. The file appears whole or not
/// at all, and replaces nothing but another backup.
pub fn save(data: &Path, path: &Path) -> anyhow::Result<u64> {
    require_replaceable(path)?;
    let path = std::path::absolute(path)?;
    let parent = path.parent().context("that is not a file's name")?;
    if !parent.is_dir() {
        bail!("there is no folder {}", parent.display());
    }
    let scratch = Scratch::new(parent)?;
    let file = make(data, &scratch)?;
    let keep = || {
        file.as_file().sync_all()?;
        let bytes = file.persist(&path)?.metadata()?.len();
        permissions::sync_folder(parent).map(|()| bytes)
    };
    keep().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes nothing until the whole backup has been made in the data folder, and gives its size.
pub fn send(data: &Path, out: &mut impl Write) -> anyhow::Result<u64> {
    let scratch = Scratch::new(data).context("a backup for standard output is made there first")?;
    let mut file = make(data, &scratch)?;
    let sent = file.rewind().and_then(|()| io::copy(&mut file, out));
    sent.and_then(|bytes| out.flush().map(|()| bytes)).context("cannot write the output")
}

fn make(data: &Path, scratch: &Scratch) -> anyhow::Result<NamedTempFile> {
    let copies = scratch.path();
    let place = copies.parent().unwrap_or(copies).display();
    loss::refuse_lost(data).context("no backup was made")?;
    let (views, now) = (View::open_both(data).map_err(advise_on_damage)?, clock::now_ms());
    ensure!(!views.is_empty(), "the databases in {} are empty", data.display());
    let files = Vec::from_iter(views.iter().map(|view| view.file));
    let listed = |view: &View| Listed { name: view.file.to_string(), schema: view.version };
    let manifest = Manifest {
        format: FORMAT,
        tengen: env!("CARGO_PKG_VERSION").to_owned(),
        made_at: clock::stamp(now),
        databases: views.iter().map(listed).collect(),
        has_allow_list: copy_allow_list(data, copies)?,
    };
    for view in views {
        let file = view.file;
        view.copy_to(copies).with_context(|| format!("cannot copy {file} to {place}"))?;
    }
    for file in files {
        require_sound(copies, file).context("no backup was made; `tengen check` tells more")?;
    }
    let mut packed =
        pack(copies, &manifest, now).with_context(|| format!("cannot write in {place}"))?;
    packed.rewind()?;
    read::verify(packed.as_file()).context("the backup could not be read back")?;
    Ok(packed)
}

/// Whether there is one that can be read. The games must not go without a backup for its sake.
fn copy_allow_list(data: &Path, copies: &Path) -> anyhow::Result<bool> {
    if let Err(error) = AllowList::read(data) {
        tracing::warn!("the allow-list is not in the backup: {error:#}");
        return Ok(false);
    }
    // It is only ever replaced whole, so no change to it is half seen.
    let list = AllowList::path(data);
    match fs::copy(&list, AllowList::path(copies)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        copied => copied.map(|_| true).with_context(|| format!("cannot copy {}", list.display())),
    }
}

fn pack(copies: &Path, manifest: &Manifest, now_ms: i64) -> io::Result<NamedTempFile> {
    let packed = NamedTempFile::new_in(copies)?;
    let gzip = GzEncoder::new(BufWriter::new(packed.as_file()), Compression::fast());
    let mut tar = tar::Builder::new(gzip);
    let mut add = |name, bytes, content: &mut dyn Read| {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes);
        header.set_mode(0o600);
        header.set_mtime((now_ms / 1000).cast_unsigned());
        tar.append_data(&mut header, name, content)
    };
    let json = serde_json::to_vec_pretty(manifest)?;
    add(MANIFEST, json.len() as u64, &mut &json[..])?;
    let databases = manifest.databases.iter().map(|listed| listed.name.as_str());
    for name in databases.chain(manifest.has_allow_list.then_some(ALLOW_LIST_FILE)) {
        let mut copy = File::open(copies.join(name))?;
        add(name, copy.metadata()?.len(), &mut copy)?;
    }
    tar.into_inner()?.finish()?.flush()?;
    Ok(packed)
}

fn require_replaceable(path: &Path) -> anyhow::Result<()> {
    let shown = path.display();
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error).with_context(|| format!("cannot write {shown}")),
        Ok(found) if !found.is_file() => {
            bail!("{shown} is not a plain file. Name one, or give - for standard output.")
        }
        Ok(found) if found.len() == 0 || File::open(path).is_ok_and(read::looks_like_one) => Ok(()),
        Ok(_) => bail!("{shown} exists and is not a backup, so it stays. Choose another name."),
    }
}

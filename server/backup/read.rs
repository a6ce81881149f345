//! Reading a backup, and saying what is wrong with a file that is none.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use flate2::read::GzDecoder;
use serde_json::Value;

use super::{FORMAT, Listed, MANIFEST, Manifest};
use crate::store::{ALLOW_LIST_FILE, DatabaseFile};

const GZIP: &[u8] = &[0x1f, 0x8b];
const SQLITE: &[u8] = b"SQLite format 3\0";
/// Far more than any manifest has.
const MANIFEST_BYTES: u64 = 64 * 1024;
const FOREIGN: &str = "it is not a backup that `tengen backup` wrote";

type Contents = (Manifest, Vec<DatabaseFile>);

/// Remembers its first failure, which what reads from it may reword or take for another's.
struct Watched<R> {
    reader: R,
    failure: Option<io::Error>,
}

/// Puts its files in a folder, and on disk. No name from the backup is used as a path.
pub fn unpack(backup: impl Read, folder: &Path) -> anyhow::Result<Contents> {
    read(backup, |name, content| {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut copy = options.write(true).create_new(true).open(folder.join(name))?;
        io::copy(content, &mut copy)?;
        copy.flush().and_then(|()| copy.sync_all())
    })
}

/// Reads it to its end, where the checksum of all that it holds is.
pub fn verify(backup: impl Read) -> anyhow::Result<()> {
    read(backup, |_, content| io::copy(content, &mut io::sink()).map(drop)).map(drop)
}

/// By its beginning alone.
pub fn looks_like_one(file: impl Read) -> bool {
    let mut tar = tar::Archive::new(GzDecoder::new(file));
    let first = tar.entries().ok().and_then(|mut entries| entries.next()?.ok());
    first.is_some_and(|first| *first.path_bytes() == *MANIFEST.as_bytes())
}

fn read(
    mut backup: impl Read,
    take: impl FnMut(&'static str, &mut dyn Read) -> io::Result<()>,
) -> anyhow::Result<Contents> {
    let mut start = Vec::new();
    let begun = backup.by_ref().take(SQLITE.len() as u64).read_to_end(&mut start);
    ensure!(begun.context("it cannot be read")? > 0, "it is empty");
    ensure!(start != SQLITE, "it is a bare database, and not a backup that `tengen backup` wrote");
    ensure!(start.starts_with(GZIP), "{FOREIGN}, or it has been unpacked or saved as text");

    let mut source = Watched::new(start.chain(backup));
    let mut unzipped = Watched::new(GzDecoder::new(&mut source));
    let contents = read_entries(&mut unzipped, take);
    // Damage can look like any other fault until the checksum has been reached.
    let _ = io::copy(&mut unzipped, &mut io::sink());
    match (unzipped.failure.map(|error| error.kind()), source.failure) {
        (_, Some(error)) => Err(error).context("it cannot be read"),
        (Some(ErrorKind::UnexpectedEof), _) => bail!("it is cut short"),
        (Some(_), _) => bail!(
            "it is damaged. A terminal does that to what passes through it, so with Docker use \
             `exec -T` and `run -T`."
        ),
        (None, None) => contents,
    }
}

fn read_entries(
    unzipped: impl Read,
    mut take: impl FnMut(&'static str, &mut dyn Read) -> io::Result<()>,
) -> anyhow::Result<Contents> {
    let mut tar = tar::Archive::new(unzipped);
    let mut entries = tar.entries()?.raw(true);
    let mut next =
        |name: &str| entries.next()?.ok().filter(|entry| *entry.path_bytes() == *name.as_bytes());
    let manifest = read_manifest(next(MANIFEST).context(FOREIGN)?)?;
    let mut take_next = |name: &'static str| {
        let mut entry = next(name).with_context(|| format!("its {name} is missing"))?;
        take(name, &mut entry).with_context(|| format!("its {name} cannot be unpacked"))
    };
    let mut files = Vec::new();
    for Listed { name, schema } in &manifest.databases {
        let known = DatabaseFile::ALL.into_iter().find(|file| file.name() == name);
        let file = known.filter(|file| *schema <= file.latest_version());
        let file = file.with_context(|| too_new(&manifest.tengen))?;
        take_next(file.name())?;
        files.push(file);
    }
    ensure!(!files.is_empty(), "it holds no database");
    if manifest.has_allow_list {
        take_next(ALLOW_LIST_FILE)?;
    }
    Ok((manifest, files))
}

fn read_manifest(entry: impl Read) -> anyhow::Result<Manifest> {
    let unreadable = || format!("its {MANIFEST} is unreadable");
    let manifest: Value =
        serde_json::from_reader(entry.take(MANIFEST_BYTES)).with_context(unreadable)?;
    if manifest["format"].as_u64() > Some(FORMAT.into()) {
        bail!(too_new(manifest["tengen"].as_str().unwrap_or_default()));
    }
    serde_json::from_value(manifest).with_context(unreadable)
}

fn too_new(version: &str) -> String {
    format!(
        "a newer version of Tengen ({}) wrote it. Restore it with that.",
        version.escape_debug()
    )
}

impl<R> Watched<R> {
    fn new(reader: R) -> Watched<R> {
        Watched { reader, failure: None }
    }
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer).map_err(|error| {
            let kind = error.kind();
            if kind != ErrorKind::Interrupted {
                self.failure.get_or_insert(error);
            }
            kind.into()
        })
    }
}

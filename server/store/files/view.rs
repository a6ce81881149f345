//! A database as it was at one moment, whatever a server writes meanwhile.

use std::path::Path;

use anyhow::{Context, bail};
use rusqlite::backup::Backup;
use rusqlite::{Connection, ffi};

use super::schema::version_in;
use super::{
    ALL_PAGES, DatabaseFile, connect, connect_unshared, copy_pages, is_blank, plainly,
    refuse_newer, with_companions,
};
use crate::store::{loss, permissions, replacement};

/// Tries for a moment at which no game reaches the archive. Each takes well under a commit's time.
const ATTEMPTS: u32 = 1000;
/// What SQLite is asked to list of a database's damage, in which one fault brings many more.
const LISTED_FAULTS: u32 = 100;

/// An open transaction that only reads. It holds up no writer.
pub struct View {
    pub file: DatabaseFile,
    pub version: i64,
    pub connection: Connection,
}

impl View {
    /// Fails unless a folder holds data that this program can read.
    pub fn require_data(folder: &Path) -> anyhow::Result<()> {
        permissions::require_read(folder, folder)?;
        for path in DatabaseFile::ALL.iter().flat_map(|file| with_companions(&file.path(folder))) {
            permissions::require_read(folder, &path)?;
        }
        replacement::refuse_unfinished(folder)?;
        let is_missing = |file: DatabaseFile| matches!(file.path(folder).try_exists(), Ok(false));
        if DatabaseFile::ALL.into_iter().all(is_missing) {
            loss::refuse_lost(folder)?;
            let folder = folder.display();
            bail!("there is no data of Tengen's in {folder} (choose a folder with --data)");
        }
        refuse_newer(folder)
    }

    /// None if the database is missing or empty. Its files are left as they were.
    pub fn open(folder: &Path, file: DatabaseFile) -> anyhow::Result<Option<View>> {
        let [path, log, ..] = with_companions(&file.path(folder));
        if is_blank(&path)? {
            return Ok(None);
        }
        let parameters = if log.exists() {
            "mode=ro"
        } else if permissions::can_write(folder) && permissions::can_write(&path) {
            // It makes a log, which only a connection that could write takes away again.
            "mode=rw"
        } else {
            "mode=ro&immutable=1"
        };
        let mut connection = connect(&path, parameters)?;
        // A full disk has no room for the log's index, and then no server has the database open.
        let looked = connection.pragma_query(None, "schema_version", |_| Ok(()));
        let code = looked.err().and_then(|error| Some(error.sqlite_error()?.extended_code));
        if matches!(code, Some(ffi::SQLITE_IOERR_SHMOPEN | ffi::SQLITE_IOERR_SHMSIZE)) {
            drop(connection);
            connection = connect_unshared(&path)?;
        }
        View::begin(connection, file)
    }

    /// Those of the two databases that exist, such that every ended game is in the archive or on
    /// its way there, and no game is in the archive that its room has yet to end.
    ///
    /// A game is archived before it leaves the rooms' outbox, so to look at the rooms first loses
    /// none. If one was archived between the two looks, they are taken again.
    pub fn open_both(folder: &Path) -> anyhow::Result<Vec<View>> {
        let [rooms, archive] = DatabaseFile::ALL.map(|file| {
            View::open(folder, file)
                .with_context(|| format!("cannot open {}", file.path(folder).display()))
        });
        let (rooms, archive) = (rooms?, archive?);
        if let (Some(rooms), Some(archive)) = (&rooms, &archive) {
            align(&rooms.connection, &archive.connection)?;
        }
        replacement::refuse_unfinished(folder)?;
        Ok(rooms.into_iter().chain(archive).collect())
    }

    /// Of a copy, which nothing else has open.
    pub fn open_copy(folder: &Path, file: DatabaseFile) -> anyhow::Result<View> {
        let view = View::begin(connect(&file.path(folder), "mode=ro&immutable=1")?, file)?;
        view.context("it is empty")
    }

    /// Copies it page by page into another folder.
    pub fn copy_to(self, folder: &Path) -> anyhow::Result<()> {
        let mut copy = connect(&self.file.path(folder), "mode=rwc")?;
        copy.execute_batch("PRAGMA journal_mode = off; PRAGMA synchronous = off")
            .map_err(plainly)?;
        copy_pages(&Backup::new(&self.connection, &mut copy).map_err(plainly)?, ALL_PAGES)
    }

    /// What SQLite finds wrong with its pages, tables and indexes.
    pub fn damage(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let checked = self.connection.pragma(None, "integrity_check", LISTED_FAULTS, |row| {
            let report: String = row.get(0)?;
            let lines = report.lines().filter(|line| *line != "ok" && !line.starts_with("***"));
            faults.extend(lines.map(str::to_owned));
            Ok(())
        });
        faults.extend(checked.err().map(|error| error.to_string()));
        faults
    }

    /// The rows that refer to one that is missing, counted by table.
    pub fn broken_references(&self) -> rusqlite::Result<Vec<String>> {
        let mut broken = self.connection.prepare(
            r#"SELECT format('%d %s of %s to a missing row of %s', count(*),
                   iif(count(*) = 1, 'reference', 'references'), "table", parent)
               FROM pragma_foreign_key_check GROUP BY "table", parent"#,
        )?;
        broken.query_map([], |row| row.get(0))?.collect()
    }

    fn begin(connection: Connection, file: DatabaseFile) -> anyhow::Result<Option<View>> {
        connection.execute_batch("PRAGMA query_only = on; BEGIN").map_err(plainly)?;
        let version = version_in(&connection, file)?;
        Ok((version > 0).then_some(View { file, version, connection }))
    }
}

fn align(rooms: &Connection, archive: &Connection) -> anyhow::Result<()> {
    for _ in 0..ATTEMPTS {
        let fits = last_entry(archive).and_then(|last| look_again(rooms, archive, last));
        if fits.map_err(plainly).context("cannot read the databases")? {
            return Ok(());
        }
    }
    bail!("games are ending too fast to find a moment between two. Try again.")
}

/// Ends the archive's transaction, and gives its highest key as of now.
fn last_entry(archive: &Connection) -> rusqlite::Result<i64> {
    archive.execute_batch("COMMIT")?;
    archive.query_row("SELECT coalesce(max(key), 0) FROM entries", [], |row| row.get(0))
}

/// Begins both transactions anew, and tells whether no game has been archived after `last`. A
/// transaction's moment is that of its first read.
fn look_again(rooms: &Connection, archive: &Connection, last: i64) -> rusqlite::Result<bool> {
    rooms.execute_batch("COMMIT; BEGIN")?;
    rooms.query_row("SELECT count(*) FROM play_clock", [], |_| Ok(()))?;
    archive.execute_batch("BEGIN")?;
    let none_came = "SELECT NOT EXISTS (SELECT 1 FROM entries WHERE key > ? AND kind = 'played')";
    archive.query_row(none_came, [last], |row| row.get(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_is_archived_between_the_two_looks_spoils_them_and_a_later_one_is_not_seen() {
        let (folder, copies) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let fixture =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/databases/rooms-3-archive-2");
        let [rooms, archive] = DatabaseFile::ALL.map(|file| {
            std::fs::write(file.path(folder.path()), std::fs::read(file.path(&fixture)).unwrap())
                .unwrap();
            connect(&file.path(folder.path()), "mode=rw").unwrap()
        });
        // The play clock and the time of the latest entry stand for how far each has got.
        let store = |kind: &str, moment: i64| {
            rooms.execute("UPDATE play_clock SET moment = ?", [moment]).unwrap();
            let add =
                "INSERT INTO entries (id, kind, place, at, vetoes, by_link, head, terms, tree)
                       VALUES (randomblob(16), ?, 0, ?, 1, 0, '', '', x'')";
            archive.execute(add, (kind, moment)).unwrap();
        };
        let views = View::open_both(folder.path()).unwrap();
        let [old_rooms, old_archive] = [0, 1].map(|index| &views[index].connection);
        for (kind, moment, fits) in [("imported", 1, true), ("played", 2, false)] {
            let last = last_entry(old_archive).unwrap();
            store(kind, moment);
            assert_eq!(look_again(old_rooms, old_archive, last), Ok(fits));
        }
        store("played", 3);
        align(old_rooms, old_archive).unwrap();
        store("played", 4);

        let questions =
            ["SELECT moment FROM play_clock", "SELECT at FROM entries ORDER BY key DESC"];
        for (view, question) in views.into_iter().zip(questions) {
            let file = view.file;
            view.copy_to(copies.path()).unwrap();
            let copy = View::open_copy(copies.path(), file).unwrap().connection;
            assert_eq!(copy.query_row(question, [], |row| row.get(0)), Ok(3));
        }
    }
}

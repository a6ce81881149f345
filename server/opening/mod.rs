//! Opening a data folder's two databases for writing, and all that must hold before that.

mod upgrade;

use std::path::Path;

use anyhow::Context;

use crate::archive::Archive;
use crate::store::files::{advise_on_damage, refuse_newer, version_of, with_companions};
use crate::store::permissions::require_write;
use crate::store::{DataFolder, DatabaseFile, Store, loss, replacement};

/// Makes and migrates them as needed. Refuses, with nothing changed, if one is lost or too new.
pub async fn open(path: &Path) -> anyhow::Result<(Store, Archive)> {
    open_claimed(claim(path)?).await
}

/// Leaves a folder that a newer version has written without so much as a lock file.
pub fn claim(path: &Path) -> anyhow::Result<DataFolder> {
    if !replacement::is_unfinished(path) {
        refuse_newer(path)?;
    }
    DataFolder::claim(path)
}

pub async fn open_claimed(folder: DataFolder) -> anyhow::Result<(Store, Archive)> {
    let path = folder.path().to_owned();
    let open = async {
        let versions = versions(&path)?;
        loss::refuse_lost(&path)?;
        let is_new = versions.iter().any(|&(_, version)| version == 0);
        // A backup can take minutes, in which a signal must still be heard.
        let data = path.clone();
        tokio::task::spawn_blocking(move || upgrade::back_up_if_behind(&data, &versions)).await??;
        if is_new {
            loss::begin_making(&folder)?;
        }
        let store = Store::open(folder).await?;
        let archive = Archive::open(store.clone()).await?;
        loss::end_making(&path)?;
        Ok((store, archive))
    };
    open.await.map_err(advise_on_damage)
}

/// Fails unless this program can write both.
fn versions(folder: &Path) -> anyhow::Result<Vec<(DatabaseFile, i64)>> {
    let version = |file: DatabaseFile| {
        let database = file.path(folder);
        with_companions(&database).iter().try_for_each(|file| require_write(folder, file))?;
        let version = version_of(folder, file)
            .with_context(|| format!("cannot open {}", database.display()))?;
        Ok((file, version))
    };
    DatabaseFile::ALL.into_iter().map(version).collect()
}

//! `tengen recreate`: goes on without a database that is lost.

use std::io::{self, Write};

use anyhow::ensure;
use clap::Args;

use crate::logging::{self, LogSettings};
use crate::opening;
use crate::settings::DataFolder;
use crate::store::loss;

#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    folder: DataFolder,
}

pub async fn run(Settings { folder: DataFolder { data } }: Settings) -> anyhow::Result<()> {
    logging::start(&LogSettings::WARNINGS);
    ensure!(data.is_dir(), "there is no data folder {} (choose one with --data)", data.display());
    let folder = opening::claim(&data)?;
    let lost = loss::lost(&data);
    ensure!(!lost.is_empty(), "no database in {} is lost, so none was made", data.display());
    loss::begin_making(&folder)?;
    let (store, archive) = opening::open_claimed(folder).await?;
    tokio::join!(store.close(), archive.close());
    for file in lost {
        // A closed standard output does not undo it.
        let _ = writeln!(io::stdout(), "Made an empty {}", file.path(&data).display());
    }
    Ok(())
}

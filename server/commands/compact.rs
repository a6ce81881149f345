//! `tengen compact`: rewrites the databases, which frees their unused space and all that was in it.

use clap::Args;

use super::request;
use crate::control::Request;
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    #[command(flatten)]
    folder: DataFolder,
}

pub async fn run(Settings { folder }: Settings) -> anyhow::Result<()> {
    request::send(&folder.data, &Request::Compact).await
}

//! `tengen remove-name`: takes a name out of every room, game and study.

use clap::Args;

use super::request;
use crate::control::Request;
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    /// The name. Capitals do not count, and accents do
    name: String,
    /// Leave it where it is only part of a text: in chat, comments, titles and longer names
    #[arg(long)]
    keep_mentions: bool,
    /// Remove it, and do not only count where it is
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    folder: DataFolder,
}

pub async fn run(Settings { name, keep_mentions, yes, folder }: Settings) -> anyhow::Result<()> {
    let removal = Request::RemoveName { name, mentions: !keep_mentions, confirmed: yes };
    request::send(&folder.data, &removal).await
}

//! `tengen remove`: takes games and studies out of the archive for good.

use clap::Args;

use super::export::id_in;
use super::request;
use crate::archive::Filter;
use crate::control::Request;
use crate::settings::DataFolder;

#[derive(Args)]
pub struct Settings {
    /// Games' ids or links. Without any, all the public games that the filters allow
    #[arg(conflicts_with_all = ["all", "Filter"], value_name = "GAME")]
    games: Vec<String>,
    /// Also the games and studies that are not public
    #[arg(long)]
    all: bool,
    /// Remove what the filters allow, and do not only count it
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    folder: DataFolder,
    #[command(flatten, next_help_heading = "Filters")]
    filter: Filter,
}

pub async fn run(Settings { games, all, yes, folder, filter }: Settings) -> anyhow::Result<()> {
    let removal = if games.is_empty() {
        Request::RemoveFound { filter: filter.into(), all, confirmed: yes }
    } else {
        Request::Remove { ids: games.iter().map(|link| id_in(link).to_owned()).collect() }
    };
    request::send(&folder.data, &removal).await
}

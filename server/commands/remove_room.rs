//! `tengen remove-room`: closes rooms, and deletes them for good.

use clap::Args;

use super::export::id_in;
use super::request;
use crate::control::Request;
use crate::settings::{DataFolder, whole};

#[derive(Args)]
pub struct Settings {
    /// Rooms' ids or links
    #[arg(required_unless_present = "abandoned", value_name = "ROOM")]
    rooms: Vec<String>,
    /// Also remove from the archive the games that were played in them
    #[arg(long)]
    games: bool,
    /// Instead, all the empty rooms in which nothing has happened for this long
    #[arg(long, value_name = "DAYS", conflicts_with_all = ["rooms", "games"])]
    #[arg(value_parser = whole(1..=u16::MAX, "days"))]
    abandoned: Option<u16>,
    /// Remove the abandoned rooms, and do not only count them
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    folder: DataFolder,
}

pub async fn run(
    Settings { rooms, games, abandoned, yes, folder }: Settings,
) -> anyhow::Result<()> {
    let ids = rooms.iter().map(|link| id_in(link).to_owned()).collect();
    let removal = match abandoned {
        Some(days) => Request::RemoveAbandoned { days, confirmed: yes },
        None => Request::RemoveRooms { ids, games },
    };
    request::send(&folder.data, &removal).await
}

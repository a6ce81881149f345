//! The host's removals: of games, of rooms, and of a name.

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use indicatif::HumanBytes;

use super::Replies;
use crate::archive::{Filter, Scope};
use crate::control::{Reply, Services};
use crate::limits;
use crate::plural::counted;
use crate::secret::RoomId;
use crate::store::files::BACKUPS;
use crate::store::{DatabaseFile, Traces, replacement};
use crate::unwanted::Unwanted;

pub async fn games(
    services: &Services,
    ids: &[String],
    replies: &mut Replies,
) -> anyhow::Result<()> {
    for (text, room) in ids.iter().filter_map(|text| Some((text, RoomId::parse(text)?))) {
        let is_room = services.store.find_room(&room).await?.is_some()
            || !services.archive.games_of_room(&room).await?.is_empty();
        ensure!(
            !is_room,
            "{text:?} is a room, and not a game. `tengen remove-room` removes it, and with --games \
             its games too."
        );
    }
    services.archive.begin_erasing().await?;
    let count = services.archive.remove(ids).await?;
    replies.print(format!("{} removed", counted(count, "game"))).await;
    services.studies.close_removed().await?;
    purge(services, &[DatabaseFile::Archive], replies).await
}

pub async fn found_games(
    services: &Services,
    scope: &Scope,
    filter: Filter,
    confirmed: bool,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let mut removal = services.archive.removal(scope, filter).await?;
    let (total, mut done) = (removal.count().await?, 0);
    ensure!(confirmed, "this would remove {}. Add --yes to do that.", counted(total, "game"));
    services.archive.begin_erasing().await?;
    while let Some(removed) = removal.step().await? {
        done += removed;
        replies.send(Reply::Progress { done, total }).await?;
    }
    replies.print(format!("{} removed", counted(done, "game"))).await;
    services.studies.close_removed().await?;
    purge(services, &[DatabaseFile::Archive], replies).await
}

/// Removes none unless all exist. With `games_too`, a room that has left only its games does.
pub async fn rooms(
    services: &Services,
    ids: &[String],
    games_too: bool,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let Services { store, archive, rooms, .. } = services;
    let (mut wanted, mut room_count, mut game_count) = (Vec::new(), 0_u64, 0);
    for text in ids {
        ensure!(
            archive.record_for_host(text).await.is_err(),
            "{text:?} is a game or a study, and not a room. `tengen remove` removes it."
        );
        let unknown = || format!("there is no room {text:?}");
        let id = RoomId::parse(text).with_context(unknown)?;
        if wanted.contains(&id) {
            continue;
        } else if store.find_room(&id).await?.is_some() {
            room_count += 1;
        } else {
            ensure!(games_too && !archive.games_of_room(&id).await?.is_empty(), unknown());
        }
        wanted.push(id);
    }
    if games_too {
        archive.begin_erasing().await?;
    }
    for id in &wanted {
        rooms.remove(archive, id, games_too).await?;
        let games = archive.games_of_room(id).await?;
        game_count +=
            if games_too { archive.remove_keys(&games).await? } else { games.len() as u64 };
    }
    let (rooms, games) = (counted(room_count, "room"), counted(game_count, "game"));
    if games_too {
        replies.print(format!("{rooms} and {games} removed")).await;
        return purge(services, &DatabaseFile::ALL, replies).await;
    }
    replies.print(format!("{rooms} removed")).await;
    if game_count > 0 {
        let remark = format!(
            "note: The archive keeps {games} played there, which --games would remove too."
        );
        replies.remark(remark).await;
    }
    purge(services, &[DatabaseFile::Rooms], replies).await
}

pub async fn abandoned_rooms(
    services: &Services,
    days: u16,
    confirmed: bool,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let sweep = services.rooms.sweep(services.archive.clone(), days);
    if !confirmed {
        bail!("this would remove {}. Add --yes to do that.", counted(sweep.count().await?, "room"));
    }
    replies.print(format!("{} removed", counted(sweep.delete().await?, "room"))).await;
    purge(services, &[DatabaseFile::Rooms], replies).await
}

/// The rooms come first, and then the games that were on their way from them, so that none brings
/// the name back to the archive.
pub async fn name(
    services: &Services,
    unwanted: Option<Unwanted>,
    confirmed: bool,
    replies: &mut Replies,
) -> anyhow::Result<()> {
    let Services { archive, rooms, studies, .. } = services;
    let unwanted = Arc::new(unwanted.context("that name is blank")?);
    let room_count = rooms.strike(&unwanted, confirmed).await?;
    archive.catch_up().await?;
    if confirmed {
        archive.begin_erasing().await?;
    }
    let mut search = archive.search_for_name(unwanted.clone());
    let total = search.entry_count().await?;
    let (mut done, mut game_count, mut study_count, mut unreadable) = (0, 0, 0, 0);
    while let Some(sighting) = search.step().await? {
        if confirmed {
            search.strike(&sighting).await?;
            for &study in &sighting.studies {
                studies.strike(study, unwanted.clone()).await?;
            }
        }
        done += sighting.entries_read;
        game_count += sighting.games_with_it;
        study_count += sighting.studies_with_it;
        unreadable += sighting.unreadable;
        replies.send(Reply::Progress { done, total }).await?;
    }
    let places = format!(
        "{}, {} and {}",
        counted(room_count, "room"),
        counted(game_count, "game"),
        counted(study_count, "study")
    );
    ensure!(confirmed, "this would remove the name from {places}. Add --yes to do that.");
    replies.print(format!("The name is removed from {places}")).await;
    purge(services, &DatabaseFile::ALL, replies).await?;
    ensure!(
        unreadable == 0,
        "{} could not be read, and may still hold the name. `tengen check` says which.",
        counted(unreadable, "record")
    );
    Ok(())
}

/// Rewrites both databases, however large.
pub async fn compact(services: &Services, replies: &mut Replies) -> anyhow::Result<()> {
    for file in DatabaseFile::ALL {
        let traces = purge_file(services, file, u64::MAX).await?;
        ensure!(traces == Traces::None, "{} Run this again later.", still_read(file));
        let bytes = file.path(services.store.folder()).metadata()?.len();
        replies.print(format!("{file}: {}", HumanBytes(bytes))).await;
    }
    Ok(())
}

/// The removal has been done whatever comes of this, so it only remarks.
async fn purge(
    services: &Services,
    files: &[DatabaseFile],
    replies: &mut Replies,
) -> anyhow::Result<()> {
    for &file in files {
        let why = match purge_file(services, file, limits::REWRITE_BYTES).await {
            Ok(Traces::None) => continue,
            Ok(Traces::InUnusedSpace) => format!("{file} is large, and so was not rewritten."),
            Ok(Traces::InLog) => still_read(file),
            Err(error) => format!("{file} could not be cleared ({error:#})."),
        };
        let remark =
            format!("note: {why} It may hold removed text until you run `tengen compact`.");
        replies.remark(remark).await;
    }
    let data = services.store.folder();
    let backups = Some(data.join(BACKUPS))
        .filter(|folder| folder.read_dir().is_ok_and(|mut files| files.next().is_some()));
    for copy in backups.into_iter().chain(replacement::replaced(data)) {
        let copy = copy.display();
        let remark = format!("note: {copy} may still hold what was removed, until you delete it.");
        replies.remark(remark).await;
    }
    Ok(())
}

async fn purge_file(
    services: &Services,
    file: DatabaseFile,
    most_bytes: u64,
) -> anyhow::Result<Traces> {
    match file {
        DatabaseFile::Rooms => services.store.purge(most_bytes).await,
        DatabaseFile::Archive => services.archive.purge(most_bytes).await,
    }
}

fn still_read(file: DatabaseFile) -> String {
    format!("A backup or another program is reading {file}.")
}

//! Bringing games from their rooms into the archive.

use tengen_record::{Date, Player};
use tengen_room::{GameId, Visibility, WriteUp};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::entry::{NewHolding, PlayedIn, ShelfKey, Voices};
use super::{Archive, EntryKind, NewEntry, Prepared};
use crate::background::off_thread;
use crate::limits;
use crate::secret::SecretHash;
use crate::store::{Change, EndedGame, EndedKey, EndedRow, RoomKey, StoreError};

impl Archive {
    pub(super) async fn take_in_played_games(&self) {
        let mut endings = self.0.rooms.endings();
        loop {
            let seen = *endings.borrow_and_update();
            let outcome = self.catch_up().await;
            // After a failure too, so that readers do not wait for what cannot come.
            self.0.settled.send_replace(seen);
            match outcome {
                Ok(()) => drop(endings.changed().await),
                Err(error) => {
                    tracing::error!(%error, "ended games could not be archived, and will wait");
                    sleep(limits::ARCHIVE_RETRY).await;
                }
            }
        }
    }

    /// Waits until every game that has ended by now is in the archive, if that is soon.
    pub async fn settle(&self) {
        let ended = *self.0.rooms.endings().borrow();
        let mut settled = self.0.settled.subscribe();
        let _ = timeout(limits::ARCHIVE_WAIT, settled.wait_for(|&seen| seen >= ended)).await;
    }

    /// Keeps the latest game of an abandoned room for its players, if it had got under way and has
    /// no result. It is not listed. Gives false if its log is damaged.
    pub async fn keep_unfinished(&self, row: EndedRow) -> Result<bool, StoreError> {
        let read = off_thread(move || row.read().and_then(unfinished_entry)).await;
        let Ok(Some(game)) = read else { return Ok(false) };
        if let Some(game) = game {
            self.add_played(vec![game]).await?;
        }
        Ok(true)
    }

    /// Archives every game that has ended by now and can be read. A game is stored before its row
    /// is cleared, so a kill between the two only repeats it.
    pub async fn catch_up(&self) -> Result<(), StoreError> {
        let _alone = self.0.draining.lock().await;
        let mut after = EndedKey::default();
        loop {
            let rows = self.0.rooms.ended_games(after, limits::ENDED_BATCH).await?;
            let Some(last) = rows.last() else { return Ok(()) };
            let is_last_batch = rows.len() < limits::ENDED_BATCH as usize;
            after = last.key();
            let read = move || {
                let games = rows.iter().filter_map(|row| {
                    let game = row.read().and_then(entry_of);
                    if game.is_none() {
                        tracing::error!(key = ?row.key(), "an ended game has a damaged log");
                    }
                    Some((Change::Archived(row.key()), game?))
                });
                games.unzip()
            };
            let (clearing, games): (Vec<_>, Vec<_>) = off_thread(read).await?;
            self.add_played(games).await?;
            self.0.rooms.write(RoomKey::NONE, clearing).await?;
            if is_last_batch {
                return Ok(());
            }
        }
    }

    async fn add_played(&self, games: Vec<(NewEntry, Parties)>) -> Result<(), StoreError> {
        let mut write = self.write().await?;
        let known = write.known_ids(games.iter().map(|(entry, _)| entry.id)).await?;
        let mut entries = Vec::new();
        for (mut entry, parties) in games.into_iter().filter(|game| !known.contains(&game.0.id)) {
            for (device, voices) in parties {
                let shelf = match device {
                    Some(device) => write.shelf_for(device).await?,
                    None => ShelfKey::HOST,
                };
                entry.holdings.push(NewHolding::new(shelf, voices));
            }
            entries.push(entry);
        }
        write.add(entries).await?;
        write.commit().await
    }
}

/// Who gets a copy. A player with no device, such as a script, has the host keep theirs.
type Parties = Vec<(Option<SecretHash>, Voices)>;

fn entry_of(game: EndedGame) -> Option<(NewEntry, Parties)> {
    Some(written_up(WriteUp::of(&game.updates)?, game))
}

/// None if its log is damaged, and the inner none if it is over or has hardly begun.
fn unfinished_entry(mut game: EndedGame) -> Option<Option<(NewEntry, Parties)>> {
    let mut write_up = WriteUp::of(&game.updates)?;
    let WriteUp { id, record, .. } = &mut write_up;
    let moves = record.tree.main_line().filter(|node| node.step.is_move()).count();
    if record.info.ended_at.is_some() || moves < limits::UNFINISHED_MOVES {
        return Some(None);
    }
    // A kill can leave the room, where the game may yet be finished under its own id.
    *id = GameId(Uuid::from_u128(id.0.as_u128() ^ game.updates.len() as u128));
    record.id = Some(id.0.to_string());
    if game.visibility == Visibility::Public {
        game.visibility = Visibility::Unlisted;
    }
    Some(Some(written_up(write_up, game)))
}

fn written_up(write_up: WriteUp, game: EndedGame) -> (NewEntry, Parties) {
    let WriteUp { id, number, seats, mut record } = write_up;
    let sides = (0..record.game.side_count() as u8).map(tengen_rules::Side);
    let name = |side| game.names.get(seats.seat_of(side).index()).cloned().flatten();
    let computers = Vec::from_iter(record.info.players.iter().map(|player| player.computer));
    let computer = |side: tengen_rules::Side| computers.get(side.index()).copied().flatten();
    let player =
        |side| computer(side).map_or_else(|| Player::named(name(side)), Player::of_computer);
    record.info.players = sides.clone().map(player).collect();
    // A computer keeps no copy, and has no say. The host keeps a game that only computers played.
    let has_people = sides.clone().any(|side| computer(side).is_none());
    let sides = sides.filter(|&side| !has_people || computer(side).is_none());
    // Other programs' formats have a day and no time.
    record.info.date = record.info.ended_at.or(record.info.started_at).map(Date::at);

    let voices = |seat| seats.side_of(seat).map(Voices::of).unwrap_or_default();
    let mut parties: Parties = (game.devices.iter())
        .map(|&(seat, device)| (Some(device), seat.map(voices).unwrap_or_default()))
        .collect();
    let mut everyone = Voices::NONE;
    for voice in sides.map(Voices::of) {
        everyone = everyone | voice;
        if !parties.iter().any(|party| party.1.meets(voice)) {
            parties.push((None, voice));
        }
    }
    let entry = NewEntry {
        id,
        kind: EntryKind::Played,
        prepared: Prepared::new(&record),
        vetoes: if game.visibility == Visibility::Public { Voices::NONE } else { everyone },
        by_link: game.visibility != Visibility::Private,
        played_in: Some(PlayedIn { room: game.room, number, seats }),
        origin: None,
        holdings: Vec::new(),
    };
    (entry, parties)
}

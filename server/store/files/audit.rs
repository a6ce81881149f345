//! Whether every room can be loaded, and its whole log replays.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, anyhow, ensure};
use rusqlite::Connection;
use tengen_room::{Event, Table};

use super::{View, plainly};
use crate::secret::RoomId;

/// The version that brought the outbox of ended games.
const OUTBOX_VERSION: i64 = 2;
/// The version since which the log is in two tables.
const RECENT_VERSION: i64 = 5;

/// An update's `seq` and its events. As bytes, so that one which is no text is a fault of its room.
type StoredUpdate = (i64, Vec<u8>);

#[derive(Default)]
pub struct RoomsTally {
    pub rooms: u64,
    pub updates: u64,
}

/// Tells the first fault of each room that has one.
pub fn audit_rooms(view: &View, tell: &mut impl FnMut(String)) -> rusqlite::Result<RoomsTally> {
    let (mut tally, mut recent) = (RoomsTally::default(), recent_updates(view)?);
    let mut rooms = view.connection.prepare("SELECT key, id FROM rooms ORDER BY key")?;
    for room in rooms.query_map([], |row| row.try_into())? {
        let (key, id): (i64, String) = room?;
        let recent = recent.remove(&key).unwrap_or_default();
        tally.rooms += 1;
        if RoomId::parse(&id).is_none() {
            tell(format!("room {id:?}: that is not a room's id"));
        } else if let Err(fault) = audit_room(view, key, recent, &mut tally) {
            tell(format!("room {id}: {fault}"));
        }
    }
    Ok(tally)
}

/// By room. Their table has no index, so it is read once for all.
fn recent_updates(view: &View) -> rusqlite::Result<HashMap<i64, Vec<StoredUpdate>>> {
    let mut by_room = HashMap::<_, Vec<_>>::new();
    if view.version >= RECENT_VERSION {
        let all = "SELECT room, seq, CAST(events AS BLOB) FROM recent_updates";
        for row in view.connection.prepare(all)?.query_map([], |row| row.try_into())? {
            let (room, seq, events) = row?;
            by_room.entry(room).or_default().push((seq, events));
        }
    }
    Ok(by_room)
}

fn audit_room(
    view: &View,
    room: i64,
    recent: Vec<StoredUpdate>,
    tally: &mut RoomsTally,
) -> anyhow::Result<()> {
    let sql = &view.connection;
    let log = read_log(sql, room, recent)?;
    tally.updates += log.len() as u64;
    let table = replay(1, &log)?;

    let begun = (1..)
        .zip(&log)
        .filter_map(|(seq, update)| Some((seq, update.first()?.new_game()?.id.0.to_string())));
    let listed: Vec<(u32, String)> =
        rows(sql, "SELECT first_seq, id FROM games WHERE room = ? ORDER BY 1", room)?;
    ensure!(begun.eq(listed.iter().cloned()), "its list of games does not match its log");
    if let [_, .., (latest, _)] = listed[..] {
        let loaded = replay(latest, &log[latest as usize - 1..])?;
        let is_same = (loaded.step(), loaded.summary()) == (table.step(), table.summary());
        ensure!(
            is_same,
            "its latest game, from update {latest}, does not follow from those before"
        );
    }

    let seats: Vec<(u8,)> = rows(sql, "SELECT seat FROM seats WHERE room = ? ORDER BY 1", room)?;
    let has_its_seats = table.seats().map(|seat| (seat.0,)).eq(seats);
    ensure!(has_its_seats, "its seats are not those of its game");
    let odd_hashes =
        "SELECT 1 FROM tokens WHERE room = ?1 AND (length(token) <> 32 OR length(device) <> 32)
                      UNION SELECT 1 FROM seats WHERE room = ?1 AND length(invite) <> 32";
    ensure!(rows::<(u8,)>(sql, odd_hashes, room)?.is_empty(), "a token or an invite is damaged");

    if view.version >= OUTBOX_VERSION {
        let waiting = "SELECT last_seq, json_valid(names) AND json_valid(devices)
                       FROM ended_games WHERE room = ?";
        for (seq, is_readable) in rows::<(u32, bool)>(sql, waiting, room)? {
            let last = (seq as usize).checked_sub(1).and_then(|index| log.get(index));
            let has_ended = last.is_some_and(|update| update.iter().any(Event::scores));
            ensure!(
                is_readable && has_ended,
                "the game that ends at update {seq} cannot be archived"
            );
        }
    }
    Ok(())
}

fn read_log(
    sql: &Connection,
    room: i64,
    recent: Vec<StoredUpdate>,
) -> anyhow::Result<Vec<Vec<Event>>> {
    let mut log = rows(sql, "SELECT seq, CAST(events AS BLOB) FROM updates WHERE room = ?", room)?;
    log.extend(recent);
    log.sort_by_key(|(seq, _)| *seq);
    let read = |(wanted, (seq, events)): (i64, StoredUpdate)| {
        ensure!(seq == wanted, "update {wanted} is missing from its log");
        serde_json::from_slice(&events)
            .map_err(|error| anyhow!("update {seq} is unreadable: {error}"))
    };
    (1..).zip(log).map(read).collect()
}

/// Events are trusted, so one that does not fit its game panics.
fn replay(first_seq: u32, log: &[Vec<Event>]) -> anyhow::Result<Table> {
    let (first, rest) = log.split_first().context("its log is empty")?;
    let begun = catch_unwind(|| Table::replay(first_seq, [first])).ok().flatten();
    let mut table = begun.with_context(|| format!("update {first_seq} does not begin a game"))?;
    for (seq, update) in (first_seq + 1..).zip(rest) {
        let applied = catch_unwind(AssertUnwindSafe(|| table.apply(update)));
        ensure!(applied.is_ok(), "update {seq} does not fit its game");
    }
    Ok(table)
}

fn rows<T>(sql: &Connection, query: &str, room: i64) -> anyhow::Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    let read = || sql.prepare_cached(query)?.query_map([room], |row| row.try_into())?.collect();
    let rows: rusqlite::Result<_> = read();
    rows.map_err(plainly)
}

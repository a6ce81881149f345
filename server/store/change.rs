//! Every way in which the database changes.

use tengen_room::{ChatLine, Event, GameId, Moment, Name, ReviewCall, Seat, Visibility};

use super::{EndedKey, RoomText, TokenRecord};
use crate::secret::{RoomId, SecretHash};

/// A change to one room.
pub enum Change {
    Create {
        id: RoomId,
        visibility: Visibility,
    },
    AddSeat {
        seat: Seat,
        invite: Option<SecretHash>,
    },
    Seats(SeatChange),
    Append {
        seq: u32,
        at: i64,
        events: String,
    },
    BeginGame {
        id: GameId,
        first_seq: u32,
    },
    /// Queues a game for the archive.
    EndGame {
        last_seq: u32,
    },
    Archived(EndedKey),
    Chat(ChatChange),
    Review(ReviewCall),
    Deadline {
        due: Option<Moment>,
        now: Moment,
    },
    /// A name or a line of chat as it was read, and what it becomes.
    Reword(Box<RoomText>, String),
    /// Deletes the room, unless a game that has ended after this update is not yet in the archive.
    Delete {
        archived_to: u32,
    },
    /// Lets the tokens outlast the deletion that follows.
    KeepTokens {
        archived_to: u32,
    },
    /// Has the recent updates moved on after this commit, if they can be. Their table has no index,
    /// so each deletion of a room reads it through, and many deletions should come after this.
    Settle,
    /// Saves the play clock.
    Time(Moment),
    /// Writes a page without changing what it means, to learn whether the disk takes it.
    Probe,
}

/// A change to who holds a seat, to what they are called, or to who may look.
#[derive(Clone, Debug)]
pub enum SeatChange {
    Name(Seat, Option<Name>),
    /// Adds a token, or replaces the record of the same token.
    Grant(TokenRecord),
    Revoke(SecretHash),
    Visibility(Visibility),
}

#[derive(Clone, Debug)]
pub enum ChatChange {
    Add(ChatLine),
    /// A line, by its number.
    Erase(u32),
    Silence(String),
}

impl Change {
    /// What an update adds: its entry in the log, and where a game begins or ends if one does.
    pub fn append(seq: u32, at: i64, events: &[Event]) -> impl Iterator<Item = Change> + use<> {
        let begins = events.first().and_then(Event::new_game);
        let index = begins.map(|game| Change::BeginGame { id: game.id, first_seq: seq });
        let end = events.iter().any(Event::scores).then_some(Change::EndGame { last_seq: seq });
        let events = serde_json::to_string(events).expect("events are plain data");
        [Change::Append { seq, at, events }].into_iter().chain(index).chain(end)
    }
}

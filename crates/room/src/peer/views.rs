//! What a peer's room shows its own page.

use serde::Serialize;
use tengen_record::Record;
use ts_rs::TS;

use super::common::Effects;
use super::{Act, Breach, PeerRoom};
use crate::{GameId, LocalRoom, Moment, Name, Seat, ServerMessage};

/// What a page needs to know besides the messages of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PeerStanding {
    pub breach: Option<Breach>,
    /// Whether the other page is of a release that speaks otherwise.
    pub foreign: bool,
    /// Whether the first game has been started, and waits for its lot.
    pub starting: bool,
    /// Who chose the first game's colours, if they were not drawn.
    pub chooser: Option<Seat>,
    /// The latest game, if anyone has moved in it.
    pub played: Option<GameId>,
    pub over: bool,
    /// How soon the page must tick, if nothing happens before.
    pub tick_in_ms: Option<u32>,
    /// Whether the other page has yet to confirm something.
    pub unconfirmed: bool,
    /// This page's messages that have yet to be given their place.
    pub waiting: Vec<String>,
}

impl PeerRoom {
    /// The snapshot, once a game has been proposed.
    pub fn welcome(&self, now: Moment) -> Option<ServerMessage> {
        let together = self.is_together;
        let room = self.common.room.as_ref()?;
        let mut welcome = room.welcome(Some(self.seat), self.stopwatch.read(now), together);
        if let ServerMessage::Welcome { view, chat, .. } = &mut welcome {
            *chat = self.common.chat().collect();
            for (occupant, name) in view.presence.seats.iter_mut().zip(&self.common.names) {
                occupant.name = name.clone().map(Name::from_stored);
            }
            view.presence.seats[self.other_seat().index()].online = together;
        }
        Some(welcome)
    }

    pub fn standing(&self, now: Moment) -> PeerStanding {
        let game = self.common.room.as_ref().map(LocalRoom::standing);
        let due = self.own_deadline().filter(|_| self.stopwatch.is_running());
        let message =
            |act: &Act| if let Act::Message(text) = act { Some(text.clone()) } else { None };
        let has_moves = |room: &&LocalRoom| room.table().last_to_act().is_some();
        PeerStanding {
            breach: self.breach,
            foreign: self.is_foreign,
            starting: (self.common.lot.is_some() && !self.common.has_started())
                || self.waiting.iter().any(|deed| matches!(deed.act, Act::Start { .. })),
            chooser: self.common.chooser,
            played: self.common.room.as_ref().filter(has_moves).map(|room| room.standing().game),
            over: game.is_some_and(|game| game.over),
            tick_in_ms: due.map(|due| due.since(self.stopwatch.read(now))),
            unconfirmed: self.mail.backlog() > 0,
            waiting: self.waiting.iter().filter_map(|deed| message(&deed.act)).collect(),
        }
    }

    /// What a room would answer to a `survey`.
    pub fn survey(&self) -> Option<ServerMessage> {
        Some(self.common.room.as_ref()?.table().survey(None))
    }

    /// The latest game as far as it has come.
    pub fn record(&self) -> Option<Record> {
        let mut record = self.common.room.as_ref()?.record_with(&self.common.names);
        record.info.unverified = true;
        Some(record)
    }

    /// By the table's time, while this page's player could run out of it.
    pub(super) fn own_deadline(&self) -> Option<Moment> {
        let is_timed_here = self.common.waits_for(self.seat) && self.waiting.is_empty();
        self.common.room.as_ref().filter(|_| is_timed_here)?.table().deadline()
    }

    pub(super) fn announce(&mut self, effects: Effects, by: Seat, now: Moment) {
        let Effects { news, answer, redraws, .. } = effects;
        for mut message in news {
            if let (ServerMessage::Update { id, hints, .. }, Some(room)) =
                (&mut message, &self.common.room)
            {
                // An id of the other page's choosing must not answer a command of this one's.
                id.take_if(|_| by != self.seat);
                hints.time = room.time(self.stopwatch.read(now), self.is_together);
            }
            self.news.push(message);
        }
        self.news.extend(answer.filter(|_| by == self.seat));
        self.news.extend(self.welcome(now).filter(|_| redraws));
    }
}

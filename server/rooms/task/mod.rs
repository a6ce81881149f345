//! A room's task. Whatever it is asked, it decides, stores, applies, and only then tells.

mod calls;
mod computer;
mod moderation;
mod presence;
mod review;
mod talk;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use governor::DefaultDirectRateLimiter;
use tengen_room::{
    Absence, ClientMessage, CommandId, Context, Event, Moment, Presence, Refusal, Request,
    ReviewCall, Seat, ServerMessage, Table,
};
use tokio::time::{Instant, sleep_until};

use self::computer::{Plan, Thought, next_plan};
use super::Shared;
use super::audience::Audience;
use super::chat::Chat;
use super::handle::Message;
use super::seats::Seats;
use crate::lobby::Listing;
use crate::registry::Inbox;
use crate::secret::{RoomId, new_game_id};
use crate::socket::SocketId;
use crate::store::{Change, RoomKey, SeatChange, StoreError, StoredRoom};
use crate::{clock, limits, monitoring};

pub(super) struct Room {
    key: RoomKey,
    shared: Arc<Shared>,
    table: Table,
    seats: Seats,
    chat: Chat,
    /// The latest, which may be for an earlier game.
    review: Option<ReviewCall>,
    /// Made when a spectator first talks.
    crowd_rate: Option<Box<DefaultDirectRateLimiter>>,
    audience: Audience,
    absence: Absence,
    listing: Listing,
    thought: Option<Box<Thought>>,
    /// The presence that every socket has, if they all have the same.
    announced: Option<Presence>,
    presence_due: Option<Instant>,
    /// When to try again to store what a deadline has brought.
    retry_at: Option<Instant>,
    /// The server is stopping, or the store has shown that this copy is out of date.
    closing: bool,
}

enum Arrival {
    Message(Option<Message>),
    Plan(Plan),
    Alarm,
}

impl Room {
    pub async fn load(key: RoomKey, shared: Arc<Shared>) -> Result<Room, StoreError> {
        let StoredRoom { id, visibility, seats, tokens, table, .. } =
            shared.store.load_room(key).await?;
        // A game in play stays in memory until it could be claimed. So if it has to be loaded,
        // its players have been away for that long, or since the server started or was crowded.
        let limit = shared.claim_after_ms;
        let left = Moment(shared.store.clock().now().0.saturating_sub(limit.into()));
        let mut absence = Absence::new(limit);
        absence.observe(&table, |_| false, left.max(*shared.crowded_out.borrow()));
        Ok(Room {
            key,
            table,
            seats: Seats { room: id, visibility, records: seats, tokens },
            chat: Chat::new(shared.store.load_chat(key).await?),
            review: shared.store.load_review_call(key).await?,
            crowd_rate: None,
            audience: Audience::default(),
            absence,
            listing: shared.lobby.listing(key),
            thought: None,
            announced: None,
            presence_due: None,
            retry_at: None,
            closing: false,
            shared,
        })
    }

    /// The inbox goes before the sockets do, so whoever reconnects at once gets a new task.
    pub async fn run(&mut self, mut inbox: Inbox<RoomId, Message>) {
        let mut idle_since = Instant::now();
        let mut look_at = idle_since + limits::ROOM_IDLE;
        // To put off an alarm is much cheaper than to set a new one.
        let mut alarm = pin!(sleep_until(look_at));
        while !self.closing {
            let wake = self.next_duty().map_or(look_at, |duty| duty.min(look_at));
            alarm.as_mut().reset(wake);
            self.follow_computers();
            let arrival = tokio::select! {
                biased;
                plan = next_plan(&mut self.thought) => Arrival::Plan(plan),
                message = inbox.receive() => Arrival::Message(message),
                () = &mut alarm => Arrival::Alarm,
            };
            // Time comes before what has arrived, so that a late move meets a finished game.
            self.keep_time().await;
            match arrival {
                // A computer is no visitor, and keeps no room in memory.
                Arrival::Plan(plan) => {
                    Box::pin(self.carry_out(plan)).await;
                    continue;
                }
                Arrival::Message(message) => {
                    self.handle(message.unwrap_or(Message::Close)).await;
                    idle_since = Instant::now();
                }
                Arrival::Alarm if wake < look_at => continue,
                Arrival::Alarm if self.leave_memory(idle_since, &mut inbox) => return,
                Arrival::Alarm => {}
            }
            look_at = Instant::now() + limits::ROOM_IDLE;
        }
    }

    fn now(&self) -> Moment {
        self.shared.store.clock().now()
    }

    /// Whether it has left, which it does only if nobody is in it or waits for its computer.
    fn leave_memory(&self, idle_since: Instant, inbox: &mut Inbox<RoomId, Message>) -> bool {
        if self.table.computer_is_awaited() {
            return false;
        }
        let until_claim = self.absence.due().map_or(0, |_| self.absence.limit_ms());
        let is_early = idle_since.elapsed() < Duration::from_millis(until_claim.into());
        let has_left = (!is_early || self.shared.is_crowded()) && inbox.leave_if_unused();
        if has_left && is_early {
            self.shared.crowded_out.send_replace(self.now());
        }
        has_left
    }

    fn next_duty(&self) -> Option<Instant> {
        let instant = |moment| self.shared.store.clock().instant_of(moment);
        let deadline = self.table.deadline().map(|due| self.retry_at.unwrap_or(instant(due)));
        [deadline, self.presence_due, self.claim_to_announce().map(instant)]
            .into_iter()
            .flatten()
            .min()
    }

    async fn keep_time(&mut self) {
        if self.retry_at.is_none_or(|retry| retry <= Instant::now()) {
            let _ = self.meet_deadline().await;
        }
        if self.presence_due.is_some_and(|due| due <= Instant::now())
            || self.claim_to_announce().is_some_and(|due| due <= self.now())
        {
            self.announce_presence();
        }
    }

    async fn meet_deadline(&mut self) -> Result<(), Refusal> {
        self.retry_at = None;
        let Some(events) = self.table.expire(self.now(), |seat| self.is_present(seat)) else {
            return Ok(());
        };
        let outcome = Box::pin(self.commit(Vec::new(), events, None)).await;
        outcome.inspect_err(|_| self.retry_at = Some(Instant::now() + limits::TIMEKEEPER_TICK))
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Said(socket, said) => match *said {
                ClientMessage::Request(request) => self.request(socket, request).await,
                ClientMessage::Talk(id, talk) => Box::pin(self.talk(socket, id, *talk)).await,
                // The socket's own task answers these.
                ClientMessage::Hello { .. } | ClientMessage::Ping => {}
            },
            Message::Leave(socket) => self.leave(socket),
            Message::Call(call) => Box::pin(self.answer(*call)).await,
            Message::Reworded => Box::pin(self.reread_texts()).await,
            Message::Removed => self.close_as_removed(),
            Message::Close => self.closing = true,
        }
    }

    async fn request(&mut self, socket: SocketId, request: Request) {
        let Some(role) = self.audience.role(socket) else { return };
        let id = request.id.clone();
        // No command may get ahead of a deadline that is waiting to be stored.
        let on_time = if self.retry_at.is_some() { self.meet_deadline().await } else { Ok(()) };
        let outcome = match on_time.and_then(|()| self.decide(socket, role.seat(), request)) {
            Ok(events) => self.commit(Vec::new(), events, id.clone()).await,
            Err(refusal) => Err(refusal),
        };
        match outcome {
            Ok(()) => monitoring::acted(self.table.seq()),
            Err(refusal) => self.audience.send(socket, &ServerMessage::refused(id, refusal)),
        }
    }

    fn decide(
        &self,
        socket: SocketId,
        seat: Option<Seat>,
        request: Request,
    ) -> Result<Vec<Event>, Refusal> {
        let now = self.now();
        let context = Context {
            now,
            by_creator: self.is_creator(socket),
            overdue: self.absence.overdue(now),
            new_id: &new_game_id,
        };
        self.table.check_game(request.game_number)?;
        self.within_space(self.table.decide(seat, request.step, request.command, context)?)
    }

    fn within_space(&self, events: Vec<Event>) -> Result<Vec<Event>, Refusal> {
        if events.iter().any(Event::leads_to_new_game) {
            self.shared.store.require_space()?;
        }
        Ok(events)
    }

    /// The only way in which the seats and the table change.
    async fn commit(
        &mut self,
        seat_changes: Vec<SeatChange>,
        events: Vec<Event>,
        id: Option<CommandId>,
    ) -> Result<(), Refusal> {
        let (at, events) = (clock::now_ms(), self.table.with_chance(events, rand::random));
        let mut changes: Vec<_> = seat_changes.iter().cloned().map(Change::Seats).collect();
        let seats_computer = events.iter().any(Event::seats_computer);
        if !events.is_empty() {
            changes.extend(Change::append(self.table.seq() + 1, at, &events));
            if seats_computer || self.table.has_computer() || events.iter().any(Event::sets_timers)
            {
                let now = self.now();
                changes.push(Change::Deadline { due: self.table.due_after(&events, now), now });
            }
        }
        self.store(changes).await?;
        if !seat_changes.is_empty() {
            seat_changes.into_iter().for_each(|change| self.seats.apply(change));
            self.review_audience();
        }
        if !events.is_empty() {
            let was_in_play = self.table.is_in_play();
            self.table.apply(&events);
            if seats_computer {
                self.announce_presence();
            }
            let (seq, step) = (self.table.seq(), self.table.step());
            let hints = self.table.hints(self.now());
            self.audience.broadcast(&ServerMessage::Update { seq, step, at, id, events, hints });
            if was_in_play && self.table.is_over() {
                monitoring::game_ended();
                self.reveal_spectators_chat();
            }
            self.follow_table();
        }
        Ok(())
    }

    /// If the write fails, the room is as it was.
    async fn store(&mut self, changes: Vec<Change>) -> Result<(), Refusal> {
        let outcome = self.shared.store.write(self.key, changes).await;
        self.closing |= matches!(outcome, Err(StoreError::Conflict(_)));
        Ok(outcome?)
    }
}

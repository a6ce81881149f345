//! A room that runs where its players are, with no server.

mod computer;
mod sender;

use std::num::NonZeroU32;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use tengen_record::{Player, Record};
use tengen_rules::Setup;
use uuid::{Builder, Uuid};

pub use self::computer::Errand;
pub use self::sender::Sender;
use crate::client_message::bad_message;
use crate::{
    ClientMessage, ClockSetup, CommandId, Context, Creator, Event, GameId, Moment, Name, Occupant,
    PROTOCOL, Presence, Refusal, Request, Seat, ServerMessage, Table, Talk, TimeView, View,
    Visibility, WriteUp,
};

/// A [`Table`] with its players' names and its latest game's log. It takes and gives the messages
/// of a room's socket, and all its seats are held from the start.
#[derive(Clone, Debug)]
pub struct LocalRoom {
    table: Table,
    saved: SavedRoom,
}

/// All that a [`LocalRoom`] needs to go on. Browsers store it, so its JSON may only grow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRoom {
    /// By seat.
    names: Vec<Option<String>>,
    first_seq: NonZeroU32,
    /// The latest game's updates, each with its date.
    log: Vec<(i64, Vec<Event>)>,
}

/// What whoever runs a [`LocalRoom`] needs to know of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    pub game: GameId,
    /// Whether it has a result, or a move that a player made.
    pub played: bool,
    pub over: bool,
    /// When to call [`LocalRoom::expire`].
    pub deadline: Option<Moment>,
    /// See [`LocalRoom::person`].
    pub person: Option<Seat>,
}

/// The time by both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub play: Moment,
    /// In milliseconds since 1970.
    pub date: i64,
}

impl LocalRoom {
    /// Starts the first game, with seat 0 as Black. The games' ids follow from the random `seed`.
    pub fn open(
        seed: [u8; 16],
        setup: Setup,
        clock: ClockSetup,
        now: Now,
    ) -> Result<LocalRoom, Refusal> {
        let mut room = LocalRoom::lay(seed, setup, clock, Creator::Hosts, now.date)?;
        room.fill_seats(now)?;
        Ok(room)
    }

    /// Gives none if the log begins no game that can be set up.
    pub fn restore(mut saved: SavedRoom) -> Option<LocalRoom> {
        let updates = saved.log.iter().map(|(_, update)| update);
        let table = Table::replay(saved.first_seq.get(), updates)?;
        saved.names.resize(table.seats().count(), None);
        Some(LocalRoom { table, saved })
    }

    pub fn saved(&self) -> &SavedRoom {
        &self.saved
    }

    pub fn standing(&self) -> Standing {
        let table = &self.table;
        Standing {
            game: table.game_id(),
            played: table.is_over() || table.last_to_act().is_some(),
            over: table.is_over(),
            deadline: table.deadline(),
            person: self.person(),
        }
    }

    /// The snapshot for a seat, or for those who share them all. While the play clock is not
    /// `running`, it shows no time that a page would count on from.
    pub fn welcome(&self, seat: Option<Seat>, now: Moment, running: bool) -> ServerMessage {
        let mut table = self.table.view(now);
        table.hints.time = self.time(now, running);
        let presence = self.presence();
        let view = View { room: String::new(), hosted: false, claim_after_ms: 0, presence, table };
        ServerMessage::Welcome {
            protocol: PROTOCOL,
            seat,
            side: seat.and_then(|seat| self.table.side_of(seat)),
            invited: None,
            asking: false,
            creator: false,
            view: Box::new(view),
            chat: Vec::new(),
        }
    }

    /// Answers a message with an update for everyone, or with something for its sender alone.
    /// If the deadline has passed, [`LocalRoom::expire`] comes first.
    pub fn receive(&mut self, from: Sender, text: &str, now: Now) -> ServerMessage {
        match ClientMessage::parse(text) {
            Ok(ClientMessage::Request(request)) => {
                let id = request.id.clone();
                match self.decide(from, request, now.play) {
                    Ok(update) if matches!(from, Sender::Seat(_)) => self.commit(update, id, now),
                    Ok(update) => self.commit(self.with_chance(update, now), id, now),
                    Err(refusal) => ServerMessage::refused(id, refusal),
                }
            }
            Ok(ClientMessage::Talk(id, talk)) if *talk == Talk::Survey => self.table.survey(id),
            Ok(other) => ServerMessage::refused(
                other.into_id(),
                bad_message("this room takes only commands"),
            ),
            Err(rejected) => rejected.into(),
        }
    }

    /// The update that closes the capture window or ends the game on time, once that is due.
    pub fn expire(&mut self, now: Now) -> Option<ServerMessage> {
        let update = self.table.expire(now.play, |_| true)?;
        Some(self.commit(self.with_chance(update, now), None, now))
    }

    /// Names the players, by seat: all of them, or none.
    pub fn rename(&mut self, typed: &[String]) -> Result<ServerMessage, Refusal> {
        let name = |seat: Seat| {
            let name = Name::parse(typed.get(seat.index()).map_or("", String::as_str))?;
            Ok(name.map(|name| name.as_str().to_owned()))
        };
        self.saved.names = self.table.seats().map(name).collect::<Result<_, Refusal>>()?;
        Ok(ServerMessage::Presence(self.presence()))
    }

    /// The latest game as far as it has come, with its players' names.
    pub fn record(&self) -> Record {
        self.record_with(&self.saved.names)
    }

    /// A first game that waits for [`LocalRoom::fill_seats`].
    pub(crate) fn lay(
        seed: [u8; 16],
        setup: Setup,
        clock: ClockSetup,
        creator: Creator,
        date: i64,
    ) -> Result<LocalRoom, Refusal> {
        let id = GameId(Builder::from_random_bytes(seed).into_uuid());
        let first = Table::open(id, setup, clock, creator)?;
        let table = Table::replay(1, [&first]).expect("a first update begins a game");
        let names = table.seats().map(|_| None).collect();
        let saved = SavedRoom { names, first_seq: NonZeroU32::MIN, log: vec![(date, first)] };
        Ok(LocalRoom { table, saved })
    }

    pub(crate) fn fill_seats(&mut self, now: Now) -> Result<(), Refusal> {
        for seat in self.table.seats() {
            if !self.table.is_taken(seat) {
                self.commit(self.table.take_seat(seat, now.play)?, None, now);
            }
        }
        Ok(())
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn time(&self, now: Moment, running: bool) -> Option<TimeView> {
        let time = self.table.time(now)?;
        Some(if running { time } else { TimeView { running: None, window_ms: None, ..time } })
    }

    /// For a player who is not known to be present, and so loses no game in which they have not
    /// moved.
    pub(crate) fn expire_remote(&mut self, now: Now) -> Option<ServerMessage> {
        let update = self.table.expire(now.play, |_| false)?;
        Some(self.commit(update, None, now))
    }

    /// Supplies the chance that a [`Sender::Seat`] has left due, if one has.
    pub(crate) fn draw(&mut self, luck: u64, now: Now) -> Option<ServerMessage> {
        let update = self.table.draw(luck, now.play)?;
        Some(self.commit(update, None, now))
    }

    /// `names` are by seat.
    pub(crate) fn record_with(&self, names: &[Option<String>]) -> Record {
        let WriteUp { mut record, .. } =
            WriteUp::of(&self.saved.log).expect("the table was built from this log");
        if names.iter().any(Option::is_some) {
            let mut seats = Vec::from_iter(self.table.seats());
            seats.sort_by_key(|&seat| self.table.side_of(seat).map(|side| side.index()));
            let person =
                |seat: Seat| Player { name: names[seat.index()].clone(), ..Player::default() };
            let player =
                |seat| self.table.computer(seat).map_or_else(|| person(seat), Player::of_computer);
            record.info.players = seats.into_iter().map(player).collect();
        }
        record
    }

    fn decide(
        &self,
        from: Sender,
        mut request: Request,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        self.table.check_game(request.game_number)?;
        if let Some(setup) = request.command.bare_setup() {
            *setup = setup.clone().with_mesh()?;
        }
        let GameId(last) = self.table.game_id();
        let new_id = &|| GameId(Uuid::from_u128(last.as_u128().wrapping_add(1)));
        let context = Context { now, by_creator: false, overdue: None, new_id };
        from.ask(&self.table, request.step, request.command, context)
    }

    /// Nobody at one device can choose the millisecond of their move, or knows the game's id.
    fn with_chance(&self, update: Vec<Event>, now: Now) -> Vec<Event> {
        let (high, low) = self.table.game_id().0.as_u64_pair();
        let step = u64::from(self.table.step()).rotate_right(16);
        self.table.with_chance(update, || high ^ low ^ step ^ now.date.cast_unsigned())
    }

    fn commit(&mut self, events: Vec<Event>, id: Option<CommandId>, now: Now) -> ServerMessage {
        if events.iter().any(|event| event.new_game().is_some()) {
            self.saved.first_seq = NonZeroU32::MIN.saturating_add(self.table.seq());
            self.saved.log.clear();
        }
        self.table.apply(&events);
        self.saved.log.push((now.date, events.clone()));
        let (seq, step, hints) = (self.table.seq(), self.table.step(), self.table.hints(now.play));
        ServerMessage::Update { seq, step, at: now.date, id, events, hints }
    }

    fn presence(&self) -> Presence {
        let occupant = |(seat, name): (Seat, &Option<String>)| Occupant {
            name: name.clone().map(Name::from_stored),
            computer: self.table.computer(seat),
            online: true,
            asked_back: false,
            overdue: false,
        };
        let seats = self.table.seats().zip(&self.saved.names).map(occupant).collect();
        Presence { visibility: Visibility::Private, seats, spectators: 0 }
    }
}

impl Serialize for LocalRoom {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LocalRoom {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LocalRoom, D::Error> {
        let room = LocalRoom::restore(SavedRoom::deserialize(deserializer)?);
        room.ok_or_else(|| de::Error::custom("its log begins no game"))
    }
}

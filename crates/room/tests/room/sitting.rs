//! A table with its log, in virtual time, driven by messages as they would come from a socket.

use serde_json::{Value, from_value, json};
use tengen_room::{
    ClientMessage, Code, Command, Context, Creator, Event, GameId, Moment, Seat, Table,
};
use tengen_rules::Side;
use uuid::Uuid;

pub const HOST: Option<Seat> = Some(Seat(0));
pub const GUEST: Option<Seat> = Some(Seat(1));

pub struct Sitting {
    pub table: Table,
    pub log: Vec<Vec<Event>>,
    pub now: Moment,
    pub overdue: Option<Seat>,
    creator: Option<Seat>,
}

impl Sitting {
    /// A 5×5 table of Omok at which the creator waits to play `side`.
    pub fn waiting(side: Side) -> Sitting {
        let setup = json!({"rules": "omok", "board": {"kind": "grid", "size": 5}});
        Sitting::open(setup, json!({"kind": "none"}), Creator::Plays(side))
    }

    pub fn open(setup: Value, clock: Value, creator: Creator) -> Sitting {
        let (setup, clock) = (from_value(setup).unwrap(), from_value(clock).unwrap());
        let log = vec![Table::open(GameId(Uuid::nil()), setup, clock, creator).unwrap()];
        Sitting {
            table: Table::replay(1, &log).unwrap(),
            log,
            now: Moment(1_000_000),
            overdue: None,
            creator: HOST.filter(|_| creator != Creator::Hosts),
        }
    }

    /// 5×5 Omok. The host is Black, so the guest is to move.
    pub fn playing() -> Sitting {
        Sitting::waiting(Side::BLACK).joined()
    }

    /// The host is Black.
    pub fn under(setup: Value, clock: Value) -> Sitting {
        Sitting::open(setup, clock, Creator::Plays(Side::BLACK)).joined()
    }

    pub fn joined(mut self) -> Sitting {
        self.record(self.table.take_seat(Seat(1), self.now).unwrap());
        self
    }

    pub fn record(&mut self, update: Vec<Event>) {
        let before = self.table.deadline();
        self.table.apply(&update);
        if !update.iter().any(Event::sets_timers) {
            assert_eq!(self.table.deadline(), before);
        }
        self.log.push(update);
    }

    /// Lets time pass, and meets each deadline on the way exactly when it is due.
    pub fn wait(&mut self, ms: u32) {
        let until = self.now + ms;
        while let Some(due) = self.table.deadline().filter(|due| *due <= until) {
            assert_eq!(self.table.expire(Moment(due.0 - 1), |_| true), None);
            self.record(self.table.expire(due, |_| true).unwrap());
        }
        self.now = until;
    }

    pub fn send(&mut self, who: Option<Seat>, message: Value) -> Result<(), Code> {
        let request = match ClientMessage::parse(&message.to_string()) {
            Ok(ClientMessage::Request(request)) => request,
            Ok(_) => panic!("{message} is not a command"),
            Err(rejected) => return Err(rejected.refusal.code),
        };
        self.command(who, request.step, request.command)
    }

    pub fn command(
        &mut self,
        who: Option<Seat>,
        step: Option<u32>,
        command: Command,
    ) -> Result<(), Code> {
        let new_id = &|| GameId(Uuid::from_u128(self.log.len() as u128));
        let context = Context {
            now: self.now,
            by_creator: who == self.creator,
            overdue: self.overdue,
            new_id,
        };
        let update = self.table.decide(who, step, command, context);
        self.record(update.map_err(|refusal| refusal.code)?);
        Ok(())
    }

    /// Sends a command that has no fields.
    pub fn say(&mut self, who: Option<Seat>, kind: &str) -> Result<(), Code> {
        self.send(who, json!({"type": kind}))
    }

    #[track_caller]
    pub fn place(&mut self, who: Option<Seat>, at: u16) {
        self.send(who, json!({"type": "place", "at": at})).unwrap();
    }

    pub fn offer(&mut self, who: Option<Seat>, kind: &str) -> Result<(), Code> {
        self.send(who, json!({"type": "offer", "kind": kind}))
    }

    pub fn accept(&mut self, who: Option<Seat>, kind: &str) -> Result<(), Code> {
        self.send(who, json!({"type": "accept", "kind": kind}))
    }

    pub fn view(&self) -> Value {
        serde_json::to_value(self.table.view(self.now)).unwrap()
    }

    pub fn result(&self) -> Value {
        self.view()["game"]["result"].take()
    }
}

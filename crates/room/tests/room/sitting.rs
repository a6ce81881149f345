//! A table with its log, driven by messages as they would come from a socket.

use serde_json::{Value, json};
use tengen_room::{ClientMessage, Code, Event, GameId, Seat, Table};
use tengen_rules::Side;
use uuid::Uuid;

pub const HOST: Option<Seat> = Some(Seat(0));
pub const GUEST: Option<Seat> = Some(Seat(1));

pub struct Sitting {
    pub table: Table,
    pub log: Vec<Vec<Event>>,
}

impl Sitting {
    /// A 5×5 table at which the creator waits to play `side`.
    pub fn waiting(side: Side) -> Sitting {
        let setup = json!({"rules": "omok", "board": {"kind": "grid", "size": 5}});
        let setup = serde_json::from_value(setup).unwrap();
        let log = vec![Table::open(GameId(Uuid::nil()), setup, side).unwrap()];
        Sitting { table: Table::replay(&log).unwrap(), log }
    }

    /// The host is Black, so the guest is to move.
    pub fn playing() -> Sitting {
        let mut sitting = Sitting::waiting(Side::BLACK);
        sitting.record(sitting.table.take_seat(Seat(1)).unwrap());
        sitting
    }

    pub fn record(&mut self, update: Vec<Event>) {
        self.table.apply(&update);
        self.log.push(update);
    }

    pub fn send(&mut self, who: Option<Seat>, message: Value) -> Result<(), Code> {
        let Ok(ClientMessage::Request(request)) = ClientMessage::parse(&message.to_string()) else {
            panic!("{message} is not a command");
        };
        let new_id = || GameId(Uuid::from_u128(self.log.len() as u128));
        let update = self.table.decide(who, request.step, request.command, new_id);
        self.record(update.map_err(|refusal| refusal.code)?);
        Ok(())
    }

    /// Sends a command that has no fields.
    pub fn say(&mut self, who: Option<Seat>, kind: &str) -> Result<(), Code> {
        self.send(who, json!({"type": kind}))
    }

    pub fn view(&self) -> Value {
        serde_json::to_value(self.table.view()).unwrap()
    }
}

//! Clients acting, and their messages going to and fro.

use std::hash::Hash;

use rand::RngExt;
use serde_json::{Value, from_value, json};
use tengen_room::Code;

use super::{Happening, STORM_MS, World};
use crate::rooms::{Claim, SeatRequest};
use crate::simulation::client::{Client, Wish};
use crate::simulation::machine::{Machine, Said};
use crate::simulation::network::{Direction, Fate, Wire, WireId};
use crate::simulation::player;

impl World {
    /// Some have the game open twice.
    pub(super) fn add_player(&mut self, room: usize, seat: usize, token: &Value) {
        for _ in 0..1 + usize::from(self.chance.random_bool(0.2)) {
            self.agenda.after(0, Happening::Think(self.clients.len()));
            self.add_client(room, Some((seat, token.clone())));
        }
    }

    pub(super) fn add_client(&mut self, room: usize, seat: Option<(usize, Value)>) {
        self.agenda.after(0, Happening::TimeOut(self.clients.len()));
        self.clients.push(Client::new(room, seat, self.agenda.now));
    }

    pub(super) async fn join(&mut self, room: usize, machine: &Machine) {
        let invite = from_value(self.rooms[room].invite.clone()).unwrap();
        let request =
            SeatRequest::Claim { claim: Claim::Join { invite, name: None }, device: None };
        let handle = machine.rooms.find(&self.rooms[room].id).await.unwrap();
        match handle.change_seats(request).await {
            Ok(grant) => self.add_player(room, 1, &json!(grant)["token"]),
            Err(refusal) => {
                assert_eq!(refusal.code, Code::StorageFailed);
                self.agenda.after(500, Happening::Join(room));
            }
        }
    }

    pub(super) fn think(&mut self, who: usize) {
        if !self.is_stormy() {
            return;
        }
        self.agenda.after(self.chance.random_range(20..400), Happening::Think(who));
        let client = &mut self.clients[who];
        if let (Some(replica), Some((seat, _)), None) =
            (&client.replica, &client.seat, &client.pending)
            && let Some(action) = player::action(replica, *seat, &mut self.chance)
        {
            self.commands += 1;
            let wish = client.act(action, self.commands, self.agenda.now);
            let (command, game) = client.pending.as_ref().unwrap();
            self.rooms[client.room].audit.note_command(command, game);
            self.grant(who, wish);
        }
    }

    /// To be called whenever a client may have changed.
    pub(super) fn grant(&mut self, who: usize, wish: Option<Wish>) {
        match wish {
            Some(Wish::Connect) => {
                let wire = self.wires.len();
                self.wires.push(Wire::new(who));
                self.clients[who].wire = Some(wire);
                let arrival = self.arrival(wire, Direction::Up);
                self.agenda.at(arrival, Happening::Open(wire));
                self.send_up(who, self.clients[who].hello());
            }
            Some(Wish::Send(message)) => self.send_up(who, message),
            Some(Wish::Resend(command)) => {
                self.count("resend");
                self.send_up(who, command);
            }
            Some(Wish::HangUp) => self.hang_up(who),
            None => {}
        }
        let Client { due, alarm, .. } = &mut self.clients[who];
        if !(self.agenda.now + 1..=*due).contains(alarm) {
            *alarm = *due;
            self.agenda.at(*due, Happening::TimeOut(who));
        }
    }

    /// Of a connection that is lost, the server learns only some seconds later.
    pub(super) fn hang_up(&mut self, who: usize) {
        if let Some(wire) = self.clients[who].wire {
            let is_lost = self.wires[wire].fate == Fate::Lost;
            let delay = if is_lost { self.chance.random_range(0..6000) } else { 0 };
            let arrival = self.arrival(wire, Direction::Up) + delay;
            self.agenda.at(arrival, Happening::Up(wire, None));
        }
        self.clients[who].lose_link(self.agenda.now, self.chance.random_range(0.5..1.0));
        self.grant(who, None);
    }

    pub(super) fn open(&mut self, wire: WireId, machine: &Machine) {
        if self.agenda.now < self.down_until {
            self.send_down(wire, None);
        } else if self.wires[wire].fate != Fate::Lost {
            let room = self.rooms[self.clients[self.wires[wire].client].room].id.clone();
            self.wires[wire].socket = Some(machine.connect(room, wire, self.said.clone()));
        }
    }

    pub(super) fn reach_server(&mut self, id: WireId, message: Option<Value>) {
        let wire = &mut self.wires[id];
        let Some(message) = message else { return wire.socket = None };
        let Some(socket) = wire.socket.as_ref().filter(|_| wire.fate != Fate::Lost) else { return };
        socket.send(message.to_string()).unwrap();
        if !message["id"].is_null() {
            self.asked = Some((id, message["id"].clone()));
            if self.clients[wire.client].wire != Some(id) {
                self.count("late message");
            }
        }
    }

    /// Takes all that the server has said since the last thing happened.
    pub(super) fn carry(&mut self, mut said: Vec<Said>) {
        said.sort_by_key(|(wire, _)| *wire);
        let (asked, mut answers) = (self.asked.take(), 0);
        for (wire, text) in said {
            let message = text.map(|text| serde_json::from_str::<Value>(&text).unwrap());
            match &message {
                Some(message) => {
                    let is_answer = |(to, id): &(_, Value)| *to == wire && *id == message["id"];
                    answers += usize::from(asked.as_ref().is_some_and(is_answer));
                    self.witness(wire, message);
                }
                None => self.wires[wire].socket = None,
            }
            self.send_down(wire, message);
        }
        assert!(asked.is_none() || answers == 1, "{asked:?} got {answers} answers");
    }

    pub(super) fn reach_client(&mut self, wire: WireId, message: Option<Value>) {
        let Wire { client: who, fate, .. } = self.wires[wire];
        let client = &mut self.clients[who];
        if fate != Fate::Sound || client.wire != Some(wire) {
            return;
        }
        let Some(message) = message else { return self.hang_up(who) };
        let wish = client.receive(&message, self.agenda.now);
        if let Some(replica) = client.replica.as_ref().filter(|_| message["type"] != "presence") {
            self.rooms[client.room].audit.note_replica(replica);
        }
        self.grant(who, wish);
    }

    pub(super) fn send_down(&mut self, wire: WireId, message: Option<Value>) {
        let arrival = self.arrival(wire, Direction::Down);
        let is_update = message.as_ref().is_some_and(|message| message["type"] == "update");
        if let Some(delay) = self.repeat_after(is_update) {
            self.agenda.at(arrival + delay, Happening::Down(wire, message.clone()));
        }
        self.agenda.at(arrival, Happening::Down(wire, message));
    }

    /// Only a command with a step is promised to be safe to repeat.
    fn send_up(&mut self, who: usize, message: Value) {
        let wire = self.clients[who].wire.unwrap();
        let arrival = self.arrival(wire, Direction::Up);
        if let Some(delay) = self.repeat_after(!message["step"].is_null()) {
            self.agenda.at(arrival + delay, Happening::Up(wire, Some(message.clone())));
        }
        self.agenda.at(arrival, Happening::Up(wire, Some(message)));
    }

    fn repeat_after(&mut self, may_repeat: bool) -> Option<u64> {
        let repeats = may_repeat && self.is_stormy() && self.chance.random_bool(0.08);
        repeats.then(|| (self.count("repeated message"), self.chance.random_range(1..3000)).1)
    }

    fn arrival(&mut self, wire: WireId, way: Direction) -> u64 {
        let is_stormy = self.is_stormy();
        self.wires[wire].arrival(way, self.agenda.now, is_stormy, &mut self.chance)
    }

    pub(super) fn is_stormy(&self) -> bool {
        self.agenda.now < STORM_MS
    }

    fn witness(&mut self, wire: WireId, message: &Value) {
        let word = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        (wire, word(&message["type"]), message["seq"].as_u64()).hash(&mut self.story);
        let room = &mut self.rooms[self.clients[self.wires[wire].client].room];
        if message["type"] == "refused" {
            self.count(&format!("refused: {}", word(&message["code"])));
        } else if message["type"] == "update" && room.audit.note_update(message) {
            self.count("update");
            for event in message["events"].as_array().unwrap() {
                match word(&event["type"]).as_str() {
                    "ended" => self.count(&format!("end: {}", word(&event["result"]["reason"]))),
                    "done" if message["id"].is_null() => self.count("window closed"),
                    kind => self.count(&format!("event: {kind}")),
                }
            }
        }
    }
}

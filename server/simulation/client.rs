//! A page, as `connection/resilient.ts` and `table/session.ts` of the web client make it behave.

use serde_json::{Value, json};

use super::network::{Time, WireId};
use super::replica::Replica;

const QUIET_MS: Time = 5_000;
const ANSWER_MS: Time = 4_000;
const SUSPECT_ANSWER_MS: Time = 2_000;
const CONNECT_MS: Time = 10_000;
const FIRST_RETRY_MS: Time = 250;
const LONGEST_RETRY_MS: Time = 5_000;

pub struct Client {
    pub room: usize,
    /// Its number and its token.
    pub seat: Option<(usize, Value)>,
    pub wire: Option<WireId>,
    pub replica: Option<Replica>,
    /// With the id of the game that it is for.
    pub pending: Option<(Value, Value)>,
    pub link: Link,
    /// When the link's state runs out.
    pub due: Time,
    /// When the agenda next looks whether it has.
    pub alarm: Time,
    failures: u32,
    /// When the replica's clocks were read.
    timed_at: Time,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Retrying,
    Connecting,
    Quiet,
    Expecting,
}

/// What a client wants of the network.
pub enum Wish {
    Connect,
    Send(Value),
    Resend(Value),
    HangUp,
}

impl Client {
    pub fn new(room: usize, seat: Option<(usize, Value)>, now: Time) -> Client {
        let (link, due) = (Link::Retrying, now);
        Client {
            room,
            seat,
            wire: None,
            replica: None,
            pending: None,
            link,
            due,
            alarm: due,
            failures: 0,
            timed_at: 0,
        }
    }

    pub fn is_live(&self) -> bool {
        matches!(self.link, Link::Quiet | Link::Expecting)
    }

    pub fn hello(&self) -> Value {
        json!({"type": "hello", "token": self.seat.as_ref().map(|seat| &seat.1)})
    }

    /// For when `due` has come.
    pub fn time_out(&mut self, now: Time) -> Wish {
        match self.link {
            Link::Retrying => {
                self.enter(Link::Connecting, now + CONNECT_MS);
                Wish::Connect
            }
            Link::Quiet => self.send(json!({"type": "ping"}), now, Wish::Send),
            Link::Connecting | Link::Expecting => Wish::HangUp,
        }
    }

    /// For a connection on which no answer will come.
    pub fn suspect(&mut self, now: Time) {
        if self.is_live() {
            self.enter(Link::Expecting, now + SUSPECT_ANSWER_MS);
        }
    }

    /// `jitter` is from a half to one.
    pub fn lose_link(&mut self, now: Time, jitter: f64) {
        let longest = LONGEST_RETRY_MS.min(FIRST_RETRY_MS << self.failures.min(8));
        (self.wire, self.failures) = (None, self.failures + 1);
        self.enter(Link::Retrying, now + (longest as f64 * jitter) as Time);
    }

    /// Keeps an action until it is answered, and sends it if it can.
    pub fn act(&mut self, mut command: Value, id: u64, now: Time) -> Option<Wish> {
        let replica = self.replica.as_ref()?;
        let (game, time) = (replica.game(), &replica.0["hints"]["time"]);
        command["id"] = json!(id);
        if command["type"] != "resign" && command["type"] != "give_time" {
            command["step"] = game["step"].clone();
        } else {
            command["game_number"] = game["number"].clone();
        }
        if let Some(ms) = time["clocks"][self.seat.as_ref()?.0]["ms"].as_u64() {
            command["clock_ms"] = json!(ms.saturating_sub(now - self.timed_at));
        }
        self.pending = Some((command.clone(), game["id"].clone()));
        self.is_live().then(|| self.send(command, now, Wish::Send))
    }

    pub fn receive(&mut self, message: &Value, now: Time) -> Option<Wish> {
        let kind = message["type"].as_str().unwrap();
        if self.is_live() && kind != "presence" {
            self.failures = 0;
        }
        if self.is_live() || kind == "welcome" {
            self.enter(Link::Quiet, now + QUIET_MS);
        }
        match (kind, &mut self.replica) {
            ("welcome", _) => return self.welcome(Replica(message["view"].clone()), now),
            ("update", Some(replica)) if message["seq"].as_u64() <= Some(replica.seq()) => {
                return None;
            }
            ("update", Some(replica)) => {
                // A page would ask for a new welcome, but no server should make it.
                assert_eq!(message["seq"], replica.seq() + 1, "an update is missing");
                replica.apply(message);
                self.timed_at = now;
            }
            ("presence", Some(Replica(view))) => {
                (view["seats"], view["spectators"]) =
                    (message["seats"].clone(), message["spectators"].clone());
            }
            _ => {}
        }
        self.pending.take_if(|(command, _)| command["id"] == message["id"]);
        None
    }

    fn welcome(&mut self, replica: Replica, now: Time) -> Option<Wish> {
        let known = self.replica.as_ref().map_or(0, Replica::seq);
        assert!(replica.seq() >= known, "update {known} was told, and has been lost");
        self.pending.take_if(|(command, game)| !still_applies(command, game, &replica));
        (self.replica, self.timed_at) = (Some(replica), now);
        let (command, _) = self.pending.clone()?;
        Some(self.send(command, now, Wish::Resend))
    }

    fn send(&mut self, message: Value, now: Time, wish: fn(Value) -> Wish) -> Wish {
        if self.link == Link::Quiet {
            self.enter(Link::Expecting, now + ANSWER_MS);
        }
        wish(message)
    }

    pub fn enter(&mut self, link: Link, due: Time) {
        (self.link, self.due) = (link, due);
    }
}

fn still_applies(command: &Value, meant_for: &Value, replica: &Replica) -> bool {
    let game = replica.game();
    match command["step"].as_u64() {
        _ if *meant_for != game["id"] || command["type"] == "give_time" => false,
        None => game["result"].is_null(),
        Some(step) if command["type"] == "place" => step >= replica.settled_step(),
        Some(step) => game["step"] == step,
    }
}

//! One run: a storm of play and faults, then a calm in which everyone must come to agree.

mod faults;
mod traffic;
mod verdict;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::{Value, from_value, json};
use tengen_room::{Creator, Moment, Visibility};
use tengen_rules::Side;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};

use super::audit::Audit;
use super::client::Client;
use super::machine::{self, Machine, Said};
use super::network::{Agenda, Time, Wire, WireId};
use super::{Tally, player};
use crate::limits;
use crate::rooms::NewRoom;

const STORM_MS: Time = 10_000;
/// Long enough for a held message, a page's slowest timeouts and the end of every clock.
const CALM_MS: Time = 60_000;

pub struct World {
    chance: StdRng,
    agenda: Agenda<Happening>,
    rooms: Vec<Room>,
    clients: Vec<Client>,
    wires: Vec<Wire>,
    /// The server's, to fail its writes and read its log.
    database: Connection,
    said: mpsc::UnboundedSender<Said>,
    /// Until then nothing can connect.
    down_until: Time,
    /// While writes fail: the play clock as they began to, if anything was waiting for it.
    failing: Option<Option<Moment>>,
    /// The command that has just reached the server, which owes it one answer.
    asked: Option<(WireId, Value)>,
    commands: u64,
    tally: Tally,
    story: DefaultHasher,
    is_told: bool,
}

struct Room {
    id: String,
    invite: Value,
    audit: Audit,
}

enum Happening {
    Join(usize),
    Think(usize),
    TimeOut(usize),
    Open(WireId),
    /// A message reaches the server, or with none the end of the connection does.
    Up(WireId, Option<Value>),
    Down(WireId, Option<Value>),
    Fault,
    MendDisk,
    Compare,
}

enum Outcome {
    Restart,
    Agreed,
}

impl World {
    /// Panics if anything is wrong. Gives what happened, and a digest of when.
    pub fn run(seed: u64, is_told: bool) -> (Tally, u64) {
        let folder = machine::data_folder();
        let mut machine = Machine::start(folder.path());
        let (said, mut heard) = mpsc::unbounded_channel();
        let mut world = World {
            chance: StdRng::seed_from_u64(seed),
            agenda: Agenda::new(),
            rooms: Vec::new(),
            clients: Vec::new(),
            wires: Vec::new(),
            database: Connection::open(folder.path().join("tengen.db")).unwrap(),
            said,
            down_until: 0,
            failing: None,
            asked: None,
            commands: 0,
            tally: Tally::new(),
            story: DefaultHasher::new(),
            is_told,
        };
        machine.runtime.block_on(world.begin(&machine));
        while let Outcome::Restart = machine.runtime.block_on(world.go_on(&machine, &mut heard)) {
            let (before, is_timed) = (machine.now(), world.is_timed());
            drop(machine);
            machine = Machine::start(folder.path());
            let most = limits::RESTART_GRACE_MS + 2 * limits::TIMEKEEPER_TICK.as_millis() as u32;
            assert!(machine.now() <= before, "the restart was charged to the players");
            assert!(!is_timed || before.since(machine.now()) <= most, "the clocks were set back");
            world.failing = world.failing.map(|_| None);
        }
        (world.tally, world.story.finish())
    }

    async fn begin(&mut self, machine: &Machine) {
        for room in 0..1 + usize::from(self.chance.random_bool(0.15)) {
            let new = NewRoom {
                setup: from_value(player::setup(&mut self.chance)).unwrap(),
                clock: from_value(player::clock(&mut self.chance)).unwrap(),
                creator: Creator::Plays(Side(self.chance.random_range(0..2))),
                visibility: Visibility::Unlisted,
                name: None,
                device: None,
                computer: None,
            };
            let created = json!(machine.rooms.create(new).await.unwrap());
            let (id, invite) =
                (created["room"].as_str().unwrap().into(), created["invite"].clone());
            self.rooms.push(Room { id, invite, audit: Audit::default() });
            self.add_client(room, None);
            self.add_player(room, 0, &created["token"]);
            self.agenda.after(self.chance.random_range(0..500), Happening::Join(room));
        }
        self.agenda.after(self.chance.random_range(0..2000), Happening::Fault);
        self.agenda.at(STORM_MS, Happening::Compare);
    }

    /// One thing happens at a time, and the server has finished with it before the next.
    async fn go_on(
        &mut self,
        machine: &Machine,
        heard: &mut mpsc::UnboundedReceiver<Said>,
    ) -> Outcome {
        let (began, began_at) = (Instant::now(), self.agenda.now);
        loop {
            let next = Duration::from_millis(self.agenda.next_time().saturating_sub(began_at));
            let first = timeout_at(began + next, heard.recv()).await.ok().flatten();
            self.agenda.now = began_at + began.elapsed().as_millis() as Time;
            let happening = first.is_none().then(|| self.agenda.take_due()).flatten();
            let outcome = match happening {
                Some(happening) => self.handle(happening, machine).await,
                None => None,
            };
            sleep(Duration::from_millis(1)).await;
            self.carry(
                first.into_iter().chain(std::iter::from_fn(|| heard.try_recv().ok())).collect(),
            );
            if let Some(outcome) = outcome {
                self.close_every_wire();
                return outcome;
            }
        }
    }

    async fn handle(&mut self, happening: Happening, machine: &Machine) -> Option<Outcome> {
        let now = self.agenda.now;
        (now, std::mem::discriminant(&happening)).hash(&mut self.story);
        if self.is_told {
            self.tell(&happening);
        }
        match happening {
            Happening::Join(room) => self.join(room, machine).await,
            Happening::Think(client) => self.think(client),
            Happening::TimeOut(client) if self.clients[client].due <= now => {
                let wish = self.clients[client].time_out(now);
                self.grant(client, Some(wish));
            }
            Happening::TimeOut(client) => self.grant(client, None),
            Happening::Open(wire) => self.open(wire, machine),
            Happening::Up(wire, message) => self.reach_server(wire, message),
            Happening::Down(wire, message) => self.reach_client(wire, message),
            Happening::Fault => return self.strike(machine).await,
            Happening::MendDisk => self.mend_disk(machine),
            Happening::Compare => return self.compare(machine).await,
        }
        None
    }

    fn count(&mut self, what: &str) {
        *self.tally.entry(what.to_owned()).or_default() += 1;
        if self.is_told {
            println!("{:>6} {what}", self.agenda.now);
        }
    }

    fn tell(&self, happening: &Happening) {
        let (wire, way, message) = match happening {
            Happening::Up(wire, message) => (*wire, "from", message),
            Happening::Down(wire, message) => (*wire, "to", message),
            _ => return,
        };
        let text = message.as_ref().map_or("the end".into(), Value::to_string);
        let Wire { client, fate, .. } = self.wires[wire];
        println!(
            "{:>6} {way} client {client} on wire {wire}, {fate:?}: {text:.300}",
            self.agenda.now
        );
    }
}

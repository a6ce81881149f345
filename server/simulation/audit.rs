//! Holds all that was told in a room, and all that its clients knew, to a replay of its whole log.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tengen_room::{Event, Moment, Table, TableEvent};

use super::replica::Replica;

/// How late a deadline may be met: a room whose write has failed tries again a second later.
const LATE_MS: u32 = 1_200;

#[derive(Default)]
pub struct Audit {
    /// Each update that left the server, whether or not it arrived, by `seq`.
    told: BTreeMap<u64, Value>,
    /// What the clients have known at each `seq`.
    known: BTreeMap<u64, Replica>,
    /// Each command by its id, with the game that its player was looking at.
    commands: BTreeMap<u64, (Value, Value)>,
}

impl Audit {
    pub fn note_command(&mut self, command: &Value, game: &Value) {
        self.commands.insert(command["id"].as_u64().unwrap(), (command.clone(), game.clone()));
    }

    /// Whether it is new.
    pub fn note_update(&mut self, update: &Value) -> bool {
        let earlier = self.told.insert(update["seq"].as_u64().unwrap(), update.clone());
        earlier.inspect(|earlier| assert_eq!(earlier, update, "one seq, two updates")).is_none()
    }

    pub fn note_replica(&mut self, replica: &Replica) {
        let others = self.known.entry(replica.seq()).or_insert_with(|| replica.clone());
        assert_eq!(others.logged(), replica.logged(), "two clients differ at the same seq");
    }

    /// Gives the state that the log comes to, and how many of its updates nobody was there to hear.
    pub fn replay(&self, log: &[String], now: Moment) -> (Replica, u64) {
        assert!(
            self.told.keys().all(|&seq| seq <= log.len() as u64),
            "an update is not in the log"
        );
        let parse = |events: &String| serde_json::from_str::<Vec<Event>>(events).unwrap();
        let mut table = Table::replay(1, [parse(&log[0])]).unwrap();
        let (mut state, mut done, mut unheard) = (look(&table, now), BTreeMap::new(), 0);
        for (seq, stored) in (2..).zip(&log[1..]) {
            let (events, told) = (parse(stored), self.told.get(&seq));
            let id = told.and_then(|told| told["id"].as_u64());
            if let Some(id) = id {
                self.check_occasion(id, &state, done.insert(id, seq).is_some());
            }
            let at = events.iter().find_map(|event| match event {
                Event::Table(TableEvent::Timed(timers)) => Some(timers.at),
                _ => None,
            });
            if let Some((due, at)) = table.deadline().zip(at).filter(|(due, at)| due <= at) {
                assert!(id.is_none(), "update {seq} came after the time was up");
                assert!(at.since(due) <= LATE_MS, "update {seq} was {} ms late", at.since(due));
                unheard += u64::from(told.is_none());
            }
            table.apply(&events);
            state = look(&table, at.unwrap_or(now));
            if let Some(told) = told {
                assert_eq!(told["events"], json!(events), "update {seq} is not as it was told");
                assert!(at.is_none() || told["hints"] == state.0["hints"], "the clocks of {seq}");
            }
            if let Some(known) = self.known.get(&seq) {
                assert_eq!(known.logged(), state.logged(), "a client and the log differ");
            }
        }
        assert!(table.deadline().is_none_or(|due| now < due), "a deadline was not met");
        (state, unheard)
    }

    /// A command must take effect in the position that its player saw. One that changes nothing of
    /// the game, such as a refusal of an offer, can be repeated while that position stands.
    fn check_occasion(&self, id: u64, before: &Replica, is_repeat: bool) {
        let ((command, game), now) = (&self.commands[&id], before.game());
        assert_eq!(*game, now["id"], "{command} was meant for another game");
        if let Some(step) = command["step"].as_u64() {
            let is_stone = command["type"] == "place";
            let fits = now["step"] == step || is_stone && step >= before.settled_step();
            assert!(fits, "{command} was done at step {}", now["step"]);
        }
        let may_repeat =
            ["offer", "decline", "withdraw"].map(Value::from).contains(&command["type"]);
        assert!(may_repeat || !is_repeat, "{command} was done twice");
    }
}

fn look(table: &Table, at: Moment) -> Replica {
    Replica(json!(table.view(at)))
}

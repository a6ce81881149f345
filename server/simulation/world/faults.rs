//! What goes wrong during the storm.

use rand::RngExt;

use super::{Happening, Outcome, World};
use crate::limits;
use crate::simulation::client::Link;
use crate::simulation::machine::Machine;
use crate::simulation::network::Fate;

/// Between them these are part of every write that a room or the timekeeper makes.
const FAIL_WRITES: &str = "
    CREATE TRIGGER no_update BEFORE INSERT ON recent_updates BEGIN SELECT raise(ABORT, 'full'); END;
    CREATE TRIGGER no_time BEFORE UPDATE ON play_clock BEGIN SELECT raise(ABORT, 'full'); END;";
const MEND_WRITES: &str = "DROP TRIGGER no_update; DROP TRIGGER no_time;";

impl World {
    pub(super) async fn strike(&mut self, machine: &Machine) -> Option<Outcome> {
        if !self.is_stormy() {
            return None;
        }
        self.agenda.after(self.chance.random_range(0..2500), Happening::Fault);
        let who = self.chance.random_range(0..self.clients.len());
        match self.chance.random_range(0..20) {
            0..6 => {
                self.count("cut");
                self.set_fate(who, Fate::Lost);
                self.hang_up(who);
            }
            6..8 => {
                self.count("black hole");
                self.set_fate(who, Fate::Lost);
            }
            8..12 => {
                let until = self.agenda.now + self.chance.random_range(1000..12_000);
                self.set_fate(who, Fate::HeldUntil(until));
                // The browser may say that the network has changed, which shortens the wait.
                if self.chance.random_bool(0.7) {
                    self.clients[who].suspect(self.agenda.now);
                    self.grant(who, None);
                }
            }
            12 | 13 => self.go_away(who),
            14 | 15 if self.failing.is_none() => {
                self.count("failing disk");
                self.database.execute_batch(FAIL_WRITES).unwrap();
                self.failing = Some(self.is_timed().then(|| machine.now()));
                self.agenda.after(self.chance.random_range(100..3000), Happening::MendDisk);
            }
            14..19 => return Some(self.kill(who)),
            _ => {
                self.count("stop");
                machine.rooms.close_all().await;
                return Some(Outcome::Restart);
            }
        }
        None
    }

    pub(super) fn mend_disk(&mut self, machine: &Machine) {
        self.database.execute_batch(MEND_WRITES).unwrap();
        let ran = self.failing.take().flatten().map_or(0, |began| machine.now().since(began));
        let most = limits::TIMEKEEPER_TICK.as_millis() as u32 + 2 * limits::SLOW_WRITE_MS;
        assert!(ran <= most, "the clocks ran for {ran} ms while nothing could be stored");
    }

    /// For when the server has gone. Its system closes the connections that can still be reached.
    pub(super) fn close_every_wire(&mut self) {
        self.down_until = self.agenda.now + self.chance.random_range(0..1500);
        for wire in 0..self.wires.len() {
            if self.wires[wire].socket.take().is_some() {
                self.send_down(wire, None);
            }
        }
    }

    /// Whether any room waits for a deadline.
    pub(super) fn is_timed(&self) -> bool {
        let any = "SELECT count(*) > 0 FROM deadlines";
        self.database.query_one(any, [], |row| row.get(0)).unwrap()
    }

    /// What was stored and is still on its way to a client may never get there.
    fn kill(&mut self, who: usize) -> Outcome {
        self.count("kill");
        let (room, is_deserted) = (self.clients[who].room, self.chance.random_bool(0.3));
        for other in 0..self.clients.len() {
            if is_deserted && self.clients[other].room == room {
                self.go_away(other);
            } else if self.chance.random_bool(0.7) {
                self.set_fate(other, Fate::Lost);
                self.hang_up(other);
            }
        }
        Outcome::Restart
    }

    /// A phone is put away.
    fn go_away(&mut self, who: usize) {
        self.hang_up(who);
        let due = self.agenda.now + self.chance.random_range(4000..14_000);
        self.clients[who].enter(Link::Retrying, due);
        self.grant(who, None);
    }

    fn set_fate(&mut self, who: usize, fate: Fate) {
        if let Some(wire) =
            self.clients[who].wire.filter(|&wire| self.wires[wire].fate == Fate::Sound)
        {
            self.wires[wire].fate = fate;
        }
    }
}

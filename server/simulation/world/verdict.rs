//! The end of a run.

use serde_json::json;

use super::{CALM_MS, Happening, Outcome, STORM_MS, World};
use crate::rooms::Credentials;
use crate::simulation::machine::Machine;
use crate::simulation::network::Fate;
use crate::simulation::replica::Replica;

impl World {
    /// Looks again and again, since messages may be on their way, until the calm is over.
    pub(super) async fn compare(&mut self, machine: &Machine) -> Option<Outcome> {
        match self.agreed_views(machine).await {
            Ok(views) => {
                (0..).zip(views).for_each(|(room, view)| self.audit(room, &view, machine));
                Some(Outcome::Agreed)
            }
            Err(difference) => {
                assert!(self.agenda.now < STORM_MS + CALM_MS, "no agreement: {difference}");
                self.agenda.after(500, Happening::Compare);
                None
            }
        }
    }

    /// The server's view of each room, if that is what all its clients have.
    async fn agreed_views(&self, machine: &Machine) -> Result<Vec<Replica>, String> {
        if self.failing.is_some() || machine.store.clock().is_stopped() {
            return Err("nothing can be stored".into());
        }
        for (who, client) in self.clients.iter().enumerate() {
            let is_sound = client.wire.is_some_and(|wire| self.wires[wire].fate == Fate::Sound);
            if !is_sound || !client.is_live() || client.pending.is_some() {
                return Err(format!("client {who} is {:?} with {:?}", client.link, client.pending));
            }
        }
        if self.wires.iter().filter(|wire| wire.socket.is_some()).count() != self.clients.len() {
            return Err("a socket lingers".into());
        }
        let mut views = Vec::new();
        for room in &self.rooms {
            let handle = machine.rooms.find(&room.id).await.unwrap();
            views.push(Replica(json!(handle.view(Credentials::default()).await.unwrap())));
        }
        for (who, client) in self.clients.iter().enumerate() {
            let [has, wanted] = [client.replica.as_ref().unwrap(), &views[client.room]]
                .map(|replica| (replica.logged(), replica.presence()));
            if has != wanted {
                return Err(format!(
                    "client {who} has {}, and the server {}",
                    json!(has),
                    json!(wanted)
                ));
            }
        }
        Ok(views)
    }

    fn audit(&mut self, room: usize, view: &Replica, machine: &Machine) {
        let room = &self.rooms[room];
        let log = "SELECT events FROM log JOIN rooms ON key = room WHERE id = ? ORDER BY seq";
        let log: Vec<String> = (self.database.prepare(log).unwrap())
            .query_map([&room.id], |row| row.get(0))
            .and_then(Iterator::collect)
            .unwrap();
        let (replayed, unheard) = room.audit.replay(&log, machine.now());
        assert_eq!(replayed.logged(), view.logged(), "the log and the server differ");
        let is_online = |seat: usize| view.0["seats"][seat]["online"] == true;
        assert!(is_online(0) && is_online(1) && view.0["spectators"] == 1, "{:?}", view.presence());
        (0..unheard).for_each(|_| self.count("deadline with nobody there"));
    }
}

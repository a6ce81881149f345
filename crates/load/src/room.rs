//! One room, with both its players.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

use crate::client::{Client, Kind, Socket, patiently};
use crate::player::Players;
use crate::tally::Tally;

pub struct Room {
    id: String,
    /// Black's and White's.
    sockets: Box<[Socket; 2]>,
    players: Players,
    commands: u64,
    /// Whether it begins a new game when one ends, for its spectators.
    pub stays: bool,
}

impl Room {
    pub async fn open(client: &Client) -> Result<Room> {
        let seats = client.make_room().await?;
        let enter = |side: usize| client.enter(&seats.room, Some(&seats.tokens[side]));
        let sockets = Box::new([enter(0).await?, enter(1).await?]);
        Ok(Room { id: seats.room, sockets, players: Players::new()?, commands: 0, stays: false })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// Acts at the start of a time and after each period, until the time is over.
    pub async fn play(
        mut self,
        client: Arc<Client>,
        tally: Arc<Tally>,
        time: Range<Instant>,
        period: Duration,
    ) -> Result<Room> {
        let mut due = time.start;
        // A server that has fallen behind is not asked for the rest, and shows a lower rate.
        while due < time.end && Instant::now() < time.end {
            let Some((side, command)) = self.players.act() else {
                Box::pin(self.begin_again(&client)).await?;
                tally.game_ended();
                // What it takes to open a room is no move's wait.
                while due < Instant::now() {
                    due += period;
                }
                continue;
            };
            self.idle_until(due).await?;
            tally.acted(patiently(self.command(side.index(), command)).await? - due);
            due += period;
        }
        self.idle_until(time.end).await.map(|()| self)
    }

    async fn begin_again(&mut self, client: &Client) -> Result<()> {
        if !self.stays {
            *self = Room::open(client).await?;
            return Ok(());
        }
        patiently(self.command(0, json!({ "type": "offer", "kind": "new_game" }))).await?;
        patiently(self.command(1, json!({ "type": "accept", "kind": "new_game" }))).await?;
        self.players = Players::new()?;
        Ok(())
    }

    /// Waits until both have the update, and gives when the opponent had it.
    async fn command(&mut self, side: usize, mut command: Value) -> Result<Instant> {
        self.commands += 1;
        let id = self.commands.to_string();
        command["id"] = json!(id);
        self.sockets[side].send(&command).await?;
        let hear = async |socket: &mut Socket| {
            while socket.hear().await?.id.as_ref() != Some(&id) {}
            anyhow::Ok(Instant::now())
        };
        let [black, white] = &mut *self.sockets;
        let heard: [Instant; 2] = tokio::try_join!(hear(black), hear(white))?.into();
        Ok(heard[side ^ 1])
    }

    async fn idle_until(&mut self, time: Instant) -> Result<()> {
        let [black, white] = &mut *self.sockets;
        while Instant::now() < time {
            tokio::select! {
                biased;
                () = sleep_until(time) => {}
                heard = black.hear() => drop(heard?),
                heard = white.hear() => drop(heard?),
            }
        }
        Ok(())
    }
}

/// Ends only with an error.
pub async fn watch(mut socket: Socket, tally: Arc<Tally>) -> Result<()> {
    loop {
        if socket.hear().await?.kind == Kind::Update {
            tally.watched();
        }
    }
}

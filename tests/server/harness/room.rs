use serde_json::{Value, json};

use super::{Answer, Server, Socket};

/// A room as its creator knows it.
pub struct Room {
    pub id: String,
    pub token: String,
    pub invite: String,
}

/// A game that has started, with its players and a spectator connected.
pub struct Game {
    pub room: Room,
    pub white_token: String,
    pub black: Socket,
    pub white: Socket,
    pub spectator: Socket,
}

impl Room {
    pub async fn create(server: &Server) -> Room {
        Room::with(server, json!({"game": {"rules": "omok"}})).await
    }

    pub async fn with(server: &Server, request: Value) -> Room {
        Room::from(server.post("/api/rooms", request).await)
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.id)
    }

    /// Uses the invite, and gives the token.
    pub async fn join(&self, server: &Server) -> String {
        server.post(&self.path("/seats"), json!({"invite": self.invite})).await.created("token")
    }

    pub async fn view(&self, server: &Server) -> Value {
        let answer = server.get(&self.path("")).await;
        assert_eq!(answer.status, 200, "{}", answer.body);
        answer.body
    }

    /// A socket that has been welcomed.
    pub async fn enter(&self, server: &Server, token: Option<&str>) -> Socket {
        let mut socket = Socket::open(server, self).await;
        socket.send(json!({"type": "hello", "token": token})).await;
        socket.welcome = socket.expect("welcome").await;
        socket
    }
}

impl From<Answer> for Room {
    fn from(answer: Answer) -> Room {
        let [id, token, invite] = ["room", "token", "invite"].map(|field| answer.created(field));
        Room { id, token, invite }
    }
}

impl Game {
    /// Omok on 19×19: Black has the centre, 180, and White is to move.
    pub async fn start(server: &Server) -> Game {
        Game::with(server, json!({"game": {"rules": "omok"}})).await
    }

    pub async fn with(server: &Server, request: Value) -> Game {
        let room = Room::with(server, request).await;
        let white_token = room.join(server).await;
        Game::connect(server, room, white_token).await
    }

    pub async fn connect(server: &Server, room: Room, white_token: String) -> Game {
        let black = room.enter(server, Some(&room.token)).await;
        let white = room.enter(server, Some(&white_token)).await;
        let spectator = room.enter(server, None).await;
        Game { room, white_token, black, white, spectator }
    }

    /// Sends a command that must be accepted, and checks that all three hear the same update next.
    pub async fn play(&mut self, side: u8, command: Value) -> Value {
        let (mover, other) = match side {
            0 => (&mut self.black, &mut self.white),
            _ => (&mut self.white, &mut self.black),
        };
        let update = mover.command(command).await;
        assert_eq!(update["type"], "update", "{update}");
        assert_eq!(other.next().await, update);
        assert_eq!(self.spectator.next().await, update);
        update
    }

    /// A stone, and Done.
    pub async fn turn(&mut self, side: u8, at: u16) -> Value {
        self.play(side, json!({"type": "place", "at": at})).await;
        self.play(side, json!({"type": "done"})).await
    }
}

/// Where to play in each of the first 160 turns of a [`Game`], so that nobody makes five.
pub fn quiet_point(turn: u16) -> u16 {
    turn / 18 * 19 + (turn + turn / 36) % 18
}

//! Clients that act as fast as they are answered, and remember all that they were told.

use std::collections::BTreeMap;

use futures_util::SinkExt;
use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;

use crate::harness::{Browser, Room, Server, Socket, Study, many_games, patiently, quiet_point};

/// A game is this many turns of a stone and Done, and then a resignation, an offer and its answer.
const TURNS: u64 = 12;
const FILE_GAMES: u32 = 10;

/// Two players and a spectator, who follow [`scripted`] from game to game.
pub struct Match {
    pub room: Room,
    tokens: [String; 2],
    /// The events of each update that any of the three has heard, by `seq`.
    pub told: BTreeMap<u64, Value>,
    /// The last update that is known to be stored.
    seq: u64,
    /// A command that has had no answer, which is sent again as it was.
    pending: Option<Value>,
    pub resent: Resent,
}

/// How many commands that were sent again had been stored, and how many had not.
#[derive(Clone, Copy, Default)]
pub struct Resent {
    pub stored: u32,
    pub not_stored: u32,
}

/// Makes rooms, imports files and edits a study, in turn.
pub struct Errands {
    pub rooms: Vec<String>,
    pub importer: Browser,
    pub imported: u32,
    pub study: Study,
    /// The last edit that was confirmed, each of which writes its number as a comment.
    pub edits: u64,
}

/// Why a client has stopped.
#[derive(Debug, PartialEq)]
pub enum Halt {
    /// With the socket's close code, if it had one.
    Cut(Option<u16>),
    Refused(String),
    Enough,
}

/// Counts the confirmed actions of all matches.
pub struct Progress(watch::Sender<u64>);

/// The seat and the command that make update `seq`, and the type of its first event.
pub fn scripted(seq: u64) -> (usize, Value, &'static str) {
    let action = (seq - 3) % (2 * TURNS + 3);
    let (turn, is_stone) = (action / 2, action.is_multiple_of(2));
    let mover = 1 - turn as usize % 2;
    match action.checked_sub(2 * TURNS) {
        None if is_stone => {
            (mover, json!({"type": "place", "at": quiet_point(turn as u16)}), "placed")
        }
        None => (mover, json!({"type": "done"}), "done"),
        Some(0) => (0, json!({"type": "resign"}), "ended"),
        Some(1) => (0, json!({"type": "offer", "kind": "new_game"}), "offered"),
        Some(_) => (1, json!({"type": "accept", "kind": "new_game"}), "new_game"),
    }
}

/// A socket that has been welcomed, unless the server has gone.
pub async fn try_enter(server: &Server, path: &str, hello: Value) -> Result<Socket, Halt> {
    let connection = TcpStream::connect(server.address()).await.map_err(|_| Halt::Cut(None))?;
    let socket =
        patiently("a socket", Socket::over(connection, &(server.url.clone() + path))).await;
    let mut socket = socket.map_err(|_| Halt::Cut(None))?;
    let _ = socket.stream.send(hello.to_string().into()).await;
    socket.welcome = answer(&mut socket, "welcome").await?;
    Ok(socket)
}

/// The next message of a type, unless a refusal comes first.
async fn answer(socket: &mut Socket, kind: &str) -> Result<Value, Halt> {
    loop {
        let message = socket.receive().await.map_err(Halt::Cut)?;
        match message["type"].as_str().unwrap() {
            "refused" => return Err(Halt::Refused(message["code"].as_str().unwrap().to_owned())),
            found if found == kind => return Ok(message),
            _ => {}
        }
    }
}

impl Progress {
    pub fn new() -> Progress {
        Progress(watch::Sender::new(0))
    }

    pub fn count(&self) -> u64 {
        *self.0.borrow()
    }

    pub async fn advances_by(&self, actions: u64) {
        let (goal, mut watched) = (self.count() + actions, self.0.subscribe());
        patiently("play", watched.wait_for(|count| *count >= goal)).await.unwrap();
    }
}

impl Match {
    pub async fn many(server: &Server, count: usize) -> Vec<Match> {
        let one = async |_| {
            let request = json!({"game": {"rules": "omok"}, "visibility": "public"});
            let room = Room::with(server, request).await;
            let tokens = [room.token.clone(), room.join(server).await];
            let (told, resent) = Default::default();
            Match { room, tokens, told, seq: 2, pending: None, resent }
        };
        join_all((0..count).map(one)).await
    }

    /// Every match connects, and plays until it is stopped or has had so many actions confirmed.
    pub async fn play_all(
        matches: &mut [Match],
        server: &Server,
        actions: u64,
        progress: &Progress,
    ) -> Vec<Halt> {
        let play = async |one: &mut Match| one.play(server, actions, progress).await.unwrap_err();
        join_all(matches.iter_mut().map(play)).await
    }

    async fn play(
        &mut self,
        server: &Server,
        actions: u64,
        progress: &Progress,
    ) -> Result<(), Halt> {
        let mut sockets = Vec::new();
        for token in [Some(&self.tokens[0]), Some(&self.tokens[1]), None] {
            let hello = json!({"type": "hello", "token": token});
            sockets.push(try_enter(server, &self.room.path("/ws"), hello).await?);
        }
        let view = sockets[0].welcome["view"].take();
        self.settle(view["seq"].as_u64().unwrap(), &mut sockets).await?;
        let mut step = view["game"]["step"].clone();
        for _ in 0..actions {
            let (seat, mut script, _) = scripted(self.seq + 1);
            (script["id"], script["step"]) = (json!(self.seq + 1), step);
            let command = self.pending.get_or_insert(script).to_string();
            let _ = sockets[seat].stream.send(command.into()).await;
            step = self.hear(seat, &mut sockets).await?;
            progress.0.send_modify(|count| *count += 1);
        }
        Err(Halt::Enough)
    }

    /// Only the action that had no answer can be there besides those that had. If it is, sending
    /// it again must do nothing.
    async fn settle(&mut self, stored: u64, sockets: &mut [Socket]) -> Result<(), Halt> {
        let Some(command) = self.pending.as_ref().filter(|_| stored == self.seq + 1) else {
            assert_eq!(stored, self.seq, "what is stored is not what was told");
            self.resent.not_stored += u32::from(self.pending.is_some());
            return Ok(());
        };
        let socket = &mut sockets[scripted(stored).0];
        let _ = socket.stream.send(command.to_string().into()).await;
        match answer(socket, "update").await {
            Err(Halt::Refused(code)) => assert!(code == "stale" || code == "already_offered"),
            Err(cut) => return Err(cut),
            Ok(update) => panic!("{command} was done twice: {update}"),
        }
        (self.seq, self.pending) = (stored, None);
        self.resent.stored += 1;
        Ok(())
    }

    /// Waits for all three to hear the update, and gives its step. One who hears it confirms it.
    async fn hear(&mut self, sender: usize, sockets: &mut [Socket]) -> Result<Value, Halt> {
        let (seq, mut outcome) = (self.seq + 1, Ok(Value::Null));
        for listener in [sender, 1 - sender, 2] {
            match answer(&mut sockets[listener], "update").await {
                Ok(update) => {
                    assert_eq!((&update["seq"], &update["id"]), (&json!(seq), &json!(seq)));
                    let told = self.told.entry(seq).or_insert_with(|| update["events"].clone());
                    assert_eq!(*told, update["events"]);
                    (self.seq, self.pending) = (seq, None);
                    outcome = outcome.map(|_| update["step"].clone());
                }
                Err(refused @ Halt::Refused(_)) => {
                    self.pending = None;
                    return Err(refused);
                }
                Err(cut) => outcome = Err(cut),
            }
        }
        outcome
    }
}

impl Errands {
    pub async fn new(server: &Server) -> Errands {
        let study = Study::of(server, many_games(0..1)).await;
        let importer = Browser::new(server).await;
        Errands { rooms: Vec::new(), importer, imported: 0, study, edits: 0 }
    }

    pub async fn run(&mut self, server: &Server, rounds: u64) -> Halt {
        let run = async {
            let mut editor = self.open_study(server).await?;
            for _ in 0..rounds {
                self.edit(&mut editor).await?;
                self.make_room(server).await?;
                self.import(server).await?;
            }
            Ok(Halt::Enough)
        };
        run.await.unwrap_or_else(|halt| halt)
    }

    pub async fn open_study(&mut self, server: &Server) -> Result<Socket, Halt> {
        let hello = json!({"type": "hello", "device": self.study.owner.0});
        let editor = try_enter(server, &self.study.path(), hello).await?;
        let stored = editor.welcome["seq"].as_u64().unwrap();
        assert!((self.edits..=self.edits + 1).contains(&stored), "{stored} after {}", self.edits);
        let comment = editor.welcome["record"]["nodes"][1]["comment"].as_str().unwrap_or("0");
        assert_eq!(comment, stored.to_string());
        self.edits = stored;
        Ok(editor)
    }

    pub async fn edit(&mut self, editor: &mut Socket) -> Result<(), Halt> {
        let comment = json!({"type": "comment", "node": 1, "text": (self.edits + 1).to_string()});
        let _ = editor.stream.send(comment.to_string().into()).await;
        assert_eq!(answer(editor, "update").await?["seq"], self.edits + 1);
        self.edits += 1;
        Ok(())
    }

    pub async fn make_room(&mut self, server: &Server) -> Result<(), Halt> {
        let made = self.post(server, "/api/rooms", json!({"game": {"rules": "omok"}}).to_string());
        let room = made.await?["room"].as_str().unwrap().to_owned();
        self.rooms.push(room);
        Ok(())
    }

    /// A file that had no answer is sent again.
    pub async fn import(&mut self, server: &Server) -> Result<(), Halt> {
        let file = many_games(self.imported..self.imported + FILE_GAMES);
        let report = self.post(server, "/api/imports", file).await?;
        let count = |field: &str| report[field].as_u64().unwrap();
        assert_eq!(count("added") + count("known"), u64::from(FILE_GAMES), "{report}");
        self.imported += FILE_GAMES;
        Ok(())
    }

    async fn post(&self, server: &Server, path: &str, body: String) -> Result<Value, Halt> {
        let request = self.importer.request(server, Method::POST, path).body(body);
        let answer = patiently("an answer", async { request.send().await?.json::<Value>().await });
        let answer = answer.await.map_err(|_| Halt::Cut(None))?;
        answer["code"].as_str().map(|code| Halt::Refused(code.to_owned())).map_or(Ok(answer), Err)
    }
}

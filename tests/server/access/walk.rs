//! A server under watch: what it says, stores and logs.

use std::collections::BTreeSet;

use futures_util::SinkExt;
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, SqliteConnection, query_scalar};

use super::Role;
use super::description::Description;
use super::facts::Facts;
use super::table::Effect;
use crate::harness::{Server, Socket, eventually};

pub const ROOM_SOCKET: &str = "GET /api/rooms/{room}/ws";
pub const STUDY_SOCKET: &str = "GET /api/studies/{game}/ws";
pub const LIVE_SOCKET: &str = "GET /api/live/ws";

/// The server writes these in its own time, or derives them from the others.
const UNWATCHED_TABLES: &str = "name IN ('play_clock', 'ended_games', 'feed')
    OR name GLOB 'search*' OR name GLOB '*sql*'";

pub struct Walk {
    pub server: Server,
    pub description: Description,
    pub facts: Facts,
    /// Each with the query that lists all of its rows.
    databases: Vec<(SqliteConnection, String)>,
}

/// One role's socket.
pub struct Ear {
    pub role: Role,
    route: &'static str,
    path: String,
    socket: Socket,
}

/// Each row of the databases, or whatever else stands for a state, as a line of text.
pub type State = BTreeSet<String>;

impl Walk {
    pub async fn begin(log_format: &str) -> Walk {
        let flags = ["--rate-limits", "off", "--log", "trace", "--log-format", log_format];
        let server = Server::start_with(&flags).await;
        let mut databases = Vec::new();
        for file in ["tengen.db", "archive.db"] {
            let mut database = server.database_in(file).await;
            let listing = listing_query(&mut database).await;
            databases.push((database, listing));
        }
        let description = Description::of(&server).await;
        Walk { server, description, facts: Facts::default(), databases }
    }

    pub async fn stored(&mut self) -> State {
        let mut state = State::new();
        for (database, listing) in &mut self.databases {
            let rows = query_scalar(AssertSqlSafe(listing.as_str())).fetch_one(database);
            let rows: Option<String> = rows.await.unwrap();
            state.extend(rows.unwrap_or_default().lines().map(str::to_owned));
        }
        state
    }

    /// Waits until the games that have ended are in the archive, so that nothing more is stored.
    pub async fn settle(&mut self) {
        let is_settled = async || {
            let waiting = query_scalar::<_, u32>("SELECT count(*) FROM ended_games");
            waiting.fetch_one(&mut self.databases[0].0).await.unwrap() == 0
        };
        eventually("the archiving of games", is_settled).await;
    }

    pub async fn connect(&self, role: Role, route: &'static str, path: &str) -> Ear {
        Ear { role, route, path: path.into(), socket: Socket::connect(&self.server, path).await }
    }

    /// Sends a message, and gives its answer: whatever has its id, a welcome or a pong.
    pub async fn ask(&mut self, ear: &mut Ear, message: Value) -> Value {
        self.description.check(ear.route, &["x-messages", "client"], &message);
        self.ask_anything(ear, message).await
    }

    /// The same for a message that the socket is not said to take.
    pub async fn ask_anything(&mut self, ear: &mut Ear, mut message: Value) -> Value {
        let has_id = message["type"] != "hello" && message["type"] != "ping";
        let id = if has_id { json!(rand::random::<u32>()) } else { Value::Null };
        message["id"] = id.clone();
        ear.send(message).await;
        loop {
            let heard = self.hear(ear).await.expect("the socket closed with no answer");
            let is_answer = ["welcome", "pong", "refused"].iter().any(|it| heard["type"] == *it);
            if heard["id"] == id && (has_id || is_answer) {
                return heard;
            }
        }
    }

    /// All that has been sent to a socket by now, but for who is there.
    pub async fn drain(&mut self, ear: &mut Ear) -> Vec<Value> {
        let mut news = Vec::new();
        ear.send(json!({"type": "ping"})).await;
        while let Some(heard) = self.hear(ear).await.filter(|heard| heard["type"] != "pong") {
            news.extend((heard["type"] != "presence").then_some(heard));
        }
        news
    }

    /// None once the socket has closed.
    pub async fn hear(&mut self, ear: &mut Ear) -> Option<Value> {
        let heard = ear.socket.receive().await.ok()?;
        self.description.check(ear.route, &["x-messages", "server"], &heard);
        self.facts.check_heard(ear.role, &ear.path, &heard.to_string());
        Some(heard)
    }

    pub async fn finish(&mut self) {
        let log = self.server.log();
        assert!(log.contains("DEBUG") && !log.contains("ERROR"), "{log}");
        assert!(self.server.terminate().await.success());
        self.facts.check_log(&self.server.log());
    }
}

impl Ear {
    /// The server may have closed the socket.
    pub async fn send(&mut self, message: Value) {
        let _ = self.socket.stream.send(message.to_string().into()).await;
    }
}

/// The code of a refusal, or else the type of the message.
pub fn gist(answer: &Value) -> &str {
    answer["code"].as_str().or(answer["type"].as_str()).unwrap()
}

#[track_caller]
pub fn check_effect(step: &str, expected: Effect, before: &State, after: &State) {
    let (gone, new) = (before - after, after - before);
    let holds = match expected {
        Effect::None | Effect::Tells => gone.is_empty() && new.is_empty(),
        Effect::Adds => gone.is_empty() && !new.is_empty(),
        Effect::Changes => before != after,
    };
    assert!(holds, "{step}: the effect is not {expected:?}. Gone: {gone:#?}, new: {new:#?}");
}

/// Tables that a later migration adds are watched too.
async fn listing_query(database: &mut SqliteConnection) -> String {
    let selects = format!(
        "SELECT format('SELECT %Q || %s AS line FROM %s', name || ' ', (
             SELECT group_concat(format('quote([%s])', name), ' || char(32) || ')
             FROM pragma_table_info(tables.name)
         ), name)
         FROM sqlite_schema AS tables WHERE type = 'table' AND NOT ({UNWATCHED_TABLES})"
    );
    let selects: Vec<String> =
        query_scalar(AssertSqlSafe(selects)).fetch_all(database).await.unwrap();
    format!("SELECT group_concat(line, char(10)) FROM ({})", selects.join(" UNION ALL "))
}

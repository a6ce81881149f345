//! The server's routes and sockets, as a script uses them.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use http_body_util::{BodyExt, Limited};
use hyper::client::conn::http1::{self, SendRequest};
use hyper::header::{CONTENT_TYPE, HOST};
use hyper::{Request, StatusCode};
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::Target;

/// How long the server may take over anything, before the run is given up.
pub const PATIENCE: Duration = Duration::from_secs(30);
const ANSWER_BYTES: usize = 64 * 1024;
const SOCKET_BUFFER_BYTES: usize = 1024;

pub struct Client(Target);

pub struct Socket(WebSocketStream<TcpStream>);

pub struct Seats {
    pub room: String,
    /// Black's and White's.
    pub tokens: [String; 2],
}

/// As much of a message as the load needs.
#[derive(Deserialize)]
pub struct Heard {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub id: Option<String>,
    message: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Welcome,
    Update,
    Refused,
    #[serde(other)]
    Other,
}

impl Client {
    pub fn new(target: Target) -> Client {
        Client(target)
    }

    /// Makes a room of Omok, and takes both seats.
    pub async fn make_room(&self) -> Result<Seats> {
        patiently(async {
            let (mut sender, connection) =
                http1::handshake(TokioIo::new(self.connect().await?)).await?;
            tokio::spawn(connection);
            let mut order = json!({ "game": { "rules": "omok" } });
            self.0.password.iter().for_each(|password| order["password"] = json!(password));
            let made = self.post(&mut sender, "", order).await?;
            let (room, invite) = (text(&made, "room")?, json!({ "invite": made["invite"] }));
            let joined = self.post(&mut sender, &format!("/{room}/seats"), invite).await?;
            Ok(Seats { room, tokens: [text(&made, "token")?, text(&joined, "token")?] })
        })
        .await
    }

    /// A socket that has been welcomed. With no token it is a spectator's.
    pub async fn enter(&self, room: &str, token: Option<&str>) -> Result<Socket> {
        patiently(async {
            let url = format!("ws://{}{}/api/rooms/{room}/ws", self.0.address, self.0.base_path);
            let config = WebSocketConfig::default()
                .read_buffer_size(SOCKET_BUFFER_BYTES)
                .write_buffer_size(0);
            let opened = client_async_with_config(url, self.connect().await?, Some(config)).await;
            let mut socket = Socket(opened.context("the server refused a socket")?.0);
            socket.send(&json!({ "type": "hello", "token": token })).await?;
            while socket.hear().await?.kind != Kind::Welcome {}
            Ok(socket)
        })
        .await
    }

    async fn connect(&self) -> Result<TcpStream> {
        let address = self.0.address;
        let stream = TcpStream::connect(address)
            .await
            .with_context(|| format!("cannot connect to {address}"))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    async fn post(
        &self,
        sender: &mut SendRequest<String>,
        path: &str,
        body: Value,
    ) -> Result<Value> {
        let request = Request::post(format!("{}/api/rooms{path}", self.0.base_path))
            .header(HOST, self.0.address.to_string())
            .header(CONTENT_TYPE, "application/json");
        sender.ready().await?;
        let (head, body) = sender.send_request(request.body(body.to_string())?).await?.into_parts();
        let body =
            Limited::new(body, ANSWER_BYTES).collect().await.map_err(anyhow::Error::from_boxed)?;
        let answer: Value = serde_json::from_slice(&body.to_bytes()).unwrap_or_default();
        let cause = answer["message"].as_str().unwrap_or("Is it a Tengen server?");
        let (status, remedy) = (head.status, remedy(head.status));
        ensure!(status.is_success(), "the server answered {status}: {cause}{remedy}");
        Ok(answer)
    }
}

impl Socket {
    pub async fn send(&mut self, message: &Value) -> Result<()> {
        self.0.send(Message::text(message.to_string())).await.map_err(lost)
    }

    /// Answers pings meanwhile, and loses nothing if it is cancelled. A refusal is an error.
    pub async fn hear(&mut self) -> Result<Heard> {
        loop {
            let message = self.0.next().await.context("the server closed a connection")?;
            if let Message::Text(text) = message.map_err(lost)? {
                return match serde_json::from_str(&text)? {
                    Heard { kind: Kind::Refused, message, .. } => {
                        bail!("the server refused: {}", message.unwrap_or_default())
                    }
                    heard => Ok(heard),
                };
            }
        }
    }
}

pub async fn patiently<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, work)
        .await
        .with_context(|| format!("the server did not answer within {PATIENCE:?}"))?
}

fn remedy(status: StatusCode) -> &'static str {
    match status {
        StatusCode::FORBIDDEN => " Give it with --room-password.",
        StatusCode::NOT_FOUND => " Is --base-path right?",
        StatusCode::TOO_MANY_REQUESTS => " For a load, start the server with --rate-limits off.",
        _ => "",
    }
}

/// The error's source would only repeat its words.
fn lost(error: Error) -> anyhow::Error {
    anyhow!("a connection was lost: {error}")
}

fn text(answer: &Value, field: &str) -> Result<String> {
    Ok(answer[field]
        .as_str()
        .with_context(|| format!("the server's answer has no {field}"))?
        .to_owned())
}

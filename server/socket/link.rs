//! The WebSocket under a session: its handshake, its frames and its closing.
//!
//! tungstenite reads. Outgoing frames go straight to the connection, because tungstenite would
//! copy each into a buffer that never shrinks: every socket would keep the size of its welcome,
//! which holds a whole game. axum's own upgrade gives no way to the connection.

use std::ops::ControlFlow;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use serde::Serialize;
use tengen_room::{ClientMessage, Code, Refusal, ServerMessage};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use crate::{limits, monitoring};

/// A message as it goes on the wire. A server's frames are not masked, so one serves everyone.
#[derive(Clone)]
pub struct Encoded(Bytes);

/// A connection that becomes a WebSocket once the handshake's response has been sent.
pub struct Upgrade(OnUpgrade);

pub struct Link(WebSocketStream<TokioIo<Upgraded>>);

pub enum Incoming {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong, which shows only that the client is there.
    Control,
    End(Closing),
}

/// Why a socket ends.
pub enum Closing {
    /// The client has closed it, or cannot be reached.
    Gone,
    /// Reconnecting may help.
    ComeBack(Option<Refusal>),
    /// Reconnecting with the same secrets will not help.
    Dismissed(Refusal),
    /// A message is too long to read, and the next cannot be found without reading it.
    Overflowed,
}

impl Encoded {
    /// A final frame of the ping kind, with no payload.
    pub const PING: Encoded = Encoded(Bytes::from_static(&[0x89, 0x00]));

    pub fn new(message: &impl Serialize) -> Encoded {
        let json = serde_json::to_vec(message).expect("messages are plain data");
        Encoded::from_frame(Frame::message(json, OpCode::Data(Data::Text), true))
    }

    /// For a message that may be a refusal, since those are counted.
    pub fn answer(message: &ServerMessage) -> Encoded {
        if let ServerMessage::Refused { refusal, .. } = message {
            monitoring::refused(refusal.code);
        }
        Encoded::new(message)
    }

    /// Hands its bytes to something that counts them until the last copy has been sent.
    pub fn held_by<H: AsRef<[u8]> + Send + 'static, E>(
        self,
        hold: impl FnOnce(Vec<u8>) -> Result<H, E>,
    ) -> Result<Encoded, E> {
        hold(self.0.into()).map(Bytes::from_owner).map(Encoded)
    }

    /// Frames need nothing between them.
    pub(super) fn join<'a>(messages: impl Iterator<Item = &'a Encoded>) -> Encoded {
        Encoded(Vec::from_iter(messages.map(|message| &message.0[..])).concat().into())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    fn from_frame(frame: Frame) -> Encoded {
        let mut bytes = Vec::with_capacity(frame.len());
        frame.format(&mut bytes).expect("a vector takes any write");
        Encoded(bytes.into())
    }
}

impl Upgrade {
    /// Checks a handshake, and gives the response that accepts it.
    pub fn accept(mut request: Request) -> Result<(Upgrade, Response), Refusal> {
        let response = create_response_with_body(&request, Body::empty).map_err(|error| {
            Refusal::new(Code::BadMessage, format!("This route is a WebSocket. {error}."))
        })?;
        Ok((Upgrade(hyper::upgrade::on(&mut request)), response))
    }

    pub(super) async fn finish(self) -> Option<Link> {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::SOCKET_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(limits::SOCKET_BUFFER_BYTES)
            .max_message_size(Some(limits::SOCKET_READ_BYTES))
            .max_frame_size(Some(limits::SOCKET_READ_BYTES));
        let connection = TokioIo::new(self.0.await.ok()?);
        Some(Link(WebSocketStream::from_raw_socket(connection, Role::Server, Some(config)).await))
    }
}

impl Link {
    /// Loses nothing if it is cancelled.
    pub async fn receive(&mut self) -> Incoming {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Incoming::Text(text),
            Some(Ok(Message::Binary(_))) => Incoming::Binary,
            Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => Incoming::Control,
            Some(Err(Error::Capacity(_))) => Incoming::End(Closing::Overflowed),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Incoming::End(Closing::Gone),
        }
    }

    pub async fn send(&mut self, message: &Encoded) -> ControlFlow<Closing> {
        // tungstenite may be half way through a pong of its own.
        let is_clear = matches!(timeout(limits::PING_INTERVAL, self.0.flush()).await, Ok(Ok(())));
        if is_clear && write_steadily(self.0.get_mut(), &message.0).await {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(Closing::Gone)
    }

    pub async fn close(mut self, closing: Closing) {
        let _ = timeout(limits::CLOSE_WAIT, self.say_goodbye(closing)).await;
    }

    async fn say_goodbye(&mut self, closing: Closing) -> ControlFlow<Closing> {
        let (code, refusal) = match closing {
            Closing::ComeBack(refusal) => (CloseCode::Again, refusal),
            Closing::Dismissed(refusal) => (CloseCode::Policy, Some(refusal)),
            Closing::Overflowed => (CloseCode::Size, Some(ClientMessage::too_large())),
            Closing::Gone => {
                // Sends tungstenite's answer to the client's own close, if there was one.
                let _ = self.0.flush().await;
                return ControlFlow::Continue(());
            }
        };
        if let Some(refusal) = refusal {
            self.send(&Encoded::answer(&ServerMessage::refused(None, refusal))).await?;
        }
        let close = Frame::close(Some(CloseFrame { code, reason: Utf8Bytes::default() }));
        self.send(&Encoded::from_frame(close)).await?;
        // To close with input unread would reset the connection, and could lose those two.
        let connection = self.0.get_mut();
        let _ = connection.shutdown().await;
        let _ = tokio::io::copy(connection, &mut tokio::io::sink()).await;
        ControlFlow::Continue(())
    }
}

/// Whether all was written. Each piece has its own time, so a large study reaches a slow reader.
async fn write_steadily(to: &mut (impl AsyncWrite + Unpin), bytes: &[u8]) -> bool {
    for piece in bytes.chunks(limits::SOCKET_PIECE_BYTES) {
        if !matches!(timeout(limits::PING_INTERVAL, to.write_all(piece)).await, Ok(Ok(()))) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::io::AsyncReadExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_long_message_reaches_a_slow_reader_and_not_one_who_trickles() {
        for (bytes_a_second, arrives) in [(8000, true), (1000, false)] {
            let (mut near, mut far) = tokio::io::duplex(bytes_a_second);
            tokio::spawn(async move {
                while far.read_exact(&mut vec![0; bytes_a_second]).await.is_ok() {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            });
            assert_eq!(write_steadily(&mut near, &vec![0; 1 << 20]).await, arrives);
        }
    }
}

//! The WebSocket under a session: its handshake, its frames and its closing.
//!
//! tungstenite reads. Outgoing frames go straight to the connection, because tungstenite would
//! copy each into a buffer that never shrinks: every socket would keep the size of its welcome,
//! which holds a whole game. axum's own upgrade gives no way to the connection.

use std::future::poll_fn;
use std::io::{self, ErrorKind, Read, Write};
use std::ops::ControlFlow;
use std::task::{Context, Poll};

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use hyper::upgrade::{OnUpgrade, Parts};
use hyper_util::rt::TokioIo;
use tengen_room::{ClientMessage, Code, Refusal, ServerMessage};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout, timeout_at};
use tungstenite::handshake::server::create_response_with_body;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Error, Message, Utf8Bytes};

use super::wire::{State, Wire};
use super::{Encoded, Outbox};
use crate::connections::{Stream, Watched};
use crate::limits;

/// A connection that becomes a WebSocket once the handshake's response has been sent.
pub struct Upgrade(OnUpgrade);

/// Dropping it closes the connection.
pub struct Link {
    wire: Wire,
    frames: WebSocketContext,
}

pub enum Incoming {
    Text(Utf8Bytes),
    Binary,
    /// A ping or a pong, which shows only that the client is there.
    Control,
    /// Nothing is read until [`Link::catch_up`] has written it, so that a client is not read
    /// faster than it takes its answers.
    Backlog,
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

/// A wire as tungstenite takes it. Its pongs and its answer to a close go in line with the rest.
struct Polled<'a, 'b>(&'a mut State, &'a mut Context<'b>);

impl Upgrade {
    /// Checks a handshake, and gives the response that accepts it.
    pub fn accept(mut request: Request) -> Result<(Upgrade, Response), Refusal> {
        let response = create_response_with_body(&request, Body::empty).map_err(|error| {
            Refusal::new(Code::BadMessage, format!("This route is a WebSocket. {error}."))
        })?;
        Ok((Upgrade(hyper::upgrade::on(&mut request)), response))
    }

    pub(super) async fn finish(self) -> Option<Link> {
        // Each layer around the connection is one more place in memory for a message to touch.
        Some(match self.0.await.ok()?.downcast::<TokioIo<Watched<TcpStream>>>() {
            Ok(Parts { io, read_buf, .. }) => Link::new(io.into_inner().upgraded(), &read_buf),
            Err(other) => Link::new(TokioIo::new(other), &[]),
        })
    }
}

impl Link {
    /// `early` is what came with the handshake.
    fn new(connection: impl Stream, early: &[u8]) -> Link {
        let config = WebSocketConfig::default()
            .read_buffer_size(limits::SOCKET_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(limits::SOCKET_READ_BYTES))
            .max_frame_size(Some(limits::SOCKET_READ_BYTES));
        let frames =
            WebSocketContext::from_partially_read(early.to_vec(), Role::Server, Some(config));
        Link { wire: Wire::new(connection), frames }
    }

    pub fn outbox(&self) -> Outbox {
        Outbox(self.wire.clone())
    }

    pub fn poll_receive(&mut self, context: &mut Context) -> Poll<Incoming> {
        let mut wire = self.wire.lock();
        wire.watch(context);
        if wire.has_backlog() {
            return Poll::Ready(Incoming::Backlog);
        } else if let Some(closing) = wire.take_ending() {
            return Poll::Ready(Incoming::End(closing));
        }
        Poll::Ready(match self.frames.read(&mut Polled(&mut wire, context)) {
            Ok(Message::Text(text)) => Incoming::Text(text),
            Ok(Message::Binary(_)) => Incoming::Binary,
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_)) => Incoming::Control,
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Poll::Pending,
            Err(Error::Capacity(_)) => Incoming::End(Closing::Overflowed),
            Ok(Message::Close(_)) | Err(_) => Incoming::End(Closing::Gone),
        })
    }

    /// What cannot be written at once comes back as [`Incoming::Backlog`].
    pub fn send(&self, message: &Encoded) {
        self.wire.lock().send(message.bytes());
    }

    /// Writes the backlog. Each piece has its own time, so a large study reaches a slow reader.
    pub async fn catch_up(&self) -> ControlFlow<Closing> {
        let (mut due, mut written) = (Instant::now() + limits::PING_INTERVAL, 0);
        loop {
            match timeout_at(due, poll_fn(|context| self.wire.lock().poll_write(context))).await {
                Ok(Ok(0)) => return ControlFlow::Continue(()),
                Ok(Ok(bytes)) => written += bytes,
                Ok(Err(_)) | Err(_) => return ControlFlow::Break(Closing::Gone),
            }
            if written >= limits::SOCKET_PIECE_BYTES {
                (due, written) = (Instant::now() + limits::PING_INTERVAL, 0);
            }
        }
    }

    pub async fn close(mut self, closing: Closing) {
        let _ = timeout(limits::CLOSE_WAIT, self.say_goodbye(closing)).await;
    }

    async fn say_goodbye(&mut self, closing: Closing) -> ControlFlow<Closing> {
        // No message of a venue's may follow the close.
        self.wire.lock().end(Closing::Gone);
        let (code, refusal) = match closing {
            Closing::ComeBack(refusal) => (CloseCode::Again, refusal),
            Closing::Dismissed(refusal) => (CloseCode::Policy, Some(refusal)),
            Closing::Overflowed => (CloseCode::Size, Some(ClientMessage::too_large())),
            Closing::Gone => {
                // Sends tungstenite's answer to the client's own close, if there was one.
                let flush = |context: &mut Context| {
                    Poll::Ready(self.frames.flush(&mut Polled(&mut self.wire.lock(), context)))
                };
                let _ = poll_fn(flush).await;
                return self.catch_up().await;
            }
        };
        if let Some(refusal) = refusal {
            self.send(&Encoded::answer(&ServerMessage::refused(None, refusal)));
        }
        self.send(&Encoded::close(code));
        self.catch_up().await?;
        // To close with input unread would reset the connection, and could lose those two.
        let connection = self.wire.lock().release();
        if let Some(mut connection) = connection {
            let _ = connection.shutdown().await;
            let _ = tokio::io::copy(&mut connection, &mut tokio::io::sink()).await;
        }
        ControlFlow::Continue(())
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.wire.lock().release();
    }
}

impl Read for Polled<'_, '_> {
    fn read(&mut self, to: &mut [u8]) -> io::Result<usize> {
        match self.0.poll_read(self.1, to) {
            Poll::Ready(read) => read,
            Poll::Pending => Err(ErrorKind::WouldBlock.into()),
        }
    }
}

impl Write for Polled<'_, '_> {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.0.send(&Bytes::copy_from_slice(frames));
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::io::{AsyncReadExt, duplex};

    use super::*;

    async fn receive(link: &mut Link) -> Incoming {
        poll_fn(|context| link.poll_receive(context)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_message_reaches_a_slow_reader_and_not_one_who_trickles() {
        for (bytes_a_second, arrives) in [(8000, true), (1000, false)] {
            let (near, mut far) = duplex(bytes_a_second);
            tokio::spawn(async move {
                while far.read_exact(&mut vec![0; bytes_a_second]).await.is_ok() {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            });
            let link = Link::new(near, &[]);
            link.send(&Encoded::new(&"x".repeat(1 << 20)));
            assert_eq!(link.catch_up().await.is_continue(), arrives);
        }
    }

    #[tokio::test]
    async fn messages_written_in_pieces_arrive_whole_and_before_the_ending() {
        let messages = Vec::from_iter((0..50).map(|length| Encoded::new(&"x".repeat(7 * length))));
        let expected = Vec::from_iter(messages.iter().flat_map(|it| it.bytes().clone()));
        for capacity in [1, 3, 64, 1000] {
            let (near, mut far) = duplex(capacity);
            let mut link = Link::new(near, &[]);
            let outbox = link.outbox();
            assert!(messages.iter().all(|message| outbox.offer(message)));
            outbox.dismiss(ClientMessage::too_large());
            assert!(!outbox.offer(&messages[0]));
            let serve = async move {
                assert!(matches!(receive(&mut link).await, Incoming::Backlog));
                assert!(link.catch_up().await.is_continue());
                assert!(matches!(receive(&mut link).await, Incoming::End(Closing::Dismissed(_))));
            };
            let mut heard = Vec::new();
            tokio::join!(serve, far.read_to_end(&mut heard)).1.unwrap();
            assert_eq!(heard, expected);
        }
    }

    #[tokio::test]
    async fn a_close_is_answered_although_the_connection_is_full() {
        let (near, mut far) = duplex(8);
        let (mut link, message) = (Link::new(near, &[]), Encoded::new(&"full"));
        link.send(&message);
        far.write_all(&[0x88, 0x80, 0, 0, 0, 0]).await.unwrap();
        let Incoming::End(closing) = receive(&mut link).await else { panic!("it goes on") };
        let mut heard = Vec::new();
        tokio::join!(biased; link.close(closing), far.read_to_end(&mut heard)).1.unwrap();
        assert_eq!(heard, [message.bytes(), &[0x88, 0][..]].concat());
    }

    #[tokio::test]
    async fn a_pong_waits_for_the_message_that_is_half_written() {
        let (near, mut far) = duplex(16);
        let (mut link, message) = (Link::new(near, &[]), Encoded::new(&"x".repeat(40)));
        far.write_all(&[0x89, 0x80, 0, 0, 0, 0]).await.unwrap();
        assert!(matches!(receive(&mut link).await, Incoming::Control));
        link.send(&message);
        let serve = async {
            while let Incoming::Backlog = receive(&mut link).await {
                assert!(link.catch_up().await.is_continue());
            }
        };
        let mut heard = vec![0; message.bytes().len() + 2];
        tokio::select! {
            () = serve => panic!("the link ended"),
            read = far.read_exact(&mut heard) => read.unwrap(),
        };
        assert_eq!(heard, [message.bytes(), &[0x8a, 0][..]].concat());
    }
}

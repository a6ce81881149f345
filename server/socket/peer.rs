//! What every kind of socket does alike: it keeps a heartbeat, and answers pings and bad input.

use std::ops::ControlFlow;

use tengen_room::{Code, Refusal, Rejected, ServerMessage};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep};

use super::dialect::Dialect;
use super::link::{Closing, Encoded, Incoming, Link};
use crate::limits;
use crate::rate_limits::SocketPermit;

pub struct Peer {
    link: Link,
    permit: SocketPermit,
    pings: Interval,
    heard_since_ping: bool,
}

pub enum Heard {
    Something(Incoming),
    /// It is time for a ping.
    Silence,
}

impl Peer {
    pub fn new(link: Link, permit: SocketPermit) -> Peer {
        let mut pings = interval_at(Instant::now() + limits::PING_INTERVAL, limits::PING_INTERVAL);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Peer { link, permit, pings, heard_since_ping: true }
    }

    pub fn into_link(self) -> Link {
        self.link
    }

    /// Loses nothing if it is cancelled. What it gives goes to [`Peer::understand`].
    pub async fn listen(&mut self) -> Heard {
        tokio::select! {
            biased;
            incoming = self.link.receive() => Heard::Something(incoming),
            _ = self.pings.tick() => Heard::Silence,
        }
    }

    /// Gives the message if there is one to act on. The others are answered here, where they
    /// cost a room nothing.
    pub async fn understand<M: Dialect>(
        &mut self,
        heard: Heard,
    ) -> ControlFlow<Closing, Option<M>> {
        let allowance = self.permit.spend_message();
        if allowance.is_err() {
            // Refusing is work too, so a flood is also read no faster than its allowance.
            Box::pin(sleep(limits::MESSAGES.refill)).await;
        }
        let answer = match self.sort(heard, allowance)? {
            Sorted::Message(message) => return ControlFlow::Continue(Some(message)),
            Sorted::Answer(answer) => answer,
            Sorted::Nothing => return ControlFlow::Continue(None),
        };
        self.send(&answer).await?;
        ControlFlow::Continue(None)
    }

    pub async fn send(&mut self, message: &Encoded) -> ControlFlow<Closing> {
        self.link.send(message).await
    }

    pub fn say(&mut self, message: ServerMessage) -> impl Future<Output = ControlFlow<Closing>> {
        let encoded = Encoded::answer(&message);
        async move { self.send(&encoded).await }
    }

    fn sort<M: Dialect>(
        &mut self,
        heard: Heard,
        allowance: Result<(), Refusal>,
    ) -> ControlFlow<Closing, Sorted<M>> {
        let was_heard = self.heard_since_ping;
        self.heard_since_ping = matches!(heard, Heard::Something(_));
        let parsed = match heard {
            Heard::Something(Incoming::Text(text)) => M::parse(&text),
            Heard::Something(Incoming::Binary) => {
                Err(Rejected::from(Refusal::new(Code::BadMessage, "Messages are JSON text.")))
            }
            Heard::Something(Incoming::Control) => return ControlFlow::Continue(Sorted::Nothing),
            Heard::Something(Incoming::End(closing)) => return ControlFlow::Break(closing),
            Heard::Silence if was_heard => {
                return ControlFlow::Continue(Sorted::Answer(Encoded::PING));
            }
            Heard::Silence => return ControlFlow::Break(Closing::Gone),
        };
        let allowance = allowance.and_then(|()| match &parsed {
            Ok(message) if message.is_speech() => self.permit.spend_chat(),
            Ok(message) => self.permit.spend_signal(message.relayed_bytes()),
            Err(_) => Ok(()),
        });
        let answer = match (parsed, allowance) {
            (Ok(message), Ok(())) if message.is_ping() => ServerMessage::Pong,
            (Ok(message), Ok(())) => return ControlFlow::Continue(Sorted::Message(message)),
            (Ok(message), Err(over)) => ServerMessage::refused(message.into_id(), over),
            (Err(rejected), _) => rejected.into(),
        };
        ControlFlow::Continue(Sorted::Answer(Encoded::answer(&answer)))
    }
}

enum Sorted<M> {
    Message(M),
    Answer(Encoded),
    Nothing,
}

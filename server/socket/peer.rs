//! What every kind of socket does alike: it keeps a heartbeat, and answers pings and bad input.

use std::future::poll_fn;
use std::ops::ControlFlow;
use std::task::Poll;

use tengen_room::{Code, Refusal, Rejected, ServerMessage};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, sleep};

use super::dialect::Dialect;
use super::link::{Closing, Incoming, Link};
use super::{Encoded, Outbox};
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

    pub fn outbox(&self) -> Outbox {
        self.link.outbox()
    }

    /// Loses nothing if it is cancelled. What it gives goes to [`Peer::understand`].
    pub fn listen(&mut self) -> impl Future<Output = Heard> {
        poll_fn(|context| match self.link.poll_receive(context) {
            Poll::Ready(incoming) => Poll::Ready(Heard::Something(incoming)),
            Poll::Pending => self.pings.poll_tick(context).map(|_| Heard::Silence),
        })
    }

    /// Gives the message if there is one to act on. The others are answered here, where they
    /// cost a room nothing.
    pub async fn understand<M: Dialect>(
        &mut self,
        heard: Heard,
    ) -> ControlFlow<Closing, Option<M>> {
        let text = match heard {
            Heard::Something(Incoming::Text(text)) => Some(text),
            Heard::Something(Incoming::Binary) => None,
            Heard::Something(Incoming::Control) => {
                let _ = self.hear().await;
                return ControlFlow::Continue(None);
            }
            Heard::Something(Incoming::Backlog) => {
                return Box::pin(self.link.catch_up()).await.map_continue(|()| None);
            }
            Heard::Something(Incoming::End(closing)) => return ControlFlow::Break(closing),
            Heard::Silence if std::mem::take(&mut self.heard_since_ping) => {
                self.link.send(&Encoded::PING);
                return ControlFlow::Continue(None);
            }
            Heard::Silence => return ControlFlow::Break(Closing::Gone),
        };
        let allowance = self.hear().await;
        let binary = || Rejected::from(Refusal::new(Code::BadMessage, "Messages are JSON text."));
        let parsed = text.ok_or_else(binary).and_then(|text| M::parse(&text));
        ControlFlow::Continue(self.sort(parsed, allowance))
    }

    /// Returns once it is written.
    pub async fn deliver(&self, message: &Encoded) -> ControlFlow<Closing> {
        self.link.send(message);
        Box::pin(self.link.catch_up()).await
    }

    pub fn say(&self, message: &ServerMessage) {
        self.link.send(&Encoded::answer(message));
    }

    /// Counts a frame, and says whether it is within the socket's allowance.
    async fn hear(&mut self) -> Result<(), Refusal> {
        self.heard_since_ping = true;
        let allowance = self.permit.spend_message();
        if allowance.is_err() {
            // Refusing is work too, so a flood is also read no faster than its allowance.
            Box::pin(sleep(limits::MESSAGES.refill)).await;
        }
        allowance
    }

    fn sort<M: Dialect>(
        &mut self,
        parsed: Result<M, Rejected>,
        allowance: Result<(), Refusal>,
    ) -> Option<M> {
        let allowance = allowance.and_then(|()| match &parsed {
            Ok(message) if message.is_speech() => self.permit.spend_chat(),
            Ok(message) => self.permit.spend_signal(message.relayed_bytes()),
            Err(_) => Ok(()),
        });
        self.say(&match (parsed, allowance) {
            (Ok(message), Ok(())) if message.is_ping() => ServerMessage::Pong,
            (Ok(message), Ok(())) => return Some(message),
            (Ok(message), Err(over)) => ServerMessage::refused(message.into_id(), over),
            (Err(rejected), _) => rejected.into(),
        });
        None
    }
}

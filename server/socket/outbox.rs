//! The queue from a room, a study or a pairing to one of its sockets. Nothing waits for it.
//!
//! It is no channel, because an idle one should hold next to no memory, and because queueing for a
//! crowd is quick while waking one is not, so the two are done apart.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use tengen_room::Refusal;

use super::Encoded;
use crate::{limits, monitoring};

/// Names a socket within its room or study, or among all pairings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

/// Dropping it tells the client to reconnect.
pub struct Outbox(End);

/// The socket's end.
pub struct Deliveries(End);

pub enum Outgoing {
    Send(Encoded),
    Dismiss(Box<Refusal>),
}

/// Wakes the sockets that it has queued for when it is dropped: a few at once, and the rest of a
/// crowd in turns, between which every other room is served.
#[derive(Default)]
pub struct Herald(Vec<Waker>);

struct End(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Outgoing>,
    reader: Option<Waker>,
    /// One end has gone.
    is_closed: bool,
}

impl SocketId {
    /// Counts on from the last one given out.
    pub fn advance(&mut self) -> SocketId {
        self.0 += 1;
        *self
    }
}

impl Outbox {
    pub fn new() -> (Outbox, Deliveries) {
        let queue = Arc::<Mutex<Queue>>::default();
        (Outbox(End(queue.clone())), Deliveries(End(queue)))
    }

    /// Whether there was room. If not, the socket cannot keep up and must be dropped.
    pub fn offer(&self, message: &Encoded) -> bool {
        self.push(Outgoing::Send(message.clone()), Waker::wake)
    }

    /// Says that the socket's secrets no longer hold, so there is no point in coming back.
    pub fn dismiss(&self, refusal: Refusal) {
        self.push(Outgoing::Dismiss(Box::new(refusal)), Waker::wake);
    }

    fn push(&self, outgoing: Outgoing, wake: impl FnOnce(Waker)) -> bool {
        let mut queue = self.0.lock();
        if queue.is_closed {
            return false;
        } else if queue.waiting.len() >= limits::SOCKET_QUEUE_MESSAGES {
            monitoring::dropped_slow_reader();
            return false;
        }
        queue.waiting.push_back(outgoing);
        let reader = queue.reader.take();
        drop(queue);
        reader.map(wake);
        true
    }
}

impl Herald {
    /// As [`Outbox::offer`].
    pub fn offer(&mut self, to: &Outbox, message: &Encoded) -> bool {
        to.push(Outgoing::Send(message.clone()), |reader| self.0.push(reader))
    }
}

impl Drop for Herald {
    fn drop(&mut self) {
        let mut readers = std::mem::take(&mut self.0).into_iter();
        let mut wake_some = move || {
            readers.by_ref().take(limits::SOCKETS_WOKEN_AT_ONCE).for_each(Waker::wake);
            readers.len() > 0
        };
        if wake_some() {
            tokio::spawn(async move {
                tokio::task::yield_now().await;
                while wake_some() {
                    tokio::task::yield_now().await;
                }
            });
        }
    }
}

impl Deliveries {
    /// Short messages that have been waiting come as one, for one write. None once the outbox has
    /// gone and all is taken. Loses nothing if it is cancelled.
    pub fn next(&mut self) -> impl Future<Output = Option<Outgoing>> {
        poll_fn(|context| {
            let mut queue = self.0.lock();
            let next = queue.take();
            if next.is_some() || queue.is_closed {
                return Poll::Ready(next);
            }
            queue.reader = Some(context.waker().clone());
            Poll::Pending
        })
    }
}

impl Queue {
    fn take(&mut self) -> Option<Outgoing> {
        let mut bytes = 0;
        let fits = |message: &&Encoded| {
            bytes += message.len();
            bytes <= limits::SOCKET_JOINED_BYTES
        };
        let short = self.waiting.iter().map_while(Outgoing::message).take_while(fits).count();
        if short < 2 {
            return self.waiting.pop_front();
        }
        let joined = Encoded::join(self.waiting.iter().take(short).filter_map(Outgoing::message));
        self.waiting.drain(..short);
        self.waiting.shrink_to(self.waiting.len().next_power_of_two());
        Some(Outgoing::Send(joined))
    }
}

impl Outgoing {
    fn message(&self) -> Option<&Encoded> {
        if let Outgoing::Send(message) = self { Some(message) } else { None }
    }
}

impl End {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let mut queue = self.lock();
        queue.is_closed = true;
        queue.reader.take().into_iter().for_each(Waker::wake);
    }
}

/// What nobody will send is let go at once, since a large message counts against a limit until then.
impl Drop for Deliveries {
    fn drop(&mut self) {
        self.0.lock().waiting.clear();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    async fn length(deliveries: &mut Deliveries) -> Option<usize> {
        Some(deliveries.next().await?.message().map_or(0, Encoded::len))
    }

    #[tokio::test]
    async fn short_messages_are_joined_in_order_and_outlast_the_outbox() {
        let ((outbox, mut deliveries), short) = (Outbox::new(), Encoded::new(&1));
        let long = Encoded::new(&"x".repeat(limits::SOCKET_JOINED_BYTES));
        assert!([&short, &short, &short, &long, &short].map(|it| outbox.offer(it)) == [true; 5]);
        outbox.dismiss(tengen_room::ClientMessage::too_large());
        drop(outbox);
        for expected in [Some(3 * short.len()), Some(long.len()), Some(short.len()), Some(0), None]
        {
            assert_eq!(length(&mut deliveries).await, expected);
        }
    }

    #[test]
    fn a_full_queue_or_one_that_nobody_reads_takes_no_more() {
        let ((outbox, _deliveries), message) = (Outbox::new(), Encoded::new(&1));
        assert_eq!(
            (0..).take_while(|_| outbox.offer(&message)).count(),
            limits::SOCKET_QUEUE_MESSAGES
        );
        let (outbox, _) = Outbox::new();
        assert!(!outbox.offer(&message));
    }

    #[tokio::test]
    async fn others_are_served_before_the_last_of_a_crowd() {
        static SERVED: AtomicUsize = AtomicUsize::new(0);
        let (outboxes, crowd): (Vec<_>, Vec<_>) = (0..1000).map(|_| Outbox::new()).unzip();
        let read = |mut deliveries: Deliveries| {
            tokio::spawn(async move {
                length(&mut deliveries).await.map(|_| SERVED.fetch_add(1, Ordering::Relaxed))
            })
        };
        let crowd = Vec::from_iter(crowd.into_iter().map(read));
        tokio::spawn(async {}).await.unwrap();
        let mut herald = Herald::default();
        assert!(outboxes.iter().all(|outbox| herald.offer(outbox, &Encoded::new(&1))));
        drop(herald);
        let before_another = tokio::spawn(async { SERVED.load(Ordering::Relaxed) }).await.unwrap();
        assert_eq!(before_another, limits::SOCKETS_WOKEN_AT_ONCE);
        for reader in crowd {
            assert!(reader.await.unwrap().is_some());
        }
    }
}

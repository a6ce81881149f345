//! How a room, a study or a pairing sends to its sockets. It never waits for one.

use tengen_room::Refusal;
use tokio::runtime::Handle;
use tokio::task::yield_now;

use super::Encoded;
use super::link::Closing;
use super::wire::Wire;
use crate::limits;

/// Names a socket within its room or study, or among all pairings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct SocketId(u64);

/// Dropping it tells the client to reconnect.
pub struct Outbox(pub(super) Wire);

/// Sends to a crowd. Each has the message queued at once, which keeps it in order. It is written
/// when the herald is dropped: to a few at once, and to the rest in turns, between which every
/// other room is served.
#[derive(Default)]
pub struct Herald(Vec<Wire>);

impl SocketId {
    /// Counts on from the last one given out.
    pub fn advance(&mut self) -> SocketId {
        self.0 += 1;
        *self
    }
}

impl Outbox {
    /// One whose messages nobody reads.
    #[cfg(test)]
    pub fn unread() -> Outbox {
        Outbox(Wire::new(tokio::io::empty()))
    }

    /// Whether there was room. If not, the socket cannot keep up and must be dropped.
    pub fn offer(&self, message: &Encoded) -> bool {
        let mut wire = self.0.lock();
        wire.has_room().then(|| wire.send(message.bytes())).is_some()
    }

    /// Says that the socket's secrets no longer hold, so there is no point in coming back.
    pub fn dismiss(&self, refusal: Refusal) {
        self.0.lock().end(Closing::Dismissed(refusal));
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        self.0.lock().end(Closing::ComeBack(None));
    }
}

impl Herald {
    /// As [`Outbox::offer`].
    pub fn offer(&mut self, to: &Outbox, message: &Encoded) -> bool {
        let mut wire = to.0.lock();
        if !wire.has_room() {
            return false;
        }
        if !wire.has_backlog() {
            self.0.push(to.0.clone());
        }
        wire.queue(message.bytes());
        true
    }
}

impl Drop for Herald {
    fn drop(&mut self) {
        let mut rest = self.0.split_off(self.0.len().min(limits::SOCKETS_WRITTEN_AT_ONCE));
        write_to(&self.0);
        if rest.is_empty() {
            return;
        }
        // With one task for each thread, a turn is as short however large the crowd.
        let share = rest.len().div_ceil(Handle::current().metrics().num_workers());
        while !rest.is_empty() {
            let wires = rest.split_off(rest.len().saturating_sub(share));
            tokio::spawn(async move {
                for turn in wires.chunks(limits::SOCKETS_WRITTEN_AT_ONCE) {
                    yield_now().await;
                    write_to(turn);
                }
            });
        }
    }
}

fn write_to(wires: &[Wire]) {
    wires.iter().for_each(|wire| wire.lock().push_out());
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::io::{AsyncReadExt, DuplexStream, duplex};

    use super::*;

    fn connect(capacity: usize) -> (Outbox, DuplexStream) {
        let (near, far) = duplex(capacity);
        (Outbox(Wire::new(near)), far)
    }

    #[test]
    fn a_full_backlog_or_a_socket_that_has_ended_takes_no_more() {
        let message = Encoded::new(&1);
        let (outbox, _far) = connect(5 * message.bytes().len());
        let taken = (0..).take_while(|_| outbox.offer(&message)).count();
        assert_eq!(taken, 5 + limits::SOCKET_QUEUE_MESSAGES);
        let (outbox, _far) = connect(100);
        outbox.0.lock().release();
        assert!(!outbox.offer(&message));
    }

    #[tokio::test]
    async fn others_are_served_before_the_last_of_a_crowd_and_each_hears_all_in_order() {
        let (outboxes, mut crowd): (Vec<_>, Vec<_>) = (0..100).map(|_| connect(100)).unzip();
        let [first, second] = [1, 2].map(|number| Encoded::new(&number));
        let mut herald = Herald::default();
        assert!(outboxes.iter().all(|outbox| herald.offer(outbox, &first)));
        drop(herald);
        let has_heard = |far: &mut DuplexStream| far.read_u8().now_or_never().is_some();
        let (early, late) = crowd.split_at_mut(limits::SOCKETS_WRITTEN_AT_ONCE);
        assert!(early.iter_mut().all(has_heard) && !late.iter_mut().any(has_heard));
        assert!(outboxes[early.len()..].iter().all(|outbox| outbox.offer(&second)));
        for far in late {
            let mut heard = [0; 6];
            far.read_exact(&mut heard).await.unwrap();
            assert_eq!(heard[..], [&first.bytes()[..], second.bytes()].concat());
        }
    }
}

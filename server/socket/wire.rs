//! The connection under a socket, with what is yet to be written to it.
//!
//! Whoever sends a message writes it there and then, which saves waking the socket's task for each.
//! Only what the connection does not take at once waits here, and that the task writes.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker, ready};

use axum::body::Bytes;
use hyper::body::Buf;
use tokio::io::ReadBuf;

use super::link::Closing;
use crate::connections::Stream;
use crate::{limits, monitoring};

/// Messages that have waited are written together, up to this many.
const JOINED: usize = 32;

#[derive(Clone)]
pub struct Wire(Arc<Mutex<State>>);

pub struct State {
    /// None once the socket's task has ended.
    connection: Option<Box<dyn Stream>>,
    /// The first may be the rest of a message.
    backlog: VecDeque<Bytes>,
    task: Waker,
    /// Why the socket is to close when the backlog has been written.
    ending: Option<Box<Closing>>,
    /// It takes nothing more from its venue.
    is_sealed: bool,
}

impl Wire {
    pub fn new(connection: impl Stream) -> Wire {
        Wire(Arc::new(Mutex::new(State {
            connection: Some(Box::new(connection)),
            backlog: VecDeque::new(),
            task: Waker::noop().clone(),
            ending: None,
            is_sealed: false,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// For any sender.
impl State {
    /// Whether a venue may send one more message. If not, it must drop the socket.
    pub fn has_room(&self) -> bool {
        let is_full = self.backlog.len() >= limits::SOCKET_QUEUE_MESSAGES;
        if is_full && !self.is_sealed {
            monitoring::dropped_slow_reader();
        }
        !is_full && !self.is_sealed
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    pub fn send(&mut self, message: &Bytes) {
        if self.has_backlog() {
            return self.queue(message);
        }
        // A failure comes again when the task tries, and ends the socket then.
        let written = match self.connection().map(|to| to.poll_write(&mut unheeded(), message)) {
            Ok(Poll::Ready(Ok(written))) => written,
            _ => 0,
        };
        if written < message.len() {
            self.backlog.push_back(message.slice(written..));
            self.task.wake_by_ref();
        }
    }

    /// Whoever begins a backlog in this way must later call [`State::push_out`].
    pub fn queue(&mut self, message: &Bytes) {
        self.backlog.push_back(message.clone());
    }

    /// Writes what the connection takes at once, and leaves the rest to the task.
    pub fn push_out(&mut self) {
        if self.has_backlog() {
            let _ = self.write_some(&mut unheeded());
        }
        if self.has_backlog() {
            self.task.wake_by_ref();
        }
    }

    /// Only the first reason counts.
    pub fn end(&mut self, closing: Closing) {
        if !self.is_sealed {
            (self.ending, self.is_sealed) = (Some(Box::new(closing)), true);
            self.task.wake_by_ref();
        }
    }

    fn write_some(&mut self, context: &mut Context) -> Poll<io::Result<usize>> {
        let State { connection: Some(connection), backlog, .. } = self else {
            return Poll::Ready(Err(ErrorKind::NotConnected.into()));
        };
        let connection = Pin::new(connection.as_mut());
        let written = ready!(if backlog.len() == 1 {
            connection.poll_write(context, &backlog[0])
        } else {
            let pieces = backlog.iter().take(JOINED).map(|message| IoSlice::new(message));
            connection.poll_write_vectored(context, &Vec::from_iter(pieces))
        })?;
        let mut left = written;
        while let Some(whole) = backlog.pop_front_if(|first| first.len() <= left) {
            left -= whole.len();
        }
        match backlog.front_mut() {
            Some(first) => first.advance(left),
            None => backlog.shrink_to(4),
        }
        Poll::Ready(if written == 0 { Err(ErrorKind::WriteZero.into()) } else { Ok(written) })
    }

    fn connection(&mut self) -> io::Result<Pin<&mut dyn Stream>> {
        self.connection.as_deref_mut().map(Pin::new).ok_or_else(|| ErrorKind::NotConnected.into())
    }
}

/// For the socket's task.
impl State {
    /// Has the task woken by a backlog, or by an ending.
    pub fn watch(&mut self, context: &Context) {
        self.task.clone_from(context.waker());
    }

    pub fn take_ending(&mut self) -> Option<Closing> {
        self.ending.take().map(|closing| *closing)
    }

    pub fn poll_read(&mut self, context: &mut Context, to: &mut [u8]) -> Poll<io::Result<usize>> {
        let mut buffer = ReadBuf::new(to);
        self.connection()?.poll_read(context, &mut buffer).map_ok(|()| buffer.filled().len())
    }

    /// Gives how much of the backlog it has written.
    pub fn poll_write(&mut self, context: &mut Context) -> Poll<io::Result<usize>> {
        self.watch(context);
        if self.has_backlog() { self.write_some(context) } else { Poll::Ready(Ok(0)) }
    }

    /// A venue may hold on to the wire for a while yet, but to neither the connection nor the
    /// backlog, in which a large message counts against a limit.
    pub fn release(&mut self) -> Option<Box<dyn Stream>> {
        (self.backlog, self.is_sealed) = (VecDeque::new(), true);
        self.task = Waker::noop().clone();
        self.connection.take()
    }
}

/// For one attempt, by a sender that will not wait.
fn unheeded() -> Context<'static> {
    Context::from_waker(Waker::noop())
}

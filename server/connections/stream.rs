//! A connection's bytes, watched for a request that begins and for a reader who has stopped.

use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::sync::{Notify, OwnedSemaphorePermit};
use tokio::time::{Sleep, sleep};

use crate::limits;

/// It lasts through an upgrade, and so does its place among the server's connections.
pub struct Watched<S> {
    stream: S,
    /// None once it carries no requests.
    progress: Option<Arc<Progress>>,
    /// Runs while a write waits.
    stall: Option<Pin<Box<Sleep>>>,
    _place: OwnedSemaphorePermit,
}

/// Where a connection is between one request and the next.
#[derive(Default)]
pub struct Progress {
    /// The last request has its answer, and nothing has come since.
    is_idle: AtomicBool,
    /// A request's head has come whole.
    has_head: AtomicBool,
    head_begun: Notify,
}

impl<S: Unpin> Watched<S> {
    pub fn new(stream: S, progress: Arc<Progress>, place: OwnedSemaphorePermit) -> Watched<S> {
        Watched { stream, progress: Some(progress), stall: None, _place: place }
    }

    pub fn upgraded(self) -> Watched<S> {
        Watched { progress: None, ..self }
    }

    fn unless_stalled(
        &mut self,
        context: &mut Context,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            self.stall = None;
            return written;
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(sleep(limits::SEND_WAIT)));
        stall.as_mut().poll(context).map(|()| Err(ErrorKind::TimedOut.into()))
    }
}

impl Progress {
    pub fn head_came(&self) {
        self.is_idle.store(false, Relaxed);
        self.has_head.store(true, Relaxed);
    }

    pub fn answered(&self) {
        self.is_idle.store(true, Relaxed);
    }

    pub fn is_idle(&self) -> bool {
        self.is_idle.load(Relaxed)
    }

    pub fn awaits_head(&self) -> bool {
        !self.has_head.load(Relaxed)
    }

    /// Comes with the first byte of each request but the first.
    pub async fn head_begun(&self) {
        self.head_begun.notified().await;
    }

    fn bytes_came(&self) {
        if self.is_idle.swap(false, Relaxed) {
            self.has_head.store(false, Relaxed);
            self.head_begun.notify_one();
        }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Watched<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
        if let Some(progress) = self.progress.as_ref().filter(|_| buffer.filled().len() > before) {
            progress.bytes_came();
        }
        Poll::Ready(Ok(()))
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Watched<S> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.unless_stalled(context, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        pieces: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, pieces);
        self.unless_stalled(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        self.stream.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}

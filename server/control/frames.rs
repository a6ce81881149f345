//! Messages and pieces of a file on one stream.

use std::io::{self, Cursor, Read};

use serde::Serialize;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc;

/// A file that arrives in frames, for a thread to read. If they stop before the empty one, reading
/// fails, so that a game which was cut short is not taken for a whole one.
pub struct ArrivingFile {
    frames: mpsc::Receiver<Vec<u8>>,
    current: Cursor<Vec<u8>>,
    has_ended: bool,
}

pub async fn send(to: &mut (impl AsyncWrite + Unpin), bytes: &[u8]) -> io::Result<()> {
    to.write_u32(bytes.len().try_into().map_err(io::Error::other)?).await?;
    to.write_all(bytes).await
}

pub async fn send_json(
    to: &mut (impl AsyncWrite + Unpin),
    message: &impl Serialize,
) -> io::Result<()> {
    send(to, &serde_json::to_vec(message)?).await
}

pub async fn receive(from: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let (length, mut bytes) = (from.read_u32().await?, Vec::new());
    let read = from.take(length.into()).read_to_end(&mut bytes).await?;
    if read == length as usize { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

impl ArrivingFile {
    pub fn new(mut from: impl AsyncRead + Unpin + Send + 'static) -> ArrivingFile {
        let (sender, frames) = mpsc::channel(1);
        tokio::spawn(async move {
            while let Ok(frame) = receive(&mut from).await
                && sender.send(frame).await.is_ok()
            {}
        });
        ArrivingFile { frames, current: Cursor::default(), has_ended: false }
    }
}

impl Read for ArrivingFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_ended && self.current.position() == self.current.get_ref().len() as u64 {
            let frame = self.frames.blocking_recv();
            let frame =
                frame.ok_or_else(|| io::Error::other("the file broke off before its end"))?;
            self.has_ended = frame.is_empty();
            self.current = Cursor::new(frame);
        }
        Read::read(&mut self.current, buffer)
    }
}

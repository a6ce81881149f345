//! A file's bytes, a few at a time, with the place reached.

use std::io::{self, BufRead, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding};

use super::charset::HAS_ENCODINGS;
use super::fault::LineCounter;
use super::limits::MAX_LINE_BYTES;
use super::{Fault, Place};

const CHUNK_BYTES: usize = 32 << 10;

/// A failure to read looks like the end of the file, and is kept in `failure`.
pub(super) struct Source<R: ?Sized> {
    pub failure: Option<io::Error>,
    buffer: Vec<u8>,
    next: usize,
    consumed: u64,
    counter: LineCounter,
    decoder: Option<Decoder>,
    ended: bool,
    input: R,
}

/// What the readers take, so that each is compiled once.
pub(super) type Bytes<'a> = Source<dyn Read + 'a>;

impl<R> Source<R> {
    pub fn new(input: R) -> Source<R> {
        Source {
            failure: None,
            buffer: Vec::new(),
            next: 0,
            consumed: 0,
            counter: LineCounter::START,
            decoder: None,
            ended: false,
            input,
        }
    }
}

impl Bytes<'_> {
    /// The next bytes, which are fewer than `count` only at the end.
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        while self.buffer.len() - self.next < count && !self.ended {
            self.fill();
        }
        let rest = &self.buffer[self.next..];
        &rest[..count.min(rest.len())]
    }

    pub fn peek(&mut self) -> Option<u8> {
        match self.buffer.get(self.next) {
            Some(&byte) => Some(byte),
            None => self.ahead(1).first().copied(),
        }
    }

    pub fn bump(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.next += 1;
        self.consumed += 1;
        self.counter.count(byte);
        Some(byte)
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.bump();
        }
    }

    /// Stops at the first byte that is not wanted, and gives it.
    pub fn skip_while(&mut self, mut wanted: impl FnMut(u8) -> bool) -> Option<u8> {
        while wanted(self.peek()?) {
            self.bump();
        }
        self.peek()
    }

    /// The next line, without its end. One that is too long is passed over, and is a fault.
    pub fn line(&mut self) -> Option<Result<Vec<u8>, Fault>> {
        self.peek()?;
        let (place, mut line) = (self.place(), Vec::new());
        let end = self.skip_while(|byte| {
            let within = !matches!(byte, b'\n' | b'\r');
            if within && line.len() <= MAX_LINE_BYTES {
                line.push(byte);
            }
            within
        });
        self.bump();
        if end == Some(b'\r') && self.peek() == Some(b'\n') {
            self.bump();
        }
        if line.len() > MAX_LINE_BYTES {
            return Some(Err(Fault::too_large("the line", MAX_LINE_BYTES).at(place)));
        }
        Some(Ok(line))
    }

    pub fn place(&self) -> Place {
        self.counter.place()
    }

    pub fn consumed(&self) -> u64 {
        self.consumed
    }

    /// From here on, gives the file's text as UTF-8. Only the first call counts.
    pub fn transcode(&mut self, encoding: &'static Encoding) {
        if HAS_ENCODINGS && self.decoder.is_none() {
            self.decoder = Some(encoding.new_decoder_with_bom_removal());
            let raw = self.buffer.split_off(self.next);
            self.append(&raw);
        }
    }

    /// Drops a byte-order mark, which is in no column.
    pub fn drop_mark(&mut self) {
        if self.ahead(3) == "\u{FEFF}".as_bytes() {
            self.next += 3;
        }
    }

    /// Ends the file here.
    pub fn abandon(&mut self) {
        (self.next, self.ended) = (self.buffer.len(), true);
    }

    fn fill(&mut self) {
        self.buffer.drain(..self.next);
        self.next = 0;
        let mut chunk = [0; CHUNK_BYTES];
        match self.input.read(&mut chunk) {
            Ok(count) => {
                self.ended = count == 0;
                self.append(&chunk[..count]);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.ended) = (Some(error), true),
        }
    }

    fn append(&mut self, raw: &[u8]) {
        let Some(decoder) = self.decoder.as_mut().filter(|_| HAS_ENCODINGS) else {
            return self.buffer.extend(raw);
        };
        let room = decoder.max_utf8_buffer_length(raw.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        // There is room for all of it, and what is not valid shows in the text.
        let _ = decoder.decode_to_string(raw, &mut text, self.ended);
        self.buffer.extend(text.as_bytes());
    }
}

impl Read for Bytes<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.skip(count);
        Ok(count)
    }
}

impl BufRead for Bytes<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.peek();
        Ok(&self.buffer[self.next..])
    }

    fn consume(&mut self, count: usize) {
        self.skip(count);
    }
}

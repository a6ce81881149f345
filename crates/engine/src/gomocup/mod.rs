//! The Gomocup protocol with the common extensions of Yixin, as `docs/engine.md` lists them.

mod command;
mod position;
mod session;
mod settings;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use self::command::Command;
use self::session::Session;
pub use self::settings::Settings;

/// The rest of a longer line is passed over, so that it gets no answer of its own.
const MAX_LINE_BYTES: u64 = 4096;
/// Lines that have been read and wait for a search to end: a full board, and as much again.
const WAITING_LINES: usize = 2048;

/// Answers commands until `END` or the end of the input. A second thread reads them, so that a search
/// can be stopped, and it ends with the input.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    output: impl Write,
    settings: Settings,
) -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
    let interruptions = Arc::new(Interruptions::default());
    let mut session = Session::new(output, settings, interruptions.clone());
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        while input
            .by_ref()
            .take(MAX_LINE_BYTES)
            .read_until(b'\n', &mut bytes)
            .is_ok_and(|read| read > 0)
        {
            if !bytes.ends_with(b"\n") && input.skip_until(b'\n').is_err() {
                break;
            }
            let line =
                String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
            bytes.clear();
            let stops = matches!(line.parse(), Ok(Command::Stop | Command::End));
            interruptions.stops.fetch_add(stops.into(), Ordering::Relaxed);
            if sender.send((line, Instant::now())).is_err() {
                return;
            }
        }
        interruptions.has_closed.store(true, Ordering::Relaxed);
    })?;
    for (line, arrival) in lines {
        if !session.take(&line, arrival)? {
            break;
        }
    }
    Ok(())
}

/// What the reader has seen and the session has yet to come to.
#[derive(Default)]
struct Interruptions {
    stops: AtomicU32,
    has_closed: AtomicBool,
}

//! Standard output, for commands that print a file's games.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::Context;

use super::input::Input;

/// Ends quietly when the reader of a pipe has had enough, as `head` does.
pub fn print(
    mut input: Input,
    write: impl FnOnce(&mut Input, &mut dyn Write) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut stdout = io::stdout().lock();
    let written = if stdout.is_terminal() {
        input.hide_progress();
        write(&mut input, &mut stdout).and_then(|()| stdout.flush())
    } else {
        let mut buffered = BufWriter::new(stdout);
        write(&mut input, &mut buffered).and_then(|()| buffered.flush())
    };
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output").and_then(|()| input.finish()),
    }
}

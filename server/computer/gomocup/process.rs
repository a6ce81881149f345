//! An engine's process and its pipes.

use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};

use super::Fault;
use crate::limits;

/// It is killed when this is dropped, with whatever it has started.
pub struct Process {
    #[cfg_attr(not(unix), expect(dead_code))]
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    /// In the program's own folder, where engines keep their files, and without the server's
    /// variables, which hold its secrets.
    pub(super) fn start(program: &Path, arguments: &[String]) -> Result<Process, Fault> {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(program.parent().unwrap_or(program));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"TENGEN_") {
                command.env_remove(name);
            }
        }
        #[cfg(unix)]
        command.process_group(0);
        let mut child = command.kill_on_drop(true).spawn().map_err(|error| {
            tracing::error!(%error, "the host's engine could not be started");
            Fault::Crashed
        })?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Crashed)?;
        Ok(Process { child, input, output: BufReader::new(output) })
    }

    /// The protocol's lines end as on Windows.
    pub(super) async fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.input.write_all(lines.replace('\n', "\r\n").as_bytes()).await.or(Err(Fault::Crashed))
    }

    /// Sends, and reads until a line is the answer. Engines say much else, and end their lines with
    /// CR, LF or both.
    pub(super) async fn ask<T>(
        &mut self,
        lines: &str,
        answer: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.send(lines).await?;
        let (mut output, mut line) = ((&mut self.output).take(limits::GUEST_BYTES), Vec::new());
        loop {
            line.clear();
            loop {
                match output.read_u8().await {
                    Ok(b'\r' | b'\n') => break,
                    Ok(byte) => line.push(byte),
                    Err(_) if output.limit() == 0 => return Err(Fault::Flooded),
                    Err(_) => return Err(Fault::Crashed),
                }
            }
            let text = String::from_utf8_lossy(line.trim_ascii());
            if let Some(answer) = answer(&text) {
                return Ok(answer);
            }
            if text.starts_with("ERROR") {
                return Err(Fault::Refused);
            }
        }
    }
}

/// Nothing has waited for the child, so its id is still its own, and names its group.
#[cfg(unix)]
impl Drop for Process {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(group) = self.child.id().and_then(|id| Pid::from_raw(id.cast_signed())) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

//! An engine's process and its pipes.

use std::path::Path;
use std::process::Stdio;

use tokio::io::{self, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::runtime::Handle;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::Fault;
use crate::limits;

/// When this is dropped an idle engine is told to end, and after a grace it is killed. One that owes
/// an answer may not be listening, and holds a core, so it is killed at once.
pub struct Process {
    /// None only once it is dropped.
    parts: Option<Parts>,
    owes_answer: bool,
    endings: TaskTracker,
}

/// To drop this kills the engine, with whatever it has started.
struct Parts {
    #[cfg_attr(not(unix), expect(dead_code))]
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    /// In the program's own folder, where engines keep their files, and without the server's
    /// variables, which hold its secrets.
    pub(super) fn start(
        program: &Path,
        arguments: &[String],
        endings: TaskTracker,
    ) -> Result<Process, Fault> {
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
        let parts = Some(Parts { child, input, output: BufReader::new(output) });
        Ok(Process { parts, owes_answer: false, endings })
    }

    /// The protocol's lines end as on Windows.
    pub(super) async fn send(&mut self, lines: &str) -> Result<(), Fault> {
        let Parts { input, .. } = self.parts.as_mut().ok_or(Fault::Crashed)?;
        input.write_all(lines.replace('\n', "\r\n").as_bytes()).await.or(Err(Fault::Crashed))
    }

    /// Sends, and reads until a line is the answer. Engines say much else, and end their lines with
    /// CR, LF or both.
    pub(super) async fn ask<T>(
        &mut self,
        lines: &str,
        answer: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.owes_answer = true;
        self.send(lines).await?;
        let Parts { output, .. } = self.parts.as_mut().ok_or(Fault::Crashed)?;
        let (mut output, mut line) = (output.take(limits::GUEST_BYTES), Vec::new());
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
                self.owes_answer = false;
                return Ok(answer);
            }
            if text.starts_with("ERROR") {
                return Err(Fault::Refused);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let (Some(parts), Ok(runtime)) = (self.parts.take(), Handle::try_current())
            && !self.owes_answer
        {
            self.endings
                .spawn_on(async { timeout(limits::GUEST_END, parts.end()).await }, &runtime);
        }
    }
}

impl Parts {
    /// Its output closes when it has ended.
    async fn end(mut self) -> io::Result<u64> {
        self.input.write_all(b"END\r\n").await?;
        io::copy(&mut (&mut self.output).take(limits::GUEST_BYTES), &mut io::sink()).await
    }
}

/// Nothing has waited for the child, so its id is still its own, and names its group.
#[cfg(unix)]
impl Drop for Parts {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        if let Some(group) = self.child.id().and_then(|id| Pid::from_raw(id.cast_signed())) {
            let _ = kill_process_group(group, Signal::KILL);
        }
    }
}

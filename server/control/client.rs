//! A command's end of the conversation.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::task::AbortOnDropHandle;

use super::duties::attend;
use super::frames::{receive, send, send_json};
use super::{Reply, Request, Services, socket};
use crate::capacity::LimitSettings;
use crate::computer::{ComputerSettings, Computers};
use crate::lobby::Lobby;
use crate::logging::{self, LogSettings};
use crate::rooms::Rooms;
use crate::store::FolderInUse;
use crate::studies::Studies;
use crate::{limits, opening};

const FRAME_BYTES: usize = 64 * 1024;
const RETRY: Duration = Duration::from_millis(100);

/// Whatever has a data folder's databases open.
pub enum Host {
    Server { folder: PathBuf },
    Own { services: Services, archivist: JoinHandle<()> },
}

impl Host {
    /// Waits a while for a server that is starting or stopping.
    pub async fn reach(folder: &Path) -> anyhow::Result<Host> {
        // An upgrade is told of there, and a refusal leaves the cause of a failed write to it.
        logging::start(&LogSettings::WARNINGS);
        let give_up = Instant::now() + limits::FOLDER_WAIT;
        loop {
            let Err(silence) = socket::connect(folder).await else {
                return Ok(Host::Server { folder: folder.to_owned() });
            };
            match opening::open(folder).await {
                Ok((store, archive)) => {
                    let archivist = tokio::spawn(archive.clone().look_after());
                    let rooms = Rooms::new(
                        store.clone(),
                        Lobby::new().0,
                        0,
                        LimitSettings::default(),
                        Computers::new(ComputerSettings::default(), store.folder()),
                    );
                    let studies = Studies::new(archive.clone(), LimitSettings::default());
                    let services = Services { store, archive, rooms, studies };
                    return Ok(Host::Own { services, archivist });
                }
                Err(error) if !error.is::<FolderInUse>() => return Err(error),
                Err(_) if Instant::now() < give_up => tokio::time::sleep(RETRY).await,
                Err(_) => bail!(
                    "another program is using the data folder {} and does not answer ({silence}). \
                     Wait for it to end, or run this as the server's user.",
                    folder.display()
                ),
            }
        }
    }

    /// Gives `hear` each reply but the last.
    pub async fn ask(
        &self,
        request: &Request,
        file: Option<Box<dyn Read + Send>>,
        hear: impl FnMut(Reply) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        match self {
            Host::Server { folder } => {
                let stream = socket::connect(folder).await.context("the server has stopped")?;
                converse(stream, request, file, hear).await
            }
            Host::Own { services, .. } => {
                let (near, far) = tokio::io::duplex(FRAME_BYTES);
                let _duty = AbortOnDropHandle::new(tokio::spawn(attend(services.clone(), far)));
                converse(near, request, file, hear).await
            }
        }
    }

    pub async fn close(self) {
        if let Host::Own { services: Services { store, archive, .. }, archivist } = self {
            archivist.abort();
            tokio::join!(store.close(), archive.close());
        }
    }
}

async fn converse(
    stream: impl AsyncRead + AsyncWrite,
    request: &Request,
    file: Option<Box<dyn Read + Send>>,
    mut hear: impl FnMut(Reply) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (mut input, mut output) = tokio::io::split(stream);
    send_json(&mut output, request).await.context("the server has stopped")?;
    let speak = async {
        if let Some(mut pieces) = file.map(pieces_of) {
            // If the other end has stopped listening, its last reply says why.
            while let Some(piece) = pieces.recv().await
                && send(&mut output, &piece?).await.is_ok()
            {}
        }
        std::future::pending::<io::Result<()>>().await
    };
    let listen = async {
        loop {
            let reply = receive(&mut input).await.context("the server stopped before the end")?;
            match serde_json::from_slice(&reply).context("the server is of another version")? {
                Reply::Done => return Ok(()),
                Reply::Failed(cause) => bail!(cause),
                reply => hear(reply)?,
            }
        }
    };
    tokio::select! {
        outcome = listen => outcome,
        outcome = speak => Ok(outcome?),
    }
}

/// Ends with an empty piece. The thread is not the runtime's, which would wait for a silent pipe.
fn pieces_of(mut file: Box<dyn Read + Send>) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, pieces) = mpsc::channel(1);
    std::thread::spawn(move || {
        loop {
            let mut piece = Vec::with_capacity(FRAME_BYTES);
            let read = file.by_ref().take(FRAME_BYTES as u64).read_to_end(&mut piece);
            let is_last = !matches!(read, Ok(1..));
            if sender.blocking_send(read.map(|_| piece)).is_err() || is_last {
                return;
            }
        }
    });
    pieces
}

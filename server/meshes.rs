//! Work on boards' meshes, which takes milliseconds and so stays off the threads that serve moves.

use tengen_room::{Code, Refusal};
use tengen_rules::Setup;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits;

/// However many ask, they keep one core busy.
static TURN: Semaphore = Semaphore::const_new(1);

pub async fn complete(setup: Setup) -> Result<Setup, Refusal> {
    if setup.lacks_mesh() { aside(|| Ok(setup.with_mesh()?)).await } else { Ok(setup) }
}

pub async fn aside<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    // The permit goes with the work, which a client that hangs up does not stop.
    let turn = timeout(limits::MESH_WAIT, TURN.acquire()).await.map_err(|_| unavailable())?;
    let done = tokio::task::spawn_blocking(move || (work(), turn).0).await;
    done.map_err(|_| unavailable())?
}

fn unavailable() -> Refusal {
    Refusal::new(Code::Unavailable, "The board could not be made just now.")
}

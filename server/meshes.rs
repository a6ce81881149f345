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

/// For work that lays out a set-up's board, which is quick unless that has a mesh.
pub async fn lay_out<T: Send + 'static>(
    setup: Setup,
    work: impl FnOnce(Setup) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let has_mesh = setup.go().is_some_and(|go| go.board.mesh().is_some());
    if has_mesh { aside(|| work(setup)).await } else { work(setup) }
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

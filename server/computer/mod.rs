//! The server's computer player: who may seat it, and its thinking, which no move ever waits for.

mod challenges;
mod gomocup;
pub mod keys;
mod pool;
mod settings;
mod thinking;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tengen_room::{Code, Refusal};

use self::challenges::Challenges;
#[cfg(test)]
pub use self::challenges::SIGNED_PREFIX;
pub use self::challenges::{Challenge, KeyProof};
use self::gomocup::GuestEngine;
use self::keys::AllowList;
use self::pool::Pool;
pub use self::settings::{ComputerAccess, ComputerSettings};
pub use self::thinking::Question;
use self::thinking::Tools;
use crate::background::off_thread;
use crate::limits;

/// It starts and allocates nothing until it is first asked for a move.
#[derive(Clone)]
pub struct Computers(Arc<Shared>);

struct Shared {
    settings: ComputerSettings,
    folder: PathBuf,
    challenges: Challenges,
    searches: Pool<Tools>,
    /// For the moves that cannot wait for a search. A room has at most one here.
    glances: Pool<Tools>,
    guest: Option<GuestEngine>,
}

impl Computers {
    /// `folder` is the data folder, which holds the allow-list.
    pub fn new(settings: ComputerSettings, folder: &Path) -> Computers {
        Computers(Arc::new(Shared {
            folder: folder.to_owned(),
            challenges: Challenges::new(),
            searches: Pool::new(settings.computer_searches, settings.computer_queue as usize),
            glances: Pool::new(1, usize::MAX),
            guest: GuestEngine::of(&settings),
            settings,
        }))
    }

    pub fn access(&self) -> ComputerAccess {
        self.0.settings.computer
    }

    /// About how long a computer takes over something that needs no thought.
    pub fn pause(&self) -> Duration {
        Duration::from_millis(self.0.settings.computer_pause.into())
    }

    pub fn challenge(&self) -> Challenge {
        self.0.challenges.issue()
    }

    /// Whether a computer may be seated now, by whoever shows this. A creator who holds no seat
    /// may leave the game to computers.
    pub async fn admit(&self, proof: Option<KeyProof>, is_hosted: bool) -> Result<(), Refusal> {
        match self.access() {
            ComputerAccess::On => {}
            ComputerAccess::Keys => self.require_listed(proof).await?,
            ComputerAccess::Off => {
                return Err(Refusal::new(Code::ComputerOff, "This server's computer is off."));
            }
        }
        if self.0.searches.is_full(is_hosted) {
            let message = "This server's computer is busy with other games. Try again soon.";
            return Err(Refusal::new(Code::ComputerBusy, message));
        }
        Ok(())
    }

    /// How many searches run, and how many wait.
    pub fn load(&self) -> (u32, usize) {
        (self.0.searches.working(), self.0.searches.waiting())
    }

    /// Frees the hash tables, and ends the engines, that no game has used for a while.
    pub fn forget_idle(&self) {
        self.free_tools(limits::SEARCH_IDLE);
    }

    /// For after the rooms have closed, so that no engine outlives the server.
    pub async fn close(&self) {
        self.0.searches.close().await;
        self.free_tools(Duration::ZERO);
        if let Some(guest) = &self.0.guest {
            guest.close().await;
        }
    }

    fn free_tools(&self, idle: Duration) {
        drop([&self.0.searches, &self.0.glances].map(|pool| pool.take_idle(idle)));
    }

    /// The list is read each time, so a change to it needs no restart.
    async fn require_listed(&self, proof: Option<KeyProof>) -> Result<(), Refusal> {
        let unlisted = |message| Refusal::new(Code::KeyNotListed, message);
        let proof = proof.ok_or_else(|| {
            unlisted("This server's computer wants the `proof` of a key that its host has listed.")
        })?;
        let shared = self.0.clone();
        let check = move || {
            let (key, challenge) = shared.challenges.verify(&proof)?;
            let list = AllowList::read(&shared.folder)
                .inspect_err(|error| tracing::error!("{error:#}, so it lets nobody in"));
            if !list.is_ok_and(|list| list.has(&key)) {
                return Err(unlisted("The server's host has not listed that key."));
            }
            shared.challenges.spend(challenge)
        };
        off_thread(check).await?
    }
}

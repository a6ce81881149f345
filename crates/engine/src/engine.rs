use std::sync::Arc;

use tengen_rules::{Game, Setup};

use crate::five::{self, Judgement, Table, Terrain};
use crate::{Pause, Progress, Report, Request, Unable, go};

/// The most memory for one engine's table or tree. A browser's worker can hold no more.
pub const MAX_HASH_MB: u32 = 1024;
pub const MAX_THREADS: u32 = 64;

/// What one engine may use. Each is brought within its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resources {
    pub hash_mb: u32,
    /// WebAssembly has one.
    pub threads: u32,
}

/// Thinks about one position at a time, and keeps what it has learned for the next of the same game.
pub struct Engine {
    resources: Resources,
    judgement: Judgement,
    memory: Option<Memory>,
    search: Option<Search>,
}

/// What holds for as long as the set-up does.
struct Memory {
    setup: Setup,
    terrain: Arc<Terrain>,
    table: Table,
}

enum Search {
    Five(Box<five::Search>),
    Go(Box<go::Search>),
}

impl Engine {
    /// Takes its memory when it first thinks.
    pub fn new(Resources { hash_mb, threads }: Resources) -> Engine {
        let most_threads = if cfg!(target_family = "wasm") { 1 } else { MAX_THREADS };
        let (hash_mb, threads) = (hash_mb.clamp(1, MAX_HASH_MB), threads.clamp(1, most_threads));
        Engine {
            resources: Resources { hash_mb, threads },
            judgement: Judgement::default(),
            memory: None,
            search: None,
        }
    }

    /// For the trainer: one with other weights or tuning.
    pub fn judging_by(resources: Resources, judgement: Judgement) -> Engine {
        Engine { judgement, ..Engine::new(resources) }
    }

    /// Turns to the side that holds the turn in a game with this set-up.
    pub fn begin(&mut self, setup: &Setup, game: &Game, request: &Request) -> Result<(), Unable> {
        self.search = None;
        if setup.go().is_some() {
            // The trees take the table's place.
            self.memory = None;
            self.search =
                Some(Search::Go(go::Search::new(setup, game, request, self.resources)?.into()));
            return Ok(());
        }
        let (threads, judgement) = (self.resources.threads, self.judgement.clone());
        let Memory { terrain, table, .. } = self.memory_for(setup)?;
        table.grow_older();
        let search = five::Search::new(terrain.clone(), game, request, &judgement, threads)?;
        self.search = Some(Search::Five(search.into()));
        Ok(())
    }

    /// Thinks until there is a better report, or `pause` says to stop.
    pub fn work(&mut self, pause: Pause) -> Progress {
        match (&mut self.search, &self.memory) {
            (Some(Search::Five(search)), Some(memory)) => search.work(&memory.table, pause),
            (Some(Search::Go(search)), _) => search.work(pause),
            _ => Progress::Finished,
        }
    }

    /// There is one, with a legal choice, as soon as [`Engine::begin`] has succeeded.
    pub fn report(&self) -> Option<Report> {
        self.search.as_ref().map(|search| match search {
            Search::Five(search) => search.report(),
            Search::Go(search) => search.report(),
        })
    }

    /// Begins, and works until it is finished or paused.
    pub fn think(
        &mut self,
        setup: &Setup,
        game: &Game,
        request: &Request,
        pause: Pause,
    ) -> Result<Report, Unable> {
        self.begin(setup, game, request)?;
        while self.work(pause) == Progress::Deeper {}
        self.report().ok_or(Unable::NobodyToMove)
    }

    /// Forgets what earlier searches have found.
    pub fn forget(&mut self) {
        self.memory.iter_mut().for_each(|memory| memory.table.clear());
    }

    fn memory_for(&mut self, setup: &Setup) -> Result<&mut Memory, Unable> {
        let setup = setup.starting_from(None);
        if let Some(memory) = self.memory.take_if(|memory| memory.setup == setup) {
            return Ok(self.memory.insert(memory));
        }
        let terrain = Arc::new(Terrain::new(&setup)?);
        self.forget();
        let fresh = || Table::new((self.resources.hash_mb as usize) << 20);
        let table = self.memory.take().map_or_else(fresh, |memory| memory.table);
        Ok(self.memory.insert(Memory { setup, terrain, table }))
    }
}

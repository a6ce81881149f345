//! An engine that the host has plugged in. Nothing that it does is trusted.

mod process;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tengen_rules::{Action, Game, GameEvent, GridSetup, Point, Setup, Side};
use tokio::runtime::Handle;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use self::process::Process;
use super::pool::Turn;
use super::{ComputerSettings, Question};
use crate::{limits, monitoring};

pub struct GuestEngine {
    program: PathBuf,
    arguments: Vec<String>,
    hash_mib: u32,
    threads: u32,
    /// When it last failed at each kind of game. Many engines know only some sizes and rules.
    failed: Mutex<Vec<(Kind, Instant)>>,
    /// The copies that have been told to end, and are not yet killed.
    endings: TaskTracker,
}

/// A copy of the engine that has been started for one kind of game.
pub struct Running {
    kind: Kind,
    process: Process,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Kind {
    size: u32,
    /// The protocol's number for it.
    rule: u8,
}

#[derive(Clone, Copy)]
enum Fault {
    /// It could not be started, has ended, or has closed a pipe.
    Crashed,
    Hung,
    Flooded,
    Refused,
    Illegal,
}

impl GuestEngine {
    pub fn of(settings: &ComputerSettings) -> Option<GuestEngine> {
        Some(GuestEngine {
            program: settings.computer_engine.clone()?,
            arguments: settings.computer_engine_args.clone().unwrap_or_default().0,
            hash_mib: settings.computer_hash,
            threads: settings.computer_threads,
            failed: Mutex::default(),
            endings: TaskTracker::new(),
        })
    }

    /// Waits until the copies that have been dropped are gone.
    pub async fn close(&self) {
        self.endings.close();
        self.endings.wait().await;
    }

    /// A legal stone, or none if the built-in engine is to move. It blocks its thread, whose low
    /// priority the engine inherits. A copy that fails or is cancelled is ended.
    pub fn play(
        &self,
        kept: &mut Vec<Running>,
        question: &Question,
        time: Duration,
        turn: &Turn,
    ) -> Option<Point> {
        let (kind, side) = (Kind::of(&question.setup)?, question.game.position().turn()?);
        let board = board(&question.game, kind.size, side)?;
        let is_started = kept.iter().any(|running| running.kind == kind);
        let least = if is_started { limits::GUEST_LEAST } else { limits::GUEST_LEAST_TO_START };
        if self.is_resting(kind) || question.affordable.is_some_and(|it| it < least) {
            return None;
        }
        let running = kept.extract_if(.., |running| running.kind == kind).next();
        let grace = if running.is_some() { limits::GUEST_GRACE } else { limits::GUEST_START };
        // A clock has three times what it can afford, so the built-in engine is still in time.
        let patience = question.affordable.map_or(Duration::MAX, |it| it * 2).min(time + grace);
        let ask = async {
            let mut running = match running {
                Some(running) => running,
                None => self.start(kind).await?,
            };
            let at = running.ask(&board, time).await?;
            question.game.decide(side, Action::Place(at)).or(Err(Fault::Illegal))?;
            Ok((running, at))
        };
        let asking = async { turn.cancelled.run_until_cancelled(timeout(patience, ask)).await };
        match Handle::current().block_on(asking)?.unwrap_or(Err(Fault::Hung)) {
            Ok((running, at)) => {
                kept.insert(0, running);
                kept.truncate(limits::GUEST_COPIES);
                Some(at)
            }
            Err(fault) => {
                note(kind, fault);
                // One room's short clock says nothing of how it would do in the others.
                if !matches!(fault, Fault::Hung) || patience >= time + limits::GUEST_LATE {
                    self.rest(kind);
                }
                None
            }
        }
    }

    async fn start(&self, kind: Kind) -> Result<Running, Fault> {
        let mut process = Process::start(&self.program, &self.arguments, self.endings.clone())?;
        let is_ready = |line: &str| (line.split_whitespace().next() == Some("OK")).then_some(());
        process.ask(&format!("START {}\n", kind.size), is_ready).await?;
        let bytes = u64::from(self.hash_mib + limits::GUEST_OWN_MIB) << 20;
        let (rule, threads) = (kind.rule, self.threads);
        let facts = format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO max_memory {bytes}\n\
             INFO thread_num {threads}\n"
        );
        process.send(&facts).await?;
        Ok(Running { kind, process })
    }

    fn is_resting(&self, kind: Kind) -> bool {
        let mut failed = self.failed.lock().unwrap_or_else(PoisonError::into_inner);
        failed.retain(|(_, at)| at.elapsed() < limits::GUEST_REST);
        failed.iter().any(|&(its_kind, _)| its_kind == kind)
    }

    fn rest(&self, kind: Kind) {
        self.failed.lock().unwrap_or_else(PoisonError::into_inner).push((kind, Instant::now()));
    }
}

fn note(kind: Kind, fault: Fault) {
    let fault = match fault {
        Fault::Crashed => "crashed",
        Fault::Hung => "hung",
        Fault::Flooded => "flooded",
        Fault::Refused => "refused",
        Fault::Illegal => "illegal",
    };
    let Kind { size, rule } = kind;
    tracing::warn!(fault, size, rule, "the host's engine failed, and the built-in one moves");
    monitoring::guest_failed(fault);
}

impl Running {
    async fn ask(&mut self, board: &str, time: Duration) -> Result<Point, Fault> {
        let (ms, endless) = (time.as_millis().max(1), i32::MAX);
        let question =
            format!("INFO timeout_turn {ms}\nINFO time_left {endless}\nBOARD\n{board}DONE\n");
        let coordinates = |line: &str| {
            let (x, y) = line.split_once(',')?;
            Some((x.trim().parse::<i64>().ok()?, y.trim().parse::<i64>().ok()?))
        };
        let ((x, y), size) =
            (self.process.ask(&question, coordinates).await?, self.kind.size.into());
        let is_on_board = (0..size).contains(&x) && (0..size).contains(&y);
        is_on_board.then(|| Point((y * size + x) as u16)).ok_or(Fault::Illegal)
    }
}

impl Kind {
    /// None for a game that the protocol has no words for.
    fn of(setup: &Setup) -> Option<Kind> {
        let rule = match setup {
            Setup::Freestyle(_) => 0,
            Setup::Standard(_) => 1,
            Setup::Renju(_) => 4,
            Setup::Omok(_) | Setup::Go(_) => return None,
        };
        let grid = setup.grid().filter(|&grid| *grid == GridSetup::plain(grid.size))?;
        Some(Kind { size: grid.size, rule })
    }
}

/// The lines of a `BOARD`. An engine tells the colours from the order of the stones, so there are
/// none during Swap2, or where a pass or a starting position has upset the alternation.
fn board(game: &Game, size: u32, mover: Side) -> Option<String> {
    let placed = Vec::from_iter(game.events().filter_map(|event| match event {
        GameEvent::Placed { at, .. } => Some(at),
        _ => None,
    }));
    let [black, white] = [Side::BLACK, Side::WHITE].map(|side| {
        let mut stones = Vec::from_iter(game.position().stones(side));
        stones.sort_by_cached_key(|stone| placed.iter().rposition(|at| at == stone));
        stones
    });
    if black.len() != white.len() + mover.index() || game.hints().opening.is_some() {
        return None;
    }
    let line = |number: usize| {
        let at = u32::from([&black, &white][number % 2][number / 2].0);
        let owner = if number % 2 == mover.index() { 1 } else { 2 };
        format!("{},{},{owner}\n", at % size, at / size)
    };
    Some((0..black.len() + white.len()).map(line).collect())
}

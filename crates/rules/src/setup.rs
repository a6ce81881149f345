use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MAX_GRID_SIZE, MIN_GRID_SIZE, OMOK_GRID_SIZE};

/// Which game is played on which board, unchecked until [`Game::new`](crate::Game::new).
///
/// Reading one fills in every default and writing one spells them all out, so a stored set-up
/// keeps its meaning if a default changes. An unknown field is refused: to ignore it would start
/// a different game from the one asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "rules", rename_all = "snake_case")]
pub enum Setup {
    Omok(OmokSetup),
}

/// The options of Omok.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct OmokSetup {
    pub window: CaptureWindow,
    pub board: BoardSetup,
}

/// How long the mover may go on removing dead pairs after placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CaptureWindow {
    /// The mover keeps the turn until Done.
    Done,
}

/// The surface that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum BoardSetup {
    Grid {
        #[serde(default = "omok_grid_size")]
        size: u32,
    },
}

/// Why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("A board's size is from {MIN_GRID_SIZE} to {MAX_GRID_SIZE}, not {0}.")]
    Size(u32),
}

impl Default for OmokSetup {
    fn default() -> Self {
        OmokSetup { window: CaptureWindow::Done, board: BoardSetup::Grid { size: OMOK_GRID_SIZE } }
    }
}

fn omok_grid_size() -> u32 {
    OMOK_GRID_SIZE
}

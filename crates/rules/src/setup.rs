use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::grid::PORTAL_SPACING;
use crate::{
    DEFAULT_WINDOW_MS, GOMOKU_GRID_SIZE, MAX_GRID_SIZE, MAX_PORTAL_PAIRS, MIN_GRID_SIZE,
    OMOK_GRID_SIZE, Point, WINDOW_MS,
};

/// Which game is played on which board, unchecked until [`Game::new`](crate::Game::new).
///
/// Reading one fills in every default and writing one spells them all out, so a stored set-up
/// keeps its meaning if a default changes. So a new option must default to how games were played
/// before it, and the checks may never tighten, or stored games would not open. An unknown field is refused: to ignore it would start
/// a different game from the one asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "rules", rename_all = "snake_case")]
pub enum Setup {
    Omok(OmokSetup),
    Freestyle(GomokuSetup),
    Standard(GomokuSetup),
    Renju(GomokuSetup),
}

/// The options of Omok.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct OmokSetup {
    pub window: CaptureWindow,
    /// The length of a `timed` window.
    pub window_ms: u32,
    #[serde(deserialize_with = "board_or_size::<_, OMOK_GRID_SIZE>")]
    #[ts(as = "BoardSetup")]
    pub board: BoardSetup,
}

/// How long the mover may go on removing dead pairs after placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum CaptureWindow {
    /// The mover keeps the turn until Done.
    Done,
    /// The mover keeps the turn until Done, or for `window_ms`.
    Timed,
    /// The turn passes at once, and the mover may remove until the opponent acts.
    Open,
    /// Nobody chooses: every dead pair leaves the board at once.
    Immediate,
}

/// The options of the games of five in a row that have no captures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct GomokuSetup {
    pub opening: Opening,
    #[serde(deserialize_with = "board_or_size::<_, GOMOKU_GRID_SIZE>")]
    #[ts(as = "BoardSetup")]
    pub board: BoardSetup,
}

/// How the first stones are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Free,
    Swap2,
}

/// The surface that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardSetup {
    Grid(GridSetup),
}

/// A square board, and what bends its lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GridSetup {
    pub size: u32,
    pub walls: Vec<Point>,
    pub portals: Vec<[Point; 2]>,
    pub torus: bool,
}

/// Why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SetupError {
    #[error("A board's size is from {MIN_GRID_SIZE} to {MAX_GRID_SIZE}, not {size}.")]
    Size { size: u32 },
    #[error("Point {} is not on the board.", at.0)]
    OffBoard { at: Point },
    #[error("Point {} is both a portal and a wall.", at.0)]
    PortalOnWall { at: Point },
    #[error("The portals on {} and {} are closer than {PORTAL_SPACING}.", points[0].0, points[1].0)]
    PortalsTooClose { points: [Point; 2] },
    #[error("A board has at most {MAX_PORTAL_PAIRS} pairs of portals.")]
    TooManyPortals,
    #[error("The walls and portals leave no room to play.")]
    NoRoom,
    #[error("Omok begins on the centre, point {}, which cannot be a wall or a portal.", at.0)]
    CentreBlocked { at: Point },
    #[error("Renju is not played on a torus.")]
    RenjuOnTorus,
    #[error("Renju is not played with portals.")]
    RenjuWithPortals,
    #[error("`window_ms` is from {} to {}.", WINDOW_MS.start(), WINDOW_MS.end())]
    Window,
}

impl Setup {
    pub fn grid(&self) -> &GridSetup {
        let (Setup::Omok(OmokSetup { board, .. })
        | Setup::Freestyle(GomokuSetup { board, .. })
        | Setup::Standard(GomokuSetup { board, .. })
        | Setup::Renju(GomokuSetup { board, .. })) = self;
        let BoardSetup::Grid(grid) = board;
        grid
    }

    pub(crate) fn grid_mut(&mut self) -> &mut GridSetup {
        let (Setup::Omok(OmokSetup { board, .. })
        | Setup::Freestyle(GomokuSetup { board, .. })
        | Setup::Standard(GomokuSetup { board, .. })
        | Setup::Renju(GomokuSetup { board, .. })) = self;
        let BoardSetup::Grid(grid) = board;
        grid
    }

    /// The game's name, in English.
    pub fn name(&self) -> &'static str {
        match self {
            Setup::Omok(_) => "Omok",
            Setup::Freestyle(_) => "Freestyle gomoku",
            Setup::Standard(_) => "Standard gomoku",
            Setup::Renju(_) => "Renju",
        }
    }
}

impl Default for OmokSetup {
    fn default() -> Self {
        let board = plain_board(OMOK_GRID_SIZE);
        OmokSetup { window: CaptureWindow::Done, window_ms: DEFAULT_WINDOW_MS, board }
    }
}

impl Default for GomokuSetup {
    fn default() -> Self {
        GomokuSetup { opening: Opening::Free, board: plain_board(GOMOKU_GRID_SIZE) }
    }
}

fn plain_board(size: u32) -> BoardSetup {
    BoardSetup::Grid(GridSetup { size, walls: Vec::new(), portals: Vec::new(), torus: false })
}

/// Reads a board. Its default size depends on the game, which the board itself does not know.
fn board_or_size<'de, D: Deserializer<'de>, const SIZE: u32>(
    deserializer: D,
) -> Result<BoardSetup, D::Error> {
    #[derive(Deserialize)]
    #[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
    enum Board {
        Grid {
            size: Option<u32>,
            #[serde(default)]
            walls: Vec<Point>,
            #[serde(default)]
            portals: Vec<[Point; 2]>,
            #[serde(default)]
            torus: bool,
        },
    }
    let Board::Grid { size, mut walls, portals, torus } = Board::deserialize(deserializer)?;
    walls.sort_unstable();
    walls.dedup();
    Ok(BoardSetup::Grid(GridSetup { size: size.unwrap_or(SIZE), walls, portals, torus }))
}

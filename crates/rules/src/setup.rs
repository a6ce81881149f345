use serde::{Deserialize, Deserializer, Serialize};
use ts_rs::TS;

use crate::grid::{Grid, PORTAL_SPACING};
use crate::{
    DEFAULT_WINDOW_MS, GOMOKU_GRID_SIZE, GoSetup, MAX_GRID_SIZE, MAX_KOMI, MAX_PORTAL_PAIRS,
    MIN_GRID_SIZE, MeshFault, OMOK_GRID_SIZE, Point, StartPosition, Surface, WINDOW_MS,
};

/// Which game is played on which board, unchecked until [`Game::new`](crate::Game::new).
///
/// Reading one fills in every default and writing one spells them all out, so a stored set-up
/// keeps its meaning if a default changes. So a new option must default to how games were played
/// before it, and the checks may never tighten, or stored games would not open. An unknown field
/// is refused: to ignore it would start a different game from the one asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(description = "Which game is played on which board."))]
#[serde(tag = "rules", rename_all = "snake_case")]
pub enum Setup {
    Omok(OmokSetup),
    Freestyle(GomokuSetup),
    Standard(GomokuSetup),
    Renju(GomokuSetup),
    Go(Box<GoSetup>),
}

/// The options of Omok.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct OmokSetup {
    pub window: CaptureWindow,
    /// The length of a `timed` window.
    pub window_ms: u32,
    #[serde(deserialize_with = "board_or_size::<_, OMOK_GRID_SIZE>")]
    #[ts(as = "BoardSetup")]
    pub board: BoardSetup,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub start: Option<Box<StartPosition>>,
}

/// How long the mover may go on removing dead pairs after placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct GomokuSetup {
    pub opening: Opening,
    #[serde(deserialize_with = "board_or_size::<_, GOMOKU_GRID_SIZE>")]
    #[ts(as = "BoardSetup")]
    pub board: BoardSetup,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub start: Option<Box<StartPosition>>,
}

/// How the first stones are placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Free,
    Swap2,
}

/// The surface that a game is played on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(from = "Board"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardSetup {
    Grid(GridSetup),
}

/// A square board, and what bends its lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GridSetup {
    pub size: u32,
    pub walls: Vec<Point>,
    pub portals: Vec<[Point; 2]>,
    pub torus: bool,
}

/// A board as it is asked for. Its size defaults to the usual one of the game.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// Why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    #[error("Point {} cannot hold that stone of the starting position.", at.0)]
    StartPoint { at: Point },
    #[error("A starting position has a list of stones for each side, and one of them to move.")]
    StartSides,
    #[error("The rules do not let a game go on from that position.")]
    StartDecided,
    #[error("A game that starts from a position has no opening.")]
    StartWithOpening,
    #[error("`{field}` is from {least} to {most}.")]
    Range { field: &'static str, least: u32, most: u32 },
    #[error("`komi` is at most {MAX_KOMI} either way, and only for two sides.")]
    Komi,
    #[error("Go is not played with walls or portals.")]
    GoWithTerrain,
    #[error("{fault}")]
    Mesh { fault: MeshFault },
}

impl Setup {
    /// None for Go on a surface that is no square board.
    pub fn grid(&self) -> Option<&GridSetup> {
        match self {
            Setup::Omok(OmokSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Freestyle(GomokuSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Standard(GomokuSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Renju(GomokuSetup { board: BoardSetup::Grid(grid), .. }) => Some(grid),
            Setup::Go(go) => go.board.grid(),
        }
    }

    /// The board of a game that can have walls and portals.
    pub(crate) fn terrain_mut(&mut self) -> Option<&mut GridSetup> {
        match self {
            Setup::Omok(OmokSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Freestyle(GomokuSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Standard(GomokuSetup { board: BoardSetup::Grid(grid), .. })
            | Setup::Renju(GomokuSetup { board: BoardSetup::Grid(grid), .. }) => Some(grid),
            Setup::Go(_) => None,
        }
    }

    pub fn go(&self) -> Option<&GoSetup> {
        if let Setup::Go(go) = self { Some(go) } else { None }
    }

    /// For a set-up that has been checked.
    pub fn point_count(&self) -> usize {
        self.go().map_or_else(
            || self.grid().map_or(0, GridSetup::point_count),
            |go| go.board.point_count(),
        )
    }

    pub fn side_count(&self) -> usize {
        self.go().map_or(2, |go| go.sides as usize)
    }

    /// Whether [`Setup::with_mesh`] has real work to do.
    pub fn lacks_mesh(&self) -> bool {
        self.go().is_some_and(|go| go.board.lacks_mesh())
    }

    /// Makes a sphere's mesh from its seed, or a file's from its text, unless that has been done.
    /// It takes milliseconds, once all else is known to be right.
    pub fn with_mesh(mut self) -> Result<Setup, SetupError> {
        if let Setup::Go(go) = &mut self {
            go.check_options()?;
            go.board.make_mesh()?;
        }
        Ok(self)
    }

    /// A board that is only said to be a mesh is that of the `last` game.
    pub fn keeping_mesh_of(mut self, last: &Setup) -> Setup {
        if let (Setup::Go(go), Some(last)) = (&mut self, last.go())
            && let Surface::Mesh { mesh: mesh @ None, obj: None, .. } = &mut go.board
            && let Surface::Mesh { mesh: kept, .. } = &last.board
        {
            mesh.clone_from(kept);
        }
        self
    }

    /// For a list, in which a chart stands in for the mesh.
    pub fn drop_mesh(&mut self) {
        if let Setup::Go(go) = self {
            go.board.mesh_mut().map(Option::take);
        }
    }

    /// The same rules and board, from a position or from the usual beginning.
    pub fn starting_from(&self, position: Option<StartPosition>) -> Setup {
        let mut setup = self.clone();
        match &mut setup {
            Setup::Omok(omok) => omok.start = position.map(Box::new),
            Setup::Go(go) => go.start = position.map(Box::new),
            Setup::Freestyle(gomoku) | Setup::Standard(gomoku) | Setup::Renju(gomoku) => {
                gomoku.opening = if position.is_some() { Opening::Free } else { gomoku.opening };
                gomoku.start = position.map(Box::new);
            }
        }
        setup
    }

    pub fn start(&self) -> Option<&StartPosition> {
        match self {
            Setup::Omok(OmokSetup { start, .. })
            | Setup::Freestyle(GomokuSetup { start, .. })
            | Setup::Standard(GomokuSetup { start, .. })
            | Setup::Renju(GomokuSetup { start, .. }) => start.as_deref(),
            Setup::Go(go) => go.start.as_deref(),
        }
    }

    /// The game's name, in English.
    pub fn name(&self) -> &'static str {
        match self {
            Setup::Omok(_) => "Omok",
            Setup::Freestyle(_) => "Freestyle gomoku",
            Setup::Standard(_) => "Standard gomoku",
            Setup::Renju(_) => "Renju",
            Setup::Go(_) => "Go",
        }
    }
}

impl Default for OmokSetup {
    fn default() -> Self {
        let board = BoardSetup::Grid(GridSetup::plain(OMOK_GRID_SIZE));
        OmokSetup { window: CaptureWindow::Done, window_ms: DEFAULT_WINDOW_MS, board, start: None }
    }
}

impl Default for GomokuSetup {
    fn default() -> Self {
        let board = BoardSetup::Grid(GridSetup::plain(GOMOKU_GRID_SIZE));
        GomokuSetup { opening: Opening::Free, board, start: None }
    }
}

impl GridSetup {
    /// A board with nothing that bends its lines.
    pub fn plain(size: u32) -> GridSetup {
        GridSetup { size, walls: Vec::new(), portals: Vec::new(), torus: false }
    }

    /// Checks what holds for a board whatever is played on it.
    pub fn check(&self) -> Result<(), SetupError> {
        Grid::new(self).map(drop)
    }

    pub fn point_count(&self) -> usize {
        (self.size as usize).saturating_pow(2)
    }

    /// Whether a wall or a portal is on a point.
    pub fn is_blocked(&self, at: Point) -> bool {
        self.walls.contains(&at) || self.portals.as_flattened().contains(&at)
    }
}

/// A board on its own has the size of five in a row unless it says otherwise.
impl<'de> Deserialize<'de> for BoardSetup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<BoardSetup, D::Error> {
        board_or_size::<_, GOMOKU_GRID_SIZE>(deserializer)
    }
}

/// Reads a board. Its default size depends on the game, which the board itself does not know.
fn board_or_size<'de, D: Deserializer<'de>, const SIZE: u32>(
    deserializer: D,
) -> Result<BoardSetup, D::Error> {
    let Board::Grid { size, mut walls, portals, torus } = Board::deserialize(deserializer)?;
    walls.sort_unstable();
    walls.dedup();
    Ok(BoardSetup::Grid(GridSetup { size: size.unwrap_or(SIZE), walls, portals, torus }))
}

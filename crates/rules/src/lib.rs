//! The boards and the rules of Tengen's games.
//!
//! A [`Setup`] is checked once and becomes a [`Game`]. [`Game::decide`] judges an [`Action`] and
//! answers with [`GameEvent`]s, which state their own effects, so applying them needs no rule.
//! Nothing here knows of I/O, time, rooms or files.

mod action;
mod dice;
mod event;
mod game;
mod go;
mod gomoku;
mod grid;
mod hints;
mod history;
mod lines;
mod omok;
mod outcome;
mod point;
mod position;
mod renju;
mod scatter;
mod scramble;
mod setup;
mod side;
mod start;
mod surface;
mod swap2;

pub use action::{Action, ActionKind, Illegal};
pub use event::GameEvent;
pub use game::{Game, MAX_ACTIONS};
pub use go::{
    Betrayal, Delegates, GO_AMOUNTS, GO_SIDES, Go, GoHints, GoSetup, GoSide, HalfPoints, Halt, Ko,
    Landmarks, MAX_KOMI, Nuclear, PrisonerTreason, Scoring, Supply, Traitor, Treason, Wasteland,
};
pub use gomoku::GOMOKU_GRID_SIZE;
pub use grid::{Direction, Grid, MAX_GRID_SIZE, MAX_PORTAL_PAIRS, MIN_GRID_SIZE};
pub use hints::{DeadPair, Hints};
pub use lines::five_through;
pub use omok::{DEFAULT_WINDOW_MS, OMOK_GRID_SIZE, WINDOW_MS};
pub use outcome::{Outcome, Reason};
pub use point::Point;
pub use position::Position;
pub use scramble::scramble;
pub use setup::{
    BoardSetup, CaptureWindow, GomokuSetup, GridSetup, OmokSetup, Opening, Setup, SetupError,
};
pub use side::Side;
pub use start::StartPosition;
pub use surface::{
    Chart, Graph, LEVEL_SIZE, LEVELS, MAX_OBJ_BYTES, MAX_POINTS, Mesh, MeshFault, MeshPoints,
    RING_POINTS, SPHERE_SITES, SpherePoints, Surface, SurfaceView, TRIANGLE_SIDE,
};
pub use swap2::{Swap2Stage, Swap2Step};

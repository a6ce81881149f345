use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use tengen_rules::{BoardSetup, Game, GoSetup, GridSetup, Setup, SetupError};
use ts_rs::TS;

/// Which game a record is of, and on which board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum GameKind {
    Judged(Setup),
    Unjudged(Unjudged),
}

/// A board on which no rule is enforced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "rules", rename_all = "snake_case", deny_unknown_fields)]
pub enum Unjudged {
    /// Stones are placed in turn, and play may go on after a five.
    Free { board: BoardSetup },
    /// A game whose rules Tengen does not have.
    Other { name: String, board: BoardSetup },
}

impl GameKind {
    pub fn free(grid: GridSetup) -> GameKind {
        GameKind::Unjudged(Unjudged::Free { board: BoardSetup::Grid(grid) })
    }

    pub fn other(name: impl Into<String>, grid: GridSetup) -> GameKind {
        GameKind::Unjudged(Unjudged::Other { name: name.into(), board: BoardSetup::Grid(grid) })
    }

    /// None for Go on a surface that is no square board.
    pub fn grid(&self) -> Option<&GridSetup> {
        match self {
            GameKind::Judged(setup) => setup.grid(),
            GameKind::Unjudged(Unjudged::Free { board } | Unjudged::Other { board, .. }) => {
                let BoardSetup::Grid(grid) = board;
                Some(grid)
            }
        }
    }

    pub fn setup(&self) -> Option<&Setup> {
        if let GameKind::Judged(setup) = self { Some(setup) } else { None }
    }

    pub fn go(&self) -> Option<&GoSetup> {
        self.setup()?.go()
    }

    pub fn point_count(&self) -> usize {
        self.setup()
            .map_or_else(|| self.grid().map_or(0, GridSetup::point_count), Setup::point_count)
    }

    pub fn side_count(&self) -> usize {
        self.setup().map_or(2, Setup::side_count)
    }

    /// The board of a game for two that holds nothing but their stones, as other programs' do.
    pub fn classic_grid(&self) -> Option<&GridSetup> {
        self.grid().filter(|_| self.go().is_none_or(GoSetup::is_classic))
    }

    /// Whether each number names the same point and the same side in both.
    pub fn has_points_of(&self, other: &GameKind) -> bool {
        let is_alike = match self.grid().zip(other.grid()) {
            Some((grid, other)) => grid.size == other.size,
            None => self.go().map(|go| &go.board) == other.go().map(|go| &go.board),
        };
        is_alike && self.side_count() == other.side_count()
    }

    /// The word for it, as in the JSON's `rules`.
    pub fn rules(&self) -> &'static str {
        match self {
            GameKind::Judged(Setup::Omok(_)) => "omok",
            GameKind::Judged(Setup::Freestyle(_)) => "freestyle",
            GameKind::Judged(Setup::Standard(_)) => "standard",
            GameKind::Judged(Setup::Renju(_)) => "renju",
            GameKind::Judged(Setup::Go(_)) => "go",
            GameKind::Unjudged(Unjudged::Free { .. }) => "free",
            GameKind::Unjudged(Unjudged::Other { .. }) => "other",
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        match self {
            GameKind::Judged(setup) => Game::new(setup).map(drop),
            GameKind::Unjudged(_) => self.grid().map_or(Ok(()), GridSetup::check),
        }
    }
}

/// Chooses by `rules`, so that an error names the field at fault.
impl<'de> Deserialize<'de> for GameKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameKind, D::Error> {
        let json = Value::deserialize(deserializer)?;
        match json["rules"].as_str() {
            Some("free" | "other") => Unjudged::deserialize(json).map(GameKind::Unjudged),
            _ => Setup::deserialize(json).map(GameKind::Judged),
        }
        .map_err(D::Error::custom)
    }
}

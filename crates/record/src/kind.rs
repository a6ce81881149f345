use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use tengen_rules::{BoardSetup, Game, GridSetup, Setup, SetupError};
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

    pub fn grid(&self) -> &GridSetup {
        match self {
            GameKind::Judged(setup) => setup.grid(),
            GameKind::Unjudged(Unjudged::Free { board } | Unjudged::Other { board, .. }) => {
                let BoardSetup::Grid(grid) = board;
                grid
            }
        }
    }

    pub fn side_count(&self) -> usize {
        2
    }

    /// The word for it, as in the JSON's `rules`.
    pub fn rules(&self) -> &'static str {
        match self {
            GameKind::Judged(Setup::Omok(_)) => "omok",
            GameKind::Judged(Setup::Freestyle(_)) => "freestyle",
            GameKind::Judged(Setup::Standard(_)) => "standard",
            GameKind::Judged(Setup::Renju(_)) => "renju",
            GameKind::Unjudged(Unjudged::Free { .. }) => "free",
            GameKind::Unjudged(Unjudged::Other { .. }) => "other",
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        match self {
            GameKind::Judged(setup) => Game::new(setup).map(drop),
            GameKind::Unjudged(_) => self.grid().check(),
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

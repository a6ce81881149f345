//! Which game a file is of: as it says, as is assumed, or as the user says.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tengen_rules::{
    BoardSetup, GoSetup, GomokuSetup, GridSetup, HalfPoints, Ko, OmokSetup, Opening, Setup, Surface,
};
use ts_rs::TS;

use crate::{GameKind, Note, Record, Step};

/// The name of Go on a board with walls, which Tengen does not judge.
pub(super) const GO: &str = "Go";

/// The games that a file can be read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FileRules"))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FileRules")]
pub enum Rules {
    Omok,
    Freestyle,
    Standard,
    Renju,
    Free,
    Go,
}

impl Rules {
    pub const ALL: [Rules; 6] =
        [Rules::Omok, Rules::Freestyle, Rules::Standard, Rules::Renju, Rules::Free, Rules::Go];

    pub fn name(self) -> &'static str {
        match self {
            Rules::Omok => "omok",
            Rules::Freestyle => "freestyle",
            Rules::Standard => "standard",
            Rules::Renju => "renju",
            Rules::Free => "free",
            Rules::Go => "go",
        }
    }

    pub(super) fn of(game: &GameKind) -> Option<Rules> {
        match game {
            GameKind::Unjudged(crate::Unjudged::Other { name, .. }) => {
                (name == GO).then_some(Rules::Go)
            }
            _ => game.rules().parse().ok(),
        }
    }

    /// The game that a file's name for its rules or its opening stands for.
    pub(super) fn mentioned(text: &str) -> Option<Rules> {
        const WORDS: [(Rules, &[&str]); 4] = [
            (Rules::Freestyle, &["freestyle", "free style", "free-style"]),
            (Rules::Standard, &["standard", "gomoku"]),
            (Rules::Omok, &["omok"]),
            (Rules::Renju, &["renju", "rif", "soosyrv", "guchi", "sakata", "tarannikov"]),
        ];
        let text = text.to_ascii_lowercase();
        let found = WORDS.iter().find(|(_, words)| words.iter().any(|word| text.contains(word)));
        found.map(|&(rules, _)| rules)
    }

    pub(super) fn on(self, grid: GridSetup) -> GameKind {
        let gomoku = |grid| GomokuSetup { board: BoardSetup::Grid(grid), ..GomokuSetup::default() };
        GameKind::Judged(match self {
            Rules::Omok => {
                Setup::Omok(OmokSetup { board: BoardSetup::Grid(grid), ..OmokSetup::default() })
            }
            Rules::Freestyle => Setup::Freestyle(gomoku(grid)),
            Rules::Standard => Setup::Standard(gomoku(grid)),
            Rules::Renju => Setup::Renju(gomoku(grid)),
            Rules::Free => return GameKind::free(grid),
            Rules::Go if !grid.walls.is_empty() || !grid.portals.is_empty() => {
                return GameKind::other(GO, grid);
            }
            // The one rule of ko that every set of rules has.
            Rules::Go => Setup::Go(Box::new(GoSetup {
                ko: Ko::Simple,
                ..GoSetup::ordinary(Surface::Grid(grid), HalfPoints(0))
            })),
        })
    }

    /// An empty record, which says that its rules were assumed.
    pub(super) fn assumed_on(self, grid: GridSetup) -> Record {
        let notes = vec![Note::AssumedRules { rules: self.name().into() }];
        Record { notes, ..Record::new(self.on(grid)) }
    }

    /// Makes a record one of this game. Its options stay if it already is, and so does Go that no
    /// other game could stand in for.
    pub(super) fn impose(self, record: &mut Record) {
        record.notes.retain(|note| !matches!(note, Note::AssumedRules { .. }));
        if Rules::of(&record.game) != Some(self)
            && let Some(grid) = record.game.classic_grid()
        {
            record.game = self.on(grid.clone());
            notice_swap2(record);
        }
    }
}

/// A game in which a colour is chosen has the Swap2 opening.
pub(super) fn notice_swap2(record: &mut Record) {
    if let GameKind::Judged(Setup::Freestyle(setup) | Setup::Standard(setup) | Setup::Renju(setup)) =
        &mut record.game
        && record.tree.nodes().any(|node| matches!(node.step, Step::Choose { .. }))
    {
        setup.opening = Opening::Swap2;
    }
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rules, Self::Err> {
        let found = Rules::ALL.into_iter().find(|rules| text.eq_ignore_ascii_case(rules.name()));
        found.ok_or("give omok, freestyle, standard, renju, free or go")
    }
}

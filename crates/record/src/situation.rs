//! The game at a place in a record, for an engine to go on with.

use serde::{Deserialize, Serialize};
use tengen_rules::{
    ActionKind, BoardSetup, Game, GameEvent, GomokuSetup, Outcome, Setup, StartPosition,
};
use ts_rs::TS;

use crate::law::{Law, end_turn};
use crate::{GameKind, Referee};

/// The rules to assume where a record enforces none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AssumedRules {
    /// The record's own, and Freestyle if it has none.
    #[default]
    Own,
    Freestyle,
    Standard,
    Renju,
}

/// Why no game goes on from a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Impasse {
    Over {
        result: Outcome,
    },
    /// The rules place the next stone.
    FixedStone,
    /// The assumed rules do not allow this board, or these stones.
    Unfit,
}

impl Referee<'_> {
    /// The game here, with all its history. A record has no Done, so a mover who could still
    /// remove a pair keeps the turn, unless it is `done`.
    pub fn situation(&self, assumed: AssumedRules, done: bool) -> Result<(Setup, Game), Impasse> {
        let (setup, mut game) = match (self.settled(), self.kind().setup()) {
            (Law::Owing(..), _) => return Err(Impasse::FixedStone),
            (Law::InForce(game), Some(setup)) => (setup.starting_from(start_of(&game)), game),
            _ => self.assume(assumed)?,
        };
        let may_remove = game
            .position()
            .turn()
            .is_some_and(|mover| game.hints().allowed[mover.index()].contains(&ActionKind::Remove));
        if done || !may_remove {
            end_turn(&mut game);
        }
        match game.position().result() {
            Some(result) => Err(Impasse::Over { result }),
            None => Ok((setup, game)),
        }
    }

    fn assume(&self, assumed: AssumedRules) -> Result<(Setup, Game), Impasse> {
        let start = StartPosition { stones: self.stones().by_side(), turn: self.next_side() };
        let setup = assumed.setup_of(self.kind()).ok_or(Impasse::Unfit)?.starting_from(Some(start));
        match Law::begin(&setup) {
            Law::InForce(game) => Ok((setup, game)),
            _ => Err(self
                .free_five()
                .map_or(Impasse::Unfit, |five| Impasse::Over { result: five.result })),
        }
    }
}

impl AssumedRules {
    /// Go stays Go, and a game that Tengen does not know needs its rules to be named.
    fn setup_of(self, kind: &GameKind) -> Option<Setup> {
        let five = || {
            let board = BoardSetup::Grid(kind.grid()?.clone());
            Some(GomokuSetup { board, ..GomokuSetup::default() })
        };
        match (self, kind) {
            (_, GameKind::Judged(setup @ Setup::Go(_)))
            | (AssumedRules::Own, GameKind::Judged(setup)) => Some(setup.clone()),
            (AssumedRules::Own, GameKind::Unjudged(crate::Unjudged::Other { .. })) => None,
            (AssumedRules::Own | AssumedRules::Freestyle, _) => five().map(Setup::Freestyle),
            (AssumedRules::Standard, _) => five().map(Setup::Standard),
            (AssumedRules::Renju, _) => five().map(Setup::Renju),
        }
    }
}

/// The stones that a game began from, which a record may have set up anew along the way.
fn start_of(game: &Game) -> Option<StartPosition> {
    let mut events = game.events().skip(1);
    match (events.next()?, events.next()?) {
        (GameEvent::Arranged { stones }, GameEvent::Turn { side }) => {
            Some(StartPosition { stones, turn: side })
        }
        _ => None,
    }
}

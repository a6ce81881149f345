use serde::Serialize;
use serde_json::Value;
use tengen_rules::{Action, Setup};
use ts_rs::TS;

use crate::{ClockSetup, Code, OfferKind, Refusal, read_object};

/// What a seated player asks of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// `shown_ms` is all the time that the player's own clock showed as they acted.
    Play {
        action: Action,
        shown_ms: Option<u32>,
    },
    Offer {
        kind: OfferKind,
        changes: Option<Box<Changes>>,
    },
    /// Names the offer, so that one which has changed meanwhile is not accepted unseen.
    Accept {
        kind: OfferKind,
        seq: Option<u32>,
    },
    Decline,
    Withdraw,
    Abort,
    GiveTime,
    /// Ends the game against an opponent who has stayed away.
    Claim {
        draw: bool,
    },
}

/// How a next game is to differ from the last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub setup: Option<Setup>,
    pub clock: Option<ClockSetup>,
}

/// Something that a player can do at the table, apart from playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Courtesy {
    Abort,
    GiveTime,
    OfferDraw,
    OfferTruce,
    OfferTakeback,
    OfferNextGame,
}

impl Command {
    /// Whether [`Command::bare_setup`] has one.
    pub fn needs_mesh(&self) -> bool {
        let Command::Offer { changes: Some(changes), .. } = self else { return false };
        changes.setup.as_ref().is_some_and(Setup::lacks_mesh)
    }

    /// The set-up that it offers, if that has yet to be given its mesh. A table does not do that.
    pub fn bare_setup(&mut self) -> Option<&mut Setup> {
        let Command::Offer { changes: Some(changes), .. } = self else { return None };
        changes.setup.as_mut().filter(|setup| setup.lacks_mesh())
    }
}

impl Changes {
    pub(crate) fn parse(game: Option<Value>, clock: Option<Value>) -> Result<Changes, Refusal> {
        Ok(Changes {
            setup: game.map(|game| read_object(game, Code::BadSetup, "game")).transpose()?,
            clock: clock.map(|clock| read_object(clock, Code::BadClock, "clock")).transpose()?,
        })
    }
}

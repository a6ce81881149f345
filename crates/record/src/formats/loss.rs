//! What a format cannot hold.

use serde::Serialize;
use tengen_rules::GridSetup;
use ts_rs::TS;

use crate::{Info, Node, Record, Step, Times};

/// One game's part of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    /// What the record has and the text lacks.
    pub losses: Vec<Loss>,
}

/// Something that was left out of a game. It displays as a noun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "FileLoss"))]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FileLoss")]
pub enum Loss {
    #[error("the rules")]
    Rules,
    #[error("variations")]
    Variations,
    #[error("comments")]
    Comments,
    #[error("marks")]
    Marks,
    #[error("times")]
    Times,
    #[error("the choice of colours")]
    Opening,
    #[error("the result")]
    Result,
    /// Such as the event, the date, ranks, or the end of a long name.
    #[error("details of the game")]
    Details,
}

/// Why a game was not written: without this, its main line would be another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Unwritable {
    #[error("the format cannot hold captures")]
    Captures,
    #[error("the format cannot hold a pass")]
    Pass,
    #[error("the format cannot hold set-up stones")]
    SetUp,
    #[error("the format cannot hold a move out of turn")]
    OutOfTurn,
    #[error("the format cannot hold walls, portals or a torus")]
    Terrain,
    #[error("the format holds Go only for two on a flat board, with no optional rule")]
    Surface,
}

/// The board, if other programs' formats have one like it.
pub(super) fn classic_grid(record: &Record) -> Result<&GridSetup, Unwritable> {
    record.game.classic_grid().ok_or(Unwritable::Surface)
}

/// For the formats that hold only stones in turn from Black: the next stone, if the step is one.
pub(super) fn plain_stone(
    step: &Step,
    stones_before: usize,
) -> Result<Option<tengen_rules::Point>, Unwritable> {
    match step {
        Step::Blank | Step::Choose { .. } => Ok(None),
        Step::Count { prisoners } if prisoners.is_empty() => Ok(None),
        Step::Delegate { .. } | Step::Treason(_) | Step::Retire { .. } => Err(Unwritable::Surface),
        Step::Arrange(set) if set.names_no_point() => Ok(None),
        Step::Arrange(_) => Err(Unwritable::SetUp),
        Step::Pass { .. } => Err(Unwritable::Pass),
        Step::Stone { side, .. } if side.index() != stones_before % 2 => Err(Unwritable::OutOfTurn),
        Step::Stone { at, taken, .. } if taken.is_empty() => Ok(Some(*at)),
        Step::Stone { .. } | Step::Remove { .. } | Step::Count { .. } => Err(Unwritable::Captures),
    }
}

/// What none of those formats holds, with what one of them loses besides.
pub(super) fn plain_losses(record: &Record, besides: &[(Loss, bool)]) -> Vec<Loss> {
    let any = |has: fn(&Node) -> bool| record.tree.nodes().any(has);
    let Info { players, result, event, round, place, clock, .. } = &record.info;
    let ranked = players.iter().any(|player| player.rank.is_some());
    let common = [
        (Loss::Rules, false),
        (Loss::Variations, false),
        (Loss::Comments, any(|node| !node.comment.is_empty())),
        (Loss::Marks, any(|node| !node.marks.is_empty())),
        (Loss::Times, clock.is_some() || any(|node| node.times.clock_ms.is_some())),
        (Loss::Opening, any(|node| matches!(node.step, Step::Choose { .. }))),
        (Loss::Result, result.is_some()),
        (Loss::Details, ranked || event.is_some() || round.is_some() || place.is_some()),
    ];
    let lost = common.into_iter().filter(|&(loss, lost)| lost || besides.contains(&(loss, true)));
    lost.map(|(loss, _)| loss).collect()
}

pub(super) fn is_timed(record: &Record) -> bool {
    record.tree.nodes().any(|node| node.times != Times::default())
}

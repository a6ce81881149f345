//! What chance does at the end of a round.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{Cell, strongest_enemy};
use super::{Go, GoSetup};
use crate::dice::Dice;
use crate::{GameEvent, Illegal, Point, Side};

/// How often a delegate that goes over becomes an ordinary piece.
const DEMOTED_PERCENT: u32 = 10;
/// How often an ordinary traitor stays with its side, as a delegate.
const PROMOTED_PERCENT: u32 = 50;

/// A piece on the board that has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Betrayal {
    pub at: Point,
    /// What it was, and whose.
    pub was: Traitor,
    pub from: Side,
    /// Whose it is now, and whether it is a delegate.
    pub side: Side,
    pub delegate: bool,
}

/// Which rule a betrayal comes from: delegate treason, or player treason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Traitor {
    Delegate,
    Piece,
}

impl Betrayal {
    pub(super) fn cell(self) -> Cell {
        if self.delegate { Cell::Delegate(self.side) } else { Cell::Piece(self.side) }
    }
}

impl Traitor {
    fn cell(self, side: Side) -> Cell {
        if self == Traitor::Delegate { Cell::Delegate(side) } else { Cell::Piece(side) }
    }
}

impl Go {
    /// The betrayals that a seed brings, with what follows from them, and the next turn.
    pub(crate) fn draw(&self, seed: u64) -> Vec<GameEvent> {
        let (mut dice, mut events) = (Dice::new(seed), Vec::new());
        let GoSetup { delegate_treason, player_treason, .. } = *self.setup;
        for (was, rule) in [(Traitor::Delegate, delegate_treason), (Traitor::Piece, player_treason)]
        {
            if rule.is_some_and(|rule| dice.strikes(rule.percent)) {
                let now = self.after(&events);
                events
                    .extend(now.pick(was, &mut dice).map(|it| now.betray(it)).unwrap_or_default());
            }
        }
        events.extend(self.begin_turn(self.next_side(None)));
        events
    }

    /// The same for betrayals that are known, if chance could have brought them.
    pub(crate) fn draw_known(&self, betrayals: &[Betrayal]) -> Result<Vec<GameEvent>, Illegal> {
        let mut events = Vec::new();
        let mut rules = [
            self.setup.delegate_treason.map(|_| Traitor::Delegate),
            self.setup.player_treason.map(|_| Traitor::Piece),
        ]
        .into_iter()
        .flatten();
        for &betrayal in betrayals {
            let (now, Betrayal { at, was, from, side, delegate }) = (self.after(&events), betrayal);
            let stays = was == Traitor::Piece && delegate;
            let is_possible = rules.any(|rule| rule == was)
                && now.state.board.get(at) == Some(was.cell(from))
                && now.is_active(side)
                && (side == from) == stays;
            if !is_possible {
                return Err(Illegal::NoSuchAction);
            }
            events.extend(now.betray(betrayal));
        }
        events.extend(self.begin_turn(self.next_side(None)));
        Ok(events)
    }

    fn pick(&self, was: Traitor, dice: &mut Dice) -> Option<Betrayal> {
        let board = &self.state.board;
        let fits = |cell: Cell| cell.owner().is_some_and(|side| cell == was.cell(side));
        let at = dice.pick(&board.points_where(fits))?;
        let from = board.cell(at).owner()?;
        let enemy = dice.pick(&Vec::from_iter(self.state.active().filter(|&side| side != from)))?;
        let (side, delegate) = match was {
            Traitor::Delegate => (enemy, !dice.strikes(DEMOTED_PERCENT)),
            Traitor::Piece if self.is_active(from) && dice.strikes(PROMOTED_PERCENT) => {
                (from, true)
            }
            Traitor::Piece => (enemy, false),
        };
        Some(Betrayal { at, was, from, side, delegate })
    }

    /// The change, and the two sweeps that settle the board after it.
    fn betray(&self, betrayal: Betrayal) -> Vec<GameEvent> {
        let mut board = self.state.board.clone();
        board.set(betrayal.at, betrayal.cell());
        let mut first = board.enclosed_groups();
        first.retain(|group| board.cell(group[0]).owner() != Some(betrayal.side));
        let first = first.concat();
        first.iter().for_each(|&at| board.set(at, Cell::Empty));

        let mut second = vec![Vec::new(); self.state.camps.len()];
        for group in board.enclosed_groups() {
            let captor = strongest_enemy(&board.around(&group, second.len()), betrayal.side);
            second[captor.index()].extend(group);
        }
        let sweeps = [(betrayal.side, first)].into_iter().chain(self.state.sides().zip(second));
        let captures = sweeps.flat_map(|(side, points)| self.capture(side, points));
        [GameEvent::Betrayed(betrayal)].into_iter().chain(captures).collect()
    }
}

//! Five in a row with no captures: Freestyle, Standard and Renju.

use crate::game::pass;
use crate::grid::Grid;
use crate::lines::{self, Goal};
use crate::{
    Action, ActionKind, BoardSetup, GameEvent, GomokuSetup, Hints, Illegal, Opening, Point,
    Position, Reason, SetupError, Side, Swap2Step, renju,
};

/// The size of the board for Freestyle, Standard and Renju unless another is asked for.
pub const GOMOKU_GRID_SIZE: u32 = 15;

#[derive(Clone, Debug)]
pub(crate) struct Gomoku {
    pub grid: Grid,
    variant: Variant,
    opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Freestyle,
    Standard,
    Renju,
}

impl Gomoku {
    pub fn new(variant: Variant, setup: &GomokuSetup) -> Result<Gomoku, SetupError> {
        let BoardSetup::Grid(board) = &setup.board;
        match variant {
            Variant::Renju if board.torus => Err(SetupError::RenjuOnTorus),
            Variant::Renju if !board.portals.is_empty() => Err(SetupError::RenjuWithPortals),
            _ if setup.start.is_some() && setup.opening != Opening::Free => {
                Err(SetupError::StartWithOpening)
            }
            _ => Ok(Gomoku { grid: Grid::new(board)?, variant, opening: setup.opening }),
        }
    }

    pub fn decide(
        &self,
        position: &Position,
        side: Side,
        action: Action,
    ) -> Result<Vec<GameEvent>, Illegal> {
        match (action, self.opening_step(position)) {
            _ if position.turn() != Some(side) => Err(Illegal::NotYourTurn),
            (Action::Place(at), None) => self.place(position, side, at, Some(side.opponent())),
            (Action::Pass, None) => Ok(pass(position, side)),
            (Action::Place(at), Some(step)) => {
                let colour = step.stone.ok_or(Illegal::Opening)?;
                self.place(position, colour, at, Swap2Step::turn_after_stone(position))
            }
            (Action::Choose(colour), Some(step)) if step.may_choose() && colour.index() < 2 => {
                Ok(vec![GameEvent::Chose { side, colour }, GameEvent::Turn { side: Side::WHITE }])
            }
            (Action::Choose(_) | Action::Pass, Some(_)) => Err(Illegal::Opening),
            _ => Err(Illegal::NoSuchAction),
        }
    }

    pub fn hint(&self, position: &Position, mover: Side, hints: &mut Hints) {
        hints.opening = self.opening_step(position);
        let allowed = match hints.opening {
            Some(step) => {
                [(ActionKind::Place, step.stone.is_some()), (ActionKind::Choose, step.may_choose())]
            }
            None => {
                if self.is_restricted(mover) {
                    hints.forbidden = renju::forbidden_points(&self.grid, position);
                }
                let has_point = position.empty_point_count() > hints.forbidden.len();
                [(ActionKind::Place, has_point), (ActionKind::Pass, true)]
            }
        };
        hints.allowed[mover.index()].extend(allowed.iter().filter(|a| a.1).map(|a| a.0));
    }

    /// Whether a game would have ended before it stood so.
    pub fn rules_out(&self, position: &Position) -> bool {
        lines::any_win(&self.grid, position, |colour| self.goal(colour))
    }

    fn goal(&self, colour: Side) -> Goal {
        let exact = self.variant == Variant::Standard || self.is_restricted(colour);
        if exact { Goal::ExactlyFive } else { Goal::FiveOrMore }
    }

    fn opening_step(&self, position: &Position) -> Option<Swap2Step> {
        Swap2Step::of(position).filter(|_| self.opening == Opening::Swap2)
    }

    fn is_restricted(&self, colour: Side) -> bool {
        self.variant == Variant::Renju && colour == Side::BLACK
    }

    fn place(
        &self,
        position: &Position,
        colour: Side,
        at: Point,
        next_turn: Option<Side>,
    ) -> Result<Vec<GameEvent>, Illegal> {
        self.grid.require_vacant(position, at)?;
        let next = match lines::win(&self.grid, position, colour, at, self.goal(colour)) {
            Some(win) => Some(win),
            None if self.is_restricted(colour) && renju::is_forbidden(&self.grid, position, at) => {
                return Err(Illegal::Forbidden);
            }
            None if position.empty_point_count() == 1 => {
                Some(GameEvent::end(None, Reason::FullBoard))
            }
            None => next_turn.map(|side| GameEvent::Turn { side }),
        };
        Ok([GameEvent::Placed { side: colour, at }].into_iter().chain(next).collect())
    }
}

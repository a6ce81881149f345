//! How strength and style change the play.

use super::board::Board;
use super::dice::Dice;
use super::land::{At, NOBODY, NOWHERE};
use super::priors::Priors;
use crate::{MAX_STRENGTH, Request, Style};

/// The playouts at strength 0, and the strength that doubles them.
const FEWEST_PLAYOUTS: f32 = 6.0;
const STRENGTH_A_DOUBLING: f32 = 8.5;
/// From this strength on, only the number of playouts holds it back.
const ATTENTIVE: f32 = 70.0;
/// At strength 0: how often it looks only near the last move, and how often it misses the ataris.
const NARROW_PERCENT: f32 = 80.0;
const BLIND_PERCENT: f32 = 55.0;
/// At strength 0, the most merit that a whim adds to a move.
const WHIM: f32 = 24.0;
/// The merit of the move that suits a style best.
const TASTE: f32 = 8.0;

/// The playouts that a strength allows itself, if it has a limit.
pub fn playouts(strength: u8) -> Option<u32> {
    let playouts = FEWEST_PLAYOUTS * (f32::from(strength) / STRENGTH_A_DOUBLING).exp2();
    (strength < MAX_STRENGTH).then_some(playouts as u32)
}

/// Narrows and colours the root's moves as a weaker player's eye does, or a style's.
pub fn colour(priors: &mut Priors, board: &Board, request: &Request, dice: &mut Dice) {
    let Priors { list, near } = priors;
    let weakness = (1.0 - f32::from(request.strength) / ATTENTIVE).max(0.0);
    let mut keep_if_any = |fits: &dyn Fn(At) -> bool| {
        let is_kept = |at: Option<At>| at.is_some_and(fits);
        if list.iter().any(|prior| prior.merit >= 0.0 && is_kept(prior.action.point())) {
            list.retain(|prior| prior.merit >= 0.0 && is_kept(prior.action.point()));
        }
    };
    if weakness > 0.0 {
        keep_if_any(&|_| true);
    }
    if dice.strikes((BLIND_PERCENT * weakness * weakness) as usize) {
        keep_if_any(&|at| board.land.around(at).iter().all(|&next| !board.is_prey(next, NOBODY)));
    }
    if dice.strikes((NARROW_PERCENT * weakness) as usize) && board.state.recent[0] != NOWHERE {
        keep_if_any(&|at| near.to(at) <= 3);
    }
    for prior in list.iter_mut().filter(|prior| prior.merit >= 0.0) {
        let taste = prior.action.point().map_or(0.0, |at| taste(board, request.style, at));
        prior.merit += TASTE * taste + WHIM * weakness * dice.below(100) as f32 / 100.0;
    }
}

/// How well a point suits a style, from 0 to 1. An aggressive player likes to be among enemies, and
/// a defensive one among its own pieces.
pub fn taste(board: &Board, style: Style, at: At) -> f32 {
    const POINTS_LOOKED_AT: usize = 12;
    let sign = match style {
        Style::Aggressive => 1.0,
        Style::Defensive => -1.0,
        Style::Normal | Style::Troll => return 0.0,
    };
    let around = |at: At| board.land.around(at).iter().copied().take(POINTS_LOOKED_AT);
    let hostility = |at: At| match board.cell(at).owner() {
        NOBODY => 0.0,
        side if side == board.state.turn => -1.0,
        _ => 1.0,
    };
    let felt = |at: At| hostility(at) + around(at).map(hostility).sum::<f32>() / 3.0;
    (0.5 + sign * around(at).map(felt).sum::<f32>() / 3.0).clamp(0.0, 1.0)
}

//! What the end of a playout is worth to each side.

use super::board::Board;
use super::ground::Ground;
use super::influence::Map;
use super::land::{BySide, NOBODY};
use super::survey::Outlook;

/// The part of a playout's worth that goes by the margin and not by who wins. It keeps the engine
/// from giving points away when it leads, and from wild tries when it trails.
const MARGIN_WEIGHT: f32 = 0.3;
/// A side that leads or trails by more standard deviations than this aims at keeping that up.
const DECIDED: f32 = 0.7;
/// A delegate in hand is worth a point for so many that are open, up to a limit.
const OPEN_POINTS_A_POINT: f32 = 5.0;
const MOST_FOR_A_DELEGATE: f32 = 12.0;

pub struct Goal {
    /// The leads that are expected.
    pub centres: BySide<f32>,
    /// How far the end of the game may be from them, in points.
    pub spread: f32,
    /// The same for one playout.
    pub scale: f32,
    /// The side that plays for a tie, or [`NOBODY`].
    pub troll: u8,
    is_vast: bool,
    delegate_worth: f32,
}

impl Goal {
    pub fn new(board: &Board, outlook: &Outlook, ground: &Ground, is_ending: bool) -> Goal {
        let open = board.stones.empty.iter().filter(|&&at| ground.is_open(at)).count();
        let spread = outlook.spread.max(2.0);
        let mut goal = Goal {
            centres: outlook.leads,
            spread,
            scale: if ground.is_vast { ground.tempo.max(4.0) } else { spread },
            troll: NOBODY,
            is_vast: ground.is_vast,
            delegate_worth: match is_ending {
                true => 0.0,
                false => (open as f32 / OPEN_POINTS_A_POINT).min(MOST_FOR_A_DELEGATE),
            },
        };
        if ground.is_vast {
            goal.centres = goal.leads_by_influence(board, ground, &mut Map::default());
        } else {
            let in_hand = goal.leads(board, [0.0; 4]);
            goal.centres.iter_mut().zip(in_hand).for_each(|(centre, more)| *centre += more);
        }
        goal
    }

    /// From the scores that are forecast for a game that goes on.
    pub fn leads(&self, board: &Board, mut scores: BySide<f32>) -> BySide<f32> {
        for (score, delegates) in scores.iter_mut().zip(board.state.delegates) {
            // The first is kept for the greatest need, and each further one for a lesser.
            *score += self.delegate_worth * 2.0 * ((delegates as f32 + 1.0).sqrt() - 1.0);
        }
        board.leads(scores)
    }

    /// The sides that move sooner are credited with a part of a move.
    pub fn leads_by_influence(&self, board: &Board, ground: &Ground, map: &mut Map) -> BySide<f32> {
        let (mut scores, sides) = (map.forecast(board, &ground.heirs), board.order().count());
        for (place, side) in board.order().enumerate() {
            scores[usize::from(side)] += ground.tempo * (sides - 1 - place) as f32 / sides as f32;
        }
        self.leads(board, scores)
    }

    /// From 0 to 1.
    pub fn worth(&self, side: usize, lead: f32) -> f32 {
        let centre = self.centres[side];
        if side == usize::from(self.troll) {
            return match lead {
                0.0 => 1.0,
                ..0.0 => 0.4 * squash((lead - centre.min(0.0)) / self.scale),
                _ => 0.95 - 0.6 * squash((lead - centre.max(0.0)) / self.scale),
            };
        }
        let margin = squash((lead - centre) / self.scale);
        if self.is_vast {
            return margin;
        }
        let bar = centre - centre.clamp(-DECIDED * self.scale, DECIDED * self.scale);
        MARGIN_WEIGHT * margin + (1.0 - MARGIN_WEIGHT) * (win(lead) + win(lead - bar)) / 2.0
    }

    /// The share of a win that a playout with this lead stands for.
    pub fn odds(&self, lead: f32) -> f32 {
        if self.is_vast { self.odds_of_estimate(lead) } else { win(lead) }
    }

    pub fn odds_of_estimate(&self, lead: f32) -> f32 {
        1.0 / (1.0 + (-1.7 * lead / self.spread).exp())
    }
}

fn win(lead: f32) -> f32 {
    f32::from(lead > 0.0) + f32::from(lead == 0.0) / 2.0
}

fn squash(value: f32) -> f32 {
    0.5 + 0.5 * value / (1.0 + value.abs())
}

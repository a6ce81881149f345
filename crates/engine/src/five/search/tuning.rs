use serde::Deserialize;

/// The numbers that shape the search. The trainer's duels compare one set with another.
///
/// Depth is spent by how unlikely a move is, in natural logarithms, so forcing lines run long and
/// unlikely ones end soon. Margins are scores.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// The depth that each iteration adds.
    pub step: f32,
    /// What any move costs, and what one in answer to a three does. Blocking a four is free.
    pub move_cost: f32,
    pub answer_cost: f32,
    /// What it costs more for the doubt about the likeliest move.
    pub doubt_cost: f32,
    /// What a later move loses at first for being less likely than that.
    pub reduction: f32,
    /// And where a cut-off is expected.
    pub cut_reduction: f32,
    /// The share of that which holds on the main line.
    pub main_line_reduction: f32,
    /// A move that would fall further than this below no depth is left out.
    pub pruning: f32,
    /// A position this far above the window, and so much more for each depth, is not searched.
    pub futility: f32,
    pub futility_slope: f32,
    /// One this far below it is searched as a leaf.
    pub razor: f32,
    pub razor_slope: f32,
    /// The depth from which a pass is tried, and what it costs.
    pub pass_depth: f32,
    pub pass_cost: f32,
    pub pass_share: f32,
    /// The most that a move's record of cut-offs adds to its likelihood.
    pub history: f32,
    /// What the last refutation at the same height adds.
    pub killer: f32,
    /// The fours that a leaf may try.
    pub fours: u32,
    /// Half the first window around the last iteration's score.
    pub aspiration: i32,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            step: 0.7,
            move_cost: 0.4,
            answer_cost: 0.2,
            doubt_cost: 0.4,
            reduction: 1.2,
            cut_reduction: 0.3,
            main_line_reduction: 0.8,
            pruning: 0.7,
            futility: 60.0,
            futility_slope: 70.0,
            razor: 200.0,
            razor_slope: 200.0,
            pass_depth: 2.5,
            pass_cost: 2.0,
            pass_share: 0.3,
            history: 0.7,
            killer: 0.7,
            fours: 24,
            aspiration: 30,
        }
    }
}

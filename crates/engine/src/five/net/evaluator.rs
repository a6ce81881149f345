//! Running the network. Its loops are written for the compiler to vectorise, and are compiled for
//! each family of processor, of which the best is chosen at run time. All give the same results.

use std::sync::{Arc, OnceLock};

use multiversion::multiversion;

use super::{
    CEILING, CHANNELS, HIDDEN, POOLING, SCORE_UNIT, THRESHOLD, WIDTH, Weights, row_features,
};
use crate::five::board::Board;
use crate::five::cells::{Cell, Cells};
use crate::five::terrain::Captures;

/// A move's score rises by this much as its chance of being best rises e-fold.
pub const LOGIT_UNIT: i32 = 256;
/// What 1 is in a row, and in the weights of the policy.
const ROW_UNIT: f32 = 128.0;
const POLICY_UNIT: f32 = 1024.0;
/// The greatest score that is no certainty.
pub const MOST_ESTIMATE: i32 = 3000;

/// Black's channels, and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// Weights, with every row added up.
pub struct Network {
    rows: Vec<Row>,
    weights: Weights,
}

/// Follows a board lazily: it redoes only the points that see a change since it last looked.
pub struct Evaluator {
    network: Arc<Network>,
    seen: [Cells; 2],
    /// The empty points that see a stone.
    active: Cells,
    points: Vec<Row>,
    pooled: Row,
    hidden: [f32; HIDDEN],
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        let row = |sides: [[u16; _]; 2]| {
            Row(std::array::from_fn(|i| {
                let parts =
                    sides[i / CHANNELS].map(|it| weights.features[usize::from(it)][i % CHANNELS]);
                (parts.iter().sum::<f32>() * ROW_UNIT).round().clamp(-8000.0, 8000.0) as i16
            }))
        };
        let rows =
            [Row([0; WIDTH])].into_iter().chain(row_features().into_iter().map(row)).collect();
        Network { rows, weights }
    }

    pub(crate) fn built_in(captures: Captures) -> Arc<Network> {
        static NETWORKS: [OnceLock<Arc<Network>>; 2] = [const { OnceLock::new() }; 2];
        let files: [&[u8]; 2] = [include_bytes!("gomoku.weights"), include_bytes!("omok.weights")];
        let which = usize::from(captures != Captures::None);
        let read = || Weights::read(files[which]).expect("the built-in weights fit the network");
        NETWORKS[which].get_or_init(|| Arc::new(Network::new(read()))).clone()
    }
}

impl Evaluator {
    pub(crate) fn new(network: Arc<Network>, point_count: usize) -> Evaluator {
        let (seen, active, pooled) = (Default::default(), Cells::default(), Row([0; WIDTH]));
        Evaluator {
            network,
            seen,
            active,
            points: vec![pooled; point_count],
            pooled,
            hidden: [0.0; HIDDEN],
        }
    }

    /// The score for the side to move.
    pub(crate) fn evaluate(&mut self, board: &Board) -> i32 {
        evaluate(self, board)
    }

    /// The points worth a look, in the position evaluated last.
    pub(crate) fn active(&self) -> Cells {
        self.active
    }

    /// Scores some points as moves of a side, in the position evaluated last.
    pub(crate) fn rank(&self, side: usize, cells: &Cells, scored: &mut Vec<(i32, Cell)>) {
        rank(self, side, cells, scored);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn evaluate(state: &mut Evaluator, board: &Board) -> i32 {
    let (network, mut stale) = (&*state.network, Cells::default());
    for (seen, stones) in state.seen.iter_mut().zip(board.stones()) {
        for cell in seen.join(stones, |a, b| a ^ b).iter() {
            stale = stale.join(&board.terrain.stars[usize::from(cell)], |a, b| a | b);
        }
        *seen = *stones;
    }
    let (mut pooled, mut active) = (state.pooled.0, state.active.join(&stale, |a, b| a & !b));
    for cell in stale.iter() {
        let rows = if board.is_empty(cell) { board.rows(cell) } else { [0; 4] };
        let row = |axis: usize| &network.rows[usize::from(rows[axis])].0;
        let (a, b, c, d) = (row(0), row(1), row(2), row(3));
        let (point, mut fresh) = (&mut state.points[usize::from(cell)].0, [0; WIDTH]);
        for i in 0..WIDTH {
            let sum = a[i].wrapping_add(b[i]).wrapping_add(c[i]).wrapping_add(d[i]);
            fresh[i] = sum
                .wrapping_sub((THRESHOLD * ROW_UNIT) as i16)
                .clamp(0, (CEILING * ROW_UNIT) as i16);
            pooled[i] = pooled[i].wrapping_add(fresh[i]).wrapping_sub(point[i]);
        }
        *point = fresh;
        active.insert_if(cell, rows != [0; 4]);
    }
    (state.pooled.0, state.active) = (pooled, active);

    let Weights { hidden: layer, value, .. } = &network.weights;
    let (mut own, mut other) = (layer[WIDTH], [0.0; HIDDEN]);
    let inputs = pooled.map(|sum| f32::from(sum as u16) * (POOLING / ROW_UNIT));
    let (black, white) = inputs.split_at(CHANNELS);
    let (mover, waiter) = if board.turn() == 0 { (black, white) } else { (white, black) };
    for i in 0..CHANNELS {
        for unit in 0..HIDDEN {
            own[unit] += mover[i] * layer[i][unit];
            other[unit] += waiter[i] * layer[CHANNELS + i][unit];
        }
    }
    let mut lanes = [0.0; 8];
    for unit in 0..HIDDEN {
        let sum = own[unit] + other[unit];
        state.hidden[unit] = if sum > 0.0 { sum } else { 0.0 };
        lanes[unit % 8] += state.hidden[unit] * value[unit];
    }
    let most = MOST_ESTIMATE as f32;
    ((lanes.iter().sum::<f32>() + value[HIDDEN]) * SCORE_UNIT).clamp(-most, most) as i32
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn rank(state: &Evaluator, side: usize, cells: &Cells, scored: &mut Vec<(i32, Cell)>) {
    let layer = &state.network.weights.policy;
    let mut sums = layer[HIDDEN];
    for (unit, weights) in state.hidden.iter().zip(layer) {
        for i in 0..WIDTH {
            sums[i] += unit * weights[i];
        }
    }
    // Adding this leaves a float's whole part in its low bits, with no conversion to check.
    const ROUNDER: f32 = (3 << 22) as f32;
    let mut weights = [0; WIDTH];
    for i in 0..WIDTH {
        weights[i] =
            ((sums[i] * POLICY_UNIT).clamp(-32_000.0, 32_000.0) + ROUNDER).to_bits() as i16;
    }
    let (own, other) = weights.split_at_mut(CHANNELS);
    if side == 1 {
        own.swap_with_slice(other);
    }
    for cell in cells.iter() {
        let point = &state.points[usize::from(cell)].0;
        let mut dot = 0i32;
        for i in 0..WIDTH {
            dot = dot.wrapping_add(i32::from(point[i]) * i32::from(weights[i]));
        }
        scored.push((dot / ((ROW_UNIT * POLICY_UNIT) as i32 / LOGIT_UNIT), cell));
    }
}

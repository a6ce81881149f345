//! The network in floating point, forwards and backwards.

use multiversion::multiversion;
use tengen_engine::learning::{
    CEILING, CHANNELS, FEATURES_A_ROW, HIDDEN, POOLING, ROWS, THRESHOLD, WIDTH, Weights,
    row_features,
};

use crate::lessons::Lesson;

/// Black's channels, and then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

const ZERO: Row = Row([0.0; WIDTH]);

/// Cross-entropies, summed over lessons.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
}

pub struct Learner {
    /// What the policy's loss counts for, beside the value's.
    policy_share: f32,
    features: Vec<[[u16; FEATURES_A_ROW]; 2]>,
    rows: Vec<Row>,
    row_slopes: Vec<Row>,
    points: Vec<Row>,
    logits: Vec<f32>,
}

impl Learner {
    pub fn new(policy_share: f32) -> Learner {
        let (rows, row_slopes, points, logits) =
            (vec![ZERO; ROWS], vec![ZERO; ROWS], vec![], vec![]);
        Learner { policy_share, features: row_features(), rows, row_slopes, points, logits }
    }

    /// The loss on some lessons, and its slope by each weight.
    pub fn study(&mut self, weights: &Weights, lessons: &[&Lesson]) -> (Loss, Weights) {
        study(self, weights, lessons)
    }

    #[inline(always)]
    fn study_one(
        &mut self,
        weights: &Weights,
        lesson: &Lesson,
        slopes: &mut Weights,
        loss: &mut Loss,
    ) {
        let for_mover = |mut row: [f32; WIDTH]| {
            row.rotate_left(lesson.side * CHANNELS);
            row
        };
        let mut pooled = [0.0; WIDTH];
        self.points.resize(lesson.points.len(), ZERO);
        for (point, rows) in self.points.iter_mut().zip(&lesson.points) {
            let row = |axis: usize| &self.rows[usize::from(rows[axis])].0;
            let (a, b, c, d, mut kept) = (row(0), row(1), row(2), row(3), [0.0; WIDTH]);
            for i in 0..WIDTH {
                kept[i] = (a[i] + b[i] + c[i] + d[i] - THRESHOLD).clamp(0.0, CEILING);
                pooled[i] += kept[i] * POOLING;
            }
            point.0 = kept;
        }
        let (inputs, mut hidden) = (for_mover(pooled), weights.hidden[WIDTH]);
        inputs.iter().zip(&weights.hidden).for_each(|(&input, row)| add(&mut hidden, row, input));
        let hidden = hidden.map(|sum| sum.max(0.0));
        let with_bias = || hidden.iter().copied().chain([1.0]);

        let value: f32 = with_bias().zip(&weights.value).map(|(unit, weight)| unit * weight).sum();
        let odds = 1.0 / (1.0 + (-value).exp());
        loss.value +=
            f64::from(value.max(0.0) + (-value.abs()).exp().ln_1p() - lesson.odds * value);
        let error = odds - lesson.odds;
        with_bias().zip(&mut slopes.value).for_each(|(unit, slope)| *slope += error * unit);
        let mut by_hidden: [f32; HIDDEN] = std::array::from_fn(|unit| error * weights.value[unit]);

        let mut scorer = [0.0; WIDTH];
        self.logits.clear();
        if let Some(best) = lesson.best {
            with_bias().zip(&weights.policy).for_each(|(unit, row)| add(&mut scorer, row, unit));
            scorer = for_mover(scorer);
            for point in &self.points[..lesson.choices] {
                self.logits.push(dot(&point.0, &scorer));
            }
            loss.policy += f64::from(soften(&mut self.logits, best, self.policy_share));
            let mut by_scorer = [0.0; WIDTH];
            for (point, &slope) in self.points.iter().zip(&self.logits) {
                add(&mut by_scorer, &point.0, slope);
            }
            let by_scorer = for_mover(by_scorer);
            with_bias().zip(&mut slopes.policy).for_each(|(unit, row)| add(row, &by_scorer, unit));
            by_hidden
                .iter_mut()
                .zip(&weights.policy)
                .for_each(|(slope, row)| *slope += dot(row, &by_scorer));
        }

        let by_hidden =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { by_hidden[unit] } else { 0.0 });
        for (input, row) in inputs.into_iter().chain([1.0]).zip(&mut slopes.hidden) {
            add(row, &by_hidden, input);
        }
        let by_point =
            for_mover(std::array::from_fn(|i| dot(&weights.hidden[i], &by_hidden) * POOLING));
        for (index, (point, rows)) in self.points.iter().zip(&lesson.points).enumerate() {
            let (by_logit, mut slope) =
                (self.logits.get(index).copied().unwrap_or(0.0), [0.0; WIDTH]);
            for i in 0..WIDTH {
                let is_live = (point.0[i] > 0.0) & (point.0[i] < CEILING);
                slope[i] = if is_live { by_point[i] + by_logit * scorer[i] } else { 0.0 };
            }
            for &row in rows {
                add(&mut self.row_slopes[usize::from(row)].0, &slope, 1.0);
            }
        }
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn study(learner: &mut Learner, weights: &Weights, lessons: &[&Lesson]) -> (Loss, Weights) {
    for (row, sides) in learner.rows[1..].iter_mut().zip(&learner.features) {
        for (half, features) in row.0.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(sides) {
            let mut sum = [0.0; CHANNELS];
            features.iter().for_each(|&it| add(&mut sum, &weights.features[usize::from(it)], 1.0));
            *half = sum;
        }
    }
    let (mut loss, mut slopes) = (Loss::default(), Weights::zero());
    learner.row_slopes.fill(ZERO);
    for lesson in lessons {
        learner.study_one(weights, lesson, &mut slopes, &mut loss);
    }
    for (row, sides) in learner.row_slopes[1..].iter().zip(&learner.features) {
        for (half, features) in row.0.as_chunks::<CHANNELS>().0.iter().zip(sides) {
            features.iter().for_each(|&it| add(&mut slopes.features[usize::from(it)], half, 1.0));
        }
    }
    (loss, slopes)
}

/// Turns logits into the slopes of the loss by them, times `share`, and gives that loss.
#[inline(always)]
fn soften(logits: &mut [f32], best: usize, share: f32) -> f32 {
    let (most, chosen) = (logits.iter().copied().fold(f32::MIN, f32::max), logits[best]);
    logits.iter_mut().for_each(|logit| *logit = (*logit - most).max(-30.0).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|chance| *chance *= share / sum);
    logits[best] -= share;
    sum.ln() + most - chosen
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], times: f32) {
    let mut next = *sum;
    for i in 0..N {
        next[i] += row[i] * times;
    }
    *sum = next;
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for i in 0..16 {
            lanes[i] += a[i] * b[i];
        }
    }
    let fours: [f32; 4] =
        std::array::from_fn(|i| lanes[i] + lanes[i + 8] + (lanes[i + 4] + lanes[i + 12]));
    fours.iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use tengen_engine::learning::Reader;

    use super::*;
    use crate::fit::{Optimiser, random_weights};
    use crate::{games, lessons, players, self_play};

    fn some_lessons() -> Vec<Lesson> {
        let setup = games::read_setup(r#"{"rules":"freestyle"}"#).unwrap();
        let mut engine = players::engine(None, Default::default()).unwrap();
        let played = self_play::play_one(&setup, &mut engine, 300, &mut SmallRng::seed_from_u64(1));
        let lessons = lessons::lessons_of(&played.unwrap(), &Reader::new(&setup).unwrap(), 0.5);
        lessons.unwrap().into_iter().take(12).collect()
    }

    #[test]
    fn the_slopes_are_those_of_the_loss() {
        let (lessons, mut learner) = (some_lessons(), Learner::new(0.5));
        let (lessons, weights) =
            (Vec::from_iter(&lessons), random_weights(&mut SmallRng::seed_from_u64(2)));
        let mut slopes = learner.study(&weights, &lessons).1;
        for (layer, slopes) in slopes.layers().into_iter().enumerate() {
            let length = slopes.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let mut loss_at = |step: f32| {
                let mut moved = weights.clone();
                let along = moved.layers().into_iter().nth(layer).unwrap().iter_mut().zip(&*slopes);
                along.for_each(|(weight, slope)| *weight += step * slope / length);
                let loss = learner.study(&moved, &lessons).0;
                loss.value + 0.5 * loss.policy
            };
            let measured = (loss_at(0.005) - loss_at(-0.005)) as f32 / 0.01;
            assert!(
                (measured / length - 1.0).abs() < 0.05,
                "layer {layer}: {measured}, not {length}"
            );
        }
    }

    #[test]
    fn fitting_lowers_both_losses_and_survives_the_file() {
        let (lessons, mut learner) = (some_lessons(), Learner::new(0.5));
        let (lessons, mut weights) =
            (Vec::from_iter(&lessons), random_weights(&mut SmallRng::seed_from_u64(2)));
        let (before, mut optimiser) = (learner.study(&weights, &lessons).0, Optimiser::new());
        for _ in 0..25 {
            let slopes = learner.study(&weights, &lessons).1;
            optimiser.step(&mut weights, slopes, 0.01, 0.0);
        }
        let file = weights.write();
        let after = learner.study(&Weights::read(&file).unwrap(), &lessons).0;
        assert!(
            after.value < before.value && after.policy < before.policy / 2.0,
            "{before:?} {after:?}"
        );
        assert!(Weights::read(&file[..file.len() - 2]).is_err());
    }
}

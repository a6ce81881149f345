use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use tengen_engine::learning::{Reader, Weights};

use crate::games::Played;
use crate::gradient::{Learner, Loss};
use crate::lessons::{Lesson, lessons_of};
use crate::players::read_weights;

const BATCH: usize = 1024;
/// One game in this many is only measured on.
const HELD_OUT: usize = 40;

#[derive(Args)]
pub struct Settings {
    /// Files that `play` wrote. With none, the weights stay as they began.
    games: Vec<PathBuf>,
    /// The weights to begin with, in place of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 4)]
    epochs: usize,
    /// The first learning rate, which falls evenly to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How much a position's odds lean on those of the next
    #[arg(long, default_value_t = 0.7)]
    foresight: f32,
    /// What the policy's loss counts for, beside the value's
    #[arg(long, default_value_t = 0.15)]
    policy_share: f32,
    /// The share of itself that a weight loses for each unit of the rate
    #[arg(long, default_value_t = 0.02)]
    decay: f32,
}

/// AdamW.
pub struct Optimiser {
    means: Weights,
    squares: Weights,
    steps: i32,
}

pub fn run(settings: Settings) -> Result<()> {
    let mut dice = SmallRng::seed_from_u64(0);
    let mut weights =
        settings.from.as_deref().map_or_else(|| Ok(random_weights(&mut dice)), read_weights)?;
    let (lessons, held_out) = read_lessons(&settings)?;
    let (mut order, held_out) = (Vec::from_iter(&lessons), Vec::from_iter(&held_out));
    let (mut learner, mut optimiser) = (Learner::new(settings.policy_share), Optimiser::new());
    let all_steps = (settings.epochs * order.len().div_ceil(BATCH)) as f32;
    for epoch in (1..=settings.epochs).filter(|_| !lessons.is_empty()) {
        order.shuffle(&mut dice);
        let mut total = Loss::default();
        for batch in order.chunks(BATCH) {
            let (loss, slopes) = learner.study(&weights, batch);
            let step = optimiser.steps as f32;
            let rate = settings.rate * (1.0 - step / all_steps) * (step / 50.0).min(1.0);
            optimiser.step(&mut weights, slopes, rate, settings.decay);
            total = Loss { value: total.value + loss.value, policy: total.policy + loss.policy };
        }
        let (learned, unseen) =
            (mean(total, &order), mean(learner.study(&weights, &held_out).0, &held_out));
        println!("epoch {epoch}: {} positions: {learned}; held out: {unseen}", order.len());
    }
    fs::write(&settings.out, weights.write())
        .with_context(|| format!("{} cannot be written", settings.out.display()))
}

pub fn random_weights(dice: &mut impl Rng) -> Weights {
    let mut weights = Weights::zero();
    for (layer, spread) in weights.layers().into_iter().zip([0.1, 0.2, 0.1, 0.05]) {
        layer.fill_with(|| dice.random_range(-spread..spread));
    }
    weights
}

fn read_lessons(settings: &Settings) -> Result<(Vec<Lesson>, Vec<Lesson>)> {
    let (mut lessons, mut held_out) = (Vec::new(), Vec::new());
    for path in &settings.games {
        let text = fs::read_to_string(path)
            .with_context(|| format!("{} cannot be read", path.display()))?;
        for (index, line) in text.lines().enumerate() {
            let read = || {
                let played: Played = serde_json::from_str(line)?;
                lessons_of(&played, &Reader::new(&played.setup)?, settings.foresight)
            };
            let found =
                read().with_context(|| format!("{}, line {}", path.display(), index + 1))?;
            if index % HELD_OUT == 0 { &mut held_out } else { &mut lessons }.extend(found);
        }
    }
    Ok((lessons, held_out))
}

fn mean(loss: Loss, lessons: &[&Lesson]) -> String {
    let with_move = lessons.iter().filter(|lesson| lesson.best.is_some()).count();
    format!(
        "value {:.4}, policy {:.4}",
        loss.value / lessons.len() as f64,
        loss.policy / with_move as f64
    )
}

impl Optimiser {
    pub fn new() -> Optimiser {
        Optimiser { means: Weights::zero(), squares: Weights::zero(), steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Weights, mut slopes: Weights, rate: f32, decay: f32) {
        const MEMORY: [f32; 2] = [0.9, 0.999];
        self.steps += 1;
        let [mean_scale, square_scale] = MEMORY.map(|memory| 1.0 / (1.0 - memory.powi(self.steps)));
        let moments = self.means.layers().into_iter().zip(self.squares.layers());
        for ((layer, slopes), (means, squares)) in
            weights.layers().into_iter().zip(slopes.layers()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in
                layer.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The small terms keep idle weights clear of subnormal numbers, which are slow.
                *mean += (*slope + 1e-12 - *mean) * (1.0 - MEMORY[0]);
                *square += (*slope * *slope + 1e-12 - *square) * (1.0 - MEMORY[1]);
                let pull = *mean * mean_scale / ((*square * square_scale).sqrt() + 1e-3);
                *weight -= rate * (pull + decay * *weight);
            }
        }
    }
}

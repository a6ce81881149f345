//! The network's weights, and their file: a header, then each as a little-endian `i16`.

use super::{CHANNELS, FEATURES, HIDDEN, WIDTH};

const HEADER: &[u8] = b"Tengen weights 1";
/// What 1 is in the file.
const UNIT: f32 = 2048.0;

/// Inputs and outputs list the mover's channels first.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub features: Vec<[f32; CHANNELS]>,
    /// By input, and last the bias.
    pub hidden: [[f32; HIDDEN]; WIDTH + 1],
    /// By hidden unit, and last the bias.
    pub value: [f32; HIDDEN + 1],
    pub policy: [[f32; WIDTH]; HIDDEN + 1],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("These are not the weights of this version's network.")]
pub struct BadWeights;

impl Weights {
    pub fn zero() -> Weights {
        Weights {
            features: vec![[0.0; CHANNELS]; FEATURES],
            hidden: [[0.0; HIDDEN]; WIDTH + 1],
            value: [0.0; HIDDEN + 1],
            policy: [[0.0; WIDTH]; HIDDEN + 1],
        }
    }

    pub fn layers(&mut self) -> [&mut [f32]; 4] {
        let Weights { features, hidden, value, policy } = self;
        [features.as_flattened_mut(), hidden.as_flattened_mut(), value, policy.as_flattened_mut()]
    }

    pub fn read(file: &[u8]) -> Result<Weights, BadWeights> {
        let (numbers, rest) = file.strip_prefix(HEADER).ok_or(BadWeights)?.as_chunks();
        let (mut weights, mut numbers) = (Weights::zero(), numbers.iter());
        for weight in weights.layers().into_iter().flatten() {
            *weight = f32::from(i16::from_le_bytes(*numbers.next().ok_or(BadWeights)?)) / UNIT;
        }
        (numbers.next().is_none() && rest.is_empty()).then_some(weights).ok_or(BadWeights)
    }

    pub fn write(mut self) -> Vec<u8> {
        let weights = self.layers().into_iter().flatten();
        let bytes = weights.flat_map(|weight| ((*weight * UNIT).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(bytes).collect()
    }
}

//! The network's weights, and their file: a header, the features' as an `i8` each, and the rest as
//! little-endian `i16`s. The browser downloads them, and features are nine in ten.

use super::{CHANNELS, FEATURES, HIDDEN, WIDTH};

const HEADER: &[u8] = b"Tengen weights 1";
/// What 1 is in the file.
const FEATURE_UNIT: f32 = 64.0;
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
        let body = file.strip_prefix(HEADER).ok_or(BadWeights)?;
        let (short, long) = body.split_at_checked(FEATURES * CHANNELS).ok_or(BadWeights)?;
        let (long, stray) = long.as_chunks();
        let short = short.iter().map(|&byte| f32::from(byte.cast_signed()) / FEATURE_UNIT);
        let mut numbers =
            short.chain(long.iter().map(|&two| f32::from(i16::from_le_bytes(two)) / UNIT));
        let mut weights = Weights::zero();
        for weight in weights.layers().into_iter().flatten() {
            *weight = numbers.next().ok_or(BadWeights)?;
        }
        (numbers.next().is_none() && stray.is_empty()).then_some(weights).ok_or(BadWeights)
    }

    pub fn write(mut self) -> Vec<u8> {
        let [features, rest @ ..] = self.layers();
        let short =
            features.iter().map(|weight| ((weight * FEATURE_UNIT).round() as i8).cast_unsigned());
        let long =
            rest.into_iter().flatten().flat_map(|it| ((*it * UNIT).round() as i16).to_le_bytes());
        HEADER.iter().copied().chain(short).chain(long).collect()
    }
}

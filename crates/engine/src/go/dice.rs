use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// Quick chance that follows from a seed, alike on every machine.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// One seed gives unrelated throws in each stream.
    pub fn new(seed: u32, stream: u32) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(u64::from(stream) << 32 | u64::from(seed)))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn strikes(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        if choices.is_empty() { None } else { Some(choices[self.below(choices.len())]) }
    }
}

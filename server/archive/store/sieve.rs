//! Which games are certainly new to the host, so that an import need not look them up.
//!
//! A print is a hash, so in a large archive each lookup reads a page of its own. This is a Bloom
//! filter of the prints of the moves. It is in memory only, and each batch of the host's imports
//! fills one slice of it.

use sqlx::query_scalar;

use super::Write;
use super::prints::{SLICE_SHIFT, slice_range};
use crate::archive::body::damaged;
use crate::store::StoreError;

/// 4 MiB. With a million games it takes about one new game in a thousand for known.
const WORD_BITS: u32 = 19;
const SLICES: u64 = 1 << (64 - SLICE_SHIFT);
const SLICE_WORDS: usize = (1 << WORD_BITS) / SLICES as usize;

/// Only whoever holds the writer uses it. It forgets nothing, so a rollback cannot make it wrong.
#[derive(Default)]
pub struct Sieve {
    /// Those of the slices that are filled, from that of the print 0 up.
    words: Vec<u64>,
}

impl Sieve {
    pub fn may_have(&self, moves: i64) -> bool {
        self.bits_of(moves).is_none_or(|(word, bits)| self.words[word] & bits == bits)
    }

    /// Must be told of every print that a holding of the host's gets.
    pub fn note(&mut self, moves: i64) {
        if let Some((word, bits)) = self.bits_of(moves) {
            self.words[word] |= bits;
        }
    }

    fn slices_filled(&self) -> u64 {
        (self.words.len() / SLICE_WORDS) as u64
    }

    fn fill_next(&mut self, prints: &[i64]) {
        self.words.resize(self.words.len() + SLICE_WORDS, 0);
        prints.iter().for_each(|&moves| self.note(moves));
    }

    /// A word and four of its bits, unless the print's slice is yet to be filled.
    fn bits_of(&self, moves: i64) -> Option<(usize, u64)> {
        let word = (moves.cast_unsigned() >> (64 - WORD_BITS)) as usize;
        let bits = [0, 6, 12, 18].iter().fold(0, |bits, shift| bits | 1 << (moves >> shift & 63));
        (word < self.words.len()).then_some((word, bits))
    }
}

impl Write {
    /// It must come before this write has taken any print away.
    pub(super) async fn fill_sieve(&mut self) -> Result<(), StoreError> {
        let slice = self.sieve().slices_filled();
        if slice == SLICES {
            return Ok(());
        }
        let (first, last) = slice_range(slice as i64);
        let prints = query_scalar(
            "SELECT json_group_array(moves) FROM (
                 SELECT moves FROM prints WHERE shelf = 0 AND moves BETWEEN ?1 AND ?2
                 UNION ALL SELECT moves FROM new_prints WHERE moves BETWEEN ?1 AND ?2)",
        );
        let prints: String = prints.bind(first).bind(last).fetch_one(self.sql()).await?;
        self.sieve().fill_next(&serde_json::from_str::<Vec<i64>>(&prints).map_err(damaged)?);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_passes_all_that_it_was_told_of_and_few_others() {
        let mut chance = SmallRng::seed_from_u64(1);
        let mut prints = |count| Vec::from_iter((0..count).map(|_| chance.random::<i64>()));
        let (mut stored, later, others) = (prints(900_000), prints(100_000), prints(100_000));
        stored.extend([i64::MIN, -1, 0, i64::MAX]);
        stored.sort_unstable();
        let mut sieve = Sieve::default();
        assert!(others.iter().all(|&moves| sieve.may_have(moves)));
        for slice in 0..SLICES {
            let (first, last) = slice_range(slice as i64);
            let from = stored.partition_point(|&moves| moves < first);
            sieve.fill_next(&stored[from..stored.partition_point(|&moves| moves <= last)]);
        }
        later.iter().for_each(|&moves| sieve.note(moves));
        assert!(stored.iter().chain(&later).all(|&moves| sieve.may_have(moves)));
        let mistaken = others.iter().filter(|&&moves| sieve.may_have(moves)).count();
        assert!(mistaken < 150, "{mistaken}");
    }
}

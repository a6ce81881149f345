//! The transposition table, which threads share with no lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::five::moves::Move;

const SLOTS_A_BUCKET: usize = 4;
/// Depths are kept in these fractions of one.
const DEPTH_UNIT: f32 = 6.0;
const AGES: u8 = 64;

pub struct Table {
    buckets: Box<[Bucket]>,
    age: u8,
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; SLOTS_A_BUCKET]);

/// `check` is the hash and the data together, so a slot that two threads have torn matches nothing.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub best: Option<Move>,
    pub score: i32,
    pub bound: Bound,
    pub eval: i32,
    pub depth: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower,
    Exact,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let count = (bytes / size_of::<Bucket>()).max(1);
        Table { buckets: (0..count).map(|_| Bucket::default()).collect(), age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    /// Makes room for a new search at the cost of earlier ones.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.bucket(hash).0.iter().find_map(|slot| slot.holding(hash)).map(Entry::unpack)
    }

    pub fn put(&self, hash: u64, mut entry: Entry) {
        let slots = &self.bucket(hash).0;
        let same = slots.iter().find_map(|slot| Some((slot, Entry::unpack(slot.holding(hash)?))));
        let worth = |slot: &&Slot| {
            let data = slot.data.load(Relaxed);
            let searches_ago = self.age.wrapping_sub((data >> 58) as u8) % AGES;
            i32::from((data >> 48) as u8) - 16 * i32::from(searches_ago) + i32::from(data != 0)
        };
        let slot = match same {
            Some((_, old)) if old.depth > entry.depth + 1.0 && entry.bound != Bound::Exact => {
                return;
            }
            Some((slot, old)) => {
                entry.best = entry.best.or(old.best);
                slot
            }
            None => slots.iter().min_by_key(worth).expect("a bucket has slots"),
        };
        let data = entry.pack() | u64::from(self.age) << 58;
        slot.data.store(data, Relaxed);
        slot.check.store(hash ^ data, Relaxed);
    }

    fn bucket(&self, hash: u64) -> &Bucket {
        &self.buckets[(((hash >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }
}

impl Slot {
    fn holding(&self, hash: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == hash && data != 0).then_some(data)
    }
}

impl Entry {
    /// No pass is ever best, so it stands for no move.
    fn pack(self) -> u64 {
        u64::from(self.best.unwrap_or(Move::Pass).pack())
            | u64::from(self.score as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from((self.depth * DEPTH_UNIT + 0.99) as u8) << 48
            | (self.bound as u64) << 56
    }

    fn unpack(data: u64) -> Entry {
        Entry {
            best: Some(Move::unpack(data as u16)).filter(|&best| best != Move::Pass),
            score: ((data >> 16) as i16).into(),
            eval: ((data >> 32) as i16).into(),
            depth: f32::from((data >> 48) as u8) / DEPTH_UNIT,
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact]
                [(data >> 56) as usize % 4],
        }
    }
}

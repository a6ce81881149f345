//! The memory that all open studies share.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use tengen_room::{Code, Refusal};

use crate::limits;

pub struct StudyMemory {
    most: usize,
    used: AtomicUsize,
}

/// One study's part, which is given back when this is dropped.
pub struct Share {
    memory: Arc<StudyMemory>,
    bytes: usize,
}

impl StudyMemory {
    pub fn new(mebibytes: u32) -> Arc<StudyMemory> {
        Arc::new(StudyMemory { most: (mebibytes as usize).saturating_mul(1 << 20), used: 0.into() })
    }

    pub fn share(self: &Arc<StudyMemory>, bytes: usize) -> Result<Share, Refusal> {
        let mut share = Share { memory: self.clone(), bytes: 0 };
        share.grow(bytes).map(|()| share)
    }

    /// Large studies leave a quarter to the others.
    fn for_large(&self) -> usize {
        self.most / 4 * 3
    }
}

impl Share {
    /// A study that needs more than large ones may have counts as all of that, and so can be open
    /// while no other is.
    pub fn grow(&mut self, more: usize) -> Result<(), Refusal> {
        let memory = &self.memory;
        let wanted = self.bytes.saturating_add(more).min(memory.for_large());
        let is_small = wanted <= limits::SMALL_STUDY_BYTES;
        let ceiling = if is_small { memory.most } else { memory.for_large() };
        let more = wanted - self.bytes;
        let fits = |used: usize| Some(used + more).filter(|&sum| more == 0 || sum <= ceiling);
        memory.used.fetch_update(Relaxed, Relaxed, fits).map_err(|_| {
            let mebibytes = memory.most >> 20;
            let message = format!("The studies that are open may take {mebibytes} MiB in all.");
            Refusal::new(Code::TooManyStudies, message)
        })?;
        self.bytes = wanted;
        Ok(())
    }

    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.grow(bytes.saturating_sub(self.bytes))
    }

    /// Edits are charged for what they could add. This gives back what they did not.
    pub fn shrink_to(&mut self, bytes: usize) {
        self.give_back(self.bytes.saturating_sub(bytes));
    }

    pub fn give_back(&mut self, bytes: usize) {
        let freed = bytes.min(self.bytes);
        self.memory.used.fetch_sub(freed, Relaxed);
        self.bytes -= freed;
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.shrink_to(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MIB: usize = 1 << 20;

    #[test]
    fn large_studies_leave_room_for_small_ones() {
        let memory = StudyMemory::new(16);
        let large = [(); 4].map(|()| memory.share(4 * MIB));
        assert_eq!(large.iter().flatten().count(), 3);
        let mut small = Vec::from_iter((0..20).flat_map(|_| memory.share(MIB / 4)));
        assert_eq!(small.len(), 16);
        assert_eq!(small[0].grow(1).unwrap_err().code, Code::TooManyStudies);
        small[1].shrink_to(0);
        assert!(memory.share(MIB / 4).is_ok());
    }

    #[test]
    fn a_study_beyond_the_limit_opens_only_alone() {
        let memory = StudyMemory::new(16);
        let mut huge = memory.share(100 * MIB).unwrap();
        assert!(memory.share(100 * MIB).is_err());
        let _small = memory.share(1000).unwrap();
        assert!(huge.grow(1000).is_ok());
    }
}

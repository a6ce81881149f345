//! Bounds on the memory that whole records take, however many are asked for at once.

use std::sync::Arc;

use tengen_room::{Code, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::limits;

/// A permit for each byte.
pub struct Memory {
    /// Apart from the large ones, so that an ordinary game does not queue behind libraries.
    small_reads: Arc<Semaphore>,
    large_reads: Arc<Semaphore>,
    downloads: Arc<Semaphore>,
}

/// It must go into the thread that does the work, which a client that hangs up does not stop.
pub type Turn = OwnedSemaphorePermit;

/// What is sent to a client, counted until the last of it has gone.
pub struct Download {
    bytes: Vec<u8>,
    _room: Option<Turn>,
}

impl Memory {
    pub fn new() -> Memory {
        let [small_reads, large_reads, downloads] =
            [limits::SMALL_READS_BYTES, limits::LARGE_READS_BYTES, limits::DOWNLOADS_BYTES]
                .map(|bytes| Arc::new(Semaphore::new(bytes)));
        Memory { small_reads, large_reads, downloads }
    }

    /// Waits for room to read what is stored in this many bytes. More than fits is read alone.
    pub async fn turn(&self, bytes: usize) -> Turn {
        let is_small = bytes <= limits::SMALL_RECORD_BYTES;
        let reads = if is_small { &self.small_reads } else { &self.large_reads };
        let turn = reads.clone().acquire_many_owned(bytes.min(limits::LARGE_READS_BYTES) as u32);
        turn.await.expect("it is never closed")
    }

    /// Does not wait, since the bytes are in memory already.
    pub fn download(&self, bytes: Vec<u8>) -> Result<Download, Refusal> {
        let room = (bytes.len() > limits::SMALL_RECORD_BYTES).then(|| {
            let share = bytes.len().min(limits::DOWNLOADS_BYTES) as u32;
            self.downloads.clone().try_acquire_many_owned(share).map_err(|_| busy())
        });
        Ok(Download { _room: room.transpose()?, bytes })
    }
}

impl AsRef<[u8]> for Download {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

pub fn busy() -> Refusal {
    Refusal::new(Code::Unavailable, "The server is busy with large records. Try again.")
}

/// How many things of these sizes, from the first, fill a batch.
pub fn batch_len(sizes: impl IntoIterator<Item = u32>) -> usize {
    let mut bytes = 0;
    let has_room = |&size: &u32| {
        let had_room = bytes < limits::BATCH_BYTES;
        bytes += size as usize;
        had_room
    };
    sizes.into_iter().take(limits::BATCH_GAMES).take_while(has_room).count()
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_huge_record_is_read_alone_and_small_ones_pass_it() {
        let memory = Memory::new();
        let turn = |bytes| memory.turn(bytes).now_or_never();
        let huge = turn(1 << 30).unwrap();
        assert!(turn(1 << 20).is_none());
        assert!(turn(5000).is_some());
        drop(huge);
        assert_eq!([(); 17].map(|()| turn(1 << 20)).iter().flatten().count(), 16);
    }

    #[test]
    fn downloads_that_are_not_taken_keep_out_only_large_ones() {
        let memory = Memory::new();
        let download = |bytes| memory.download(vec![0; bytes]);
        let stalled = download(limits::DOWNLOADS_BYTES).unwrap();
        assert!(download(1 << 20).is_err() && download(5000).is_ok());
        drop(stalled);
        assert!(download(1 << 20).is_ok());
    }

    #[test]
    fn a_batch_is_full_by_count_or_by_size() {
        assert_eq!(batch_len([100; 600]), 500);
        assert_eq!(batch_len([1 << 20; 600]), 2);
        assert_eq!(batch_len([1 << 30, 1]), 1);
    }
}

//! Measures what is stored, so that new things are refused while games in play still have room.

use std::path::Path;

use tengen_room::{Code, Refusal};
use tokio::task::JoinHandle;
use tokio::time::sleep;

use crate::archive::Archive;
use crate::background::off_thread;
use crate::limits;
use crate::positions::Positions;
use crate::store::{Store, StoreError};

pub struct StorageWatch {
    store: Store,
    archive: Archive,
    positions: Positions,
    max_mib: u32,
}

impl StorageWatch {
    /// Measures once before it returns, and then for as long as the task runs.
    pub async fn start(
        store: &Store,
        archive: &Archive,
        positions: &Positions,
        max_mib: u32,
    ) -> JoinHandle<()> {
        let watch = StorageWatch {
            store: store.clone(),
            archive: archive.clone(),
            positions: positions.clone(),
            max_mib,
        };
        watch.measure().await;
        tokio::spawn(async move {
            loop {
                sleep(limits::STORAGE_CHECK).await;
                watch.measure().await;
            }
        })
    }

    /// If it fails, the last finding stands. Whoever uses the databases reports their failures.
    async fn measure(&self) {
        let Ok(shortage) = self.shortage().await else { return };
        match (&shortage, self.store.require_space()) {
            (Some(cause), Ok(())) => tracing::warn!(
                %cause,
                "new rooms, games, imports and studies are refused: remove games, free some of \
                 the disk, or raise --max-storage (TENGEN_MAX_STORAGE)"
            ),
            (None, Err(_)) => tracing::info!("there is room to store new things again"),
            _ => {}
        }
        self.store.set_shortage(shortage);
    }

    async fn shortage(&self) -> Result<Option<Refusal>, StoreError> {
        let folder = self.store.folder().to_owned();
        let is_disk_low = off_thread(move || is_disk_low(&folder)).await?;
        let index = self.positions.used_bytes().await;
        let used = self.store.used_bytes().await? + self.archive.used_bytes().await? + index;
        let message = if used >= u64::from(self.max_mib) << 20 {
            format!("This server stores at most {} MiB. Games in play go on.", self.max_mib)
        } else if is_disk_low {
            "This server's disk is nearly full. Games in play go on.".to_owned()
        } else {
            return Ok(None);
        };
        Ok(Some(Refusal::new(Code::StorageFull, message)))
    }
}

fn is_disk_low(folder: &Path) -> bool {
    fs4::statvfs(folder).is_ok_and(|disk| {
        let reserve = disk.total_space() / limits::DISK_RESERVE_PARTS;
        disk.available_space() < reserve.min(limits::DISK_RESERVE_BYTES)
    })
}

//! How much is stored, and whether there is room for new things.

use sqlx::{SqlitePool, query_scalar};
use tengen_room::Refusal;

use super::{Store, StoreError};
use crate::limits;

impl Store {
    /// For what can wait while space is short, so that games in play need not.
    pub fn require_space(&self) -> Result<(), Refusal> {
        self.0.shortage.borrow().clone().map_or(Ok(()), Err)
    }

    pub fn set_shortage(&self, shortage: Option<Refusal>) {
        self.0.shortage.send_replace(shortage);
    }

    /// On a full disk, one page can still fit where a move has not.
    pub(super) fn require_free_disk(&self) -> Result<(), StoreError> {
        let is_full = |disk: fs4::FsStats| {
            disk.total_space() > 0 && disk.available_space() < limits::FULL_DISK_BYTES
        };
        if fs4::statvfs(self.folder()).is_ok_and(is_full) {
            return Err(StoreError::Failed("the disk is full".to_owned()));
        }
        Ok(())
    }

    pub async fn used_bytes(&self) -> Result<u64, StoreError> {
        used_bytes(&self.0.readers).await
    }

    pub async fn count_rooms(&self) -> Result<u32, StoreError> {
        Ok(query_scalar("SELECT count(*) FROM rooms").fetch_one(&self.0.readers).await?)
    }
}

/// Of any database. Its file shrinks only when it is rewritten, but the pages that deletions free are used again.
pub async fn used_bytes(readers: &SqlitePool) -> Result<u64, StoreError> {
    let used = query_scalar(
        "SELECT (page_count - freelist_count) * page_size
         FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
    );
    Ok(used.fetch_one(readers).await?)
}

//! Deletes the live boards that have been abandoned. Each is only a copy of a game that its host has.

use tokio::sync::oneshot;
use tokio::time::sleep;

use super::Studies;
use crate::rooms::SweepSettings;
use crate::store::StoreError;
use crate::{clock, limits};

impl Studies {
    /// Runs for as long as the server does.
    pub async fn sweep_regularly(self, SweepSettings { keep_abandoned }: SweepSettings) {
        if keep_abandoned == 0 {
            return;
        }
        loop {
            match self.sweep(clock::now_ms() - i64::from(keep_abandoned) * clock::DAY_MS).await {
                Ok(0) => {}
                Ok(boards) => tracing::info!(boards, "abandoned live boards were deleted"),
                Err(error) => tracing::error!(%error, "abandoned live boards could not be deleted"),
            }
            sleep(limits::SWEEP_INTERVAL).await;
        }
    }

    async fn sweep(&self, since_ms: i64) -> Result<u64, StoreError> {
        let mut count = 0;
        for key in self.archive.abandoned_live_boards(since_ms).await? {
            // This takes the place of the board's task unless it has one, so nobody enters meanwhile.
            let (give, taken) = oneshot::channel();
            self.open.wake(key, |inbox| async move { drop(give.send(inbox)) });
            if let Ok(_inbox) = taken.await {
                count += u64::from(self.archive.remove_abandoned_live_board(key, since_ms).await?);
            }
            sleep(limits::SWEEP_PAUSE).await;
        }
        Ok(count)
    }
}

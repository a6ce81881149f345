//! How many rooms there may be, stored and in memory.

use tengen_room::{Code, Refusal};
use tokio::time::Instant;

use super::{Rooms, Shared};
use crate::limits;

/// The stored rooms as last counted, and those made since. Deleted ones show at the next count,
/// which is not needed until the limit is reached.
#[derive(Clone, Copy)]
pub(super) struct Census {
    rooms: u32,
    taken_at: Instant,
}

impl Rooms {
    /// Counts a room that is about to be made, if there is a place for it.
    pub(super) async fn admit_new_room(&self) -> Result<(), Refusal> {
        let (most, most_open) = (self.0.limits.max_rooms, self.0.limits.max_open_rooms);
        self.0.store.require_space()?;
        if self.0.live.count() >= most_open as usize {
            return Err(too_many(format!(
                "This server makes no room while {most_open} are in use."
            )));
        }
        let mut last = self.0.census.lock().await;
        let holds =
            |known: &Census| known.rooms < most || known.taken_at.elapsed() < limits::STORAGE_CHECK;
        let census = match last.filter(holds) {
            Some(known) => known,
            None => Census { rooms: self.0.store.count_rooms().await?, taken_at: Instant::now() },
        };
        let census = last.insert(census);
        if census.rooms >= most {
            return Err(too_many(format!("This server keeps at most {most} rooms.")));
        }
        census.rooms += 1;
        Ok(())
    }

    /// Stored rooms still open when new ones are refused, so that players can come back.
    pub(super) fn admit_stored_room(&self) -> Result<(), Refusal> {
        let most = u64::from(self.0.limits.max_open_rooms) * limits::REOPENED_ROOMS_FACTOR;
        if (self.0.live.count() as u64) < most {
            return Ok(());
        }
        Err(too_many(format!("This server can have {most} rooms open at once.")))
    }
}

impl Shared {
    /// Whether rooms with nobody in them should make way. It leaves places for all that one address
    /// can wake before they go.
    pub(super) fn is_crowded(&self) -> bool {
        self.live.count() >= (self.limits.max_open_rooms / limits::CROWDED_ROOMS_PARTS) as usize
    }
}

fn too_many(message: String) -> Refusal {
    Refusal::new(Code::TooManyRooms, message)
}

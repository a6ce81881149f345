//! What a visitor's imports and studies may take of the disk.

use tengen_room::{Code, Refusal};

use crate::limits;
use crate::rate_limits::Allowance;

/// What imports and studies take of a shelf's quota.
#[derive(Clone, Copy, Default, sqlx::FromRow)]
pub struct Usage {
    pub games: i64,
    pub bytes: i64,
}

impl Usage {
    /// Charges one more study to its maker's address, if the shelf has room for it.
    pub fn admit_study(self, bytes: usize, allowance: &Allowance) -> Result<(), Refusal> {
        self.require_room(Usage { games: 1, bytes: bytes as i64 })?;
        allowance.spend_storage(bytes)
    }

    pub fn require_room(self, besides: Usage) -> Result<(), Refusal> {
        let (games, bytes) = (limits::SHELF_GAMES, limits::SHELF_BYTES);
        if self.games + besides.games <= games.into() && self.bytes + besides.bytes <= bytes.into()
        {
            return Ok(());
        }
        let mebibytes = bytes >> 20;
        let message =
            format!("One person can keep {games} imports and studies, and {mebibytes} MiB in all.");
        Err(Refusal::new(Code::OverQuota, message))
    }
}

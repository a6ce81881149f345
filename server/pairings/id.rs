//! The id that one peer reads out to the other.

use schemars::JsonSchema;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use crate::secret::SecretHash;

/// Crockford's, which has no two signs that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
pub const PAIRING_ID_CHARS: usize = 10; // 50 bits

/// Ten capitals and digits. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, TS, JsonSchema)]
pub struct PairingId(String);

impl PairingId {
    /// It follows from the creator's token, so they can open the same pairing again on a server that
    /// has forgotten it, and nobody else can.
    pub fn of(creator: SecretHash) -> PairingId {
        let hash = Sha256::new().chain_update("pairing").chain_update(creator.0).finalize();
        let sign = |byte: &u8| char::from(ALPHABET[usize::from(*byte) % ALPHABET.len()]);
        PairingId(hash[..PAIRING_ID_CHARS].iter().map(sign).collect())
    }

    /// Any text is the id of at most one pairing.
    pub fn from_path(text: String) -> PairingId {
        PairingId(text)
    }
}

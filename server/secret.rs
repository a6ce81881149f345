//! Unguessable names: of rooms and games, which are shared, and of secrets, which are stored only hashed.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use rand::distr::{Alphanumeric, SampleString};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tengen_room::{Code, GameId, Refusal};
use ts_rs::TS;

use crate::clock;

// Letters and digits only, because chat apps leave trailing punctuation out of a link.
const ROOM_ID_CHARS: usize = 14; // 83 bits
const SECRET_CHARS: usize = 24; // 142 bits
const CHOSEN_SECRET_CHARS: RangeInclusive<usize> = SECRET_CHARS..=64;

/// What a watch link holds.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, TS, JsonSchema)]
pub struct RoomId(String);

/// A token, an invite or a device's secret. It has no `Debug`, so that it cannot reach a log,
/// and no `PartialEq`, so that only its hash can be compared.
#[derive(Clone, Serialize, Deserialize, TS, JsonSchema)]
#[schemars(description = "A token, an invite, a device's secret or the secret of a link.")]
pub struct Secret(String);

/// A secret as it is stored. Secrets are long and random, so a fast hash is enough.
#[derive(Clone, Copy, Eq)]
pub struct SecretHash(pub [u8; 32]);

/// The secret that one browser keeps, and to which its seats attach.
pub struct Device(Secret);

/// The time, so that the archive's index grows at its end, and 74 random bits. `Uuid::now_v7` would
/// count within a millisecond, and leave only 32 bits between one game of an import and the next.
pub fn new_game_id() -> GameId {
    let ms = u64::try_from(clock::now_ms()).unwrap_or_default();
    GameId(uuid::Builder::from_unix_timestamp_millis(ms, &rand::random()).into_uuid())
}

impl RoomId {
    pub fn random() -> RoomId {
        RoomId(random_text(ROOM_ID_CHARS))
    }

    pub fn parse(text: &str) -> Option<RoomId> {
        is_random_text(text, ROOM_ID_CHARS).then(|| RoomId(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whoever read an id in a log could watch its room.
impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RoomId").finish_non_exhaustive()
    }
}

impl Secret {
    pub fn random() -> Secret {
        Secret(random_text(SECRET_CHARS))
    }

    /// One that a client has made, which must at least be long enough to be unguessable.
    pub fn chosen(text: &str) -> Result<Secret, Refusal> {
        if CHOSEN_SECRET_CHARS.contains(&text.len()) && is_random_text(text, text.len()) {
            return Ok(text.into());
        }
        let (least, most) = CHOSEN_SECRET_CHARS.into_inner();
        let message = format!("A token has {least} to {most} letters and digits.");
        Err(Refusal::new(Code::BadToken, message))
    }

    pub fn hash(&self) -> SecretHash {
        SecretHash::of(&self.0)
    }
}

impl From<&str> for Secret {
    fn from(text: &str) -> Secret {
        Secret(text.to_owned())
    }
}

impl SecretHash {
    pub fn of(secret: &str) -> SecretHash {
        SecretHash(Sha256::digest(secret).into())
    }
}

/// Takes the same time wherever two hashes differ.
impl PartialEq for SecretHash {
    fn eq(&self, other: &SecretHash) -> bool {
        let halves =
            |hash: &SecretHash| [0, 1].map(|at| u128::from_ne_bytes(hash.0.as_chunks().0[at]));
        halves(self).ct_eq(&halves(other)).into()
    }
}

impl Hash for SecretHash {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Debug for SecretHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SecretHash").finish_non_exhaustive()
    }
}

impl Device {
    pub fn parse(text: &str) -> Option<Device> {
        is_random_text(text, SECRET_CHARS).then(|| Device(text.into()))
    }

    pub fn hash(&self) -> SecretHash {
        self.0.hash()
    }

    /// This device's token for a room. It is derived and not drawn, so that a repeated request
    /// can be given the same token although the server keeps no copy of it.
    pub fn token_for(&self, room: &RoomId) -> Secret {
        Secret(self.derive("seat token", room, 16))
    }

    /// What this device is known by in a room's chat. It cannot be linked to another room's.
    pub fn voice_in(&self, room: &RoomId) -> String {
        self.derive("voice", room, 8)
    }

    fn derive(&self, purpose: &str, room: &RoomId, bytes: usize) -> String {
        hex::encode(&Sha256::digest(format!("{purpose}:{}:{room}", self.0.0))[..bytes])
    }
}

fn random_text(length: usize) -> String {
    Alphanumeric.sample_string(&mut rand::rng(), length)
}

fn is_random_text(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_a_game_ids_74_bits_is_drawn_afresh() {
        let ids = Vec::from_iter((0..2000).map(|_| new_game_id().0.as_u128()));
        let flips =
            |bit: &u32| ids.windows(2).filter(|ids| (ids[0] ^ ids[1]) >> bit & 1 == 1).count();
        // A counter's lowest bit flips nearly every time, and its highest nearly never.
        let is_fair = |bit: &u32| (800..1200).contains(&flips(bit));
        assert_eq!((0..80).filter(is_fair).count(), 74);
    }

    #[test]
    fn hashes_that_differ_in_any_one_bit_are_not_equal() {
        let hash = Secret::random().hash();
        assert_eq!(hash, SecretHash(hash.0));
        for bit in 0..256 {
            let mut other = hash;
            other.0[bit / 8] ^= 1 << (bit % 8);
            assert_ne!(hash, other);
        }
    }
}

//! Unguessable names: of rooms, which are shared, and of secrets, which are stored only hashed.

use std::fmt;

use rand::distr::{Alphanumeric, SampleString};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

// Letters and digits only, because chat apps leave trailing punctuation out of a link.
const ROOM_ID_CHARS: usize = 14; // 83 bits
const SECRET_CHARS: usize = 24; // 142 bits

/// What a watch link holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, TS, JsonSchema)]
pub struct RoomId(String);

/// A token, an invite or a device's secret. It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, Serialize, Deserialize, TS, JsonSchema)]
pub struct Secret(String);

/// A secret as it is stored. Secrets are long and random, so a fast hash is enough, and the
/// time taken to compare two hashes tells nothing about either secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretHash(pub [u8; 32]);

/// The secret that one browser keeps, and to which its seats attach.
pub struct Device(Secret);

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

impl Secret {
    pub fn random() -> Secret {
        Secret(random_text(SECRET_CHARS))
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

//! Proving that one holds a key, by signing what the server has just made up.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use tengen_room::{Code, Refusal};
use tokio::time::Instant;
use ts_rs::TS;

use super::keys::Key;
use crate::limits;

/// What is signed before the challenge. The same key signs exports, which begin with a brace, so
/// neither signature can pass for the other.
pub const SIGNED_PREFIX: &str = "tengen computer challenge 1\n";

#[derive(Serialize, TS, JsonSchema)]
pub struct Challenge {
    /// Good for one use.
    challenge: String,
    expires_in_ms: u32,
}

/// For a server whose computer plays only the holders of listed keys.
#[derive(Deserialize, TS, JsonSchema)]
pub struct KeyProof {
    /// The key's code.
    key: String,
    challenge: String,
    /// ECDSA with P-256 and SHA-256, over "tengen computer challenge 1", a line feed and the
    /// challenge: r and then s, in padded base64.
    signature: String,
}

/// A challenge carries its own expiry under the server's seal. So none is stored until a listed key
/// has used it, and asking for many pushes out nobody's.
pub struct Challenges {
    seal: [u8; 32],
    started: Instant,
    /// Each with when it expires.
    spent: Mutex<HashMap<u128, u64>>,
}

/// A challenge that is this server's, and has been signed in time.
pub struct Signed {
    nonce: u128,
    expires: u64,
}

impl Challenges {
    pub fn new() -> Challenges {
        Challenges { seal: rand::random(), started: Instant::now(), spent: Mutex::default() }
    }

    pub fn issue(&self) -> Challenge {
        let expires = self.now() + u64::from(limits::CHALLENGE_MS);
        let body = format!("{:x}.{expires}", rand::random::<u128>());
        let seal = hex::encode(self.mac(&body).finalize().into_bytes());
        Challenge { challenge: format!("{body}.{seal}"), expires_in_ms: limits::CHALLENGE_MS }
    }

    pub fn verify(&self, proof: &KeyProof) -> Result<(Key, Signed), Refusal> {
        let signed = (self.open(&proof.challenge))
            .ok_or_else(|| bad("That challenge has expired, or is not this server's."))?;
        let key = Key::from_code(&proof.key).ok_or_else(|| bad("`key` is not a key's code."))?;
        let message = format!("{SIGNED_PREFIX}{}", proof.challenge);
        let signature = STANDARD.decode(&proof.signature).unwrap_or_default();
        if !key.has_signed(message.as_bytes(), &signature) {
            return Err(bad("That is not the key's signature of the challenge."));
        }
        Ok((key, signed))
    }

    pub fn spend(&self, Signed { nonce, expires }: Signed) -> Result<(), Refusal> {
        let mut spent = self.spent.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.now();
        spent.retain(|_, &mut expires| now < expires);
        let is_fresh = now < expires && spent.insert(nonce, expires).is_none();
        is_fresh.then_some(()).ok_or_else(|| bad("That challenge has been used."))
    }

    fn open(&self, challenge: &str) -> Option<Signed> {
        let (body, seal) = challenge.rsplit_once('.')?;
        self.mac(body).verify_slice(&hex::decode(seal).ok()?).ok()?;
        let (nonce, expires) = body.split_once('.')?;
        let (nonce, expires) = (u128::from_str_radix(nonce, 16).ok()?, expires.parse().ok()?);
        (self.now() < expires).then_some(Signed { nonce, expires })
    }

    fn mac(&self, body: &str) -> Hmac<Sha256> {
        Hmac::new_from_slice(&self.seal)
            .map(|mac: Hmac<_>| mac.chain_update(body))
            .expect("a key of any length will do")
    }

    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }
}

fn bad(message: &'static str) -> Refusal {
    Refusal::new(Code::BadProof, message)
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_challenge_is_good_for_a_minute_on_its_own_server() {
    let challenges = Challenges::new();
    let Challenge { challenge, .. } = challenges.issue();
    assert!(Challenges::new().open(&challenge).is_none());
    assert!(challenges.open(&challenge.replace(".60000.", ".90000.")).is_none());
    tokio::time::advance(std::time::Duration::from_millis(59_999)).await;
    let signed = challenges.open(&challenge).unwrap();
    tokio::time::advance(std::time::Duration::from_millis(1)).await;
    assert!(challenges.open(&challenge).is_none() && challenges.spend(signed).is_err());
}

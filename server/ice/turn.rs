//! Short-lived credentials for a coturn that shares a secret with this server.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;
use sha2::{Digest, Sha256};

use super::IceServer;
use crate::limits;
use crate::secret::SecretHash;

/// Beside this server's own STUN.
const TURN_PORT: u16 = 3479;

pub(super) struct Turn {
    signer: Hmac<Sha1>,
    urls: Vec<String>,
}

impl Turn {
    pub fn new(secret: &str, urls: Vec<String>) -> Turn {
        Turn { signer: Hmac::new_from_slice(secret.as_bytes()).expect("any key will do"), urls }
    }

    /// The label is the same for one token, so that coturn's quota for a user holds.
    pub fn grant(&self, host: Option<&str>, token: SecretHash, now_ms: i64) -> Option<IceServer> {
        let urls = match host {
            _ if !self.urls.is_empty() => self.urls.clone(),
            Some(host) => ["udp", "tcp"]
                .map(|transport| format!("turn:{host}:{TURN_PORT}?transport={transport}"))
                .into(),
            None => return None,
        };
        let label = Sha256::new().chain_update("turn").chain_update(token.0).finalize();
        let expiry = now_ms / 1000 + limits::TURN_LIFE.as_secs() as i64;
        let username = format!("{expiry}:{}", hex::encode(&label[..8]));
        Some(IceServer { urls, credential: Some(self.sign(&username)), username: Some(username) })
    }

    fn sign(&self, username: &str) -> String {
        BASE64_STANDARD.encode(self.signer.clone().chain_update(username).finalize().into_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_password_is_the_hmac_sha1_of_rfc_2202_in_base64() {
        let password = Turn::new("Jefe", Vec::new()).sign("what do ya want for nothing?");
        let digest = hex::encode(BASE64_STANDARD.decode(password).unwrap());
        assert_eq!(digest, "effcdf6ae5eb2fa2d27416d5f184df9c259a7c79");
    }
}

//! Chance that neither peer decides alone: each commits to a share, and reveals it only once both
//! have.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Act, Breach};
use crate::Seat;

/// A random number, or the hash of one.
pub type Share = [u8; 32];

/// One drawing, by seat.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lot {
    commitments: [Option<Share>; 2],
    shares: [Option<Share>; 2],
}

impl Lot {
    /// What a seat that holds this share has to do next.
    pub fn duty(&self, seat: Seat, share: Share) -> Option<Act> {
        if self.commitments[seat.index()].is_none() {
            return Some(Act::Commit(commitment(seat, &share)));
        }
        let may_reveal = self.is_sealed() && self.shares[seat.index()].is_none();
        may_reveal.then_some(Act::Reveal(share))
    }

    pub fn commit(&mut self, seat: Seat, hash: Share) -> Result<(), Breach> {
        self.commitments[seat.index()].replace(hash).map_or(Ok(()), |_| Err(Breach::Chance))
    }

    /// Gives the outcome once both shares are known.
    pub fn reveal(&mut self, seat: Seat, share: Share) -> Result<Option<Share>, Breach> {
        let is_promised = self.commitments[seat.index()] == Some(commitment(seat, &share));
        if !self.is_sealed() || !is_promised || self.shares[seat.index()].replace(share).is_some() {
            return Err(Breach::Chance);
        }
        let [first, second] = self.shares;
        Ok(first.zip(second).map(|(first, second)| hash(&[b"outcome", &first, &second])))
    }

    fn is_sealed(&self) -> bool {
        self.commitments.iter().all(Option::is_some)
    }
}

/// A page's share of its room's lot of that number. None tells anything of another.
pub(super) fn share_of(secret: &Share, number: u32) -> Share {
    hash(&[b"share", secret, &number.to_be_bytes()])
}

fn commitment(seat: Seat, share: &Share) -> Share {
    hash(&[b"commitment", &[seat.0], share])
}

fn hash(parts: &[&[u8]]) -> Share {
    Sha256::digest(parts.concat()).into()
}

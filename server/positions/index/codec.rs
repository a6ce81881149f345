//! Values as the index stores them. Each has a checksum, since SQLite keeps none of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tengen_record::{Change, PositionKey};

use super::IndexError;
use crate::archive::Place;
use crate::positions::posting::{Ending, Entry, Posting, Rules, Slot};

/// An entry whose key and place are differences from those of the entry before it. The place's
/// comes in two halves, which are each small.
type Packed = (u64, Rules, [i32; 2], u32, Option<Change>, Ending, i32);

pub fn seal(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = postcard::to_allocvec(value).expect("the index's types all serialize");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub fn unseal<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, IndexError> {
    (bytes.split_last_chunk())
        .filter(|&(body, &sum)| crc32fast::hash(body) == u32::from_le_bytes(sum))
        .and_then(|(body, _)| postcard::from_bytes(body).ok())
        .ok_or_else(|| IndexError::Unusable("a value does not match its checksum".into()))
}

pub fn seal_block(entries: &[Entry]) -> Vec<u8> {
    let mut last = (0, 0);
    let pack = |&Entry { posting, weight }: &Entry| {
        let Posting { slot: Slot { key, rules, place }, moves, next, ending } = posting;
        let before = std::mem::replace(&mut last, (key.0, place.0));
        let step = place.0 - before.1;
        let low = step as i32;
        let high = (step.wrapping_sub(low.into()) >> 32) as i32;
        (key.0 - before.0, rules, [high, low], moves, next, ending, weight)
    };
    seal(&entries.iter().map(pack).collect::<Vec<Packed>>())
}

pub fn unseal_block(bytes: &[u8]) -> Result<impl Iterator<Item = Entry> + use<>, IndexError> {
    let (mut key, mut place) = (0u64, 0i64);
    let unpack = move |(step, rules, [high, low], moves, next, ending, weight): Packed| {
        key = key.wrapping_add(step);
        place = place.wrapping_add(i64::from(high) << 32).wrapping_add(low.into());
        let slot = Slot { key: PositionKey(key), rules, place: Place(place) };
        Entry { posting: Posting { slot, moves, next, ending }, weight }
    };
    Ok(unseal::<Vec<Packed>>(bytes)?.into_iter().map(unpack))
}

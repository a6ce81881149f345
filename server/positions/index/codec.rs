//! Values as the index stores them. Each has a checksum, since SQLite keeps none of its own.

use serde::Serialize;
use serde::de::DeserializeOwned;
use tengen_record::{Change, PositionKey};

use super::IndexError;
use crate::archive::{Collection, Place};
use crate::positions::posting::{Ending, Entry, Heading, Posting, Rules, Slot};

/// An entry whose collection, key and place are differences from those of the entry before it. The
/// place's comes in two halves, which are each small.
type Packed = (i64, u64, Rules, [i32; 2], u32, Option<Change>, Ending, i32);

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
    let mut last = (0, 0, 0);
    let pack = |&Entry { posting, weight }: &Entry| {
        let Posting { slot: Slot { heading, rules, place }, moves, next, ending } = posting;
        let (collection, key) = (heading.collection.0, heading.key.0);
        let before = std::mem::replace(&mut last, (collection, key, place.0));
        let step = place.0 - before.2;
        let low = step as i32;
        let high = (step.wrapping_sub(low.into()) >> 32) as i32;
        (
            collection - before.0,
            key.wrapping_sub(before.1),
            rules,
            [high, low],
            moves,
            next,
            ending,
            weight,
        )
    };
    seal(&entries.iter().map(pack).collect::<Vec<Packed>>())
}

pub fn unseal_block(bytes: &[u8]) -> Result<impl Iterator<Item = Entry> + use<>, IndexError> {
    let (mut collection, mut key, mut place) = (0i64, 0u64, 0i64);
    let unpack = move |(onward, step, rules, [high, low], moves, next, ending, weight): Packed| {
        collection = collection.wrapping_add(onward);
        key = key.wrapping_add(step);
        place = place.wrapping_add(i64::from(high) << 32).wrapping_add(low.into());
        let heading = Heading { collection: Collection(collection), key: PositionKey(key) };
        let slot = Slot { heading, rules, place: Place(place) };
        Entry { posting: Posting { slot, moves, next, ending }, weight }
    };
    Ok(unseal::<Vec<Packed>>(bytes)?.into_iter().map(unpack))
}

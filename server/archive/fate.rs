//! Which of an import's games are new.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::entry::ShelfKey;
use super::intake::Arrival;
use super::likeness::{Claim, Original, Relation};
use super::{EntryKey, Write};
use crate::background::off_thread;
use crate::store::StoreError;

#[derive(Clone, Copy)]
pub enum Fate {
    New,
    Known(EntryKey),
    Replaces(EntryKey),
}

impl Fate {
    pub fn key(self) -> Option<EntryKey> {
        match self {
            Fate::New => None,
            Fate::Known(key) | Fate::Replaces(key) => Some(key),
        }
    }

    /// Of several saves under one id the latest counts, and of equals the one that came first.
    fn given(relations: &[(EntryKey, Relation)]) -> Fate {
        let saves = relations.iter().filter_map(|(key, relation)| Some((*key, relation.save?)));
        match saves.max_by_key(|&(key, (_, at))| (at, Reverse(key))) {
            Some((key, (Ordering::Greater, _))) => Fate::Replaces(key),
            Some((key, (Ordering::Less, _))) => Fate::Known(key),
            _ => (relations.iter().find(|(_, relation)| relation.tells_nothing_new))
                .map_or(Fate::New, |&(key, _)| Fate::Known(key)),
        }
    }
}

/// Only the shelf's own games are looked at, so an import tells nothing of anyone else's.
pub async fn fates(
    write: &mut Write,
    shelf: ShelfKey,
    arrivals: &[Arrival],
) -> Result<Vec<Fate>, StoreError> {
    let mut fates = vec![Fate::New; arrivals.len()];
    let mut kin = write.kin(shelf, arrivals).await?;
    kin.iter().filter(|kin| kin.is_same).for_each(|kin| fates[kin.arrival] = Fate::Known(kin.key));
    kin.retain(|kin| matches!(fates[kin.arrival], Fate::New));
    if kin.is_empty() {
        return Ok(fates);
    }
    let (mut own_bodies, mut kin_by_key) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
    for kin in kin {
        own_bodies
            .entry(kin.arrival)
            .or_insert_with(|| arrivals[kin.arrival].prepared.body.clone());
        kin_by_key.entry(kin.key).or_default().push(kin);
    }
    let bodies = write.bodies(&Vec::from_iter(kin_by_key.keys().copied())).await?;
    let compare = move || {
        let mut claims = BTreeMap::new();
        for (arrival, body) in own_bodies {
            claims.insert(arrival, (Claim::of(&body.read()?), Vec::new()));
        }
        for (key, body) in bodies {
            let kin = &kin_by_key[&key];
            let original = Original::new(body.read()?, kin[0].name.clone());
            for kin in kin {
                claims.entry(kin.arrival).and_modify(|(claim, relations)| {
                    relations.push((key, claim.relation_to(&original, kin.has_same_source)));
                });
            }
        }
        for (arrival, (_, relations)) in claims {
            fates[arrival] = Fate::given(&relations);
        }
        Ok(fates)
    };
    off_thread(compare).await?
}

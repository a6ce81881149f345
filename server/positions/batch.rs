//! Games on their way into the index, held compactly until they are sorted.

use tengen_record::{Change, PositionKey, Visit};

use super::posting::{Entry, Filing, Label};

/// What is sorted in memory at once: some 35,000 games.
const FULL_BYTES: usize = 20 * 1024 * 1024;

#[derive(Default)]
pub struct Batch {
    /// Each with its weight.
    games: Vec<(Label, i32)>,
    visits: Vec<Held>,
}

/// A visit beside its game's number in the batch, in less than half of an entry's room.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
struct Held {
    key: PositionKey,
    game: u32,
    moves: u16,
    next: Option<Change>,
}

impl Batch {
    pub fn push(&mut self, filing: &Filing, weight: i32) {
        let game = self.games.len() as u32;
        self.games.push((filing.label, weight));
        self.visits.extend(filing.visits().into_iter().map(|Visit { key, moves, next }| {
            let moves = moves.try_into().expect("the index covers only some hundred moves");
            Held { key, game, moves, next }
        }));
    }

    pub fn len(&self) -> usize {
        self.visits.len()
    }

    pub fn is_full(&self) -> bool {
        size_of_val(&*self.games) + size_of_val(&*self.visits) >= FULL_BYTES
    }

    pub fn clear(&mut self) {
        self.games.clear();
        self.visits.clear();
    }

    /// In order, with equal postings summed and cancelled ones left out.
    pub fn entries(&mut self) -> impl Iterator<Item = Entry> {
        let games = &self.games;
        let collection = move |held: &Held| games[held.game as usize].0.collection;
        // In two steps, so that the long sort need not look each game up.
        self.visits.sort_unstable_by_key(collection);
        let collections = self.visits.chunk_by_mut(move |a, b| collection(a) == collection(b));
        let headings = collections.flat_map(|visits| {
            visits.sort_unstable_by_key(|held| held.key);
            visits.chunk_by(|a, b| { a.key } == { b.key })
        });
        headings.flat_map(move |visits| {
            summed(Vec::from_iter(visits.iter().map(|&Held { key, game, moves, next }| {
                let (label, weight) = games[game as usize];
                Entry { posting: label.posting(Visit { key, moves: moves.into(), next }), weight }
            })))
        })
    }
}

fn summed(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_unstable();
    entries.dedup_by(|later, kept| {
        let is_equal = later.posting == kept.posting;
        if is_equal {
            kept.weight += later.weight;
        }
        is_equal
    });
    entries.retain(|entry| entry.weight != 0);
    entries
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::archive::{Collection, Place};

    #[test]
    fn entries_come_in_order_and_a_game_that_enters_and_leaves_has_none() {
        let filing = |collection, place, second: u16| {
            let record = json!({
                "format": "tengen", "version": 1,
                "game": {"rules": "freestyle", "board": {"kind": "grid", "size": 9}},
                "nodes": [{"type": "blank"}, {"type": "stone", "side": 0, "at": 40},
                          {"type": "stone", "side": 1, "at": second}],
            });
            let record = serde_json::from_value(record).unwrap();
            Filing::indexed(Collection(collection), Place(place), &record)
        };
        let mut batch = Batch::default();
        for (collection, place, second, weight) in
            [(3, 5, 0, 1), (0, 9, 1, 1), (0, 7, 2, 1), (3, 4, 3, -1), (0, 9, 1, -1), (0, 6, 2, 1)]
        {
            batch.push(&filing(collection, place, second), weight);
        }
        let staying = [(3, 5, 0, 1), (0, 7, 2, 1), (3, 4, 3, -1), (0, 6, 2, 1)];
        let mut expected =
            Vec::from_iter(staying.into_iter().flat_map(|(of, at, second, weight)| {
                let filing = filing(of, at, second);
                let entry = move |visit| Entry { posting: filing.label.posting(visit), weight };
                filing.visits().into_iter().map(entry)
            }));
        expected.sort();
        assert_eq!((expected.len(), Vec::from_iter(batch.entries())), (12, expected));
    }
}

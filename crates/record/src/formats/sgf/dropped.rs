//! What a game says that a record has no place for.

use std::collections::BTreeSet;

use crate::Note;

/// A note names this many properties, and as many single values.
const MOST_NAMED: usize = 16;
/// Enough to recognise a player or an event.
const VALUE_CHARS: usize = 32;

#[derive(Default)]
pub(super) struct Dropped {
    properties: BTreeSet<String>,
    values: Vec<String>,
}

impl Dropped {
    /// All of a property's values are left out.
    pub fn property(&mut self, name: &str) {
        if self.properties.len() < MOST_NAMED && !name.is_empty() {
            self.properties.insert(name.into());
        }
    }

    /// One value is, of a property that Tengen does read.
    pub fn value(&mut self, name: &str, text: &str) {
        let mut chars = text.chars();
        let shown = String::from_iter(chars.by_ref().take(VALUE_CHARS));
        let named = format!("{name}[{shown}{}]", if chars.next().is_some() { "…" } else { "" });
        if self.values.len() < MOST_NAMED && !self.values.contains(&named) {
            self.values.push(named);
        }
    }

    pub fn note(self) -> Option<Note> {
        let mut names = Vec::from_iter(self.properties);
        names.extend(self.values);
        (!names.is_empty()).then_some(Note::DroppedProperties { names })
    }
}

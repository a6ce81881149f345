use crate::{GameEvent, Point, Side};

/// A game's events. A server holds thousands of these, so the three that make up nearly every
/// game are packed into four bytes each.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    entries: Vec<Entry>,
    others: Vec<GameEvent>,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    Placed(Side, Point),
    Done(Side),
    Turn(Side),
    /// The next of `others`.
    Other,
}

impl History {
    pub fn push(&mut self, event: &GameEvent) {
        self.entries.push(match *event {
            GameEvent::Placed { side, at } => Entry::Placed(side, at),
            GameEvent::Done { side } => Entry::Done(side),
            GameEvent::Turn { side } => Entry::Turn(side),
            _ => {
                self.others.push(event.clone());
                Entry::Other
            }
        });
    }

    pub fn events(&self) -> impl Iterator<Item = GameEvent> {
        let mut others = self.others.iter();
        self.entries.iter().filter_map(move |entry| match *entry {
            Entry::Placed(side, at) => Some(GameEvent::Placed { side, at }),
            Entry::Done(side) => Some(GameEvent::Done { side }),
            Entry::Turn(side) => Some(GameEvent::Turn { side }),
            Entry::Other => others.next().cloned(),
        })
    }

    /// The events without takebacks and without what they undid.
    pub fn line(&self) -> Vec<GameEvent> {
        let mut line = Vec::with_capacity(self.entries.len());
        for event in self.events() {
            match event {
                GameEvent::TakenBack { keep } => line.truncate(keep as usize),
                event => line.push(event),
            }
        }
        line
    }
}

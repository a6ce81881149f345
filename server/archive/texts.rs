//! Every text of a record that someone has typed.

use tengen_record::{GameKind, Info, NodeId, Player, Record, Shape, Unjudged};

use crate::unwanted::TextKind;

/// Replaces each text for which `new` gives another, and tells whether there was one.
pub fn reword(record: &mut Record, new: impl Fn(TextKind, &str) -> Option<String>) -> bool {
    let mut has_changed = false;
    let mut offer = |kind, text: &mut String| {
        if let Some(new) = Some(&*text).filter(|old| !old.is_empty()).and_then(|old| new(kind, old))
        {
            (*text, has_changed) = (new, true);
        }
    };
    // No field is left to `..`, so that a new one has to be thought of here.
    let Record { id: _, game, info, notes: _, tree } = record;
    let Info {
        name,
        group,
        players,
        event,
        round,
        place,
        extra,
        result: _,
        date: _,
        started_at: _,
        ended_at: _,
        clock: _,
        unverified: _,
        played_to: _,
        shown: _,
    } = info;
    let of_players = players
        .iter_mut()
        .flat_map(|Player { name, rank, .. }| [(TextKind::Name, name), (TextKind::Prose, rank)]);
    let titles = [name, group, event, round, place].map(|title| (TextKind::Prose, title));
    for (kind, field) in of_players.chain(titles) {
        field.iter_mut().for_each(|text| offer(kind, text));
        field.take_if(|text| text.is_empty());
    }
    extra.values_mut().for_each(|text| offer(TextKind::Prose, text));
    if let GameKind::Unjudged(Unjudged::Other { name, .. }) = game {
        offer(TextKind::Prose, name);
    }
    for id in Vec::from_iter(tree.walk(NodeId::ROOT)) {
        offer(TextKind::Prose, &mut tree[id].comment);
        for mark in &mut tree[id].marks {
            if let Shape::Label { text } = &mut mark.shape {
                offer(TextKind::Prose, text);
            }
        }
    }
    has_changed
}

/// Leaves the moves, the times and the result, and tells whether there was more.
pub fn strip(record: &mut Record) -> bool {
    let had_more = record.id.is_some() || !record.notes.is_empty() || !record.info.extra.is_empty();
    record.id = None;
    record.notes.clear();
    record.info.extra.clear();
    reword(record, |_, _| Some(String::new())) || had_more
}

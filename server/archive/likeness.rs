//! Knowing a game again after it has been through a format that could not hold all of it.
//!
//! A game is passed over only if it tells nothing that a stored one does not, or if Gomoku Board
//! has saved it again since.

use std::cell::OnceCell;
use std::cmp::Ordering;

use tengen_record::formats::{self, Format, Loss, ReadOptions, Writer, gomoku_board};
use tengen_record::{Info, Note, Record};
use tengen_room::GameId;

use super::facts::Facts;
use super::parse_id;
use super::print::moves_print;

/// Where to look for stored games that may be the same as a record.
pub struct Likeness {
    /// The entry that it says it was exported from.
    pub exported_from: Option<GameId>,
    /// The id under which Gomoku Board saves it again and again.
    pub source: Option<String>,
    /// Whether it has nothing but a line of moves and names, as when it comes from a `.psq` file.
    pub is_bare: bool,
}

/// An arriving record, as it is compared.
pub struct Claim {
    facts: Facts,
    main_line: i64,
    /// The format in which it would have left, if it is an export.
    format: Format,
    saved_at: Option<i64>,
}

/// A stored record, as it is compared.
pub struct Original {
    /// With its holder's name for it.
    record: Record,
    facts: Facts,
    main_line: i64,
    saved_at: Option<i64>,
    /// What comes back of it from each format, which may cut, round or fill in.
    returns: [OnceCell<Option<Facts>>; Format::ALL.len()],
}

/// How an arriving record stands to a stored one.
pub struct Relation {
    pub tells_nothing_new: bool,
    /// If both are saves of one game of Gomoku Board: which is later, and the stored one's time.
    pub save: Option<(Ordering, i64)>,
}

impl Likeness {
    pub fn of(record: &Record) -> Likeness {
        let Record { id, info, tree, .. } = record;
        let source = info.extra.get(gomoku_board::ID).cloned();
        let is_bare = id.is_none()
            && *info == Info { players: info.players.clone(), ..Info::default() }
            && !tree.has_variations()
            && tree.nodes().all(|node| node.comment.is_empty() && node.marks.is_empty());
        let exported_from = id.as_deref().or(source.as_deref()).and_then(parse_id);
        Likeness { exported_from, source, is_bare }
    }
}

impl Claim {
    pub fn of(record: &Record) -> Claim {
        let is_bare = Likeness::of(record).is_bare;
        let format = match record.id {
            Some(_) => Format::Sgf,
            None if is_bare => Format::Psq,
            None => Format::GomokuBoard,
        };
        Claim {
            // Two bare games with the same moves are told apart by nothing but their names.
            facts: Facts::of(record, states_rules(record), is_bare),
            main_line: moves_print(record),
            format,
            saved_at: saved_at(record),
        }
    }

    pub fn relation_to(&self, original: &Original, has_same_source: bool) -> Relation {
        // Gomoku Board's main line is only the one that was looked at last.
        let is_save = has_same_source && self.format == Format::GomokuBoard;
        let tells_nothing_new = (is_save || self.main_line == original.main_line)
            && (self.facts.are_among(&[&original.facts])
                || (original.return_from(self.format))
                    .is_some_and(|returned| self.facts.are_among(&[&original.facts, returned])));
        let times = self.saved_at.zip(original.saved_at).filter(|_| is_save);
        Relation { tells_nothing_new, save: times.map(|(own, at)| (own.cmp(&at), at)) }
    }
}

impl Original {
    pub fn new(mut record: Record, holders_name: Option<String>) -> Original {
        let (facts, main_line) = (Facts::of(&record, true, true), moves_print(&record));
        let saved_at = saved_at(&record);
        record.info.name = holders_name.or(record.info.name);
        Original { record, facts, main_line, saved_at, returns: Default::default() }
    }

    fn return_from(&self, format: Format) -> Option<&Facts> {
        let round_trip = || {
            let mut writer = Writer::new(format);
            let file = writer.begin(0) + &writer.game(&self.record).ok()?.text + writer.end();
            let record = formats::read(file.as_bytes(), ReadOptions::default()).next()?.ok()?;
            Some(Facts::of(&record, states_rules(&record), true))
        };
        self.returns[format as usize].get_or_init(round_trip).as_ref()
    }
}

/// An export states them, even beside a note that they were once assumed.
fn states_rules(record: &Record) -> bool {
    record.id.is_some() || !record.notes.iter().any(|it| matches!(it, Note::AssumedRules { .. }))
}

/// None too for a game with more than Gomoku Board holds, which no save of its can stand in for.
fn saved_at(record: &Record) -> Option<i64> {
    let at = record.info.extra.get(gomoku_board::UPDATED_AT)?.parse().ok()?;
    let losses = gomoku_board::write(record).ok()?.losses;
    // The rules are the importer's choice, and so is the result that follows from them.
    let by_rules = || record.referee_at_end().ending().map(|ending| ending.result.into());
    let is_ours = |&loss: &Loss| {
        loss == Loss::Rules || loss == Loss::Result && record.info.result == by_rules()
    };
    losses.iter().all(is_ours).then_some(at)
}

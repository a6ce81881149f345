//! Knowing a game again after it has been through a format that could not hold all of it.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use tengen_record::formats::gomoku_board;
use tengen_record::{Info, Note, Record};
use tengen_room::GameId;
use tengen_rules::Side;

use super::parse_id;
use super::print::moves_print;

/// What is compared of a record.
pub struct Likeness {
    /// The entry that it says it was exported from.
    pub exported_from: Option<GameId>,
    /// The id under which Gomoku Board saves it again and again.
    pub source: Option<String>,
    /// Whether it has nothing but a line of moves and names, as when it comes from a `.psq` file.
    pub is_bare: bool,
    updated_at: Option<i64>,
    rules: &'static str,
    are_rules_assumed: bool,
    main_line: i64,
    move_count: usize,
    names: [String; 2],
    /// Hashes of its comments and marks.
    remarks: HashSet<u64>,
}

impl Likeness {
    pub fn of(record: &Record) -> Likeness {
        let Record { id, info, tree, notes, .. } = record;
        let source = info.extra.get(gomoku_board::ID).cloned();
        let remarked =
            tree.nodes().filter(|node| !node.comment.is_empty() || !node.marks.is_empty());
        let remarks: HashSet<_> = remarked
            .map(|node| {
                let mut hasher = DefaultHasher::new();
                (node.comment.trim(), node.marks.len()).hash(&mut hasher);
                hasher.finish()
            })
            .collect();
        let is_one_line = tree.main_line().count() == tree.nodes().count();
        let names_only = Info { players: info.players.clone(), ..Info::default() };
        let are_rules_assumed = notes.iter().any(|note| matches!(note, Note::AssumedRules { .. }));
        let letters = |side| info.player_name(side).unwrap_or_default().replace(is_punctuation, "");
        Likeness {
            exported_from: id.as_deref().or(source.as_deref()).and_then(parse_id),
            source,
            is_bare: id.is_none() && *info == names_only && is_one_line && remarks.is_empty(),
            updated_at: info.extra.get(gomoku_board::UPDATED_AT).and_then(|ms| ms.parse().ok()),
            rules: record.game.rules(),
            are_rules_assumed,
            main_line: moves_print(record),
            move_count: tree.move_count(),
            names: [Side::BLACK, Side::WHITE].map(letters),
            remarks,
        }
    }

    /// Whether Gomoku Board saved it later than the stored game with the same id.
    pub fn supersedes(&self, stored: &Likeness) -> bool {
        self.updated_at > stored.updated_at
    }

    /// Whether an export of the stored record could have come back as this, unedited.
    pub fn is_export_of(&self, stored: &Likeness) -> bool {
        let same_game = if self.is_bare {
            self.names == stored.names && (self.are_rules_assumed || self.rules == stored.rules)
        } else {
            // Gomoku Board cuts long names short.
            self.names.iter().zip(&stored.names).all(|(own, whole)| whole.starts_with(own))
        };
        same_game
            && self.main_line == stored.main_line
            && self.move_count <= stored.move_count
            && self.remarks.is_subset(&stored.remarks)
    }
}

fn is_punctuation(letter: char) -> bool {
    !letter.is_alphanumeric()
}

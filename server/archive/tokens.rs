//! The tokens that an entry has in the search index, and the expression that a filter comes to.

use std::collections::BTreeSet;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tengen_record::{MAX_DEPTH, Record};

use super::entry::ShelfKey;
use super::filter::ResultFilter;
use super::words::{needed_pieces, pieces, words};
use super::{EntryKind, Filter, Place};
use crate::limits;
use crate::secret::{RoomId, SecretHash};

/// A row is deleted by giving its tokens again. So this rises with any change to what [`Terms`],
/// [`Listing::tokens`] or [`words`] make of an entry, and the index is then built anew at start.
pub const TOKENS_VERSION: i64 = 1;

/// A length is a token at each of these scales, as a shift, so that any range is a few of them.
const LENGTH_SCALES: [u32; 5] = [0, 2, 4, 7, 11];
/// The most sides that a game has.
const SIDES: usize = 4;

/// What a record can be found by. Its texts are folded words with spaces between.
#[derive(Serialize, Deserialize)]
pub struct Terms {
    rules: String,
    size: u32,
    result: ResultFilter,
    moves: u32,
    players: Vec<String>,
    text: String,
}

/// All that an entry's tokens are made from.
#[derive(Deserialize)]
pub struct Listing {
    pub place: Place,
    kind: EntryKind,
    vetoes: u8,
    by_link: u8,
    room: Option<String>,
    terms: Terms,
    holders: Vec<Holder>,
}

#[derive(Deserialize)]
struct Holder {
    shelf: ShelfKey,
    name: Option<String>,
    group: Option<String>,
    hidden: u8,
}

/// The entries that a search runs over.
#[derive(Clone)]
pub enum Range {
    Public,
    Shelf(ShelfKey),
    Room { room: RoomId, private_too: bool },
    Everything,
}

impl Terms {
    pub fn of(record: &Record) -> Terms {
        let join = |words: BTreeSet<String>| Vec::from_iter(words).join(" ");
        let info = &record.info;
        let titles = [&info.name, &info.event, &info.place].into_iter().flatten();
        let comments = record.tree.nodes().map(|node| &node.comment).filter(|c| !c.is_empty());
        Terms {
            rules: record.game.rules().to_owned(),
            size: record.game.grid().map_or(0, |grid| grid.size),
            result: ResultFilter::of(record.result_of_main_line()),
            moves: record.tree.main_line().filter(|node| node.step.is_move()).count() as u32,
            players: info.players.iter().map(|one| join(words(one.name.as_deref()))).collect(),
            text: join(words(titles.chain(comments).map(String::as_str))),
        }
    }
}

impl Listing {
    pub fn tokens(&self) -> String {
        let Terms { rules, size, result, moves, players, text } = &self.terms;
        let mut all = String::new();
        let mut add =
            |token: std::fmt::Arguments| write!(all, "{token} ").expect("a string takes any text");
        // Every combination of these is one token, so that an empty one is known at once.
        let size = size.to_string();
        let facets = [self.kind.as_str(), rules, &size, result.as_str()];
        for chosen in 0..1 << facets.len() {
            let some = std::array::from_fn(|i| (chosen >> i & 1 == 1).then_some(facets[i]));
            add(format_args!("{}", facet_token(self.vetoes == 0, some)));
        }
        for scale in LENGTH_SCALES {
            add(format_args!("m{scale}:{}", moves >> scale));
        }
        for (side, name) in players.iter().enumerate() {
            name.split(' ').flat_map(pieces).for_each(|piece| add(format_args!("{side}:{piece}")));
        }
        text.split(' ').flat_map(pieces).for_each(|piece| add(format_args!("t:{piece}")));
        if let Some(room) = &self.room {
            add(format_args!("{}", room_token(room, true)));
            if self.vetoes == 0 || self.by_link != 0 {
                add(format_args!("{}", room_token(room, false)));
            }
        }
        for Holder { shelf, name, group, hidden } in &self.holders {
            add(format_args!("{}", shelf_token(*shelf, *hidden != 0)));
            add(format_args!("{}", group_token(*shelf, group.as_deref().unwrap_or_default())));
            for word in words([name, group].into_iter().flatten().map(String::as_str)) {
                pieces(&word).for_each(|piece| add(format_args!("s{}:t:{piece}", shelf.0)));
            }
        }
        all
    }
}

/// None if nothing can match. What a user typed gets in only as letters and digits, in quotes.
pub fn expression(filter: &Filter, range: &Range) -> Option<String> {
    let size = filter.size.map(|size| size.to_string());
    let rules = filter.rules.as_deref();
    if rules.is_some_and(|rules| !rules.bytes().all(|byte| byte.is_ascii_alphanumeric())) {
        return None;
    }
    let facets = [
        filter.kind.map(EntryKind::as_str),
        rules,
        size.as_deref(),
        filter.result.map(|r| r.as_str()),
    ];
    let mut parts = vec![match range {
        Range::Public => any([facet_token(true, facets)]),
        _ => any([true, false].map(|public| facet_token(public, facets))),
    }];
    let mut own_words = None;
    match range {
        Range::Public | Range::Everything => {}
        Range::Room { room, private_too } => {
            parts.push(any([room_token(room.as_str(), *private_too)]));
        }
        &Range::Shelf(shelf) => {
            let hidden = filter.hidden.unwrap_or_default().states();
            parts.push(any(hidden.iter().map(|&hidden| shelf_token(shelf, hidden))));
            parts
                .extend(filter.group.as_ref().map(|group| any([group_token(shelf, group.trim())])));
            own_words = Some(format!("s{}:t", shelf.0));
        }
    }
    if filter.min_moves.is_some() || filter.max_moves.is_some() {
        let (least, most) = (filter.min_moves.unwrap_or(0), filter.max_moves.unwrap_or(MAX_DEPTH));
        parts.push(any(length_tokens(least, most)?));
    }
    let mut texts = Vec::new();
    if let Some(player) = &filter.player {
        let pieces = pieces_of(player)?;
        let of_side =
            |side| join(pieces.iter().map(|piece| any([format!("{side}:{piece}")])), "AND");
        texts.push(join((0..SIDES).map(of_side), "OR"));
    }
    if let Some(text) = &filter.q {
        let fields = (0..SIDES).map(|side| side.to_string()).chain(["t".to_owned()]);
        let fields: Vec<_> = fields.chain(own_words).collect();
        let anywhere = |piece| any(fields.iter().map(|field| format!("{field}:{piece}")));
        texts.extend(pieces_of(text)?.iter().map(anywhere));
    }
    if !texts.is_empty() {
        // No entry has this token. The NOT keeps FTS5 from flattening the two ANDs, so the words
        // agree among themselves before the far longer lists of the other parts are walked.
        parts.insert(0, format!("({} NOT \"none\")", join(texts, "AND")));
    }
    Some(join(parts, "AND"))
}

fn pieces_of(query: &str) -> Option<Vec<String>> {
    let words = words([query]);
    let pieces = words.iter().flat_map(|word| needed_pieces(word)).map(str::to_owned);
    let pieces: Vec<_> = pieces.take(limits::QUERY_WORDS).collect();
    (!pieces.is_empty()).then_some(pieces)
}

fn length_tokens(mut least: u32, most: u32) -> Option<Vec<String>> {
    let end = if most >= MAX_DEPTH { MAX_DEPTH.next_multiple_of(1 << 11) } else { most + 1 };
    let mut tokens = Vec::new();
    while least < end {
        let fits = |scale: &u32| least.is_multiple_of(1 << scale) && least + (1 << scale) <= end;
        let scale = LENGTH_SCALES.into_iter().rfind(fits)?;
        tokens.push(format!("m{scale}:{}", least >> scale));
        least += 1 << scale;
    }
    (!tokens.is_empty()).then_some(tokens)
}

fn facet_token(is_public: bool, facets: [Option<&str>; 4]) -> String {
    let [kind, rules, size, result] = facets.map(Option::unwrap_or_default);
    [if is_public { "p" } else { "n" }, kind, rules, size, result].join(":")
}

/// In hex, since the index does not tell capitals from small letters.
fn room_token(room: &str, private_too: bool) -> String {
    format!("r{}:{}", u8::from(private_too), hex::encode(room))
}

fn shelf_token(shelf: ShelfKey, hidden: bool) -> String {
    format!("s{}:{}", shelf.0, u8::from(hidden))
}

fn group_token(shelf: ShelfKey, group: &str) -> String {
    format!("s{}:g:{}", shelf.0, hex::encode(&SecretHash::of(group).0[..8]))
}

fn any(tokens: impl IntoIterator<Item = String>) -> String {
    join(tokens.into_iter().map(|token| format!("\"{token}\"")), "OR")
}

fn join(parts: impl IntoIterator<Item = String>, operator: &str) -> String {
    format!("({})", Vec::from_iter(parts).join(&format!(" {operator} ")))
}

//! SGF's brackets. A game is parsed as bytes, since only its texts can tell their encoding.

use std::ops::Range;

use crate::formats::charset::ESCAPE;
use crate::formats::detect::starts_with_any_case;
use crate::formats::limits::{MAX_GAME_BYTES, MAX_SGF_VALUES};
use crate::formats::source::Bytes;
use crate::formats::{Fault, FaultKind, Place};
use crate::{MAX_DEPTH, MAX_NODES, TreeError};

const LOOKAHEAD_BYTES: usize = 256;
const NAME_BYTES: usize = 8;
/// A step of ours may take two nodes, so the parser allows twice a tree's limits.
const SLACK: usize = 2;

/// One game's nodes, parents first.
#[derive(Default)]
pub(super) struct Parsed {
    pub nodes: Vec<RawNode>,
    pub values: Vec<Value>,
    bytes: Vec<u8>,
}

pub(super) struct RawNode {
    pub parent: Option<usize>,
    pub values: Range<usize>,
    pub place: Place,
    depth: usize,
}

/// One value of a property. A property with several, or one that is repeated, gives several.
pub(super) struct Value {
    pub place: Place,
    name: Name,
    bytes: Range<u32>,
}

#[derive(Clone, Copy, Default)]
struct Name {
    letters: [u8; NAME_BYTES],
    length: u8,
}

#[derive(Default)]
pub(super) struct Parser {
    /// Whether a text has been met that is not UTF-8.
    legacy: bool,
}

/// Whether a game begins here: a bracket, and then a node or at least a property.
pub(in crate::formats) fn begins(text: &[u8]) -> bool {
    let Some(text) = text.strip_prefix(b"(").map(<[u8]>::trim_ascii_start) else { return false };
    let node = text.strip_prefix(b";").map(<[u8]>::trim_ascii_start);
    let rest = node.unwrap_or(text);
    let name = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    match rest[name..].trim_ascii_start().first() {
        Some(b'[') => name > 0 && (node.is_some() || name <= 2 && rest[0].is_ascii_uppercase()),
        Some(b';' | b'(' | b')') => node.is_some() && name == 0,
        Some(_) => false,
        None => node.is_some(),
    }
}

impl Parsed {
    pub fn raw(&self, value: &Value) -> &[u8] {
        &self.bytes[value.bytes.start as usize..value.bytes.end as usize]
    }

    pub fn values_of(&self, node: &RawNode) -> &[Value] {
        &self.values[node.values.clone()]
    }

    /// How many of the values are the main line's, which come first. A tree may merge several
    /// games, and what a variation says of the players or the komi is then about another.
    pub fn main_line_values(&self) -> usize {
        let mut nodes = self.nodes.iter().enumerate();
        let branch = nodes.find(|(index, node)| node.parent != index.checked_sub(1));
        branch.map_or(self.values.len(), |(_, node)| node.values.start)
    }

    /// The first value of a property on the main line, unless it is blank.
    pub fn find(&self, name: &str) -> Option<(&[u8], Place)> {
        let named =
            self.values[..self.main_line_values()].iter().filter(|value| value.name() == name);
        named.map(|value| (self.raw(value).trim_ascii(), value.place)).find(|v| !v.0.is_empty())
    }

    fn add_node(&mut self, parent: Option<usize>, place: Place) -> Result<usize, Fault> {
        let depth = parent.map_or(0, |parent| self.nodes[parent].depth + 1);
        if self.nodes.len() >= SLACK * MAX_NODES {
            return Err(TreeError::TooManyNodes.into());
        } else if depth > SLACK * MAX_DEPTH as usize {
            return Err(TreeError::TooDeep.into());
        }
        let values = self.values.len()..self.values.len();
        self.nodes.push(RawNode { parent, values, place, depth });
        Ok(self.nodes.len() - 1)
    }
}

impl Value {
    pub fn name(&self) -> &str {
        str::from_utf8(&self.name.letters[..usize::from(self.name.length)]).unwrap_or_default()
    }
}

impl Parser {
    pub fn next(&mut self, source: &mut Bytes) -> Option<(Place, Result<Parsed, Fault>)> {
        loop {
            source.skip_while(|byte| byte != b'(')?;
            if begins(source.ahead(LOOKAHEAD_BYTES)) {
                break;
            }
            source.bump();
        }
        let (place, mut open) = (source.place(), Vec::new());
        let game = self.game(source, &mut open).map_err(|fault| fault.at(source.place()));
        if game.as_ref().is_err_and(|fault| fault.kind != FaultKind::Unfinished) {
            self.skip_rest(source, open.len());
        }
        Some((place, game))
    }

    /// `open` has, for each open bracket, the node that it branches from.
    fn game(&mut self, source: &mut Bytes, open: &mut Vec<Option<usize>>) -> Result<Parsed, Fault> {
        let unfinished = |cause| Fault::new(FaultKind::Unfinished, cause);
        let mut game = Parsed::default();
        let (mut current, mut in_node) = (None, false);
        let (mut name, mut name_place) = (Name::default(), None);
        while let Some(byte) = source.peek() {
            match byte {
                b'(' if !game.values.is_empty() && is_root(source) => {
                    return Err(unfinished("the next game begins before this one's last `)`"));
                }
                b'(' if open.len() > SLACK * MAX_DEPTH as usize => {
                    return Err(TreeError::TooDeep.into());
                }
                b'(' => open.push(current),
                b')' => {
                    // A second root, as in `((;…)(;…))`, hangs from the first.
                    current = open.pop().flatten().or(current.map(|_| 0));
                }
                b';' => current = Some(game.add_node(current, source.place())?),
                b'[' => {
                    if !in_node {
                        current = Some(game.add_node(current, source.place())?);
                    }
                    let place = name_place.take().unwrap_or(source.place());
                    self.add_value(source, &mut game, name, place)?;
                    in_node = true;
                    continue;
                }
                _ if byte.is_ascii_alphanumeric() => {
                    name_place = Some(source.place());
                    name = read_name(source);
                    continue;
                }
                _ => {}
            }
            source.bump();
            if b"();".contains(&byte) {
                (in_node, name, name_place) = (byte == b';', Name::default(), None);
            }
            if open.is_empty() {
                return Ok(game);
            }
        }
        Err(unfinished("the file ends before the game's last `)`"))
    }

    fn add_value(
        &mut self,
        source: &mut Bytes,
        game: &mut Parsed,
        name: Name,
        place: Place,
    ) -> Result<(), Fault> {
        let start = game.bytes.len() as u32;
        self.value(source, &mut game.bytes).map_err(|fault| fault.at(place))?;
        if game.values.len() >= MAX_SGF_VALUES {
            return Err(too_many_values());
        }
        game.values.push(Value { place, name, bytes: start..game.bytes.len() as u32 });
        if let Some(node) = game.nodes.last_mut() {
            node.values.end = game.values.len();
        }
        Ok(())
    }

    /// Reads from `[` to its `]`, and leaves the escapes in.
    ///
    /// In Shift_JIS, GBK and Big5 a character may end in the byte of `\` or `]`, and some programs
    /// escape nothing. Where either may be so, what follows decides whether the value has ended.
    fn value(&mut self, source: &mut Bytes, out: &mut Vec<u8>) -> Result<(), Fault> {
        source.bump();
        let (mut checked, mut last_plain) = (out.len(), 0u8);
        let (mut escaped, mut shifted, mut nested) = (false, false, 0u32);
        while let Some(byte) = source.bump() {
            if byte == b']' && !shifted {
                self.legacy |= str::from_utf8(&out[checked..]).is_err();
                checked = out.len();
                let doubtful = self.legacy && !last_plain.is_ascii() || nested > 0 && !escaped;
                if if doubtful { syntax_follows(source.ahead(LOOKAHEAD_BYTES)) } else { !escaped } {
                    return Ok(());
                }
                nested = nested.saturating_sub(1);
            } else if last_plain == ESCAPE {
                // ISO-2022-JP shifts into pairs of any bytes with `$`, and out with `(`.
                shifted = byte == b'$' && matches!(source.peek(), Some(b'B' | b'@'));
            }
            nested += u32::from(byte == b'[' && !escaped && !shifted);
            escaped = byte == b'\\' && !escaped && !shifted;
            last_plain = if byte == b'\\' { last_plain & 0x80 } else { byte };
            out.push(byte);
            if out.len() > MAX_GAME_BYTES {
                return Err(Fault::too_large("the game", MAX_GAME_BYTES));
            }
        }
        Err(Fault::new(FaultKind::Unfinished, "the file ends before this value's `]`"))
    }

    /// Passes over what is left of a game that was given up, keeping none of it.
    fn skip_rest(&mut self, source: &mut Bytes, mut depth: usize) {
        let mut value = Vec::new();
        while let Some(byte) = source.peek().filter(|_| depth > 0) {
            match byte {
                b'(' if is_root(source) => return,
                b'(' => depth += 1,
                b')' => depth -= 1,
                b'[' => {
                    value.clear();
                    // The game has its fault already.
                    let _ = self.value(source, &mut value);
                    continue;
                }
                _ => {}
            }
            source.bump();
        }
    }
}

pub(super) fn too_many_values() -> Fault {
    let message = format_args!("a game has at most {MAX_SGF_VALUES} values and points");
    Fault::new(FaultKind::TooLarge, message)
}

/// Whether the bracket ahead opens a node that only a game can begin with.
fn is_root(source: &mut Bytes) -> bool {
    let node = source.ahead(16)[1..].trim_ascii_start().strip_prefix(b";").unwrap_or_default();
    ["GM[", "FF[", "SZ["].iter().any(|name| starts_with_any_case(node.trim_ascii_start(), name))
}

/// Old files pad a name with small letters, as in `AddBlack`. One with no capital is just small.
fn read_name(source: &mut Bytes) -> Name {
    let (mut all, mut capitals) = (Name::default(), Name::default());
    source.skip_while(|byte| {
        for name in [Some(&mut all), (!byte.is_ascii_lowercase()).then_some(&mut capitals)] {
            if let Some(name) = name.filter(|name| usize::from(name.length) < NAME_BYTES)
                && byte.is_ascii_alphanumeric()
            {
                name.letters[usize::from(name.length)] = byte.to_ascii_uppercase();
                name.length += 1;
            }
        }
        byte.is_ascii_alphanumeric()
    });
    if capitals.length == 0 || all.length <= 2 { all } else { capitals }
}

/// Whether this, which follows a `]`, is more of the tree and not more of a text.
fn syntax_follows(text: &[u8]) -> bool {
    let is_syntax = |byte: &u8| {
        byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"();".contains(byte)
    };
    let rest = &text[text.iter().take_while(|byte| is_syntax(byte)).count()..];
    if matches!(rest.first(), None | Some(b'[')) {
        return true;
    }
    // The tree may end here, with other text after it.
    let bracket = |pair: &&[u8]| pair[1] == b']' || pair[1] == b'[' && pair[0].is_ascii();
    text.trim_ascii_start().starts_with(b")")
        && text.windows(2).find(bracket).is_none_or(|pair| pair[1] == b'[')
}

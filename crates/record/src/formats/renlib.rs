//! RenLib's `.lib`: one tree of openings, depth first, in two bytes a node.

use std::ops::Range;

use tengen_rules::{GridSetup, Point, Side};

use super::charset::Charset;
use super::limits::MAX_GAME_BYTES;
use super::reader::{self, Found};
use super::source::Bytes;
use super::{Fault, FaultKind, Place, Rules, board};
use crate::{Mark, NodeId, Note, Record, Shape, Tree};

pub(super) const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;
const SIZE: u32 = 15;

const SIBLING_FOLLOWS: u8 = 0x80;
const NO_CHILDREN: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const LABEL_ONLY: u8 = 0x02;
const MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const LABEL: u8 = 0x01;
/// Parts a comment's title from its body.
const TITLE_END: char = '\u{8}';

pub(super) struct Games;

/// The tree so far. Its texts wait until all of them can tell their encoding.
#[derive(Default)]
struct Library {
    tree: Tree,
    bytes: Vec<u8>,
    /// A comment on a node, or with a point a label in its position.
    texts: Vec<(NodeId, Option<Point>, Range<usize>)>,
}

impl reader::Games for Games {
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found> {
        // A library is the whole file, so what is left of a refused one is not read.
        (source.consumed() == 0).then(|| Found::game(place(source), library(source)))
    }
}

fn place(source: &Bytes) -> Place {
    Place::Binary { byte: source.consumed() as u32 }
}

fn library(source: &mut Bytes) -> Result<Record, Fault> {
    source.skip(HEADER_BYTES);
    if source.consumed() < HEADER_BYTES as u64 {
        return Err(unfinished("its header").at(place(source)));
    }
    let mut library = Library::default();
    // The node that the next hangs from with the side to move, and those with a child to come.
    let (mut parent, mut forks) = ((NodeId::ROOT, Side::BLACK), Vec::new());
    // Whether the flags so far promise another node.
    let mut is_owed = true;
    loop {
        let at = place(source);
        let is_first = source.consumed() == HEADER_BYTES as u64;
        let Some([code, flags]) = pair(source) else { break };
        let here =
            if is_first && code == 0 { Ok(parent) } else { library.add(parent, code, flags) };
        let here = here.map_err(|fault| fault.at(at))?;
        match library.annotate(source, parent.0, here.0, code, flags) {
            Err(fault) if fault.kind == FaultKind::Unfinished => return Ok(library.finish(true)),
            outcome => outcome.map_err(|fault| fault.at(at))?,
        }
        if flags & SIBLING_FOLLOWS != 0 {
            forks.push(parent);
        }
        is_owed = flags & NO_CHILDREN == 0 || !forks.is_empty();
        parent = match flags & NO_CHILDREN {
            0 => here,
            _ => forks.pop().unwrap_or((NodeId::ROOT, Side::BLACK)),
        };
    }
    Ok(library.finish(is_owed))
}

impl Library {
    /// A record that only carries a label is no node: its parent stands in for it.
    fn add(
        &mut self,
        parent: (NodeId, Side),
        code: u8,
        flags: u8,
    ) -> Result<(NodeId, Side), Fault> {
        if flags & LABEL_ONLY != 0 {
            return Ok(parent);
        }
        let off_board = || Fault::off_board(&format!("{code:#X}"), SIZE);
        let at = if code == 0 { None } else { Some(point(code).ok_or_else(off_board)?) };
        Ok((self.tree.add(parent.0, board::step(parent.1, at))?, parent.1.opponent()))
    }

    /// A label or a mark is on a move that can be played, so it shows in the position before.
    fn annotate(
        &mut self,
        source: &mut Bytes,
        parent: NodeId,
        id: NodeId,
        code: u8,
        flags: u8,
    ) -> Result<(), Fault> {
        let more = if flags & MORE_FLAGS == 0 { Some([0, 0]) } else { pair(source) };
        let [_, more] = more.ok_or_else(|| unfinished("a node"))?;
        if flags & (COMMENT | OLD_COMMENT) != 0 {
            let text = self.text(source)?;
            self.texts.push((id, None, text));
        }
        let label = if more & LABEL == 0 { 0..0 } else { self.text(source)? };
        match point(code) {
            Some(at) if !label.is_empty() => self.texts.push((parent, Some(at), label)),
            Some(at) if flags & MARKED != 0 => {
                self.tree[parent].marks.push(Mark { at, shape: Shape::Circle });
            }
            _ => {}
        }
        if self.texts.len() + self.tree[parent].marks.len() > 2 * crate::MAX_NODES {
            return Err(crate::TreeError::TooManyNodes.into());
        }
        within_limit(source)
    }

    fn text(&mut self, source: &mut Bytes) -> Result<Range<usize>, Fault> {
        let start = self.bytes.len();
        loop {
            let pair = pair(source).ok_or_else(|| unfinished("a text"))?;
            self.bytes.extend(pair.iter().take_while(|&&byte| byte != 0));
            if pair.contains(&0) {
                return Ok(start..self.bytes.len());
            }
            within_limit(source)?;
        }
    }

    fn finish(self, is_cut_short: bool) -> Record {
        let Library { mut tree, bytes, texts } = self;
        let mut charset = Charset::of(texts.iter().map(|text| &bytes[text.2.clone()]), None);
        for (id, at, range) in texts {
            let text = charset.decode(&bytes[range]).replace("\r\n", "\n");
            let (text, node) = (text.replace([TITLE_END, '\r'], "\n"), &mut tree[id]);
            let text = text.trim().to_owned();
            match at {
                Some(at) => node.marks.push(Mark { at, shape: Shape::Label { text } }),
                None if node.comment.is_empty() => node.comment = text,
                None => node.comment.extend(["\n", &text]),
            }
        }
        let mut record = Record { tree, ..Rules::Renju.assumed_on(GridSetup::plain(SIZE)) };
        record.notes.extend(charset.notes().chain(is_cut_short.then_some(Note::CutShort)));
        record
    }
}

fn point(code: u8) -> Option<Point> {
    board::point(i64::from(code % 16) - 1, i64::from(code / 16), SIZE)
}

fn pair(source: &mut Bytes) -> Option<[u8; 2]> {
    Some([source.bump()?, source.bump()?])
}

fn within_limit(source: &Bytes) -> Result<(), Fault> {
    let within = source.consumed() <= MAX_GAME_BYTES as u64;
    within.then_some(()).ok_or_else(|| Fault::too_large("the library", MAX_GAME_BYTES))
}

fn unfinished(what: &str) -> Fault {
    Fault::new(FaultKind::Unfinished, format_args!("the file ends inside {what}"))
}

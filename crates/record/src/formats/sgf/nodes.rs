//! The properties of nodes: moves, set-up stones, comments, marks and times.

use std::mem;

use tengen_rules::{Point, Side};

use super::dropped::Dropped;
use super::points::{coordinates, drop_repeats, letters};
use super::syntax::{Parsed, RawNode, Value, too_many_values};
use super::{BARE_SET_UP, CHOICE, CLOCK, COUNT, PLAYED_TO, REMOVER, SHOWN, SPENT, TAKEN, info};
use crate::formats::charset::Charset;
use crate::formats::fault::quote;
use crate::formats::limits::MAX_SGF_VALUES;
use crate::formats::{Fault, board};
use crate::{Arrangement, Mark, Node, NodeId, Note, Record, Shape, Step};

/// These only say how a program should lay a game out.
const LAYOUT: [&str; 8] = ["AP", "CA", "FF", "FG", "GM", "PM", "ST", "SZ"];

/// Decodes a game's texts.
pub(super) struct Texts(Charset);

struct Reader<'a> {
    parsed: &'a Parsed,
    texts: &'a mut Texts,
    size: u32,
    points_left: usize,
    dropped: Dropped,
}

/// What one node of SGF says, which may be several steps.
#[derive(Default)]
struct Said {
    set_up: Option<Arrangement>,
    steps: Vec<Step>,
    /// Who is to play, and whether that is written after a move.
    player: Option<(Side, bool)>,
    remover: Option<Side>,
    taken: bool,
    played_to: bool,
    shown: bool,
    /// All but the step.
    node: Node,
}

/// Fills the record's tree, and gives what it has no place for.
pub(super) fn read(
    parsed: &Parsed,
    texts: &mut Texts,
    size: u32,
    record: &mut Record,
) -> Result<Dropped, Fault> {
    let mut reader =
        Reader { parsed, texts, size, points_left: MAX_SGF_VALUES, dropped: Dropped::default() };
    let mut ids = Vec::with_capacity(parsed.nodes.len());
    for raw in &parsed.nodes {
        let said = reader.node(raw)?;
        let parent = raw.parent.map(|parent| ids[parent]);
        ids.push(said.add_to(record, parent).map_err(|fault| fault.at(raw.place))?);
    }
    Ok(reader.dropped)
}

impl Texts {
    pub fn new(parsed: &Parsed) -> Texts {
        let label = parsed.find("CA").map(|(label, _)| label);
        Texts(Charset::of(parsed.values.iter().map(|value| parsed.raw(value)), label))
    }

    /// Takes out the escapes, and ends every line alike.
    pub fn text(&mut self, raw: &[u8]) -> String {
        let (decoded, mut text) = (self.0.decode(raw), String::with_capacity(raw.len()));
        let mut chars = decoded.chars().peekable();
        while let Some(first) = chars.next() {
            let Some(c) = (if first == '\\' { chars.next() } else { Some(first) }) else { break };
            if matches!(c, '\n' | '\r') {
                chars.next_if(|&next| matches!(next, '\n' | '\r') && next != c);
                text.extend((first != '\\').then_some('\n'));
            } else {
                text.push(c);
            }
        }
        text
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.0.notes()
    }
}

impl Reader<'_> {
    fn node(&mut self, raw: &RawNode) -> Result<Said, Fault> {
        let mut said = Said::default();
        for value in self.parsed.values_of(raw) {
            self.value(value, &mut said).map_err(|fault| fault.at(value.place))?;
        }
        said.settle_turn();
        for at in said.set_up.as_mut().map(drop_repeats).unwrap_or_default() {
            self.dropped.value("AB", &letters(at, self.size));
        }
        Ok(said)
    }

    fn value(&mut self, value: &Value, said: &mut Said) -> Result<(), Fault> {
        let (name, raw) = (value.name(), self.parsed.raw(value));
        let word = || str::from_utf8(raw).unwrap_or_default().trim();
        match name {
            "B" | "W" => {
                let side = if name == "B" { Side::BLACK } else { Side::WHITE };
                let is = |pass: &str| raw.trim_ascii().eq_ignore_ascii_case(pass.as_bytes());
                let passes = is("") || is("pass") || is("tt") && self.size <= 19;
                let at = if passes { None } else { Some(self.point(raw)?) };
                said.steps.push(board::step(side, at));
            }
            "AB" | "AW" | "AE" if raw.trim_ascii().is_empty() => {}
            "AB" | "AW" | "AE" => {
                let (points, set_up) = (self.points(raw)?, said.arrangement());
                match name {
                    "AE" => set_up.clear.extend(points),
                    _ => set_up.stones[usize::from(name == "AW")].extend(points),
                }
            }
            "PL" => said.player = colour(word()).map(|side| (side, !said.steps.is_empty())),
            BARE_SET_UP => _ = said.arrangement(),
            "C" | "N" | "GC" => append(&mut said.node.comment, &self.texts.text(raw)),
            "CR" | "TR" | "SQ" | "MA" | "M" | "LB" => match self.marks(name, raw) {
                Ok(marks) => said.node.marks.extend(marks),
                Err(fault) if self.points_left == 0 => return Err(fault),
                Err(_) => self.dropped.property(name),
            },
            "BL" | "WL" => {
                let seconds = word().parse().ok().filter(|seconds: &f64| *seconds >= 0.0);
                let mover = said.steps.last().and_then(Step::action).map(|(side, _)| side);
                if mover.is_none_or(|side| colour(&name[..1]) == Some(side)) {
                    said.node.times.clock_ms = seconds.map(|s| (s * 1000.0).round() as u32);
                }
            }
            SPENT => said.node.times.ms = word().parse().ok(),
            CLOCK => said.node.times.clock_ms = word().parse().ok(),
            CHOICE => {
                let sides = word().split_once(':').and_then(|(a, b)| colour(a).zip(colour(b)));
                said.steps.extend(sides.map(|(side, colour)| Step::Choose { side, colour }));
            }
            COUNT => said.steps.extend(self.count(raw)),
            // A count works them out again.
            "TB" | "TW" if matches!(said.steps.last(), Some(Step::Count { .. })) => {}
            REMOVER => said.remover = colour(word()),
            TAKEN => said.taken = true,
            PLAYED_TO => said.played_to = true,
            SHOWN => said.shown = true,
            _ if raw.is_empty() || LAYOUT.contains(&name) || info::is_about_game(name) => {}
            _ => self.dropped.property(name),
        }
        Ok(())
    }

    fn count(&mut self, raw: &[u8]) -> Option<Step> {
        let step = Step::Count { prisoners: serde_json::from_str(&self.texts.text(raw)).ok()? };
        step.fits(self.size.pow(2) as usize, 2).then_some(step)
    }

    fn marks(&mut self, name: &str, raw: &[u8]) -> Result<Vec<Mark>, Fault> {
        let shape = match name {
            "CR" => Shape::Circle,
            "TR" => Shape::Triangle,
            "SQ" => Shape::Square,
            "LB" => {
                let (at, text) = halves(raw).unwrap_or((raw, b""));
                let shape = Shape::Label { text: self.texts.text(text) };
                return Ok(vec![Mark { at: self.point(at)?, shape }]);
            }
            _ => Shape::Cross,
        };
        Ok(self.points(raw)?.into_iter().map(|at| Mark { at, shape: shape.clone() }).collect())
    }

    fn point(&self, raw: &[u8]) -> Result<Point, Fault> {
        let text = || String::from_utf8_lossy(raw);
        let (x, y) = coordinates(raw)
            .ok_or_else(|| Fault::malformed(format_args!("{} is no point", quote(&text()))))?;
        board::point(x, y, self.size).ok_or_else(|| Fault::off_board(&text(), self.size))
    }

    /// A point, a rectangle, or nothing.
    fn points(&mut self, raw: &[u8]) -> Result<Vec<Point>, Fault> {
        if raw.trim_ascii().is_empty() {
            return Ok(Vec::new());
        }
        let (first, last) = halves(raw).unwrap_or((raw, raw));
        let [(ax, ay), (bx, by)] =
            [self.point(first)?, self.point(last)?].map(|at| board::xy(at, self.size));
        let row = |y| (ax.min(bx)..=ax.max(bx)).map(move |x| (x, y));
        let cells = (ay.min(by)..=ay.max(by)).flat_map(row);
        let points: Vec<_> = cells.map(|(x, y)| Point((y * self.size + x) as u16)).collect();
        self.points_left = self.points_left.saturating_sub(points.len());
        if self.points_left == 0 { Err(too_many_values()) } else { Ok(points) }
    }
}

impl Said {
    fn arrangement(&mut self) -> &mut Arrangement {
        self.set_up.get_or_insert_with(|| arrangement(None))
    }

    /// Beside a move, `PL` tells who plays after it, unless it comes first and names the mover.
    fn settle_turn(&mut self) {
        let Some((side, is_after)) = self.player else { return };
        let mover = |step: Option<&Step>| Some(step?.action()?.0);
        if mover(self.steps.first()).is_none_or(|first| first == side && !is_after) {
            self.arrangement().turn = Some(side);
        } else if mover(self.steps.last()) == Some(side) {
            self.steps.push(Step::Arrange(Box::new(arrangement(Some(side)))));
        }
    }

    /// Gives the last of the nodes that it comes to. With no parent, it is the root.
    fn add_to(mut self, record: &mut Record, parent: Option<NodeId>) -> Result<NodeId, Fault> {
        let (tree, mut id) = (&mut record.tree, parent.unwrap_or_default());
        let mut stands_alone = parent.is_some();
        if let Some(mut set_up) = self.set_up.take() {
            let only_clears = set_up.stones.iter().all(Vec::is_empty) && set_up.turn.is_none();
            match (self.remover, &set_up.clear[..], &mut tree[id].step) {
                (_, _, root) if parent.is_none() => *root = Step::Arrange(Box::new(set_up)),
                (Some(side), &[a, b], _) if only_clears => {
                    self.steps.insert(0, Step::Remove { side, pair: [a.min(b), a.max(b)] });
                }
                (_, _, Step::Stone { taken, .. }) if only_clears && self.taken => {
                    set_up.clear.sort_unstable();
                    (*taken, stands_alone) = (set_up.clear, false);
                }
                _ => self.steps.insert(0, Step::Arrange(Box::new(set_up))),
            }
        }
        if stands_alone && self.steps.is_empty() {
            self.steps.push(Step::Blank);
        }
        // Where all the moves are in the root, its comment is about the game.
        let about_game = parent.is_none() && self.steps.len() > 1;
        for step in mem::take(&mut self.steps) {
            id = tree.add(id, step)?;
        }
        append(&mut tree[if about_game { NodeId::ROOT } else { id }].comment, &self.node.comment);
        let node = &mut tree[id];
        node.marks.append(&mut self.node.marks);
        node.times.ms = self.node.times.ms.or(node.times.ms);
        node.times.clock_ms = self.node.times.clock_ms.or(node.times.clock_ms);
        let info = &mut record.info;
        info.played_to = self.played_to.then_some(id).or(info.played_to);
        info.shown = self.shown.then_some(id).or(info.shown);
        Ok(id)
    }
}

fn arrangement(turn: Option<Side>) -> Arrangement {
    Arrangement { stones: vec![Vec::new(); 2], turn, ..Arrangement::default() }
}

fn halves(raw: &[u8]) -> Option<(&[u8], &[u8])> {
    raw.iter().position(|&byte| byte == b':').map(|at| (&raw[..at], &raw[at + 1..]))
}

fn colour(word: &str) -> Option<Side> {
    match word {
        "B" | "b" | "1" => Some(Side::BLACK),
        "W" | "w" | "2" => Some(Side::WHITE),
        _ => None,
    }
}

fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push('\n');
    }
    comment.push_str(more);
}

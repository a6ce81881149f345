use serde::Serialize;
use tengen_rules::{Point, Side};

use super::points::{drop_repeats, letters};
use super::{
    BARE_SET_UP, CHOICE, CLOCK, COUNT, GAME, LEFTOVERS, Leftovers, PLAYED_TO, REMOVER, SHOWN,
    SPENT, TAKEN, go, info,
};
use crate::formats::loss::classic_grid;
use crate::formats::{Rules, Unwritable};
use crate::{Node, NodeId, Record, Shape, Step};

/// A line is broken at the first node after this many bytes.
const LINE_BYTES: usize = 72;

struct Pen<'a> {
    record: &'a Record,
    rules: Option<Rules>,
    size: u32,
    territory: Option<(NodeId, Vec<Vec<Point>>)>,
    text: String,
    line_start: usize,
    /// The property written last in this node.
    property: &'a str,
}

/// One game, in UTF-8. Several make a collection when they follow each other.
pub fn write(record: &Record) -> Result<String, Unwritable> {
    let size = classic_grid(record)?.size;
    let is_foreign = |node: &Node| {
        matches!(node.step, Step::Delegate { .. } | Step::Treason(_) | Step::Retire { .. })
    };
    if record.tree.nodes().any(is_foreign) {
        return Err(Unwritable::Surface);
    }
    let (tree, rules) = (&record.tree, Rules::of(&record.game));
    let mut pen = Pen {
        record,
        rules,
        size,
        territory: go::territory(record),
        text: String::new(),
        line_start: 0,
        property: "",
    };
    // A node and whether it opens a bracket, or else the end of one.
    let mut waiting = vec![Some((NodeId::ROOT, true))];
    while let Some(next) = waiting.pop() {
        let Some((id, opens)) = next else {
            pen.text.push(')');
            continue;
        };
        pen.node(id, opens);
        waiting.extend(opens.then_some(None));
        let children = tree.children(id);
        waiting.extend(children.iter().rev().map(|&child| Some((child, children.len() > 1))));
    }
    Ok(pen.text + "\n")
}

impl<'a> Pen<'a> {
    fn node(&mut self, id: NodeId, opens: bool) {
        let (info, node) = (&self.record.info, &self.record.tree[id]);
        if id != NodeId::ROOT && (opens || self.text.len() - self.line_start > LINE_BYTES) {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text += if opens { "(;" } else { ";" };
        self.property = "";
        if id == NodeId::ROOT {
            self.root();
        }
        self.step(&node.step);
        if let Some((_, territory)) = self.territory.take_if(|(counted, _)| *counted == id) {
            ["TB", "TW"].iter().zip(&territory).for_each(|(name, at)| self.points(name, at));
        }
        self.annotations(node);
        for (name, marked) in [(PLAYED_TO, info.played_to), (SHOWN, info.shown)] {
            if marked == Some(id) {
                self.value(name, "");
            }
        }
        // A move and a set-up may not share a node. Go's captures go without saying.
        if let Step::Stone { taken, .. } = &node.step
            && !taken.is_empty()
            && self.rules != Some(Rules::Go)
        {
            self.text.push(';');
            self.points("AE", taken);
            self.value(TAKEN, "");
        }
    }

    fn root(&mut self) {
        let game = &self.record.game;
        self.value("FF", "4");
        self.value("GM", if self.rules == Some(Rules::Go) { "1" } else { "4" });
        self.value("CA", "UTF-8");
        self.value("SZ", &self.size.to_string());
        let (properties, leftovers) = info::write(self.record);
        properties.iter().for_each(|(name, text)| self.value(name, text));
        self.json(GAME, game);
        if leftovers != Leftovers::default() {
            self.json(LEFTOVERS, &leftovers);
        }
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Blank | Step::Delegate { .. } | Step::Treason(_) | Step::Retire { .. } => {}
            Step::Count { prisoners } => self.json(COUNT, prisoners),
            Step::Stone { side, at, .. } => self.points(colour(*side), &[*at]),
            Step::Pass { side } => self.value(colour(*side), ""),
            Step::Remove { side, pair } => {
                self.points("AE", pair);
                self.value(REMOVER, colour(*side));
            }
            Step::Choose { side, colour: chosen } => {
                self.value(CHOICE, &format!("{}:{}", colour(*side), colour(*chosen)));
            }
            Step::Arrange(set) => {
                let mut set = set.clone();
                drop_repeats(&mut set);
                if set.names_no_point() && set.turn.is_none() {
                    self.value(BARE_SET_UP, "");
                }
                self.points("AE", &set.clear);
                ["AB", "AW"].iter().zip(&set.stones).for_each(|(name, at)| self.points(name, at));
                set.turn.iter().for_each(|&side| self.value("PL", colour(side)));
            }
        }
    }

    fn annotations(&mut self, node: &Node) {
        match (node.times.clock_ms, &node.step) {
            (Some(ms), Step::Stone { side, .. } | Step::Pass { side }) => {
                self.value(["BL", "WL"][side.index()], &format!("{}.{:03}", ms / 1000, ms % 1000));
            }
            (Some(ms), _) => self.value(CLOCK, &ms.to_string()),
            (None, _) => {}
        }
        node.times.ms.iter().for_each(|ms| self.value(SPENT, &ms.to_string()));
        // A property may be in a node only once.
        let mut marks = Vec::from_iter(&node.marks);
        marks.sort_by_key(|mark| property(&mark.shape));
        for mark in marks {
            match &mark.shape {
                Shape::Label { text } => {
                    let at = letters(mark.at, self.size);
                    self.value("LB", &format!("{at}:{text}"));
                }
                shape => self.points(property(shape), &[mark.at]),
            }
        }
        if !node.comment.is_empty() {
            self.value("C", &node.comment);
        }
    }

    fn json(&mut self, name: &'a str, value: &impl Serialize) {
        self.value(name, &serde_json::to_string(value).expect("its maps have strings for keys"));
    }

    fn points(&mut self, name: &'a str, points: &[Point]) {
        points.iter().for_each(|&at| self.value(name, &letters(at, self.size)));
    }

    fn value(&mut self, name: &'a str, text: &str) {
        if std::mem::replace(&mut self.property, name) != name {
            self.text += name;
        }
        self.text.push('[');
        // A label follows its point and a colon, so its own colons are escaped.
        let label_from = text.find(':').filter(|_| name == "LB").unwrap_or(usize::MAX);
        let mut last = ' ';
        for (index, c) in text.char_indices() {
            // After an escape character, `$` would shift a reader into ISO-2022-JP.
            let is_shift = last == '\u{1B}' && c == '$';
            if matches!(c, '[' | ']' | '\\') || is_shift || c == ':' && index > label_from {
                self.text.push('\\');
            }
            self.text.push(c);
            last = c;
        }
        self.text.push(']');
    }
}

fn colour(side: Side) -> &'static str {
    if side == Side::BLACK { "B" } else { "W" }
}

fn property(shape: &Shape) -> &'static str {
    match shape {
        Shape::Circle => "CR",
        Shape::Label { .. } => "LB",
        Shape::Cross => "MA",
        Shape::Square => "SQ",
        Shape::Triangle => "TR",
    }
}

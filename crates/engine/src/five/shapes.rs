//! What a stone would make of one line, for every window.

use std::sync::OnceLock;

use super::net::row_of;
use super::window::{Keys, Window, digit};

/// Weakest first. Each is named for what one more stone can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    Overline,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    OpenThree,
    Four,
    /// Two fours on one line.
    SplitFours,
    OpenFour,
    Five,
}

/// Which lines win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    FiveOrMore,
    ExactlyFive,
    Renju,
}

/// What one side's stone would do on a point, a bit each. A point's flags hold Black's in the low
/// byte and White's in the high one.
pub mod flag {
    pub const FIVE: u16 = 1;
    /// Leaves two points that make five, unless a bent board makes them one.
    pub const WINNING_FOUR: u16 = 2;
    pub const FOUR: u16 = 4;
    pub const OPEN_THREE: u16 = 8;
    /// An overline, two fours or two threes: in Renju it may be forbidden.
    pub const DOUBLE: u16 = 16;
    /// A three, open or closed.
    pub const THREE: u16 = 32;
    pub const CAPTURE: u16 = 64;
    /// On a stone, and not an empty point: it begins a dead pair.
    pub const DEAD: u16 = 128;

    /// The flags in the byte of one side.
    pub const fn of(side: usize, flags: u16) -> u16 {
        flags << (8 * side)
    }

    pub const fn both(flags: u16) -> u16 {
        of(0, flags) | of(1, flags)
    }
}

/// One line's flags in the low half, and its row of the network in the high half.
pub type Reading = u32;

pub struct Shapes {
    pub keys: Keys,
    /// By key.
    pub readings: Box<[Reading]>,
    /// By key and side.
    shapes: Box<[[Shape; 2]]>,
}

impl Shapes {
    /// Each table is worked out once, when first needed.
    pub fn get(goal: Goal, with_rings: bool) -> &'static Shapes {
        static TABLES: [[OnceLock<Shapes>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
        TABLES[goal as usize][usize::from(with_rings)].get_or_init(|| Shapes::new(goal, with_rings))
    }

    pub fn shape(&self, key: u32, side: usize) -> Shape {
        self.shapes[key as usize][side]
    }

    fn new(goal: Goal, with_rings: bool) -> Shapes {
        // To tell a five from an overline, a point has to see one further.
        let keys = Keys { reach: if goal == Goal::FiveOrMore { 4 } else { 5 } };
        let count = keys.count(with_rings) as usize;
        let (readings, shapes) = (vec![0; count].into(), vec![[Shape::Nothing; 2]; count].into());
        let mut table = Shapes { keys, readings, shapes };
        // A stone raises the key, so what a window can become is known before the window is.
        for key in (0..count).rev() {
            let window = keys.window(key as u32);
            let shapes = [0, 1].map(|side| table.judge(goal, key as u32, &window, side));
            let flags = |side| flag::of(side, flags_of(shapes[side], &window, side));
            table.shapes[key] = shapes;
            table.readings[key] = u32::from(flags(0) | flags(1)) | u32::from(row_of(&window)) << 16;
        }
        table
    }

    fn judge(&self, goal: Goal, key: u32, window: &Window, side: usize) -> Shape {
        let is_restricted = goal == Goal::Renju && side == 0;
        let run = window.run(digit(side));
        if run > 5 && (is_restricted || goal == Goal::ExactlyFive) {
            return Shape::Overline;
        } else if run >= 5 {
            return Shape::Five;
        }
        let (mut fives, mut best) = (0, Shape::Nothing);
        for weight in self.keys.gaps(window) {
            let next = self.shape(key + weight * u32::from(digit(side)), side);
            fives += u32::from(next == Shape::Five);
            best = best.max(next);
        }
        match best {
            Shape::Five if fives == 1 => Shape::Four,
            Shape::Five if run == 4 => Shape::OpenFour,
            Shape::Five => Shape::SplitFours,
            Shape::SplitFours if is_restricted => Shape::ClosedThree,
            Shape::OpenFour | Shape::SplitFours => Shape::OpenThree,
            Shape::Four => Shape::ClosedThree,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::ClosedThree => Shape::ClosedTwo,
            _ => Shape::Nothing,
        }
    }
}

/// The flags of a point, from those of its four lines.
#[inline(always)]
pub fn combine([a, b, c, d]: [u16; 4]) -> u16 {
    let (any, twice) = (a | b | c | d, a & b | c & d | (a | b) & (c | d));
    let (fours, threes) = (twice & flag::both(flag::FOUR), twice & flag::both(flag::OPEN_THREE));
    // Two fours are a WINNING_FOUR and a DOUBLE, and two open threes a DOUBLE.
    any | fours >> 1 | fours << 2 | threes << 1
}

fn flags_of(shape: Shape, window: &Window, side: usize) -> u16 {
    let (stone, enemy) = (digit(side), digit(side ^ 1));
    let made = match shape {
        Shape::Five => flag::FIVE,
        Shape::OpenFour => flag::FOUR | flag::WINNING_FOUR,
        Shape::SplitFours => flag::FOUR | flag::WINNING_FOUR | flag::DOUBLE,
        Shape::Four => flag::FOUR,
        Shape::OpenThree => flag::THREE | flag::OPEN_THREE,
        Shape::ClosedThree => flag::THREE,
        Shape::Overline => flag::DOUBLE,
        Shape::OpenTwo | Shape::ClosedTwo | Shape::Nothing => 0,
    };
    let capture = if window.captures(stone, enemy) { flag::CAPTURE } else { 0 };
    made | capture | if window.begins_dead_pair(stone, enemy) { flag::DEAD } else { 0 }
}

//! What stays the same through a game: the board's shape, and the options that the search heeds.

use tengen_rules::{GoSetup, Graph, Ko, Scoring, Supply, Surface};

/// A point's index.
pub type At = u16;
/// A value for each side that a game can have.
pub type BySide<T> = [T; 4];
/// In place of a side.
pub const NOBODY: u8 = u8::MAX;
/// In place of a point or a distance.
pub const NOWHERE: At = At::MAX;
pub const FAR: u8 = u8::MAX;

pub struct Land {
    starts: Vec<u32>,
    neighbours: Vec<At>,
    /// On a lattice of squares, the eight points about each, clockwise from the top left. One that
    /// is off the board has the index after the last.
    pub rings: Vec<[At; 8]>,
    /// The steps from each point to the rim, or [`FAR`] on a board without one.
    pub heights: Vec<u8>,
    pub sides: u8,
    pub has_ko: bool,
    pub is_limited: bool,
    pub scores_pieces: bool,
    /// Whether prisoners stop scoring in time, because they join a supply that is not counted.
    pub prisoners_lapse: bool,
    pub fallout: Fallout,
    pub komi: f32,
}

/// What a capture does to its points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fallout {
    None,
    Beats(u32),
    ForGood,
}

impl Land {
    pub fn new(setup: &GoSetup, graph: &Graph) -> Land {
        let (mut starts, mut neighbours) = (vec![0], Vec::new());
        for at in graph.points() {
            neighbours.extend(graph.neighbours(at).iter().map(|next| next.0));
            starts.push(neighbours.len() as u32);
        }
        let is_limited = setup.supply == Supply::Limited;
        let mut land = Land {
            starts,
            neighbours,
            rings: rings(&setup.board),
            heights: Vec::new(),
            sides: setup.sides as u8,
            has_ko: setup.ko != Ko::None,
            is_limited,
            scores_pieces: setup.scoring == Scoring::Pieces,
            prisoners_lapse: setup.prisoner_treason.is_some() && !is_limited,
            fallout: match setup.nuclear.map(|nuclear| nuclear.rounds) {
                None => Fallout::None,
                Some(Some(rounds)) => Fallout::Beats(rounds * setup.sides),
                Some(None) => Fallout::ForGood,
            },
            komi: setup.komi.0 as f32 / 2.0,
        };
        let inner_degree = match setup.board {
            Surface::Grid(_) | Surface::Cylinder { .. } => 4,
            Surface::Triangle { .. } => 6,
            _ => 0,
        };
        let rim = land.points().filter(|&at| land.around(at).len() < inner_degree);
        let mut heights = Distances::default();
        heights.measure(&land, rim, FAR - 1, |_| true);
        land.heights = heights.steps;
        land
    }

    pub fn size(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn points(&self) -> std::ops::Range<At> {
        0..self.size() as At
    }

    #[inline(always)]
    pub fn around(&self, at: At) -> &[At] {
        let at = usize::from(at);
        &self.neighbours[self.starts[at] as usize..self.starts[at + 1] as usize]
    }

    /// Whether an unplayed piece scores, so that one put on a neutral point gains nothing.
    pub fn scores_supply(&self) -> bool {
        self.scores_pieces && self.is_limited
    }
}

/// How far each point is from the nearest of some.
#[derive(Default)]
pub struct Distances {
    steps: Vec<u8>,
    /// The points within reach, the nearest first.
    pub reached: Vec<At>,
}

impl Distances {
    /// Walks up to `reach` steps, onto the points that `admits`.
    pub fn measure(
        &mut self,
        land: &Land,
        from: impl IntoIterator<Item = At>,
        reach: u8,
        admits: impl Fn(At) -> bool,
    ) {
        self.steps.clear();
        self.steps.resize(land.size(), FAR);
        self.reached.clear();
        self.reached.extend(from);
        self.reached.iter().for_each(|&at| self.steps[usize::from(at)] = 0);
        let mut next = 0;
        while let Some(&at) = self.reached.get(next).filter(|&&at| self.to(at) < reach) {
            next += 1;
            for &onward in land.around(at) {
                if self.to(onward) == FAR && admits(onward) {
                    self.steps[usize::from(onward)] = self.to(at) + 1;
                    self.reached.push(onward);
                }
            }
        }
    }

    #[inline(always)]
    pub fn to(&self, at: At) -> u8 {
        self.steps[usize::from(at)]
    }
}

fn rings(surface: &Surface) -> Vec<[At; 8]> {
    const CLOCKWISE: [[i32; 2]; 8] =
        [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];
    let (columns, rows, wraps_across, wraps_down) = match *surface {
        Surface::Grid(ref grid) => (grid.size as i32, grid.size as i32, grid.torus, grid.torus),
        Surface::Cylinder { around, rows } => (around as i32, rows as i32, true, false),
        Surface::Torus { around, rows } => (around as i32, rows as i32, true, true),
        _ => return Vec::new(),
    };
    let along = |to: i32, length: i32, wraps: bool| {
        (wraps || (0..length).contains(&to)).then(|| to.rem_euclid(length))
    };
    let ring = |at: i32| {
        CLOCKWISE.map(|[across, down]| {
            let x = along(at % columns + across, columns, wraps_across);
            let y = along(at / columns + down, rows, wraps_down);
            x.zip(y).map_or(columns * rows, |(x, y)| y * columns + x) as At
        })
    };
    (0..columns * rows).map(ring).collect()
}

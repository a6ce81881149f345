//! What a point sees along one line, as a number that one addition keeps current.
//!
//! A key is the sum of an offset, which tells how far the line goes each way, and of each seen
//! stone's digit times the weight of its place. A ring short enough to be seen whole has keys of
//! its own, so that no point is in a window twice.

/// An empty point's digit. Black's is 1 and White's 2.
pub const EMPTY: u8 = 0;
/// The most points that a window holds besides its centre.
const MOST_SEEN: usize = 10;

/// The numbering of all windows that see `reach` points each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    pub reach: usize,
}

/// The points that a centre sees, nearest first.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Those ahead, and then those behind.
    digits: [u8; MOST_SEEN],
    ahead: usize,
    behind: usize,
    /// All of a ring is ahead.
    is_ring: bool,
}

/// How many rows of digits are shorter than `length`.
pub const fn rows_below(length: usize) -> u32 {
    (3u32.pow(length as u32) - 1) / 2
}

/// The digit of a side's stone.
pub const fn digit(side: usize) -> u8 {
    side as u8 + 1
}

impl Keys {
    /// The most other points on a ring that has keys of its own.
    pub const fn ring_reach(self) -> usize {
        2 * self.reach - 1
    }

    pub const fn count(self, with_rings: bool) -> u32 {
        let rings = if with_rings { rows_below(self.ring_reach() + 1) } else { 0 };
        self.stride() * self.stride() + rings
    }

    pub const fn open(self, ahead: usize, behind: usize) -> u32 {
        rows_below(ahead) + rows_below(behind) * self.stride()
    }

    pub const fn ring(self, others: usize) -> u32 {
        self.count(false) + rows_below(others)
    }

    /// The weight of the point so many steps ahead, counting the next as 0.
    pub const fn ahead(self, step: usize) -> u32 {
        3u32.pow(step as u32)
    }

    pub const fn behind(self, step: usize) -> u32 {
        self.ahead(step) * self.stride()
    }

    pub fn window(self, key: u32) -> Window {
        let mut digits = [EMPTY; MOST_SEEN];
        if let Some(row) = key.checked_sub(self.count(false)) {
            let ahead = read_row(row, &mut digits);
            return Window { digits, ahead, behind: 0, is_ring: true };
        }
        let ahead = read_row(key % self.stride(), &mut digits);
        let behind = read_row(key / self.stride(), &mut digits[ahead..]);
        Window { digits, ahead, behind, is_ring: false }
    }

    /// The weights of a window's empty points.
    pub fn gaps(self, window: &Window) -> impl Iterator<Item = u32> {
        let weight = move |i: usize| match i.checked_sub(window.ahead) {
            None => self.ahead(i),
            Some(step) => self.behind(step),
        };
        (0..window.ahead + window.behind).filter(|&i| window.digits[i] == EMPTY).map(weight)
    }

    pub const fn stride(self) -> u32 {
        rows_below(self.reach + 1)
    }
}

impl Window {
    pub fn ahead(&self, step: usize) -> Option<u8> {
        (step < self.ahead).then(|| self.digits[step])
    }

    pub fn behind(&self, step: usize) -> Option<u8> {
        match self.is_ring {
            true => self.ahead.checked_sub(step + 1).map(|i| self.digits[i]),
            false => (step < self.behind).then(|| self.digits[self.ahead + step]),
        }
    }

    /// The length of the unbroken run that a stone on the centre would be in.
    pub fn run(&self, stone: u8) -> usize {
        let ahead = (0..).take_while(|&step| self.ahead(step) == Some(stone)).count();
        let behind = (0..).take_while(|&step| self.behind(step) == Some(stone)).count();
        1 + (ahead + behind).min(self.ahead + self.behind)
    }

    /// Whether a stone on the centre would enclose an enemy pair.
    pub fn captures(&self, stone: u8, enemy: u8) -> bool {
        let enclosed = [Some(enemy), Some(enemy), Some(stone)];
        [0, 1, 2].map(|step| self.ahead(step)) == enclosed
            || [0, 1, 2].map(|step| self.behind(step)) == enclosed
    }

    /// Whether a stone on the centre and the next ahead are a dead pair.
    pub fn begins_dead_pair(&self, stone: u8, enemy: u8) -> bool {
        self.ahead + self.behind >= 3
            && [self.behind(0), self.ahead(0), self.ahead(1)] == [enemy, stone, enemy].map(Some)
    }
}

/// Writes out the row of digits with a number, and gives its length.
fn read_row(number: u32, digits: &mut [u8]) -> usize {
    let length = (0..).take_while(|&length| rows_below(length + 1) <= number).count();
    let mut rest = number - rows_below(length);
    for digit in &mut digits[..length] {
        (*digit, rest) = ((rest % 3) as u8, rest / 3);
    }
    length
}

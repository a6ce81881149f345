//! The local shapes in which a piece is seldom wasted: blocks, cuts and turns round an enemy.

use std::sync::LazyLock;

use super::board::Board;
use super::land::{At, NOBODY};
use super::stones::Cell;

/// Three rows about the point `*`, good for either side in any rotation or reflection. `A` and `B`
/// are the two sides, `a` and `b` anything but that side, `#` is off the board and `?` anything.
const SQUARE_SHAPES: [&str; 12] = [
    // Turning round a piece's head.
    "ABA .*. ???",
    "AB. .*. ?.?",
    "AB? A*. ?.?",
    ".B. A*. ...",
    // Cutting, and pushing between.
    "AB? B*b ?b?",
    "AB? B*A ???",
    "?A? B*B bbb",
    // At the rim.
    "A.? B*? ###",
    "BA? A*B ###",
    "?A? a*B ###",
    "?AB a*a ###",
    "?BA A*B ###",
];

/// Where a shape's text has the points of a ring.
const RING_IN_TEXT: [usize; 8] = [0, 1, 2, 6, 10, 9, 8, 4];
const EMPTY: usize = 0;
const OWN: usize = 1;
const ENEMY: usize = 2;
const OUTSIDE: usize = 3;

/// By the mover and a cell's index, what the cell is in a ring.
static KINDS: [[usize; Cell::COUNT]; 4] = {
    let (mut kinds, mut side) = ([[ENEMY; Cell::COUNT]; 4], 0);
    while side < 4 {
        kinds[side][Cell::piece(side as u8).index()] = OWN;
        kinds[side][Cell::delegate(side as u8).index()] = OWN;
        kinds[side][Cell::EMPTY.index()] = EMPTY;
        kinds[side][Cell::WASTELAND.index()] = EMPTY;
        kinds[side][Cell::OUTSIDE.index()] = OUTSIDE;
        side += 1;
    }
    kinds
};

/// A bit for each ring, which has two bits for each of its points.
static GOOD_RINGS: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut bits = vec![0; (1 << 16) / 64];
    for shape in SQUARE_SHAPES {
        for variant in 0..16 {
            let (turns, is_mirrored) = (variant % 4, variant & 4 != 0);
            let sides = if variant < 8 { [OWN, ENEMY] } else { [ENEMY, OWN] };
            let signs = std::array::from_fn(|place| {
                let place = if is_mirrored { 10 - place } else { place };
                shape.as_bytes()[RING_IN_TEXT[(place + 2 * turns) % 8]]
            });
            mark_rings(&signs, sides, 0, 0, &mut bits);
        }
    }
    bits
});

impl Board {
    /// For the mover's piece on an empty point. Where the board is no lattice of squares, that is
    /// any point between its own pieces and an enemy's.
    pub fn is_good_shape(&self, at: At) -> bool {
        let side = self.state.turn;
        let Some(ring) = self.land.rings.get(usize::from(at)) else {
            let owners = || self.land.around(at).iter().map(|&next| self.cell(next).owner());
            return owners().any(|it| it == side) && owners().any(|it| it != side && it != NOBODY);
        };
        let kinds = &KINDS[usize::from(side)];
        let code = ring.iter().fold(0, |code, &next| code << 2 | kinds[self.cell(next).index()]);
        GOOD_RINGS[code / 64] >> (code % 64) & 1 == 1
    }
}

/// Marks every ring that begins as `code` does and fits the signs from `place` on.
fn mark_rings(signs: &[u8; 8], [a, b]: [usize; 2], place: usize, code: usize, bits: &mut [u64]) {
    let Some(sign) = signs.get(place) else {
        bits[code / 64] |= 1 << (code % 64);
        return;
    };
    let kinds: &[usize] = match sign {
        b'A' => &[a],
        b'B' => &[b],
        b'a' => &[EMPTY, b, OUTSIDE],
        b'b' => &[EMPTY, a, OUTSIDE],
        b'.' => &[EMPTY],
        b'#' => &[OUTSIDE],
        _ => &[EMPTY, a, b, OUTSIDE],
    };
    kinds.iter().for_each(|kind| mark_rings(signs, [a, b], place + 1, code << 2 | kind, bits));
}

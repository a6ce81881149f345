use tengen_rules::MAX_GRID_SIZE;

/// A point's index.
pub type Cell = u16;

const WORDS: usize = (MAX_GRID_SIZE as usize).pow(2).div_ceil(64);

/// A set of points, which iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells([u64; WORDS]);

impl Cells {
    pub fn insert(&mut self, cell: Cell) {
        self.insert_if(cell, true);
    }

    /// Takes no branch.
    #[inline(always)]
    pub fn insert_if(&mut self, cell: Cell, belongs: bool) {
        self.0[usize::from(cell / 64)] |= u64::from(belongs) << (cell % 64);
    }

    /// Adds some of the 32 points from `32 * run` on, a bit each.
    pub fn insert_run(&mut self, run: usize, bits: u32) {
        self.0[run / 2] |= u64::from(bits) << (32 * (run % 2));
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn join(&self, other: &Cells, by: impl Fn(u64, u64) -> u64) -> Cells {
        Cells(std::array::from_fn(|i| by(self.0[i], other.0[i])))
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let cell = index as Cell * 64 + word.trailing_zeros() as Cell;
            word &= word - 1;
            Some(cell)
        })
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let mut set = Cells::default();
        set.extend(cells);
        set
    }
}

//! Lists of first-layer rows, and the numbering of them.

/// The rows to add to a network's first layer, those to take away, and which tower the sums are for.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    added: Vec<u16>,
    removed: Vec<u16>,
    pub(super) tower: usize,
}

impl Rows {
    /// The rows to add.
    #[inline]
    pub fn added(&self) -> &[u16] {
        &self.added
    }

    /// The rows to take away.
    #[inline]
    pub fn removed(&self) -> &[u16] {
        &self.removed
    }

    /// The tower to run, in a network that has that many.
    #[inline]
    pub fn tower(&self, towers: usize) -> usize {
        self.tower.min(towers.saturating_sub(1))
    }

    pub(super) fn clear(&mut self) {
        self.tower = 0;
        self.added.clear();
        self.removed.clear();
    }

    #[inline]
    pub(super) fn add(&mut self, row: impl Into<Option<u16>>) {
        if let Some(row) = row.into() {
            self.added.push(row);
        }
    }

    #[inline]
    pub(super) fn replace(&mut self, old: Option<u16>, new: Option<u16>) {
        if old != new {
            if let Some(old) = old {
                self.removed.push(old);
            }
            self.add(new);
        }
    }
}

/// A run of rows, one for each combination of `N` coordinates.
#[derive(Clone, Copy)]
pub(super) struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub(super) const fn from_row(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    pub(super) const fn then<const M: usize>(self, sizes: [usize; M]) -> Block<M> {
        Block {
            start: self.end(),
            sizes,
        }
    }

    pub(super) const fn end(self) -> usize {
        let (mut rows, mut axis) = (1, 0);
        while axis < N {
            rows *= self.sizes[axis];
            axis += 1;
        }
        self.start + rows
    }

    /// The last value of each coordinate also stands for all larger ones.
    #[inline]
    pub(super) fn at(self, coordinates: [usize; N]) -> u16 {
        let offset = (0..N).fold(0, |offset, axis| {
            offset * self.sizes[axis] + coordinates[axis].min(self.sizes[axis] - 1)
        });
        (self.start + offset) as u16
    }
}

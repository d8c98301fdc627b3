//! Sixty-four numbers at a time, in loops that the compiler turns into vector instructions.

use std::array;

use paizhuo_doudizhu_ai::training::WIDTH;

/// Runs `work` compiled for the best instructions that this processor has. It and all that it calls must be inlined.
#[inline(always)]
pub(crate) fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(work)
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(crate) struct Vector(pub(crate) [f32; WIDTH]);

impl Vector {
    pub(crate) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] += other.0[unit];
        }
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] -= other.0[unit];
        }
    }

    #[inline(always)]
    pub(crate) fn add_scaled(&mut self, other: &Self, scale: f32) {
        for unit in 0..WIDTH {
            self.0[unit] = other.0[unit].mul_add(scale, self.0[unit]);
        }
    }

    #[inline(always)]
    pub(crate) fn dot(&self, other: &Self) -> f32 {
        let mut products: [f32; WIDTH] = array::from_fn(|unit| self.0[unit] * other.0[unit]);
        for half in [32, 16, 8, 4, 2, 1] {
            for unit in 0..half {
                products[unit] += products[unit + half];
            }
        }
        products[0]
    }

    /// Zeroes the units at which `sums` wouldn't pass a rectifier.
    #[inline(always)]
    pub(crate) fn gate(&mut self, sums: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = if sums.0[unit] > 0.0 {
                self.0[unit]
            } else {
                0.0
            };
        }
    }

    /// The units over zero, which are all that a rectifier lets through.
    #[inline(always)]
    pub(crate) fn active(&self) -> Units {
        let mut bits = 0;
        for unit in 0..WIDTH {
            bits |= u64::from(self.0[unit] > 0.0) << unit;
        }
        Units(bits)
    }
}

/// The mean of lists that are equally long, vector by vector.
pub(crate) fn mean<'a>(lists: impl ExactSizeIterator<Item = &'a [Vector]>) -> Vec<Vector> {
    let (share, mut means) = (1.0 / lists.len() as f32, Vec::new());
    for list in lists {
        means.resize(list.len(), Vector::ZERO);
        for (mean, vector) in means.iter_mut().zip(list) {
            mean.add_scaled(vector, share);
        }
    }
    means
}

/// Some of a vector's units.
#[derive(Clone, Copy, Default)]
pub(crate) struct Units(u64);

impl Units {
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for Units {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let unit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize % WIDTH)?;
        self.0 &= self.0 - 1;
        Some(unit)
    }
}

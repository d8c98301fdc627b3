//! A number for each of several hands that are worked on together. Their arithmetic compiles to vector instructions.

use core::ops::{Add, Div, Index, Mul, Sub};

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Lanes([f64; LANES]);

impl Lanes {
    pub(super) const ZERO: Lanes = Lanes([0.0; LANES]);
    pub(super) const ONE: Lanes = Lanes([1.0; LANES]);

    #[inline(always)]
    pub(super) fn of(number: impl FnMut(usize) -> f64) -> Lanes {
        Lanes(core::array::from_fn(number))
    }

    #[inline(always)]
    pub(super) fn at_least(self, least: f64) -> Lanes {
        Lanes::of(|lane| at_least(self[lane], least))
    }
}

/// `f64::max` without its care for NaN, which makes it one instruction.
#[inline(always)]
pub(super) fn at_least(number: f64, least: f64) -> f64 {
    if number > least { number } else { least }
}

/// A batch with its last item repeated to fill the lanes.
#[inline]
pub(super) fn filled<T>(batch: &[T]) -> [&T; LANES] {
    core::array::from_fn(|lane| &batch[lane.min(batch.len() - 1)])
}

impl Index<usize> for Lanes {
    type Output = f64;

    #[inline(always)]
    fn index(&self, lane: usize) -> &f64 {
        &self.0[lane]
    }
}

impl Mul<f64> for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn mul(self, factor: f64) -> Lanes {
        Lanes::of(|lane| self[lane] * factor)
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                Lanes::of(|lane| self[lane].$method(other[lane]))
            }
        }
    )+};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

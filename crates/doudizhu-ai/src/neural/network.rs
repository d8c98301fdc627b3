//! A network in integers, which gives the same numbers on every processor.
//!
//! Sums wrap where weights of someone's own overflow them, as they do in vector instructions. Trained weights don't.

use std::array;

use super::features::Rows;
use super::kernel::{Dense, Kernel};
use super::layout::{
    FIRST, FIRST_LANES, HEAD_BIAS, HEADS, SECOND, SECOND_BIAS, THIRD, THIRD_BIAS, WIDTH,
};

/// What 1.0 is, among first-layer weights and all layers' sums.
pub(super) const SUM_UNIT: f32 = 512.0;
/// Among the other weights, 1.0 is two to this power.
pub(super) const WEIGHT_BITS: u32 = 10;

pub(super) type Lane = [i16; WIDTH];

/// The first layer's sums, or one of its rows.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Sums([Lane; FIRST_LANES]);

pub(crate) struct Network {
    first: Vec<Sums>,
    second: Dense,
    third: Dense,
    heads: [(Lane, i32); 2],
}

impl Network {
    /// `lanes` are in the order of [`layout`](super::layout).
    pub(super) fn new(lanes: &[Lane]) -> Self {
        let biases = |lane: usize| lanes[lane].map(|bias| i32::from(bias) * SUM_UNIT as i32);
        Self {
            first: lanes[FIRST..]
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(Sums)
                .collect(),
            second: Dense::new(&lanes[SECOND], biases(SECOND_BIAS)),
            third: Dense::new(&lanes[THIRD], biases(THIRD_BIAS)),
            heads: array::from_fn(|head| (lanes[HEADS][head], biases(HEAD_BIAS)[head])),
        }
    }

    /// The first layer's sums for a decision's base.
    pub(crate) fn base(&self, kernel: Kernel, rows: &Rows) -> Sums {
        kernel.run(
            #[inline(always)]
            || self.patched(&Sums([[0; WIDTH]; FIRST_LANES]), rows),
        )
    }

    /// The two outputs for a base with a patch.
    pub(crate) fn outputs(&self, kernel: Kernel, base: &Sums, patch: &Rows) -> [f32; 2] {
        kernel.run(
            #[inline(always)]
            || {
                let mut first = self.patched(base, patch).0;
                for sum in first.as_flattened_mut() {
                    *sum = (*sum).max(0);
                }
                let second = self.second.apply(kernel, &first);
                let third = self.third.apply(kernel, &[second]);
                let mut outputs = [0.0; 2];
                for (output, (weights, bias)) in outputs.iter_mut().zip(&self.heads) {
                    let mut sum = *bias;
                    for unit in 0..WIDTH {
                        sum = sum.wrapping_add(i32::from(weights[unit]) * i32::from(third[unit]));
                    }
                    *output = (sum >> WEIGHT_BITS) as f32 / SUM_UNIT;
                }
                outputs
            },
        )
    }

    #[inline(always)]
    fn patched(&self, base: &Sums, rows: &Rows) -> Sums {
        let mut sums = base.clone();
        // Two lanes at a time is what fits into AVX2's registers.
        for (half, lanes) in sums.0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let mut held = *lanes;
            let weights =
                |row: u16| self.first[usize::from(row)].0.as_chunks::<2>().0[half].as_flattened();
            for &row in rows.added() {
                for (sum, weight) in held.as_flattened_mut().iter_mut().zip(weights(row)) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for &row in rows.removed() {
                for (sum, weight) in held.as_flattened_mut().iter_mut().zip(weights(row)) {
                    *sum = sum.wrapping_sub(*weight);
                }
            }
            *lanes = held;
        }
        sums
    }
}

//! A network in integers, which gives the same numbers on every processor.
//!
//! Sums wrap where weights of someone's own overflow them, as they do in vector instructions. Trained weights don't.

use std::array;

use super::features::Rows;
use super::kernel::{Dense, Kernel};
use super::layout::{
    FIRST_VECTORS, HEAD_BIAS, HEADS, SECOND, SECOND_BIAS, SUM_UNIT, Shape, THIRD, THIRD_BIAS,
    TOWER, Vector, WEIGHT_BITS, WIDTH,
};

/// How many sums fit into the registers at once: AVX2's are twice as wide as others.
const IN_REGISTERS: usize = if cfg!(target_arch = "x86_64") {
    2 * WIDTH
} else {
    WIDTH
};

/// The first layer's sums, or one of its rows.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Sums([Vector; FIRST_VECTORS]);

pub(crate) struct Network {
    first: Vec<Sums>,
    towers: Vec<Tower>,
}

struct Tower {
    second: Dense,
    third: Dense,
    heads: [(Vector, i32); 2],
}

impl Tower {
    fn new(vectors: &[Vector]) -> Self {
        let biases = |vector: usize| vectors[vector].map(|bias| i32::from(bias) * SUM_UNIT as i32);
        Self {
            second: Dense::new(&vectors[SECOND], biases(SECOND_BIAS)),
            third: Dense::new(&vectors[THIRD], biases(THIRD_BIAS)),
            heads: array::from_fn(|head| (vectors[HEADS][head], biases(HEAD_BIAS)[head])),
        }
    }
}

impl Network {
    /// `weights` are in the order of [`layout`](super::layout).
    pub(super) fn new(shape: Shape, weights: &[i16]) -> Self {
        let (towers, rows) = weights.as_chunks().0.split_at(shape.first());
        Self {
            first: rows.as_chunks().0.iter().copied().map(Sums).collect(),
            towers: towers.chunks(TOWER).map(Tower::new).collect(),
        }
    }

    /// The first layer's sums for a decision's base.
    pub(crate) fn base(&self, kernel: Kernel, rows: &Rows) -> Sums {
        kernel.run(
            #[inline(always)]
            || self.patched(&Sums([[0; WIDTH]; FIRST_VECTORS]), rows),
        )
    }

    /// The two outputs for a base with a patch.
    pub(crate) fn outputs(&self, kernel: Kernel, base: &Sums, patch: &Rows) -> [f32; 2] {
        let tower = &self.towers[patch.tower(self.towers.len())];
        kernel.run(
            #[inline(always)]
            || {
                let mut first = self.patched(base, patch).0;
                for sum in first.as_flattened_mut() {
                    *sum = (*sum).max(0);
                }
                let second = tower.second.apply(kernel, &first);
                let third = tower.third.apply(kernel, &[second]);
                let mut outputs = [0.0; 2];
                for (output, (weights, bias)) in outputs.iter_mut().zip(&tower.heads) {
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
        let parts = sums.0.as_flattened_mut().as_chunks_mut::<IN_REGISTERS>().0;
        for (part, sums) in parts.iter_mut().enumerate() {
            let mut held = *sums;
            let weights = |row: u16| {
                &self.first[usize::from(row)]
                    .0
                    .as_flattened()
                    .as_chunks::<IN_REGISTERS>()
                    .0[part]
            };
            for &row in rows.added() {
                for (sum, weight) in held.iter_mut().zip(weights(row)) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for &row in rows.removed() {
                for (sum, weight) in held.iter_mut().zip(weights(row)) {
                    *sum = sum.wrapping_sub(*weight);
                }
            }
            *sums = held;
        }
        sums
    }
}

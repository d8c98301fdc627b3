//! A network in floating point, with its gradient.

use std::ops::Range;

use paizhuo_cards::Stream;
use paizhuo_doudizhu_ai::training::{
    FIRST, FIRST_VECTORS, HEAD_BIAS, HEADS, Rows, SECOND, SECOND_BIAS, THIRD, THIRD_BIAS, WIDTH,
    uniform,
};

use crate::vector::{Units, Vector, vectorised};

/// The first layer's sums.
pub(crate) type Sums = [Vector; FIRST_VECTORS];
pub(crate) const NO_SUMS: Sums = [Vector::ZERO; FIRST_VECTORS];

/// Sparse features, three rectified layers, two outputs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub(crate) vectors: Vec<Vector>,
    /// The second and third layers' weights by output, which is how the way back reads them.
    transposed: Vec<(Sums, Vector)>,
}

/// The player's network and the critic's, or anything that there is one of for each.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair<T> {
    pub(crate) player: T,
    pub(crate) critic: T,
}

impl<T> From<[T; 2]> for Pair<T> {
    fn from([player, critic]: [T; 2]) -> Self {
        Self { player, critic }
    }
}

impl<T> Pair<T> {
    pub(crate) fn map<U>(&self, mut convert: impl FnMut(&T) -> U) -> Pair<U> {
        Pair {
            player: convert(&self.player),
            critic: convert(&self.critic),
        }
    }
}

/// One pass through a network, kept for the way back. The first two layers' sums are from before the rectifier.
#[derive(Clone)]
pub(crate) struct Pass {
    first: Sums,
    second: Vector,
    third: Vector,
    first_active: [Units; FIRST_VECTORS],
    pub(crate) outputs: [f32; 2],
}

impl Pass {
    /// How many of the first layer's units were active.
    pub(crate) fn active_units(&self) -> usize {
        self.first_active.iter().map(|units| units.len()).sum()
    }
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            first: NO_SUMS,
            second: Vector::ZERO,
            third: Vector::ZERO,
            first_active: Default::default(),
            outputs: [0.0; 2],
        }
    }
}

/// The slope of the loss in each of a network's weights.
#[derive(Clone)]
pub(crate) struct Gradient {
    pub(crate) vectors: Vec<Vector>,
    /// Which first-layer rows have any slope.
    touched: Vec<bool>,
}

/// The vectors of one first-layer row.
#[inline(always)]
fn row_vectors(row: usize) -> Range<usize> {
    FIRST + row * FIRST_VECTORS..FIRST + (row + 1) * FIRST_VECTORS
}

impl Network {
    pub(crate) fn zeroed(rows: usize) -> Self {
        Self::from_vectors(vec![Vector::ZERO; row_vectors(rows).start])
    }

    pub(crate) fn from_vectors(vectors: Vec<Vector>) -> Self {
        let mut network = Self {
            vectors,
            transposed: vec![(NO_SUMS, Vector::ZERO); WIDTH],
        };
        network.transpose();
        network
    }

    pub(crate) fn from_weights(weights: &[f32]) -> Self {
        Self::from_vectors(weights.as_chunks().0.iter().copied().map(Vector).collect())
    }

    /// The mean of networks that have the same rows, weight by weight.
    pub(crate) fn mean(networks: &[Self]) -> Option<Self> {
        let mut vectors = vec![Vector::ZERO; networks.first()?.vectors.len()];
        for network in networks {
            for (mean, vector) in vectors.iter_mut().zip(&network.vectors) {
                mean.add_scaled(vector, 1.0 / networks.len() as f32);
            }
        }
        Some(Self::from_vectors(vectors))
    }

    /// Keeps that many rows, and adds rows of zeros until there are `rows`.
    pub(crate) fn resize(&mut self, kept: usize, rows: usize) {
        self.vectors.truncate(row_vectors(kept).start);
        self.vectors.resize(row_vectors(rows).start, Vector::ZERO);
    }

    /// Must follow any change to the vectors.
    pub(crate) fn transpose(&mut self) {
        for (output, (second, third)) in self.transposed.iter_mut().enumerate() {
            let column = |start: usize| {
                Vector(std::array::from_fn(|input| {
                    self.vectors[start + input].0[output]
                }))
            };
            *second = std::array::from_fn(|vector| column(SECOND.start + vector * WIDTH));
            *third = column(THIRD.start);
        }
    }

    pub(crate) fn random(rows: usize, stream: &mut Stream) -> Self {
        let mut network = Self::zeroed(rows);
        let all = network.vectors.len();
        for (part, reach) in [
            (SECOND, 0.15),
            (THIRD, 0.3),
            (HEADS, 0.03),
            (FIRST..all, 0.04),
        ] {
            for weight in network.vectors[part]
                .iter_mut()
                .flat_map(|vector| &mut vector.0)
            {
                *weight = reach * (2.0 * uniform(stream) - 1.0);
            }
        }
        network.transpose();
        network
    }

    pub(crate) fn weights(&self) -> Vec<f32> {
        self.vectors.iter().flat_map(|vector| vector.0).collect()
    }

    pub(crate) fn rows(&self) -> usize {
        (self.vectors.len() - FIRST) / FIRST_VECTORS
    }

    /// The first layer's sums for a decision's base.
    pub(crate) fn base(&self, rows: &Rows) -> Sums {
        let mut sums = NO_SUMS;
        vectorised(
            #[inline(always)]
            || self.patch(&NO_SUMS, rows, &mut sums),
        );
        sums
    }

    #[inline(always)]
    fn patch(&self, base: &Sums, rows: &Rows, sums: &mut Sums) {
        let first = self.vectors[FIRST..].as_chunks::<FIRST_VECTORS>().0;
        for vector in 0..FIRST_VECTORS {
            let mut sum = base[vector];
            for &row in rows.added() {
                sum.add(&first[usize::from(row)][vector]);
            }
            for &row in rows.removed() {
                sum.subtract(&first[usize::from(row)][vector]);
            }
            sums[vector] = sum;
        }
    }

    pub(crate) fn forward(&self, base: &Sums, patch: &Rows, pass: &mut Pass) {
        vectorised(
            #[inline(always)]
            || {
                self.patch(base, patch, &mut pass.first);
                for vector in 0..FIRST_VECTORS {
                    pass.first_active[vector] = pass.first[vector].active();
                }
                let mut second = self.vectors[SECOND_BIAS];
                for (vector, weights) in self.vectors[SECOND]
                    .as_chunks::<WIDTH>()
                    .0
                    .iter()
                    .enumerate()
                {
                    for unit in pass.first_active[vector] {
                        second.add_scaled(&weights[unit], pass.first[vector].0[unit]);
                    }
                }
                pass.second = second;
                let mut third = self.vectors[THIRD_BIAS];
                for unit in pass.second.active() {
                    third.add_scaled(&self.vectors[THIRD][unit], pass.second.0[unit]);
                }
                for sum in &mut third.0 {
                    *sum = sum.max(0.0);
                }
                pass.third = third;
                for head in 0..2 {
                    pass.outputs[head] = self.vectors[HEAD_BIAS].0[head]
                        + pass.third.dot(&self.vectors[HEADS][head]);
                }
            },
        );
    }

    /// Adds to `gradient` what follows from the loss having those `slopes` in the outputs of `pass`, and of `sparsity` in each
    /// active unit of the first layer. The base's share is
    /// gathered in `base`, for [`Gradient::add_rows`] once a decision.
    pub(crate) fn backward(
        &self,
        patch: &Rows,
        pass: &Pass,
        slopes: [f32; 2],
        sparsity: f32,
        gradient: &mut Gradient,
        base: &mut Sums,
    ) {
        let mut first = NO_SUMS;
        vectorised(
            #[inline(always)]
            || {
                let mut third = Vector::ZERO;
                for (head, slope) in slopes.into_iter().enumerate() {
                    gradient.vectors[HEAD_BIAS].0[head] += slope;
                    gradient.vectors[HEADS][head].add_scaled(&pass.third, slope);
                    third.add_scaled(&self.vectors[HEADS][head], slope);
                }
                third.gate(&pass.third);
                gradient.vectors[THIRD_BIAS].add(&third);
                let second_active = pass.second.active();
                for unit in second_active {
                    gradient.vectors[THIRD][unit].add_scaled(&third, pass.second.0[unit]);
                }
                let transposed = &self.transposed[..WIDTH];
                let mut second = Vector::ZERO;
                for unit in pass.third.active() {
                    second.add_scaled(&transposed[unit].1, third.0[unit]);
                }
                second.gate(&pass.second);
                gradient.vectors[SECOND_BIAS].add(&second);
                let weight_slopes = gradient.vectors[SECOND].as_chunks_mut::<WIDTH>().0;
                for (vector, weight_slopes) in weight_slopes.iter_mut().enumerate() {
                    for unit in pass.first_active[vector] {
                        weight_slopes[unit].add_scaled(&second, pass.first[vector].0[unit]);
                    }
                }
                for vector in 0..FIRST_VECTORS {
                    let mut slopes = Vector([sparsity; WIDTH]);
                    for unit in second_active {
                        slopes.add_scaled(&transposed[unit].0[vector], second.0[unit]);
                    }
                    slopes.gate(&pass.first[vector]);
                    base[vector].add(&slopes);
                    first[vector] = slopes;
                }
            },
        );
        gradient.add_rows(patch, &first);
    }
}

impl Gradient {
    pub(crate) fn new(network: &Network) -> Self {
        Self {
            vectors: vec![Vector::ZERO; network.vectors.len()],
            touched: vec![false; network.rows()],
        }
    }

    /// Passes the slopes of the first layer's sums on to the rows that made them.
    pub(crate) fn add_rows(&mut self, rows: &Rows, slopes: &Sums) {
        for &row in rows.added().iter().chain(rows.removed()) {
            self.touched[usize::from(row)] = true;
        }
        vectorised(
            #[inline(always)]
            || {
                let first = self.vectors[FIRST..].as_chunks_mut::<FIRST_VECTORS>().0;
                for &row in rows.added() {
                    for (vector, slope) in first[usize::from(row)].iter_mut().zip(slopes) {
                        vector.add(slope);
                    }
                }
                for &row in rows.removed() {
                    for (vector, slope) in first[usize::from(row)].iter_mut().zip(slopes) {
                        vector.subtract(slope);
                    }
                }
            },
        );
    }

    /// The vectors that may have a slope.
    pub(crate) fn live_vectors(&self) -> Vec<usize> {
        let rows = self
            .touched
            .iter()
            .enumerate()
            .filter(|(_, touched)| **touched);
        (0..FIRST)
            .chain(rows.flat_map(|(row, _)| row_vectors(row)))
            .collect()
    }

    /// Moves all of `other` into this one.
    pub(crate) fn absorb(&mut self, other: &mut Self) {
        let live = other.live_vectors();
        vectorised(
            #[inline(always)]
            || {
                for &vector in &live {
                    self.vectors[vector].add(&other.vectors[vector]);
                    other.vectors[vector] = Vector::ZERO;
                }
            },
        );
        for (ours, theirs) in self.touched.iter_mut().zip(&mut other.touched) {
            *ours |= std::mem::take(theirs);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.live_vectors()
            .into_iter()
            .for_each(|vector| self.vectors[vector] = Vector::ZERO);
        self.touched.fill(false);
    }
}

//! A network in floating point, with its gradient.

use std::ops::Range;

use paizhuo_cards::Stream;
use paizhuo_doudizhu_ai::unstable::{
    FIRST, FIRST_LANES, HEAD_BIAS, HEADS, Rows, SECOND, SECOND_BIAS, THIRD, THIRD_BIAS, WIDTH,
    uniform,
};

use crate::lane::{Lane, Units, vectorised};

/// The first layer's sums.
pub(crate) type Sums = [Lane; FIRST_LANES];
pub(crate) const NO_SUMS: Sums = [Lane::ZERO; FIRST_LANES];

/// Sparse features, three rectified layers, two outputs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub(crate) lanes: Vec<Lane>,
    /// The second and third layers' weights by output, which is how the way back reads them.
    transposed: Vec<(Sums, Lane)>,
}

/// The player's network and the critic's, or anything that there is one of for each.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pair<T> {
    pub(crate) player: T,
    pub(crate) critic: T,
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
    second: Lane,
    third: Lane,
    first_active: [Units; FIRST_LANES],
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
            second: Lane::ZERO,
            third: Lane::ZERO,
            first_active: Default::default(),
            outputs: [0.0; 2],
        }
    }
}

/// The slope of the loss in each of a network's weights.
#[derive(Clone)]
pub(crate) struct Gradient {
    pub(crate) lanes: Vec<Lane>,
    /// Which first-layer rows have any slope.
    touched: Vec<bool>,
}

/// The lanes of one first-layer row.
#[inline(always)]
fn row_lanes(row: usize) -> Range<usize> {
    FIRST + row * FIRST_LANES..FIRST + (row + 1) * FIRST_LANES
}

impl Network {
    pub(crate) fn zeroed(rows: usize) -> Self {
        Self::from_lanes(vec![Lane::ZERO; row_lanes(rows).start])
    }

    pub(crate) fn from_lanes(lanes: Vec<Lane>) -> Self {
        let mut network = Self {
            lanes,
            transposed: vec![(NO_SUMS, Lane::ZERO); WIDTH],
        };
        network.transpose();
        network
    }

    pub(crate) fn from_weights(weights: &[f32]) -> Self {
        Self::from_lanes(weights.as_chunks().0.iter().copied().map(Lane).collect())
    }

    /// Must follow any change to the lanes.
    pub(crate) fn transpose(&mut self) {
        for (output, (second, third)) in self.transposed.iter_mut().enumerate() {
            let column = |start: usize| {
                Lane(std::array::from_fn(|input| {
                    self.lanes[start + input].0[output]
                }))
            };
            *second = std::array::from_fn(|lane| column(SECOND.start + lane * WIDTH));
            *third = column(THIRD.start);
        }
    }

    pub(crate) fn random(rows: usize, stream: &mut Stream) -> Self {
        let mut network = Self::zeroed(rows);
        let all = network.lanes.len();
        for (part, reach) in [
            (SECOND, 0.15),
            (THIRD, 0.3),
            (HEADS, 0.03),
            (FIRST..all, 0.04),
        ] {
            for weight in network.lanes[part].iter_mut().flat_map(|lane| &mut lane.0) {
                *weight = reach * (2.0 * uniform(stream) - 1.0);
            }
        }
        network.transpose();
        network
    }

    pub(crate) fn weights(&self) -> Vec<f32> {
        self.lanes.iter().flat_map(|lane| lane.0).collect()
    }

    pub(crate) fn rows(&self) -> usize {
        (self.lanes.len() - FIRST) / FIRST_LANES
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
        let first = self.lanes[FIRST..].as_chunks::<FIRST_LANES>().0;
        for lane in 0..FIRST_LANES {
            let mut sum = base[lane];
            for &row in rows.added() {
                sum.add(&first[usize::from(row)][lane]);
            }
            for &row in rows.removed() {
                sum.subtract(&first[usize::from(row)][lane]);
            }
            sums[lane] = sum;
        }
    }

    pub(crate) fn forward(&self, base: &Sums, patch: &Rows, pass: &mut Pass) {
        vectorised(
            #[inline(always)]
            || {
                self.patch(base, patch, &mut pass.first);
                for lane in 0..FIRST_LANES {
                    pass.first_active[lane] = pass.first[lane].active();
                }
                let mut second = self.lanes[SECOND_BIAS];
                for (lane, weights) in self.lanes[SECOND].as_chunks::<WIDTH>().0.iter().enumerate()
                {
                    for unit in pass.first_active[lane] {
                        second.add_scaled(&weights[unit], pass.first[lane].0[unit]);
                    }
                }
                pass.second = second;
                let mut third = self.lanes[THIRD_BIAS];
                for unit in pass.second.active() {
                    third.add_scaled(&self.lanes[THIRD][unit], pass.second.0[unit]);
                }
                for sum in &mut third.0 {
                    *sum = sum.max(0.0);
                }
                pass.third = third;
                for head in 0..2 {
                    pass.outputs[head] =
                        self.lanes[HEAD_BIAS].0[head] + pass.third.dot(&self.lanes[HEADS][head]);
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
                let mut third = Lane::ZERO;
                for (head, slope) in slopes.into_iter().enumerate() {
                    gradient.lanes[HEAD_BIAS].0[head] += slope;
                    gradient.lanes[HEADS][head].add_scaled(&pass.third, slope);
                    third.add_scaled(&self.lanes[HEADS][head], slope);
                }
                third.gate(&pass.third);
                gradient.lanes[THIRD_BIAS].add(&third);
                let second_active = pass.second.active();
                for unit in second_active {
                    gradient.lanes[THIRD][unit].add_scaled(&third, pass.second.0[unit]);
                }
                let transposed = &self.transposed[..WIDTH];
                let mut second = Lane::ZERO;
                for unit in pass.third.active() {
                    second.add_scaled(&transposed[unit].1, third.0[unit]);
                }
                second.gate(&pass.second);
                gradient.lanes[SECOND_BIAS].add(&second);
                let weight_slopes = gradient.lanes[SECOND].as_chunks_mut::<WIDTH>().0;
                for (lane, weight_slopes) in weight_slopes.iter_mut().enumerate() {
                    for unit in pass.first_active[lane] {
                        weight_slopes[unit].add_scaled(&second, pass.first[lane].0[unit]);
                    }
                }
                for lane in 0..FIRST_LANES {
                    let mut slopes = Lane([sparsity; WIDTH]);
                    for unit in second_active {
                        slopes.add_scaled(&transposed[unit].0[lane], second.0[unit]);
                    }
                    slopes.gate(&pass.first[lane]);
                    base[lane].add(&slopes);
                    first[lane] = slopes;
                }
            },
        );
        gradient.add_rows(patch, &first);
    }
}

impl Gradient {
    pub(crate) fn new(network: &Network) -> Self {
        Self {
            lanes: vec![Lane::ZERO; network.lanes.len()],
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
                let first = self.lanes[FIRST..].as_chunks_mut::<FIRST_LANES>().0;
                for (lane, &slope) in slopes.iter().enumerate() {
                    for &row in rows.added() {
                        first[usize::from(row)][lane].add(&slope);
                    }
                    for &row in rows.removed() {
                        first[usize::from(row)][lane].subtract(&slope);
                    }
                }
            },
        );
    }

    /// The lanes that may have a slope.
    pub(crate) fn live_lanes(&self) -> Vec<usize> {
        let rows = self
            .touched
            .iter()
            .enumerate()
            .filter(|(_, touched)| **touched);
        (0..FIRST)
            .chain(rows.flat_map(|(row, _)| row_lanes(row)))
            .collect()
    }

    /// Moves all of `other` into this one.
    pub(crate) fn absorb(&mut self, other: &mut Self) {
        let live = other.live_lanes();
        vectorised(
            #[inline(always)]
            || {
                for &lane in &live {
                    self.lanes[lane].add(&other.lanes[lane]);
                    other.lanes[lane] = Lane::ZERO;
                }
            },
        );
        for (ours, theirs) in self.touched.iter_mut().zip(&mut other.touched) {
            *ours |= std::mem::take(theirs);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.live_lanes()
            .into_iter()
            .for_each(|lane| self.lanes[lane] = Lane::ZERO);
        self.touched.fill(false);
    }
}

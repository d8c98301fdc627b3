//! A network in floating point, with its gradient.

use paizhuo_cards::Stream;
use paizhuo_doudizhu_ai::training::{
    FIRST_VECTORS, HEAD_BIAS, HEADS, Rows, SECOND, SECOND_BIAS, Shape, THIRD, THIRD_BIAS, TOWER,
    WIDTH, uniform,
};

use crate::vector::{Units, Vector, mean, vectorised};

/// The first layer's sums.
pub(crate) type Sums = [Vector; FIRST_VECTORS];
pub(crate) const NO_SUMS: Sums = [Vector::ZERO; FIRST_VECTORS];

/// Sparse features, three rectified layers, two outputs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub(crate) shape: Shape,
    pub(crate) vectors: Vec<Vector>,
    /// Each tower's second and third layers' weights by output, which is how the way back reads them.
    transposed: Vec<[(Sums, Vector); WIDTH]>,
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
    shape: Shape,
    pub(crate) vectors: Vec<Vector>,
    /// Which first-layer rows have any slope.
    touched: Vec<bool>,
}

impl Network {
    pub(crate) fn zeroed(shape: Shape) -> Self {
        Self::from_vectors(shape, vec![Vector::ZERO; shape.vectors()])
    }

    fn from_vectors(shape: Shape, vectors: Vec<Vector>) -> Self {
        let mut network = Self {
            shape,
            vectors,
            transposed: vec![[(NO_SUMS, Vector::ZERO); WIDTH]; shape.towers],
        };
        network.transpose();
        network
    }

    pub(crate) fn from_weights((shape, weights): (Shape, Vec<f32>)) -> Self {
        let vectors = weights.as_chunks().0.iter().copied().map(Vector);
        Self::from_vectors(shape, vectors.collect())
    }

    /// The mean of networks that have one shape, weight by weight.
    pub(crate) fn mean(networks: &[Self]) -> Option<Self> {
        let shape = networks.first()?.shape;
        let vectors = mean(networks.iter().map(|network| &network.vectors[..]));
        Some(Self::from_vectors(shape, vectors))
    }

    /// The network in another shape, with that many of its rows and zeros for the rest. If the towers are more or fewer, each
    /// is the mean of its own.
    pub(crate) fn reshaped(&self, kept: usize, shape: Shape) -> Self {
        let (towers, rows) = self.vectors.split_at(self.shape.first());
        let mut vectors = if shape.towers == self.shape.towers {
            towers.to_vec()
        } else {
            mean(towers.chunks(TOWER)).repeat(shape.towers)
        };
        vectors.extend(&rows[..kept * FIRST_VECTORS]);
        vectors.resize(shape.vectors(), Vector::ZERO);
        Self::from_vectors(shape, vectors)
    }

    /// Must follow any change to the vectors.
    pub(crate) fn transpose(&mut self) {
        for (transposed, tower) in self.transposed.iter_mut().zip(self.vectors.chunks(TOWER)) {
            for (output, (second, third)) in transposed.iter_mut().enumerate() {
                let column = |start: usize| {
                    Vector(std::array::from_fn(|input| tower[start + input].0[output]))
                };
                *second = std::array::from_fn(|vector| column(SECOND.start + vector * WIDTH));
                *third = column(THIRD.start);
            }
        }
    }

    /// Its towers start alike, so that each can learn from the others' steps.
    pub(crate) fn random(shape: Shape, stream: &mut Stream) -> Self {
        let mut network = Self::zeroed(Shape::plain(shape.rows));
        let all = network.vectors.len();
        for (part, reach) in [
            (SECOND, 0.15),
            (THIRD, 0.3),
            (HEADS, 0.03),
            (TOWER..all, 0.04),
        ] {
            for weight in network.vectors[part]
                .iter_mut()
                .flat_map(|vector| &mut vector.0)
            {
                *weight = reach * (2.0 * uniform(stream) - 1.0);
            }
        }
        network.reshaped(shape.rows, shape)
    }

    pub(crate) fn weights(&self) -> Vec<f32> {
        self.vectors.iter().flat_map(|vector| vector.0).collect()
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
        let first = self.vectors[self.shape.first()..]
            .as_chunks::<FIRST_VECTORS>()
            .0;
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
        let tower = &self.vectors.as_chunks::<TOWER>().0[patch.tower(self.shape.towers)];
        vectorised(
            #[inline(always)]
            || {
                self.patch(base, patch, &mut pass.first);
                for vector in 0..FIRST_VECTORS {
                    pass.first_active[vector] = pass.first[vector].active();
                }
                let mut second = tower[SECOND_BIAS];
                for (vector, weights) in tower[SECOND].as_chunks::<WIDTH>().0.iter().enumerate() {
                    for unit in pass.first_active[vector] {
                        second.add_scaled(&weights[unit], pass.first[vector].0[unit]);
                    }
                }
                pass.second = second;
                let mut third = tower[THIRD_BIAS];
                for unit in pass.second.active() {
                    third.add_scaled(&tower[THIRD][unit], pass.second.0[unit]);
                }
                for sum in &mut third.0 {
                    *sum = sum.max(0.0);
                }
                pass.third = third;
                for head in 0..2 {
                    pass.outputs[head] =
                        tower[HEAD_BIAS].0[head] + pass.third.dot(&tower[HEADS][head]);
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
        let number = patch.tower(self.shape.towers);
        let (tower, transposed) = (
            &self.vectors.as_chunks::<TOWER>().0[number],
            &self.transposed[number],
        );
        let tower_slopes = &mut gradient.vectors.as_chunks_mut::<TOWER>().0[number];
        let mut first = NO_SUMS;
        vectorised(
            #[inline(always)]
            || {
                let mut third = Vector::ZERO;
                for (head, slope) in slopes.into_iter().enumerate() {
                    tower_slopes[HEAD_BIAS].0[head] += slope;
                    tower_slopes[HEADS][head].add_scaled(&pass.third, slope);
                    third.add_scaled(&tower[HEADS][head], slope);
                }
                third.gate(&pass.third);
                tower_slopes[THIRD_BIAS].add(&third);
                let second_active = pass.second.active();
                for unit in second_active {
                    tower_slopes[THIRD][unit].add_scaled(&third, pass.second.0[unit]);
                }
                let mut second = Vector::ZERO;
                for unit in pass.third.active() {
                    second.add_scaled(&transposed[unit].1, third.0[unit]);
                }
                second.gate(&pass.second);
                tower_slopes[SECOND_BIAS].add(&second);
                let weight_slopes = tower_slopes[SECOND].as_chunks_mut::<WIDTH>().0;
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
            shape: network.shape,
            vectors: vec![Vector::ZERO; network.vectors.len()],
            touched: vec![false; network.shape.rows],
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
                let first = self.vectors[self.shape.first()..]
                    .as_chunks_mut::<FIRST_VECTORS>()
                    .0;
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
        let start = |row: usize| self.shape.first() + row * FIRST_VECTORS;
        (0..self.shape.first())
            .chain(rows.flat_map(|(row, _)| start(row)..start(row + 1)))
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

//! The shape of a network, which the trainer and the player agree on.
//!
//! Sparse features feed a rectified layer of 256 units. On that stands a *tower*: two more layers of 64, and two outputs. A
//! network may have a tower for each kind of decision, and runs only one at a time.
//!
//! The weights are a list of *vectors* of 64: each tower's, in the order of these constants, and then the first layer's rows.
//! The second and third layers have a vector for each of their inputs.

use std::ops::Range;

/// How many numbers a vector has.
pub const WIDTH: usize = 64;
/// How many vectors each row of the first layer has.
pub const FIRST_VECTORS: usize = 4;

/// A vector of a quantised network.
pub(super) type Vector = [i16; WIDTH];

/// What 1.0 is in a quantised network, among first-layer weights and all layers' sums.
pub(super) const SUM_UNIT: f32 = 512.0;
/// Among its other weights, 1.0 is two to this power.
pub(super) const WEIGHT_BITS: u32 = 10;

/// The second layer's weights.
pub const SECOND: Range<usize> = 0..FIRST_VECTORS * WIDTH;
/// The third layer's weights.
pub const THIRD: Range<usize> = SECOND.end..SECOND.end + WIDTH;
/// A vector of weights for each output.
pub const HEADS: Range<usize> = THIRD.end..THIRD.end + 2;
/// The second layer's biases. The first needs none, since some of its rows are always among the features.
pub const SECOND_BIAS: usize = HEADS.end;
/// The third layer's biases.
pub const THIRD_BIAS: usize = SECOND_BIAS + 1;
/// The outputs' biases, at the start of a vector.
pub const HEAD_BIAS: usize = THIRD_BIAS + 1;
/// How many vectors a tower has.
pub const TOWER: usize = HEAD_BIAS + 1;

/// All in which the layouts of two networks differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many towers it has.
    pub towers: usize,
    /// How many rows its first layer has.
    pub rows: usize,
}

impl Shape {
    /// That many rows under one tower.
    pub const fn plain(rows: usize) -> Self {
        Self { towers: 1, rows }
    }

    /// The vector with which the first layer's rows begin.
    pub const fn first(self) -> usize {
        self.towers * TOWER
    }

    /// How many vectors there are in all.
    #[cfg(any(feature = "training", all(test, feature = "neural")))]
    pub const fn vectors(self) -> usize {
        self.first() + self.rows * FIRST_VECTORS
    }
}

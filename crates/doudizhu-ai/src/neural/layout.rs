//! The shape of a network, which the trainer and the player agree on.
//!
//! Sparse features feed rectified layers of 256, 64 and 64 units, and two outputs. The weights are a list of *vectors* of 64,
//! in the order of these constants. The second and third layers have a vector for each of their inputs.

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
/// Where the first layer's rows begin.
pub const FIRST: usize = HEAD_BIAS + 1;

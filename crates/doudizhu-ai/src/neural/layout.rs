//! The shape of a network, which the trainer and the player agree on.
//!
//! Sparse features feed rectified layers of 256, 64 and 64 units, and two outputs. The weights are a list of *lanes* of 64,
//! in the order of these constants. The second and third layers have a lane for each of their inputs.

use std::ops::Range;

/// How many numbers a lane has.
pub const WIDTH: usize = 64;
/// How many lanes each row of the first layer has.
pub const FIRST_LANES: usize = 4;

/// The second layer's weights.
pub const SECOND: Range<usize> = 0..FIRST_LANES * WIDTH;
/// The third layer's weights.
pub const THIRD: Range<usize> = SECOND.end..SECOND.end + WIDTH;
/// A lane of weights for each output.
pub const HEADS: Range<usize> = THIRD.end..THIRD.end + 2;
/// The second layer's biases. The first needs none, since some of its rows are always among the features.
pub const SECOND_BIAS: usize = HEADS.end;
/// The third layer's biases.
pub const THIRD_BIAS: usize = SECOND_BIAS + 1;
/// The outputs' biases, at the start of a lane.
pub const HEAD_BIAS: usize = THIRD_BIAS + 1;
/// Where the first layer's rows begin.
pub const FIRST: usize = HEAD_BIAS + 1;

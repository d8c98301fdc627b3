//! The player that learned from self-play.

mod bidder;
mod calibration;
mod chance;
mod embedded;
pub(crate) mod evaluator;
pub(crate) mod features;
mod file;
pub(crate) mod judgement;
mod kernel;
pub(crate) mod knowledge;
mod layout;
pub(crate) mod lost;
mod network;
pub(crate) mod player;
pub(crate) mod playout;
pub(crate) mod proof;
#[cfg(any(feature = "training", all(test, feature = "neural")))]
#[cfg_attr(not(feature = "training"), allow(dead_code))]
mod quantise;
pub(crate) mod sampler;
#[cfg(all(test, feature = "neural"))]
mod sampler_tests;
mod shortlist;
mod shown;
#[cfg(all(test, feature = "neural"))]
mod tests;
pub(crate) mod value;
mod variant;
mod weights;

pub use player::{Neural, RankedMove};
use variant::Variant;
pub use weights::{Weights, WeightsError};

/// What a trainer shares with the player: the features, the networks' layout and the writing of their files.
///
/// It comes with the feature `training`, and changes whenever the networks do.
#[cfg(feature = "training")]
pub mod training {
    pub use super::bidder::stake_choices;
    pub use super::calibration::{Calibration, Evidence};
    pub use super::chance::evidence;
    pub use super::evaluator::Evaluator;
    pub use super::features::{
        CriticFeatures, Memory, PlayerFeatures, Rows, Sight, StakeSight, shapes,
    };
    pub use super::file::{WEIGHTS_MAGIC, checksum};
    pub use super::knowledge::uniform;
    pub use super::layout::*;
    pub use super::playout::Playout;
    pub use super::quantise::{dequantise, dequantise_bidder, quantise, quantise_bidder};
    pub use super::value::{StakeWeight, Value, sigmoid, sign};
    pub use super::variant::Variant;
}

//! The player that learned from self-play.

mod bidding;
pub(crate) mod evaluator;
pub(crate) mod features;
mod kernel;
pub(crate) mod knowledge;
mod layout;
mod network;
pub(crate) mod player;
pub(crate) mod playout;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod value;
mod weights;

pub use player::{Neural, RankedMove};
pub use weights::{Weights, WeightsError};

/// What the trainer shares with the player. It is no part of the stable API, and changes with the networks.
#[doc(hidden)]
pub mod unstable {
    pub use super::evaluator::Evaluator;
    pub use super::features::{Memory, Outlook, Overview, Rows, Sight};
    pub use super::knowledge::uniform;
    pub use super::layout::*;
    pub use super::playout::Playout;
    pub use super::value::{Value, sigmoid, sign, stake};
    pub use super::weights::{checksum, dequantise, quantise};
}

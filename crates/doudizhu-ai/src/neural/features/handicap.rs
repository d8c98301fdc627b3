//! What the networks are told about the two-player table's handicap (让牌). The other features count only the cards that the
//! peasant has to play.

use super::rows::Block;
use super::{CriticFeatures, PlayerFeatures};

const HANDICAPS: usize = 6;

const PLAYER: Block<3> = Block::from_row(PlayerFeatures::COMMON_ROWS, [2, HANDICAPS, 8]);
const CRITIC: Block<2> = Block::from_row(CriticFeatures::COMMON_ROWS, [HANDICAPS, 8]);
pub(super) const ROWS: [usize; 2] = [PLAYER.end(), CRITIC.end()];

/// `to_go` is how many cards the peasant still has to play.
pub(super) fn player_row(role: usize, handicap: usize, to_go: usize) -> u16 {
    PLAYER.at([role, handicap, to_go.saturating_sub(1)])
}

pub(super) fn critic_row(handicap: usize, to_go: usize) -> u16 {
    CRITIC.at([handicap, to_go.saturating_sub(1)])
}

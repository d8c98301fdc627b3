//! What the networks are told about a game.
//!
//! A feature is a row of a network's first layer. A decision has *base* rows, summed once, and each move a *patch* that
//! turns the base into the state after that move.

mod chains;
mod critic;
mod handicap;
mod memory;
mod player;
mod rows;
mod split;
mod stakes;
mod wilds;

pub use critic::CriticFeatures;
pub use memory::Memory;
pub use player::{PlayerFeatures, Sight};
pub use rows::Rows;
pub use stakes::StakeSight;

use paizhuo_cards::Seat;
use paizhuo_doudizhu::{Hand, Kind, RankSet, Reading};

use super::Variant;
use super::layout::Shape;

/// The shapes of a variant's player and critic. They have the rows common to all, and then any of its own.
pub const fn shapes(variant: Variant) -> [Shape; 2] {
    let common = [PlayerFeatures::COMMON_ROWS, CriticFeatures::COMMON_ROWS];
    let (towers, [rows, critic]) = match variant {
        Variant::ThreePlayer => (player::TOWERS.end(), common),
        Variant::FourPlayer => (1, common),
        Variant::Wild | Variant::DoubleWild => (1, [wilds::PLAYER_ROWS, wilds::CRITIC_ROWS]),
        Variant::TwoPlayer => (1, handicap::ROWS),
    };
    [Shape { towers, rows }, Shape::plain(critic)]
}

const RANKS: usize = 15;

/// The landlord, then the seats after, opposite and before it. All tables use the same rows, so that a network for one
/// is a good start for another.
const ROLES: usize = 4;

fn role(seat: Seat, landlord: Seat, seat_count: usize) -> usize {
    let distance = seat.index() + if seat < landlord { seat_count } else { 0 } - landlord.index();
    if distance + 1 == seat_count {
        ROLES - 1
    } else {
        distance
    }
}

const SIZES: usize = 23;

/// Small hands are told apart exactly, large ones by twos.
fn size_bucket(cards: usize) -> usize {
    cards.min(6 + cards / 2)
}

const SHAPES: usize = 12;

/// Readings that play alike share a shape.
fn shape(reading: Reading) -> usize {
    match (reading.kind(), reading.length()) {
        (Kind::Single, 1) => 0,
        (Kind::Pair, 1) => 1,
        (Kind::Triple, 1) => 2,
        (Kind::TripleSingle, 1) => 3,
        (Kind::TriplePair, 1) => 4,
        (Kind::Single, _) => 5,
        (Kind::Pair, _) => 6,
        (Kind::Triple | Kind::TripleSingle | Kind::TriplePair, _) => 7,
        (Kind::Bomb, _) => {
            9 + reading
                .bomb_size()
                .map_or(0, |size| usize::from(size - 4).min(2))
        }
        (Kind::Rocket | Kind::ChainedBomb, _) => 11,
        _ => 8,
    }
}

const FAMILIES: usize = 6;

/// A coarser [`shape`]: single, pair, triple, straight, any other chain, bomb.
fn family(reading: Reading) -> usize {
    [0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 5, 5][shape(reading)]
}

/// The ranks at which `cards` hold the body of a higher play of the same kind; for a bomb, a larger one too.
fn higher_bodies(cards: Hand, reading: Reading) -> RankSet {
    let above = RankSet::above(reading.rank());
    match reading.bomb_size() {
        Some(size) => (cards.ranks_with(size) & above) | cards.ranks_with(size + 1),
        None => {
            cards
                .ranks_with(reading.kind().width())
                .chain_starts(reading.length())
                & above
        }
    }
}

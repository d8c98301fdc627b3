//! The ways to play a hand.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

/// A way to play a hand: the part of an [`Action`](super::Action) that strategy is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Move {
    /// Take no more cards (停牌).
    Stand,
    /// Take a card (要牌).
    Hit,
    /// Double the bet for exactly one more card (加倍).
    Double,
    /// Make two hands of a pair, each with the bet (分牌).
    Split,
    /// Give up half the bet (投降).
    Surrender,
}

impl Move {
    pub(crate) const ALL: [Move; 5] = [
        Move::Stand,
        Move::Hit,
        Move::Double,
        Move::Split,
        Move::Surrender,
    ];
}

impl Localize for Move {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Move::Stand => lang.pick("stand", "停牌"),
            Move::Hit => lang.pick("hit", "要牌"),
            Move::Double => lang.pick("double", "加倍"),
            Move::Split => lang.pick("split", "分牌"),
            Move::Surrender => lang.pick("surrender", "投降"),
        })
    }
}

/// The moves open to a hand. Standing is always among them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moves(u8);

impl Moves {
    /// Standing alone.
    pub const STAND: Moves = Moves(1);
    /// Every move.
    pub const ALL: Moves = Moves(0b11111);

    /// The number of different sets.
    pub(crate) const SETS: usize = 16;

    /// Whether `choice` is one of them.
    #[inline]
    pub const fn contains(self, choice: Move) -> bool {
        self.0 >> choice as u8 & 1 == 1
    }

    /// The same moves but `choice`, unless that is standing.
    #[inline]
    #[must_use]
    pub const fn without(self, choice: Move) -> Moves {
        Moves(self.0 & !(1 << choice as u8) | Moves::STAND.0)
    }

    /// The moves, standing first.
    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::ALL
            .into_iter()
            .filter(move |&choice| self.contains(choice))
    }

    #[inline]
    pub(crate) const fn with_if(self, choice: Move, allowed: bool) -> Moves {
        Moves(self.0 | (allowed as u8) << choice as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        (self.0 >> 1) as usize % Moves::SETS
    }

    pub(crate) const fn from_index(index: usize) -> Moves {
        Moves((index as u8) << 1 | Moves::STAND.0)
    }
}

impl FromIterator<Move> for Moves {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Moves {
        moves
            .into_iter()
            .fold(Moves::STAND, |moves, choice| moves.with_if(choice, true))
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

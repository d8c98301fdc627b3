//! The tables, and the cards that each is played with.

use paizhuo_cards::{Seat, Viewer};

use crate::{Hand, Rank, RankSet};

/// How many play, and with how many decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Table {
    /// Three players and one deck.
    ThreePlayer,
    /// Four players and two decks (四人斗地主).
    FourPlayer,
}

impl Table {
    /// How many seats it has.
    #[inline]
    pub const fn seat_count(self) -> u8 {
        match self {
            Self::ThreePlayer => 3,
            Self::FourPlayer => 4,
        }
    }

    /// How many decks of 54 it uses.
    #[inline]
    pub const fn decks(self) -> u8 {
        match self {
            Self::ThreePlayer => 1,
            Self::FourPlayer => 2,
        }
    }

    /// How many cards each seat is dealt.
    #[inline]
    pub const fn hand_size(self) -> usize {
        match self {
            Self::ThreePlayer => 17,
            Self::FourPlayer => 25,
        }
    }

    /// How many cards the kitty (底牌) has.
    #[inline]
    pub const fn kitty_size(self) -> usize {
        match self {
            Self::ThreePlayer => 3,
            Self::FourPlayer => 8,
        }
    }

    /// How many cards the landlord (地主) starts with.
    #[inline]
    pub const fn landlord_hand_size(self) -> usize {
        self.hand_size() + self.kitty_size()
    }

    /// Whether `viewer` sees the kitty once the landlord takes it.
    #[inline]
    pub(crate) fn shows_kitty(self, landlord: Seat, viewer: Viewer) -> bool {
        self == Self::ThreePlayer || viewer == Viewer::Seat(landlord)
    }

    /// All of its cards.
    #[inline]
    pub const fn deck(self) -> Hand {
        Hand::of_each(RankSet::below(Rank::SmallJoker), 4 * self.decks()).plus(self.rocket())
    }

    /// All of its jokers, which make the rocket.
    #[inline]
    pub const fn rocket(self) -> Hand {
        Hand::of_each(RankSet::JOKERS, self.decks())
    }
}

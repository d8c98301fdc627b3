//! The tables, and the cards that each is played with.

use crate::{Hand, Rank, RankSet};

/// How many play, and with how many decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Table {
    /// Two players and one deck without its 3s and 4s (二人斗地主).
    TwoPlayer,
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
            Self::TwoPlayer => 2,
        }
    }

    /// How many decks it takes its cards from.
    #[inline]
    pub const fn decks(self) -> u8 {
        match self {
            Self::ThreePlayer | Self::TwoPlayer => 1,
            Self::FourPlayer => 2,
        }
    }

    /// How many cards each seat is dealt.
    #[inline]
    pub const fn hand_size(self) -> usize {
        match self {
            Self::ThreePlayer | Self::TwoPlayer => 17,
            Self::FourPlayer => 25,
        }
    }

    /// How many cards the kitty (底牌) has.
    #[inline]
    pub const fn kitty_size(self) -> usize {
        match self {
            Self::ThreePlayer | Self::TwoPlayer => 3,
            Self::FourPlayer => 8,
        }
    }

    /// How many cards the landlord (地主) starts with.
    #[inline]
    pub const fn landlord_hand_size(self) -> usize {
        self.hand_size() + self.kitty_size()
    }

    /// How many of its cards go to no hand and no kitty, and are seen by nobody: nine at two players.
    #[inline]
    pub const fn left_out(self) -> usize {
        self.deck().len() - self.seat_count() as usize * self.hand_size() - self.kitty_size()
    }

    /// Whether everyone sees the kitty once the landlord takes it.
    #[inline]
    pub(crate) const fn shows_kitty(self) -> bool {
        match self {
            Self::ThreePlayer | Self::TwoPlayer => true,
            Self::FourPlayer => false,
        }
    }

    /// All of its cards.
    #[inline]
    pub const fn deck(self) -> Hand {
        let ranks = match self {
            Self::ThreePlayer | Self::FourPlayer => RankSet::below(Rank::SmallJoker),
            Self::TwoPlayer => RankSet::run(Rank::Five, 11),
        };
        Hand::of_each(ranks, 4 * self.decks()).plus(self.rocket())
    }

    /// All of its jokers, which make the rocket.
    #[inline]
    pub const fn rocket(self) -> Hand {
        Hand::of_each(RankSet::JOKERS, self.decks())
    }
}

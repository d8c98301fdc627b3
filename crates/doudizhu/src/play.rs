//! Cards together with their reading, and the moves made of them.

use core::fmt;

use crate::{BombClass, Hand, Kind, Rank, RankSet, Reading};

/// Cards that make a play, with the reading that they were given.
///
/// Plays come from [`PlayRules`](crate::PlayRules), by classifying or generating, so the two always agree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    cards: Hand,
    reading: Reading,
    /// Four bits for each of up to eight ranks, as an index plus one: two that are wild among its cards, and then those of
    /// the kickers that wilds make alone. Like the reading it is one word, so that a play is quick to copy.
    wilds: u32,
}

impl Play {
    #[inline]
    pub(crate) const fn natural(cards: Hand, reading: Reading) -> Self {
        Self {
            cards,
            reading,
            wilds: 0,
        }
    }

    /// A play whose cards of one or two `wild` ranks fill the gaps of its body and of its pairs, and are `made_up` kickers.
    #[inline]
    pub(crate) fn with_wilds(
        cards: Hand,
        wild: RankSet,
        mut made_up: Hand,
        reading: Reading,
    ) -> Self {
        let code = |rank: Option<Rank>| rank.map_or(0, |rank| rank as u32 + 1);
        let mut ranks = wild.iter();
        let mut wilds = code(ranks.next()) | code(ranks.next()) << 4;
        let mut shift = 8;
        while let Some(rank) = made_up.ranks().lowest() {
            wilds |= code(Some(rank)) << shift;
            made_up = made_up.minus(Hand::of(rank, reading.kind().kickers().1));
            shift += 4;
        }
        Self {
            cards,
            reading,
            wilds,
        }
    }

    #[inline]
    const fn packed_rank(self, place: u32) -> Option<Rank> {
        Rank::from_index(((self.wilds >> (4 * place)) as usize & 0xf).wrapping_sub(1))
    }

    /// The cards that leave the hand.
    #[inline]
    pub const fn cards(self) -> Hand {
        self.cards
    }

    /// How they are read.
    #[inline]
    pub const fn reading(self) -> Reading {
        self.reading
    }

    /// Its kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        self.reading.kind()
    }

    /// The lowest rank of its body.
    #[inline]
    pub const fn rank(self) -> Rank {
        self.reading.rank()
    }

    /// How many ranks its body runs over.
    #[inline]
    pub const fn length(self) -> u8 {
        self.reading.length()
    }

    #[inline]
    pub(crate) const fn is_natural(self) -> bool {
        self.wilds == 0
    }

    /// The ranks of its wild cards.
    #[inline]
    pub fn wild_ranks(self) -> RankSet {
        (0..2).map_while(|place| self.packed_rank(place)).collect()
    }

    /// The ranks that its cards stand for: the cards themselves, unless wilds go with naturals.
    ///
    /// A bomb of more than [`Hand::MAX_COUNT`] cards gives only that many.
    #[inline]
    pub fn stands_for(self) -> Hand {
        if self.is_natural() || self.reading.bomb_class() == Some(BombClass::Wild) {
            return self.cards;
        }
        self.reading.body().plus(self.kickers())
    }

    /// The ranks of its kickers (带牌), a wild card counting as what it stands for.
    #[inline]
    pub fn kickers(self) -> Hand {
        let mut kickers = self.cards.except(self.reading.ranks());
        if self.is_natural() {
            return kickers;
        }
        let (_, width) = self.kind().kickers();
        kickers = kickers.except(self.wild_ranks());
        if width == 2 {
            kickers = kickers.plus(Hand::of_each(kickers.odd_ranks(), 1));
        }
        (2..8)
            .map_while(|place| self.packed_rank(place))
            .fold(kickers, |all, rank| all.plus(Hand::of(rank, width)))
    }

    /// Whether it may follow `other`.
    #[inline]
    pub fn beats(self, other: Self) -> bool {
        self.reading.beats(other.reading)
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.fmt(f)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Play({}: {} {}x{})",
            self.cards,
            self.kind().name(),
            self.rank(),
            self.length()
        )
    }
}

/// What a seat does with its turn, once the cards are being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Move {
    /// Play nothing (不出).
    Pass,
    /// Play these cards.
    Play(Play),
}

impl Move {
    /// The play, unless it is a pass.
    #[inline]
    pub const fn play(self) -> Option<Play> {
        match self {
            Self::Pass => None,
            Self::Play(play) => Some(play),
        }
    }

    /// The cards that leave the hand: none for a pass.
    #[inline]
    pub const fn cards(self) -> Hand {
        match self {
            Self::Pass => Hand::EMPTY,
            Self::Play(play) => play.cards,
        }
    }
}

impl From<Play> for Move {
    #[inline]
    fn from(play: Play) -> Self {
        Self::Play(play)
    }
}

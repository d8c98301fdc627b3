//! Cards together with their reading, and the moves made of them.

use core::fmt;

use crate::{Hand, Kind, Rank, RankSet, Reading};

/// Cards that make a play, with the reading that they were given.
///
/// Plays come from [`PlayRules`](crate::PlayRules), by classifying or generating, so the two always agree.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Play {
    cards: Hand,
    reading: Reading,
    /// Zero without wild cards. Else the wild rank's index plus one, under the index of the rank that each wild card
    /// stands for, four bits each. Like the reading it is one word, so that a play is quick to copy.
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

    /// A play of `naturals` and one to four cards of the `wild` rank, which together stand for `meant`.
    pub(crate) fn with_wilds(naturals: Hand, wild: Rank, meant: Hand, reading: Reading) -> Self {
        let stand_ins = meant.minus(naturals);
        Self {
            cards: naturals.plus(Hand::of(wild, stand_ins.len() as u8)),
            reading,
            wilds: stand_ins
                .iter()
                .fold(0, |packed, rank| packed << 4 | rank as u32)
                << 4
                | (wild as u32 + 1),
        }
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

    /// The wild rank, if any of its cards has it.
    #[inline]
    pub const fn wild(self) -> Option<Rank> {
        Rank::from_index((self.wilds as usize & 0xf).wrapping_sub(1))
    }

    /// The ranks that its cards stand for: the cards themselves, unless some are wild.
    #[inline]
    pub fn stands_for(self) -> Hand {
        let Some(wild) = self.wild() else {
            return self.cards;
        };
        (0..self.cards.count(wild))
            .filter_map(|nth| Rank::from_index(self.wilds as usize >> (4 * (nth + 1)) & 0xf))
            .fold(self.cards.except(RankSet::only(wild)), |cards, rank| {
                cards.plus(Hand::of(rank, 1))
            })
    }

    /// The ranks of its kickers (带牌), a wild card counting as what it stands for.
    #[inline]
    pub fn kickers(self) -> Hand {
        self.stands_for().except(self.reading.ranks())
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
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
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

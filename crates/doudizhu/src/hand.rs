//! Cards without their suits, packed as a count for each rank.

use core::fmt::{self, Write};
use core::iter;

use crate::{Rank, RankSet};

const ONES: u64 = RankSet::ALL.0;
/// The counts of every second rank.
const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// Any cards without their suits: a count of up to eight for each rank, in one machine word.
///
/// It is written as ranks in ascending order. `Ord` is there for sorted collections, and says nothing about strength.
///
/// ```
/// use paizhuo_doudizhu::{Hand, Rank};
///
/// let hand: Hand = "K5K3".parse()?;
/// assert_eq!(hand.count(Rank::King), 2);
/// assert_eq!(hand.saturating_sub("K".parse()?).to_string(), "35K");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand(pub(crate) u64);

impl Hand {
    /// No cards.
    pub const EMPTY: Self = Self(0);
    /// The most cards of one rank that a hand can hold: what two decks have.
    pub const MAX_COUNT: u8 = 8;

    const FULL: Self = Self::of_each(RankSet::ALL, Self::MAX_COUNT);

    /// `count` cards of one rank, or [`Hand::MAX_COUNT`] if that is fewer.
    #[inline]
    pub const fn of(rank: Rank, count: u8) -> Self {
        Self::of_each(RankSet::only(rank), count)
    }

    /// `count` cards of each of the ranks, or [`Hand::MAX_COUNT`] if that is fewer.
    #[inline]
    pub const fn of_each(ranks: RankSet, count: u8) -> Self {
        let count = if count < Self::MAX_COUNT {
            count
        } else {
            Self::MAX_COUNT
        };
        Self(ranks.0 * count as u64)
    }

    /// A card for each of the ranks, or `None` if one comes more than [`Hand::MAX_COUNT`] times.
    pub fn from_ranks(ranks: impl IntoIterator<Item = Rank>) -> Option<Self> {
        ranks.into_iter().try_fold(Self::EMPTY, |hand, rank| {
            hand.checked_add(Self::of(rank, 1))
        })
    }

    /// How many cards of that rank it holds.
    #[inline]
    pub const fn count(self, rank: Rank) -> u8 {
        (self.0 >> rank.shift()) as u8 & 0xf
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        let bytes = (self.0 & LOW) + ((self.0 >> 4) & LOW);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// Whether it holds no cards.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks that it holds.
    #[inline]
    pub const fn ranks(self) -> RankSet {
        self.ranks_with(1)
    }

    /// The ranks that it holds at least `count` times.
    #[inline]
    pub const fn ranks_with(self, count: u8) -> RankSet {
        match Self::MAX_COUNT.checked_sub(count) {
            Some(gap) if count > 0 => RankSet(((self.0 + ONES * gap as u64) >> 3) & ONES),
            Some(_) => RankSet::ALL,
            None => RankSet::EMPTY,
        }
    }

    /// The ranks that it holds exactly `count` times.
    #[inline]
    pub const fn ranks_with_exactly(self, count: u8) -> RankSet {
        RankSet(self.ranks_with(count).0 & !self.ranks_with(count.saturating_add(1)).0)
    }

    /// Its cards of those ranks.
    #[inline]
    pub const fn only(self, ranks: RankSet) -> Self {
        Self(self.0 & (ranks.0 * 0xf))
    }

    /// Its cards of all other ranks.
    #[inline]
    pub const fn except(self, ranks: RankSet) -> Self {
        Self(self.0 & !(ranks.0 * 0xf))
    }

    /// Whether it holds all of `cards`.
    #[inline]
    pub const fn contains(self, cards: Self) -> bool {
        // Eight of a rank leaves no spare bit, so look for borrows between the counts.
        let borrows = self.0 ^ cards.0 ^ self.0.wrapping_sub(cards.0);
        borrows & (ONES << 4) == 0
    }

    /// What is left without `cards`, or `None` unless it holds them all.
    #[inline]
    pub const fn checked_sub(self, cards: Self) -> Option<Self> {
        if self.contains(cards) {
            Some(self.minus(cards))
        } else {
            None
        }
    }

    /// What is left without those of `cards` that it holds.
    #[inline]
    pub fn saturating_sub(self, cards: Self) -> Self {
        self.minus(self.intersection(cards))
    }

    /// Both together, or `None` if that is more than [`Hand::MAX_COUNT`] of a rank.
    #[inline]
    pub const fn checked_add(self, cards: Self) -> Option<Self> {
        if Self::FULL.minus(self).contains(cards) {
            Some(self.plus(cards))
        } else {
            None
        }
    }

    /// Both together, up to [`Hand::MAX_COUNT`] of each rank.
    #[inline]
    pub fn saturating_add(self, cards: Self) -> Self {
        self.plus(Self::FULL.minus(self).intersection(cards))
    }

    /// The cards that both hold.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        if self.contains(other) {
            other
        } else {
            self.lesser_counts(other)
        }
    }

    /// The rank of each card, low to high.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Rank> + Clone {
        self.ranks()
            .iter()
            .flat_map(move |rank| iter::repeat_n(rank, self.count(rank).into()))
    }

    #[inline]
    fn lesser_counts(self, other: Self) -> Self {
        // Every second count at a time, which leaves each a spare bit to borrow from.
        let lesser = |ours: u64, theirs: u64| {
            let no_borrow = ((ours | !LOW) - theirs) & (ONES << 4 & !LOW);
            ours ^ ((ours ^ theirs) & (no_borrow - (no_borrow >> 4)))
        };
        let odd = lesser(self.0 >> 4 & LOW, other.0 >> 4 & LOW);
        Self(lesser(self.0 & LOW, other.0 & LOW) | odd << 4)
    }

    /// The ranks that it holds an odd number of times.
    #[inline]
    pub(crate) const fn odd_ranks(self) -> RankSet {
        RankSet(self.0 & ONES)
    }

    /// A card for each of its pairs.
    #[inline]
    pub(crate) const fn halved(self) -> Self {
        Self((self.0 & !ONES) >> 1)
    }

    /// The sum, where the caller knows that it fits.
    #[inline]
    pub(crate) const fn plus(self, cards: Self) -> Self {
        Self(self.0 + cards.0)
    }

    /// The difference, where the caller knows that `cards` are held.
    #[inline]
    pub(crate) const fn minus(self, cards: Self) -> Self {
        Self(self.0 - cards.0)
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|rank| f.write_char(rank.letter()))
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

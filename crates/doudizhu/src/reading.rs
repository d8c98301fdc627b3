//! What a play is, apart from its cards: kind, rank and length. Plays are compared by this alone.

use core::fmt;
use core::num::NonZeroU32;

use paizhuo_cards::named_enum;

use crate::{Hand, Rank, RankSet};

named_enum! {
    /// The kind of a play (牌型). A chain is a kind with a length over one.
    #[derive(PartialOrd, Ord)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    pub enum Kind {
        /// `7`, or a straight (顺子) of five or more.
        Single = "single",
        /// `77`, or a chain (连对) of three or more.
        Pair = "pair",
        /// `777`, or a plane (飞机) of two or more.
        Triple = "triple",
        /// Triples, each with one more card (三带一).
        TripleSingle = "triple-single",
        /// Triples, each with a pair (三带二).
        TriplePair = "triple-pair",
        /// Two or more fours in a row (航天飞机), where [the rules have them](crate::PlayRules::four_chains). It is no bomb.
        Four = "four",
        /// Four of a rank with two more cards (四带二). It is no bomb.
        FourSingles = "four-singles",
        /// Four of a rank with two pairs (四带两对). It is no bomb.
        FourPairs = "four-pairs",
        /// Four or more of a rank (炸弹).
        Bomb = "bomb",
        /// Every joker in the game (王炸).
        Rocket = "rocket",
        /// Two or more fours in a row (连炸), where [the rules have them](crate::PlayRules::chained_bombs). It beats the
        /// rocket, and a longer one beats a shorter.
        ChainedBomb = "chained-bomb",
    }
}

impl Kind {
    /// Whether it is a bomb, a chained bomb or the rocket, which beat plays of other kinds.
    #[inline]
    pub const fn is_explosive(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket | Self::ChainedBomb)
    }

    /// How many cards of each rank make up the body; for a bomb, the fewest.
    #[inline]
    pub const fn width(self) -> u8 {
        match self {
            Self::Single | Self::Rocket => 1,
            Self::Pair => 2,
            Self::Triple | Self::TripleSingle | Self::TriplePair => 3,
            Self::Four | Self::FourSingles | Self::FourPairs => 4,
            Self::Bomb | Self::ChainedBomb => 4,
        }
    }

    /// How many kickers (带牌) go with each rank of the body, and how many cards each has.
    #[inline]
    pub(crate) const fn kickers(self) -> (u8, u8) {
        match self {
            Self::TripleSingle => (1, 1),
            Self::TriplePair => (1, 2),
            Self::FourSingles => (2, 1),
            Self::FourPairs => (2, 2),
            _ => (0, 0),
        }
    }

    /// The cards that each rank of the body brings to a play, kickers included.
    #[inline]
    pub(crate) const fn cards_per_link(self) -> u8 {
        let (kickers, kicker_width) = self.kickers();
        self.width() + kickers * kicker_width
    }

    /// The length of its shortest chain, if it forms any. Fours do only as [an option](crate::PlayRules::four_chains).
    #[inline]
    pub const fn shortest_chain(self) -> Option<u8> {
        match self {
            Self::Single => Some(5),
            Self::Pair => Some(3),
            Self::Bomb | Self::Rocket => None,
            _ => Some(2),
        }
    }
}

named_enum! {
    /// What a bomb is made of, weakest first. Without wild cards (癞子), every bomb is [`BombClass::Hard`].
    #[derive(PartialOrd, Ord)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    pub enum BombClass {
        /// Natural and wild cards mixed (软炸).
        Soft = "soft",
        /// Natural cards alone (硬炸).
        Hard = "hard",
        /// Wild cards alone (纯癞子炸).
        Wild = "wild",
    }
}

/// The description of a play: kind, rank and length, and for a bomb its size and class.
///
/// Kickers are no part of it. The same cards can have several readings, and a reading can be imagined with no cards at
/// all, to ask what would beat it.
///
/// ```
/// use paizhuo_doudizhu::{Kind, Rank, Reading};
///
/// let straight = |from| Reading::new(Kind::Single, from, 5).unwrap();
/// assert!(straight(Rank::Four).beats(straight(Rank::Three)));
/// assert!(Reading::ROCKET.beats(straight(Rank::Ten)));
/// assert_eq!(Reading::new(Kind::Single, Rank::Jack, 5), None); // JQKA2
/// ```
// One word, since a struct of bytes is written a byte at a time, and reading it back whole stalls the processor.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reading(NonZeroU32);

/// Where the four bits of each part of a reading lie. They are in the order in which they decide a comparison.
const KIND: u32 = 16;
const LENGTH: u32 = 12;
const WIDTH: u32 = 8;
const CLASS: u32 = 4;
const RANK: u32 = 0;

/// The fours in a landlord's 20 cards.
const LONGEST_CHAINED_BOMB: u8 = 5;

impl Reading {
    /// The rocket, at any table.
    pub const ROCKET: Self = Self::unchecked(Kind::Rocket, Rank::BigJoker, 1);

    /// The reading with that kind, lowest rank and length, or `None` if no table has one. A bomb is of four natural cards.
    #[inline]
    pub fn new(kind: Kind, rank: Rank, length: u8) -> Option<Self> {
        let exists = match (kind, length) {
            (Kind::Rocket, 1) => rank == Rank::BigJoker,
            (Kind::Four | Kind::ChainedBomb, 1) => false,
            (Kind::ChainedBomb, _) if length > LONGEST_CHAINED_BOMB => false,
            (_, 1) => !rank.is_joker() || kind.width() <= 2,
            _ => {
                kind.shortest_chain()
                    .is_some_and(|shortest| length >= shortest)
                    && rank.index() + usize::from(length) <= RankSet::CHAIN.len()
            }
        };
        exists.then_some(Self::unchecked(kind, rank, length))
    }

    /// A bomb of `size` cards, or `None` if no table has one. One of wilds alone has the lowest rank among them.
    pub fn bomb(rank: Rank, size: u8, class: BombClass) -> Option<Self> {
        let largest = match class {
            BombClass::Soft => 12,
            BombClass::Hard | BombClass::Wild => 8,
        };
        (!rank.is_joker() && (4..=largest).contains(&size))
            .then_some(Self::unchecked_bomb(rank, size, class))
    }

    #[inline]
    pub(crate) const fn unchecked(kind: Kind, rank: Rank, length: u8) -> Self {
        Self::pack(kind, length, kind.width(), BombClass::Hard, rank)
    }

    #[inline]
    pub(crate) const fn unchecked_bomb(rank: Rank, size: u8, class: BombClass) -> Self {
        Self::pack(Kind::Bomb, 1, size, class, rank)
    }

    #[inline]
    const fn pack(kind: Kind, length: u8, width: u8, class: BombClass, rank: Rank) -> Self {
        let parts = (kind as u32) << KIND
            | (length as u32) << LENGTH
            | (width as u32) << WIDTH
            | (class as u32) << CLASS
            | (rank as u32) << RANK;
        Self::of_parts(parts)
    }

    #[inline]
    const fn of_parts(parts: u32) -> Self {
        // The top bit is always set, which lets the compiler see that the word is never zero.
        Self(NonZeroU32::new(parts | 1 << 31).unwrap())
    }

    #[inline]
    const fn part(self, place: u32) -> u8 {
        (self.0.get() >> place) as u8 & 0xf
    }

    /// The same reading from another rank, where the caller knows that it exists.
    #[inline]
    pub(crate) const fn at(self, rank: Rank) -> Self {
        Self::of_parts(self.0.get() & !(0xf << RANK) | (rank as u32) << RANK)
    }

    /// Whether it is one single, pair or triple, with no kickers.
    #[inline]
    pub(crate) const fn is_lone_group(self) -> bool {
        matches!(self.kind(), Kind::Single | Kind::Pair | Kind::Triple) & (self.length() == 1)
    }

    /// How many cards of each rank its body has.
    #[inline]
    pub(crate) const fn width(self) -> u8 {
        self.part(WIDTH)
    }

    #[inline]
    const fn class(self) -> BombClass {
        match self.part(CLASS) {
            0 => BombClass::Soft,
            1 => BombClass::Hard,
            _ => BombClass::Wild,
        }
    }

    /// Its kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        match self.part(KIND) {
            0 => Kind::Single,
            1 => Kind::Pair,
            2 => Kind::Triple,
            3 => Kind::TripleSingle,
            4 => Kind::TriplePair,
            5 => Kind::Four,
            6 => Kind::FourSingles,
            7 => Kind::FourPairs,
            8 => Kind::Bomb,
            9 => Kind::Rocket,
            _ => Kind::ChainedBomb,
        }
    }

    /// The lowest rank of its body; the big joker for the rocket.
    #[inline]
    pub const fn rank(self) -> Rank {
        match Rank::from_index(self.part(RANK) as usize) {
            Some(rank) => rank,
            None => Rank::BigJoker,
        }
    }

    /// How many ranks its body runs over (连牌数): 1 unless it is a chain.
    #[inline]
    pub const fn length(self) -> u8 {
        self.part(LENGTH)
    }

    /// How many cards it has, if it is a bomb.
    #[inline]
    pub fn bomb_size(self) -> Option<u8> {
        (self.kind() == Kind::Bomb).then_some(self.width())
    }

    /// What it is made of, if it is a bomb.
    #[inline]
    pub fn bomb_class(self) -> Option<BombClass> {
        (self.kind() == Kind::Bomb).then_some(self.class())
    }

    /// The ranks of its body.
    #[inline]
    pub const fn ranks(self) -> RankSet {
        match self.kind() {
            Kind::Rocket => RankSet::JOKERS,
            _ => RankSet::run(self.rank(), self.length()),
        }
    }

    /// Whether a play read like this may follow one read as `other`.
    #[inline]
    pub fn beats(self, other: Self) -> bool {
        let (kind, others) = (self.part(KIND), other.part(KIND));
        if kind == others {
            (self.length() == other.length() || kind == Kind::ChainedBomb as u8)
                && self.strength() > other.strength()
        } else {
            // The explosive kinds come last, the weakest first.
            kind > others && kind >= Kind::Bomb as u8
        }
    }

    /// What orders the readings of one kind. Wilds alone have no rank to speak of.
    #[inline]
    const fn strength(self) -> u32 {
        match self.class() {
            BombClass::Wild => self.at(Rank::Three).0.get(),
            BombClass::Soft | BombClass::Hard => self.0.get(),
        }
    }

    /// Its body, as far as a hand can hold it. The rocket's depends on the table, and isn't this.
    #[inline]
    pub(crate) const fn body(self) -> Hand {
        Hand::of_each(self.ranks(), self.width())
    }
}

// A kind that `Reading::kind` doesn't know stops the build.
const _: () = {
    let mut index = 0;
    while index < Kind::ALL.len() {
        let kind = Kind::ALL[index];
        assert!(Reading::unchecked(kind, Rank::Three, 1).kind() as u8 == kind as u8);
        index += 1;
    }
};

impl fmt::Debug for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reading")
            .field("kind", &self.kind())
            .field("rank", &self.rank())
            .field("length", &self.length())
            .field("size", &self.bomb_size())
            .field("class", &self.bomb_class())
            .finish()
    }
}

//! Bets on the first cards alone, and what they pay.

use core::fmt::{self, Formatter};

use paizhuo_cards::named_enum;
use paizhuo_cards::{Card, Lang, Localize};

named_enum! {
    /// A side bet (边注). It is decided by the deal, however the hand then fares.
    #[non_exhaustive]
    #[derive(Default)]
    pub enum SideBet {
        /// Perfect Pairs (完美对子): the seat's two cards are of one rank.
        #[default]
        PerfectPairs = "perfect-pairs",
        /// 21+3: the seat's two cards and the up card make a poker hand.
        TwentyOnePlusThree = "21+3",
    }
}

impl SideBet {
    /// The usual pay table: 25, 12 and 6 to 1 for Perfect Pairs, and 9 to 1 on every hand of 21+3.
    pub const fn usual_pays(self) -> PayTable {
        match self {
            SideBet::PerfectPairs => PayTable::perfect_pairs([25, 12, 6]),
            SideBet::TwentyOnePlusThree => PayTable::twenty_one_plus_three([9; 5]),
        }
    }

    /// The best hand that a seat's first two cards and the up card make, if they make any.
    pub fn hand(self, cards: [Card; 2], up: Card) -> Option<SideHand> {
        let face = |card: Card| Some((card.rank()?.number(), card.suit()?));
        let [one, other, up] = [face(cards[0])?, face(cards[1])?, face(up)?];
        if self == SideBet::PerfectPairs {
            return match (one.1 == other.1, one.1.is_red() == other.1.is_red()) {
                _ if one.0 != other.0 => None,
                (true, _) => Some(SideHand::PerfectPair),
                (_, true) => Some(SideHand::ColouredPair),
                _ => Some(SideHand::MixedPair),
            };
        }
        let mut ranks = [one.0, other.0, up.0];
        ranks.sort_unstable();
        let [low, middle, high] = ranks;
        let straight = (low + 1, middle + 1) == (middle, high) || ranks == [1, 12, 13];
        match (low == high, straight, one.1 == other.1 && one.1 == up.1) {
            (true, _, true) => Some(SideHand::SuitedThreeOfAKind),
            (true, _, false) => Some(SideHand::ThreeOfAKind),
            (_, true, true) => Some(SideHand::StraightFlush),
            (_, true, false) => Some(SideHand::Straight),
            (_, _, flush) => flush.then_some(SideHand::Flush),
        }
    }
}

impl Localize for SideBet {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SideBet::PerfectPairs => lang.pick("Perfect Pairs", "完美对子"),
            SideBet::TwentyOnePlusThree => "21+3",
        })
    }
}

/// What a side bet wins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum SideHand {
    /// A pair of one suit.
    PerfectPair,
    /// A pair of one colour.
    ColouredPair,
    /// A pair of a red and a black card.
    MixedPair,
    /// Three of the same card.
    SuitedThreeOfAKind,
    /// A straight of one suit.
    StraightFlush,
    /// Three cards of one rank.
    ThreeOfAKind,
    /// Three ranks in a row, from `A23` to `QKA`.
    Straight,
    /// Three cards of one suit.
    Flush,
}

impl Localize for SideHand {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SideHand::PerfectPair => lang.pick("perfect pair", "同花对子"),
            SideHand::ColouredPair => lang.pick("coloured pair", "同色对子"),
            SideHand::MixedPair => lang.pick("mixed pair", "杂色对子"),
            SideHand::SuitedThreeOfAKind => lang.pick("suited three of a kind", "同花三条"),
            SideHand::StraightFlush => lang.pick("straight flush", "同花顺"),
            SideHand::ThreeOfAKind => lang.pick("three of a kind", "三条"),
            SideHand::Straight => lang.pick("straight", "顺子"),
            SideHand::Flush => lang.pick("flush", "同花"),
        })
    }
}

/// What each hand of a side bet wins, to 1. Anything else loses the stake.
///
/// ```
/// use paizhuo_blackjack::casino::{PayTable, Rules, SideBet, SideHand};
///
/// let rules = Rules::default().with_side_bet(PayTable::twenty_one_plus_three([100, 40, 30, 10, 5]));
/// let pays = rules.side_bet(SideBet::TwentyOnePlusThree).unwrap();
/// assert_eq!(pays.pays(SideHand::Straight), Some(10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PayTable(pub(super) Pays);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pays {
    PerfectPairs([u16; 3]),
    TwentyOnePlusThree([u16; 5]),
}

impl PayTable {
    /// The pays of a perfect, a coloured and a mixed pair.
    pub const fn perfect_pairs(pays: [u16; 3]) -> PayTable {
        PayTable(Pays::PerfectPairs(pays))
    }

    /// The pays of a suited three of a kind, a straight flush, three of a kind, a straight and a flush.
    pub const fn twenty_one_plus_three(pays: [u16; 5]) -> PayTable {
        PayTable(Pays::TwentyOnePlusThree(pays))
    }

    /// The bet that it is for.
    pub const fn side_bet(&self) -> SideBet {
        match self.0 {
            Pays::PerfectPairs(_) => SideBet::PerfectPairs,
            Pays::TwentyOnePlusThree(_) => SideBet::TwentyOnePlusThree,
        }
    }

    /// What a hand wins, if it is one of this bet's.
    pub fn pays(&self, hand: SideHand) -> Option<u16> {
        self.lines()
            .find_map(|(line, pays)| (line == hand).then_some(pays))
    }

    /// The hands and their pays, from the best down.
    pub fn lines(&self) -> impl Iterator<Item = (SideHand, u16)> {
        use SideHand::*;
        let (hands, pays): (&[SideHand], &[u16]) = match &self.0 {
            Pays::PerfectPairs(pays) => (&[PerfectPair, ColouredPair, MixedPair], pays),
            Pays::TwentyOnePlusThree(pays) => (
                &[
                    SuitedThreeOfAKind,
                    StraightFlush,
                    ThreeOfAKind,
                    Straight,
                    Flush,
                ],
                pays,
            ),
        };
        hands.iter().copied().zip(pays.iter().copied())
    }

    /// What each chip of the stake gains or loses.
    pub(crate) fn gain(&self, hand: Option<SideHand>) -> i64 {
        hand.and_then(|hand| self.pays(hand)).map_or(-1, i64::from)
    }
}

/// As in "Perfect Pairs pays 25, 12, 6 to 1".
impl Localize for PayTable {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        self.side_bet().fmt_in(lang, f)?;
        let mut before = lang.pick(" pays ", " 1 赔 ");
        for (_, pays) in self.lines() {
            write!(f, "{before}{pays}")?;
            before = lang.pick(", ", "、");
        }
        f.write_str(lang.pick(" to 1", ""))
    }
}

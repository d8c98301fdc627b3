//! The rules of a casino table, as data.

use core::hash::{Hash, Hasher};

use paizhuo_cards::Chips;

use super::side_bet::Pays;
use super::{Double, HoleCard, PayTable, Ratio, SideBet, Soft17, Surrender};
use crate::{Composition, MAX_DECKS, Score, SetupError, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) enum Cards {
    Decks(u8),
    Composition(Composition),
}

/// The smallest bet. Until somebody chooses it, it follows what a natural pays. Only the amount tells two apart.
#[derive(Clone, Copy, Debug, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct MinBet {
    chips: Chips,
    #[cfg_attr(feature = "serde", serde(skip))]
    follows_pays: bool,
}

impl MinBet {
    const fn exact_at(pays: Ratio) -> MinBet {
        MinBet {
            chips: pays.least_exact_bet(),
            follows_pays: true,
        }
    }
}

impl PartialEq for MinBet {
    fn eq(&self, other: &MinBet) -> bool {
        self.chips == other.chips
    }
}

impl Hash for MinBet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.chips.hash(state);
    }
}

/// The rules of a casino table. The default is [`Rules::standard`].
///
/// ```
/// use paizhuo_blackjack::casino::{Rules, Soft17, Surrender};
///
/// let rules = Rules::default().with_decks(2).with_soft17(Soft17::Hit).with_surrender(Surrender::Late);
/// assert_eq!(rules.composition().cards(), 104);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules {
    pub(super) shoe: Cards,
    pub(super) soft17: Soft17,
    pub(super) natural_pays: Ratio,
    pub(super) double: Double,
    pub(super) double_after_split: bool,
    pub(super) max_hands: u8,
    pub(super) resplit_aces: bool,
    pub(super) hit_split_aces: bool,
    pub(super) surrender: Surrender,
    pub(super) hole_card: HoleCard,
    pub(super) insurance: bool,
    pub(super) cut_card: u8,
    pub(super) min_bet: MinBet,
    pub(super) max_bet: Chips,
    pub(super) charlie: Option<u8>,
    pub(super) original_bets_only: bool,
    pub(super) perfect_pairs: Option<[u16; 3]>,
    pub(super) twenty_one_plus_three: Option<[u16; 5]>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::standard()
    }
}

impl Rules {
    /// The most hands that any rules let one seat split into.
    pub const MAX_HANDS: u8 = 4;
    /// The highest limit that a table may set, 10⁹.
    pub const MAX_BET: Chips = Chips::new(1_000_000_000);

    /// Six decks cut at 75%, and a dealer who peeks and stands on soft 17. A natural pays 3:2. Any two cards double,
    /// after a split too. Pairs split to four hands, but aces once and for one card each. There is insurance and no
    /// surrender. Bets run from 2 to [`Rules::MAX_BET`].
    pub const fn standard() -> Rules {
        Rules {
            shoe: Cards::Decks(6),
            soft17: Soft17::Stand,
            natural_pays: Ratio::THREE_TO_TWO,
            double: Double::Any,
            double_after_split: true,
            max_hands: Rules::MAX_HANDS,
            resplit_aces: false,
            hit_split_aces: false,
            surrender: Surrender::None,
            hole_card: HoleCard::Peek,
            insurance: true,
            cut_card: 75,
            min_bet: MinBet::exact_at(Ratio::THREE_TO_TWO),
            max_bet: Rules::MAX_BET,
            charlie: None,
            original_bets_only: false,
            perfect_pairs: None,
            twenty_one_plus_three: None,
        }
    }

    /// The standard rules with four decks.
    pub const fn vegas_strip() -> Rules {
        Rules::standard().with_decks(4)
    }

    /// Two decks, and the dealer hits soft 17.
    pub const fn downtown() -> Rules {
        Rules::standard().with_decks(2).with_soft17(Soft17::Hit)
    }

    /// Eight decks, with late surrender.
    pub const fn atlantic_city() -> Rules {
        Rules::standard()
            .with_decks(8)
            .with_surrender(Surrender::Late)
    }

    /// No hole card, doubles on hard 9 to 11, and one split.
    pub const fn european() -> Rules {
        Rules::standard()
            .with_hole_card(HoleCard::None)
            .with_double(Double::NineToEleven)
            .with_max_hands(2)
    }

    /// One deck cut in the middle. The dealer hits soft 17, a natural pays 6:5, and a split hand can't double.
    /// The smallest bet is 10.
    pub const fn single_deck() -> Rules {
        let rules = Rules::downtown().with_decks(1).with_cut_card(50);
        rules
            .with_natural_pays(Ratio::SIX_TO_FIVE)
            .with_double_after_split(false)
    }

    /// Fills the shoe with whole decks, 1 to 8.
    #[must_use]
    pub const fn with_decks(self, decks: u8) -> Rules {
        Rules {
            shoe: Cards::Decks(decks),
            ..self
        }
    }

    /// Fills the shoe with exactly these cards.
    #[must_use]
    pub const fn with_composition(self, composition: Composition) -> Rules {
        Rules {
            shoe: Cards::Composition(composition),
            ..self
        }
    }

    paizhuo_cards::options! {
        &Self;
        /// what the dealer does on a soft 17.
        soft17, with_soft17: Soft17;
        /// which hands may double.
        double, with_double: Double;
        /// whether a split hand may double.
        double_after_split, with_double_after_split: bool;
        /// the most hands that splitting may make, from 1 (no split) to 4.
        max_hands, with_max_hands: u8;
        /// whether split aces may be split again.
        resplit_aces, with_resplit_aces: bool;
        /// whether split aces play on like other hands, instead of taking one card each.
        hit_split_aces, with_hit_split_aces: bool;
        /// when a hand may surrender.
        surrender, with_surrender: Surrender;
        /// when the dealer gets a second card.
        hole_card, with_hole_card: HoleCard;
        /// whether insurance is offered against an ace.
        insurance, with_insurance: bool;
        /// the percentage of the shoe after which it is reshuffled; at 0, that is before every round.
        cut_card, with_cut_card: u8;
        /// the largest first bet.
        max_bet, with_max_bet: Chips;
        /// the number of cards, 3 to 21, with which a hand that hasn't bust is a Charlie (五小龙, at five). It wins
        /// even money, on a split hand too, unless the dealer has a natural.
        charlie, with_charlie: Option<u8>;
        /// whether a dealer's natural takes only a seat's first bet, so that its doubles and splits go back, bust or
        /// not. That is always so where the dealer peeks.
        original_bets_only, with_original_bets_only: bool;
    }

    /// Sets what a natural pays. Unless you set the smallest bet, it is the least even one that this pays exactly: 2 at
    /// 3:2, and 10 at 6:5.
    #[must_use]
    pub const fn with_natural_pays(mut self, natural_pays: Ratio) -> Rules {
        if self.min_bet.follows_pays {
            self.min_bet = MinBet::exact_at(natural_pays);
        }
        Rules {
            natural_pays,
            ..self
        }
    }

    /// Sets the smallest bet.
    #[must_use]
    pub const fn with_min_bet(self, chips: Chips) -> Rules {
        let min_bet = MinBet {
            chips,
            follows_pays: false,
        };
        Rules { min_bet, ..self }
    }

    /// Offers a side bet at these pays.
    #[must_use]
    pub const fn with_side_bet(mut self, pays: PayTable) -> Rules {
        match pays.0 {
            Pays::PerfectPairs(pays) => self.perfect_pairs = Some(pays),
            Pays::TwentyOnePlusThree(pays) => self.twenty_one_plus_three = Some(pays),
        }
        self
    }

    /// The number of decks, unless the shoe was given as a composition.
    pub const fn decks(&self) -> Option<u8> {
        match self.shoe {
            Cards::Decks(decks) => Some(decks),
            Cards::Composition(_) => None,
        }
    }

    /// The cards in a full shoe.
    pub const fn composition(&self) -> Composition {
        match self.shoe {
            Cards::Decks(decks) => Composition::decks(decks),
            Cards::Composition(composition) => composition,
        }
    }

    /// What a natural pays.
    #[inline]
    pub const fn natural_pays(&self) -> Ratio {
        self.natural_pays
    }

    /// The smallest bet.
    #[inline]
    pub const fn min_bet(&self) -> Chips {
        self.min_bet.chips
    }

    /// The pays of a side bet, if the table offers it.
    pub fn side_bet(&self, bet: SideBet) -> Option<PayTable> {
        match bet {
            SideBet::PerfectPairs => self.perfect_pairs.map(PayTable::perfect_pairs),
            SideBet::TwentyOnePlusThree => self
                .twenty_one_plus_three
                .map(PayTable::twenty_one_plus_three),
        }
    }

    /// Refuses impossible rules, as making a game or a match with them would.
    ///
    /// # Errors
    ///
    /// The decks, the hands after splitting, the cut card, the bet limits or the Charlie are out of range.
    pub fn check(&self) -> Result<(), SetupError> {
        if self
            .decks()
            .is_some_and(|decks| !(1..=MAX_DECKS).contains(&decks))
        {
            Err(SetupError::Decks)
        } else if !(1..=Rules::MAX_HANDS).contains(&self.max_hands) {
            Err(SetupError::MaxHands)
        } else if self.cut_card > 100 {
            Err(SetupError::CutCard)
        } else if ![Chips::new(1), self.min_bet(), self.max_bet, Rules::MAX_BET].is_sorted() {
            Err(SetupError::BetLimits)
        } else if self
            .charlie
            .is_some_and(|cards| !(3..=Score::BEST).contains(&cards))
        {
            Err(SetupError::Charlie)
        } else {
            Ok(())
        }
    }

    /// Checks that a full shoe lasts a round of this many hands.
    pub(crate) fn check_shoe(&self, hands: u8) -> Result<(), SetupError> {
        if self.composition().points() > Rules::reserve(hands) {
            Ok(())
        } else {
            Err(SetupError::ShoeTooSmall)
        }
    }

    /// Checks the rules, and that one seat can't empty the shoe however it plays.
    pub(crate) fn check_for_one_seat(&self) -> Result<(), SetupError> {
        self.check()?;
        let hands = |pair| {
            self.composition()
                .count(pair)
                .min(self.most_hands(pair).into()) as u8
        };
        self.check_shoe(Value::ALL.into_iter().map(hands).fold(1, u8::max))
    }

    /// The most points on the table while a card is still wanted: every hand but one bust at 30, and the last drawing
    /// to 20 against the dealer's 20.
    pub(crate) fn reserve(hands: u8) -> u32 {
        30 * u32::from(hands) + 10
    }
}

//! The rules that a table may choose.

use core::ops::RangeInclusive;

use paizhuo_cards::named_enum;
use paizhuo_cards::{Card, Chips, Deck};

use crate::{PayTable, Score, SetupError};

pub(crate) const MAX_BET: Chips = Chips::new(1_000_000);
pub(crate) const MAX_BID: u8 = 10;
pub(crate) const USUAL_MAX_BID: u8 = 3;

/// Who a live player has to beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Showdown {
    /// Each player is compared with the banker alone.
    #[default]
    AgainstBanker,
    /// Only the best hand at the table wins, the banker's included. All who tie for best win, whatever [`Ties`] says.
    Highest,
}

/// What happens when a player's hand equals the banker's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Ties {
    /// No chips move.
    #[default]
    Push,
    /// The banker wins.
    Banker,
    /// The hand with more cards wins, and failing that the banker.
    MoreCards,
}

/// When the bank passes to the next seat that can cover a bet (轮庄).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Rotation {
    /// The first banker keeps it.
    #[default]
    Never,
    /// After every round.
    EveryRound,
    /// After a round in which the banker paid out more than they took.
    AfterLoss,
}

/// The rules of a table, as plain data. Impossible rules are refused when a game or a match is made.
///
/// ```
/// use paizhuo_ten_half::{Rotation, Rules, cards::Chips};
///
/// let rules = Rules::parlour().with_rotation(Rotation::AfterLoss).with_max_bet(Chips::new(50));
/// assert!(rules.jokers());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules {
    pub(crate) jokers: bool,
    pub(crate) min_bet: Chips,
    pub(crate) max_bet: Chips,
    pub(crate) showdown: Showdown,
    pub(crate) ties: Ties,
    pub(crate) banker_multiplies: bool,
    pub(crate) rotation: Rotation,
    pub(crate) pay_table: PayTable,
    pub(crate) covered: bool,
    /// Off only in matches saved by 0.2.0, where a seat without chips took its turn at the bank, or ended the match.
    pub(crate) skips_broke: bool,
    pub(crate) max_cards: u8,
    pub(crate) pays_at_once: bool,
    pub(crate) bank_bidding: bool,
    pub(crate) max_bid: u8,
}

impl Rules {
    /// The default: 52 cards, bets of 1 to 20, [`PayTable::standard`], and each player against a fixed banker, who
    /// never goes into debt.
    pub fn standard() -> Rules {
        Rules {
            jokers: false,
            min_bet: Chips::new(1),
            max_bet: Chips::new(20),
            showdown: Showdown::default(),
            ties: Ties::default(),
            banker_multiplies: false,
            rotation: Rotation::default(),
            pay_table: PayTable::standard(),
            covered: true,
            skips_broke: true,
            max_cards: Score::MAX_CARDS,
            pays_at_once: false,
            bank_bidding: false,
            max_bid: USUAL_MAX_BID,
        }
    }

    /// Commercial tables: 54 cards, [`PayTable::parlour`] and [`Ties::MoreCards`].
    pub fn parlour() -> Rules {
        Rules::standard()
            .with_jokers(true)
            .with_pay_table(PayTable::parlour())
            .with_ties(Ties::MoreCards)
    }

    /// The commonest home game: a hand stops at five cards, a player's special hand of [`PayTable::five_card`] is paid at
    /// once, and a tie goes by [`Ties::MoreCards`].
    pub fn five_card() -> Rules {
        Rules::standard()
            .with_max_cards(5)
            .with_pay_table(PayTable::five_card())
            .with_pays_at_once(true)
            .with_ties(Ties::MoreCards)
    }

    /// Sets whether the banker is kept out of debt, as in every preset. No bet may then be more than the banker holds,
    /// and winners whom the bank can't pay in full share it in proportion. With `false` they are paid on credit.
    #[must_use]
    pub fn with_covered(self, covered: bool) -> Rules {
        Rules { covered, ..self }
    }

    /// Adds or removes the two jokers, which are face cards.
    #[must_use]
    pub fn with_jokers(self, jokers: bool) -> Rules {
        Rules { jokers, ..self }
    }

    paizhuo_cards::options! {
        &Self;
        /// the smallest bet.
        min_bet, with_min_bet: Chips;
        /// the largest bet.
        max_bet, with_max_bet: Chips;
        /// who a player has to beat.
        showdown, with_showdown: Showdown;
        /// who wins a tie with the banker.
        ties, with_ties: Ties;
        /// when the bank passes on.
        rotation, with_rotation: Rotation;
        /// the number of cards, 2 to 9, at which a hand stops by itself.
        max_cards, with_max_cards: u8;
        /// whether a player who ends on a special hand is paid there and then, whatever the banker holds.
        pays_at_once, with_pays_at_once: bool;
    }

    /// Makes a player who loses the showdown pay the multiplier of the banker's hand, up to the chips that they hold.
    #[must_use]
    pub fn with_banker_multiplies(self, banker_multiplies: bool) -> Rules {
        Rules {
            banker_multiplies,
            ..self
        }
    }

    /// Replaces the special hands.
    #[must_use]
    pub fn with_pay_table(self, pay_table: PayTable) -> Rules {
        Rules { pay_table, ..self }
    }

    /// Lets the seats bid for the bank (抢庄) before each round, with factors from 1 to this one, which is at most 10.
    ///
    /// The highest bidder banks, and their factor multiplies every bet. A tie is drawn from the seed, and if all pass the
    /// bank stays. A bidder must hold the smallest bet times the factor, for each other seat that plays.
    /// In JSON that is `"bank_bidding":true`, with a `max_bid` of 3 unless one is given.
    ///
    /// ```
    /// use paizhuo_ten_half::{Action, Game, Rules, Seating, cards::Seat};
    ///
    /// let rules = Rules::five_card().with_bank_bidding(Some(3));
    /// let mut game = Game::new(rules, Seating::new(["East", "South"]), 7.into())?;
    /// game.apply(Seat::new(0), Action::Pass)?;
    /// game.apply(Seat::new(1), Action::Bid(2))?;
    /// assert_eq!(game.seating().banker(), Seat::new(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_bank_bidding(self, max_bid: Option<u8>) -> Rules {
        Rules {
            bank_bidding: max_bid.is_some(),
            max_bid: max_bid.unwrap_or(USUAL_MAX_BID),
            ..self
        }
    }

    /// Whether the deck has jokers.
    pub fn jokers(&self) -> bool {
        self.jokers
    }

    /// Whether a losing player pays the multiplier of the banker's hand.
    pub fn banker_multiplies(&self) -> bool {
        self.banker_multiplies
    }

    /// The special hands.
    pub fn pay_table(&self) -> &PayTable {
        &self.pay_table
    }

    /// Whether the banker is kept out of debt.
    pub fn is_covered(&self) -> bool {
        self.covered
    }

    /// The highest factor, if the seats bid for the bank.
    pub fn bank_bidding(&self) -> Option<u8> {
        self.bank_bidding.then_some(self.max_bid)
    }

    /// Whether a hand stops by itself: on a bust, at 10.5, or at [the most cards](Rules::max_cards).
    #[inline]
    pub fn must_stop(&self, score: Score) -> bool {
        score.is_full(self.max_cards)
    }

    pub(crate) fn bets_holding(&self, chips: Chips) -> RangeInclusive<Chips> {
        self.min_bet..=self.max_bet.min(chips)
    }

    pub(crate) fn pack(&self) -> Deck {
        if self.jokers {
            Deck::with_jokers(1)
        } else {
            Deck::standard(1)
        }
    }

    /// Refuses cards that one pack couldn't supply.
    pub(crate) fn check_cards(
        &self,
        cards: impl IntoIterator<Item = Card>,
    ) -> Result<(), SetupError> {
        let mut seen = [false; 54];
        for card in cards {
            if core::mem::replace(&mut seen[card.index()], true)
                || (card.is_joker() && !self.jokers)
            {
                return Err(SetupError::ExtraCard(card));
            }
        }
        Ok(())
    }

    /// Refuses impossible rules, as making a game or a match with them would.
    ///
    /// # Errors
    ///
    /// If a limit or the pay table is impossible, or two options don't go together.
    pub fn check(&self) -> Result<(), SetupError> {
        if self.min_bet <= Chips::ZERO || self.min_bet > self.max_bet || self.max_bet > MAX_BET {
            return Err(SetupError::BetLimits);
        }
        if !(2..=Score::MAX_CARDS).contains(&self.max_cards) {
            return Err(SetupError::MaxCards);
        }
        self.pay_table.check(self.max_cards)?;
        match self.bank_bidding() {
            _ if self.pays_at_once && self.showdown == Showdown::Highest => {
                Err(SetupError::PaidAtOnceWithHighest)
            }
            Some(highest) if !(1..=MAX_BID).contains(&highest) => Err(SetupError::HighestBid),
            Some(_) if self.rotation != Rotation::Never => Err(SetupError::BiddingWithRotation),
            Some(_) if !self.covered => Err(SetupError::BiddingWithDebt),
            _ => Ok(()),
        }
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::standard()
    }
}

named_enum! {
    /// The named sets of rules.
    #[derive(Default)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    pub enum Preset {
        /// [`Rules::standard`].
        #[default]
        Standard = "standard",
        /// [`Rules::parlour`].
        Parlour = "parlour",
        /// [`Rules::five_card`].
        FiveCard = "five-card",
    }
}

impl Preset {
    /// Its rules.
    pub fn rules(self) -> Rules {
        match self {
            Preset::Standard => Rules::standard(),
            Preset::Parlour => Rules::parlour(),
            Preset::FiveCard => Rules::five_card(),
        }
    }
}

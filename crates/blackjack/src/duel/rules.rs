//! The duel's few choices.

use core::str::FromStr;

use crate::text::{Expected, plain};
use crate::{MAX_DECKS, ParseError, Score, SetupError, Verdict};

/// How the dealer draws. No dealer draws at 21. It parses from `beat-player` or a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Dealer {
    /// Draws until ahead of the player.
    #[default]
    BeatPlayer,
    /// Draws until the total, soft or hard, is this or more.
    StandOn(u8),
    /// The caller acts for the [`DEALER`](super::DEALER) seat.
    Custom,
}

impl Dealer {
    /// Whether this dealer draws; `None` when the caller decides.
    pub(crate) fn draws(self, dealer: Score, player: Score) -> Option<bool> {
        match self {
            Dealer::BeatPlayer => Some(dealer.total() <= player.total()),
            Dealer::StandOn(total) => Some(dealer.total() < total),
            Dealer::Custom => None,
        }
    }
}

impl FromStr for Dealer {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Dealer, ParseError> {
        let text = plain(text);
        if text == "beat-player" {
            return Ok(Dealer::BeatPlayer);
        }
        text.parse()
            .map(Dealer::StandOn)
            .map_err(|_| ParseError(Expected::Dealer))
    }
}

/// The rules of a duel. By default there is one deck, the dealer draws to beat the player, and a tie scores nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rules {
    decks: u8,
    dealer: Dealer,
    dealer_takes_ties: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            decks: 1,
            dealer: Dealer::BeatPlayer,
            dealer_takes_ties: false,
        }
    }
}

impl Rules {
    paizhuo_cards::options! {
        &Self;
        /// the number of decks, 1 to 8.
        decks, with_decks: u8;
        /// how the dealer draws.
        dealer, with_dealer: Dealer;
        /// whether a tie under 21 is the dealer's point.
        dealer_takes_ties, with_dealer_takes_ties: bool;
    }

    /// Refuses impossible rules, as making a game or a match with them would.
    ///
    /// # Errors
    ///
    /// If the number of decks or the dealer's total is out of range.
    pub fn check(&self) -> Result<(), SetupError> {
        match self.dealer {
            _ if !(1..=MAX_DECKS).contains(&self.decks) => Err(SetupError::Decks),
            Dealer::StandOn(total) if !(2..=Score::BEST).contains(&total) => {
                Err(SetupError::DealerTotal)
            }
            _ => Ok(()),
        }
    }

    /// Judges two totals on which both sides stand.
    pub(crate) fn showdown(&self, player: u8, dealer: u8) -> Verdict {
        match Verdict::of_totals(player, dealer) {
            Verdict::Tie if self.dealer_takes_ties && player < Score::BEST => Verdict::Loss,
            verdict => verdict,
        }
    }
}

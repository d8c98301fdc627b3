//! What a host may decide about a round.

use alloc::vec::Vec;

use super::{Choice, HostError, Reveal};
use crate::{Deck, Seat, Seats, Seed};

/// The most that a host may multiply a round by.
pub const MAX_HOST_MULTIPLIER: u32 = 100;

pub(super) const MAX_PLAYER_SEEDS: usize = Seats::CAPACITY as usize;

/// What a host decides about one round. Each part is optional, is kept in the record, and is refused by a game that has
/// no use for it. `D` is the game's [`Deal`](crate::MatchRules::Deal).
///
/// If you supply a round's cards, the match's own deck is left untouched, so showing them gives no other round away.
/// Ten and a Half and the casino table shuffle after it, and the duel goes on through its deck.
///
/// | Game | `seed`, `deck` | `first` | `multiplier` | `deal`, `shown` |
/// | --- | --- | --- | --- | --- |
/// | Dou Dizhu | yes | bids first | of the score | yes |
/// | Ten and a Half | yes | takes the bank | | |
/// | the casino table | yes | | | |
/// | the duel | yes | | of the point | |
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default = "Start::new", deny_unknown_fields))]
#[non_exhaustive]
pub struct Start<D> {
    /// The seat that bids first, or has the bank.
    pub first: Option<Seat>,
    /// The host's seed for a fresh shuffle.
    pub seed: Option<Seed>,
    /// Up to 32 seeds of the players, which are mixed into the host's in this order.
    pub player_seeds: Vec<Seed>,
    /// A factor of the host's own, from 1 to 100.
    pub multiplier: Option<u32>,
    /// The seats that play with open hands (明牌) from the deal on, each with its factor.
    pub shown: Vec<(Seat, u8)>,
    /// The hands themselves.
    pub deal: Option<D>,
    /// A stacked deck, dealt as the game's `Game::from_deck` deals it.
    pub deck: Option<Deck>,
}

impl<D> Start<D> {
    /// Leaves everything to the match.
    pub const fn new() -> Self {
        Start {
            first: None,
            seed: None,
            player_seeds: Vec::new(),
            multiplier: None,
            shown: Vec::new(),
            deal: None,
            deck: None,
        }
    }

    /// Sets who bids first, or has the bank.
    #[must_use]
    pub fn with_first(mut self, first: Seat) -> Self {
        self.first = Some(first);
        self
    }

    /// Shuffles afresh from this seed. With no player's seed, the cards are those of the game's `Game::new`.
    #[must_use]
    pub fn with_seed(mut self, seed: Seed) -> Self {
        self.seed = Some(seed);
        self
    }

    /// Mixes a player's seed into the host's.
    #[must_use]
    pub fn with_player_seed(mut self, seed: Seed) -> Self {
        self.player_seeds.push(seed);
        self
    }

    /// Multiplies what the round is worth.
    #[must_use]
    pub fn with_multiplier(mut self, multiplier: u32) -> Self {
        self.multiplier = Some(multiplier);
        self
    }

    /// Has a seat play with an open hand, at this factor.
    #[must_use]
    pub fn with_shown(mut self, seat: Seat, factor: u8) -> Self {
        self.shown.push((seat, factor));
        self
    }

    /// Deals these hands.
    #[must_use]
    pub fn with_deal(mut self, deal: D) -> Self {
        self.deal = Some(deal);
        self
    }

    /// Deals from the top of this deck.
    #[must_use]
    pub fn with_deck(mut self, deck: Deck) -> Self {
        self.deck = Some(deck);
        self
    }

    /// Refuses choices that contradict each other, or that a game has no use for. Every game takes seeds.
    pub(super) fn check(&self, used: &[Choice]) -> Result<(), HostError> {
        let made = [
            (Choice::First, self.first.is_some()),
            (Choice::Multiplier, self.multiplier.is_some()),
            (Choice::Shown, !self.shown.is_empty()),
            (Choice::Deal, self.deal.is_some()),
            (Choice::Deck, self.deck.is_some()),
        ];
        HostError::refuse_unused(&made, used)?;
        let is_wrong = |multiplier| !(1..=MAX_HOST_MULTIPLIER).contains(&multiplier);
        Err(match (&self.seed, &self.deal, &self.deck) {
            (Some(_), Some(_), _) => HostError::Both(Choice::Seed, Choice::Deal),
            (Some(_), _, Some(_)) => HostError::Both(Choice::Seed, Choice::Deck),
            (_, Some(_), Some(_)) => HostError::Both(Choice::Deal, Choice::Deck),
            (None, ..) if !self.player_seeds.is_empty() => {
                HostError::Needs(Choice::PlayerSeeds, Choice::Seed)
            }
            _ if self.player_seeds.len() > MAX_PLAYER_SEEDS => HostError::TooManySeeds,
            _ if self.multiplier.is_some_and(is_wrong) => {
                HostError::OutOfRange(Choice::Multiplier, MAX_HOST_MULTIPLIER.into())
            }
            _ => return Ok(()),
        })
    }

    /// Whether the round has cards of its own, and not the match's.
    pub const fn has_cards(&self) -> bool {
        self.seed.is_some() || self.deal.is_some() || self.deck.is_some()
    }

    /// The seed that shuffles: the host's, with the players' mixed in.
    pub fn mixed_seed(&self) -> Option<Seed> {
        Reveal::of(self).map(|reveal| reveal.mixed_seed())
    }
}

impl<D> Default for Start<D> {
    fn default() -> Self {
        Start::new()
    }
}

/// Stands for something that a game doesn't have. It has no values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Never {}

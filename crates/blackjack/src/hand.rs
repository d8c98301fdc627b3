//! Cards on the table.

use alloc::vec::Vec;

use paizhuo_cards::Card;

use crate::{Score, Value};

/// The face-up cards of one hand, in the order they came. It serializes with its total, so a client needn't count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Counted", into = "Counted"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hand(Vec<Card>);

impl Hand {
    /// The cards.
    pub fn cards(&self) -> &[Card] {
        &self.0
    }

    /// What they count.
    pub fn score(&self) -> Score {
        self.values().collect()
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = Value> {
        self.0.iter().copied().filter_map(Value::of)
    }

    pub(crate) fn push(&mut self, card: Card) {
        self.0.push(card);
    }

    /// Takes the last card off, as a hand of its own.
    pub(crate) fn split(&mut self) -> Hand {
        Hand(self.0.pop().into_iter().collect())
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Counted {
    cards: Vec<Card>,
    total: u8,
    soft: bool,
}

#[cfg(feature = "serde")]
impl From<Hand> for Counted {
    fn from(hand: Hand) -> Counted {
        let score = hand.score();
        Counted {
            cards: hand.0,
            total: score.total(),
            soft: score.is_soft(),
        }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Counted> for Hand {
    type Error = &'static str;

    fn try_from(counted: Counted) -> Result<Hand, Self::Error> {
        match Score::of(&counted.cards) {
            Some(score) if (score.total(), score.is_soft()) == (counted.total, counted.soft) => {
                Ok(Hand(counted.cards))
            }
            Some(_) => Err("a hand's total isn't what its cards count"),
            None => Err("blackjack has no jokers"),
        }
    }
}

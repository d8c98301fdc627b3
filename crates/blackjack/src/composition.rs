//! A shoe without its order.

use core::fmt::{self, Formatter};
use core::str::FromStr;

use paizhuo_cards::{Card, Deck};

use crate::text::{Expected, plain};
use crate::{MAX_DECKS, ParseError, SetupError, Value};

/// How many cards of each value there are. Its text is the ten counts, aces first.
///
/// ```
/// use paizhuo_blackjack::{Composition, Value};
///
/// assert_eq!("4,4,4,4,4,4,4,4,4,16".parse(), Ok(Composition::decks(1)));
/// assert_eq!(Composition::decks(6).without(Value::Ace).unwrap().count(Value::Ace), 23);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Composition([u16; Value::COUNT]);

impl Composition {
    /// These numbers of aces, twos to nines, and ten-values.
    pub const fn new(counts: [u16; 10]) -> Composition {
        Composition(counts)
    }

    /// This many full decks.
    pub const fn decks(decks: u8) -> Composition {
        let mut counts = [4 * decks as u16; Value::COUNT];
        counts[Value::Ten.index()] *= 4;
        Composition(counts)
    }

    /// The ten counts, aces first.
    #[inline]
    pub const fn counts(&self) -> [u16; 10] {
        self.0
    }

    /// The number of cards of one value.
    #[inline]
    pub const fn count(&self, value: Value) -> u16 {
        self.0[value.index()]
    }

    /// The number of cards in all.
    pub fn cards(&self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// One card fewer, if there is such a card.
    pub fn without(mut self, value: Value) -> Option<Composition> {
        self.0[value.index()] = self.count(value).checked_sub(1)?;
        Some(self)
    }

    /// The counts, as the analysis takes them.
    pub(crate) fn stock(&self) -> crate::analysis::Stock {
        self.0.map(f64::from)
    }

    /// These cards more, as far as a count goes.
    pub(crate) fn plus(mut self, values: impl IntoIterator<Item = Value>) -> Composition {
        for value in values {
            self.0[value.index()] = self.count(value).saturating_add(1);
        }
        self
    }

    /// Takes off a card that has been seen.
    pub(crate) fn see(&mut self, card: Card) {
        *self = Value::of(card)
            .and_then(|value| self.without(value))
            .unwrap_or(*self);
    }

    /// What the cards add up to, aces being 1.
    pub(crate) fn points(&self) -> u32 {
        Value::ALL
            .into_iter()
            .map(|value| u32::from(value.points()) * u32::from(self.count(value)))
            .sum()
    }

    pub(crate) fn of(cards: &[Card]) -> Composition {
        Composition::default().plus(cards.iter().copied().filter_map(Value::of))
    }

    /// Cards with these values, going round the suits and the ten-valued ranks.
    pub(crate) fn deck(&self) -> Deck {
        let cards = |value| {
            let alike = Card::ALL
                .into_iter()
                .filter(move |&card| Value::of(card) == Some(value));
            alike.cycle().take(self.count(value).into())
        };
        Value::ALL.into_iter().flat_map(cards).collect()
    }
}

pub(crate) fn check_size(cards: usize) -> Result<(), SetupError> {
    (cards <= 52 * usize::from(MAX_DECKS))
        .then_some(())
        .ok_or(SetupError::ShoeTooLarge)
}

/// Checks a deck that the caller stacked, of which the deal alone takes `dealt` cards.
pub(crate) fn check_stacked(deck: &Deck, dealt: usize) -> Result<(), SetupError> {
    check_size(deck.len())?;
    if deck.cards().iter().any(|card| card.is_joker()) {
        Err(SetupError::Joker)
    } else if deck.len() < dealt {
        Err(SetupError::ShoeTooSmall)
    } else {
        Ok(())
    }
}

impl fmt::Display for Composition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..]
            .iter()
            .try_for_each(|count| write!(f, ",{count}"))
    }
}

impl FromStr for Composition {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Composition, ParseError> {
        let error = ParseError(Expected::Composition);
        let text = plain(text);
        let mut parts = text.split(',');
        let mut counts = [0; Value::COUNT];
        for count in &mut counts {
            *count = parts
                .next()
                .and_then(|part| part.trim().parse().ok())
                .ok_or(error)?;
        }
        parts.next().map_or(Ok(Composition(counts)), |_| Err(error))
    }
}

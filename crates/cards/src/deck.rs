//! Piles of cards.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use crate::{Card, Notation, ParseCardError, Stream, read_cards};

/// An ordered pile of cards that is drawn from the top: one pack, a shoe (牌靴) of several, or a stack made by hand.
///
/// It displays, parses and serializes as its cards, the top one first. It also deserializes from a list of them.
///
/// ```
/// use paizhuo_cards::Deck;
///
/// let mut deck: Deck = "As Kh 3c".parse()?;
/// assert_eq!(deck.draw(), Some("A♠".parse()?));
/// assert_eq!(deck.to_string(), "Kh 3c");
/// # Ok::<(), paizhuo_cards::ParseCardError>(())
/// ```
#[derive(Clone, Default)]
pub struct Deck {
    cards: Vec<Card>,
    drawn: usize,
}

impl Deck {
    /// This many packs of 52 cards, one after another, each in the order of [`Card::ALL`].
    pub fn standard(packs: u8) -> Deck {
        Deck::stacked(Card::ALL[..52].repeat(packs.into()))
    }

    /// This many packs of 54 cards, one after another, each in the order of [`Card::ALL`].
    pub fn with_jokers(packs: u8) -> Deck {
        Deck::stacked(Card::ALL.repeat(packs.into()))
    }

    /// Exactly these cards, the first on top.
    pub fn stacked(cards: impl IntoIterator<Item = Card>) -> Deck {
        Deck {
            cards: cards.into_iter().collect(),
            drawn: 0,
        }
    }

    /// Shuffles the cards that are left.
    pub fn shuffle(&mut self, stream: &mut Stream) {
        stream.shuffle(&mut self.cards[self.drawn..]);
    }

    /// The same cards, shuffled.
    #[must_use]
    pub fn shuffled(mut self, stream: &mut Stream) -> Deck {
        self.shuffle(stream);
        self
    }

    /// Takes the top card, if there is one.
    #[inline]
    pub fn draw(&mut self) -> Option<Card> {
        let card = *self.cards.get(self.drawn)?;
        self.drawn += 1;
        Some(card)
    }

    /// Takes `count` cards from the top. If there are too few, it takes none.
    pub fn draw_many(&mut self, count: usize) -> Option<Vec<Card>> {
        let cards = self.cards().get(..count)?.to_vec();
        self.drawn += count;
        Some(cards)
    }

    /// The cards that are left, the top one first.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[self.drawn..]
    }

    /// How many cards are left.
    #[inline]
    pub fn len(&self) -> usize {
        self.cards.len() - self.drawn
    }

    /// Whether no card is left.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl PartialEq for Deck {
    fn eq(&self, other: &Deck) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for Deck {}

impl Hash for Deck {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.cards().hash(state);
    }
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Deck {
        Deck::stacked(cards)
    }
}

/// Puts cards under the pile.
impl Extend<Card> for Deck {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        self.cards.drain(..self.drawn);
        self.drawn = 0;
        self.cards.extend(cards);
    }
}

impl FromStr for Deck {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Deck, ParseCardError> {
        read_cards(text).map(Deck::stacked)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Ascii.write(self.cards()).fmt(f)
    }
}

impl fmt::Debug for Deck {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Deck({self})")
    }
}

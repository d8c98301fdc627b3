//! The shoe, its discards and its cut card.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Deck, Seed};

use super::Rules;
use crate::Composition;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Shoe {
    deck: Deck,
    /// What `deck` holds, kept up so that a long shoe isn't counted every round.
    pub(super) left: Composition,
    discards: Vec<Card>,
    /// A stacked shoe has none, and is never shuffled.
    seed: Option<Seed>,
    shuffles: u64,
    /// Whether the next round needs a shuffle, wherever the cut card is.
    spent: bool,
    /// The order that each of this round's shuffles gave.
    pub(super) orders: Vec<Deck>,
}

impl Shoe {
    pub(super) fn stacked(deck: Deck) -> Shoe {
        Shoe {
            left: Composition::of(deck.cards()),
            deck,
            discards: Vec::new(),
            seed: None,
            shuffles: 0,
            spent: false,
            orders: Vec::new(),
        }
    }

    pub(super) fn seeded(seed: Seed) -> Shoe {
        Shoe {
            seed: Some(seed),
            spent: true,
            ..Shoe::stacked(Deck::default())
        }
    }

    /// The same shoe, to be shuffled before it is used again.
    pub(super) fn spent(self) -> Shoe {
        Shoe {
            spent: true,
            ..self
        }
    }

    /// Readies the shoe for a round, and says whether that took a shuffle.
    pub(super) fn prepare(&mut self, rules: &Rules) -> bool {
        self.orders.clear();
        let dealt = self.discards.len();
        if self.seed.is_none()
            || !(self.spent || dealt >= rules.cards_before_cut(dealt + self.deck.len()))
        {
            return false;
        }
        self.discards.clear();
        self.spent = false;
        self.shuffle_in(
            rules
                .decks()
                .map_or_else(|| rules.composition().deck(), Deck::standard),
        );
        true
    }

    /// Shuffles the discards into an empty shoe, and says whether it did.
    pub(super) fn refill(&mut self) -> bool {
        if !self.deck.is_empty() || self.discards.is_empty() {
            return false;
        }
        let discards = core::mem::take(&mut self.discards);
        self.shuffle_in(Deck::stacked(discards));
        self.spent = true;
        true
    }

    pub(super) fn draw(&mut self) -> Option<Card> {
        self.deck.draw().inspect(|&card| self.left.see(card))
    }

    pub(super) fn discard(&mut self, cards: &[Card]) {
        self.discards.extend(cards);
    }

    fn shuffle_in(&mut self, cards: Deck) {
        (self.left, self.deck) = (Composition::of(cards.cards()), cards);
        if let Some(seed) = self.seed {
            self.deck.shuffle(&mut seed.stream(self.shuffles));
        }
        self.shuffles += 1;
        self.orders.push(self.deck.clone());
    }
}

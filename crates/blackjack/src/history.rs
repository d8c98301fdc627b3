//! What both games keep of the past: numbered events, and the cards that they show.

use paizhuo_cards::{Card, Deck, Events, Numbered};

/// The events from number `since` on.
pub(crate) fn numbered<E: Clone>(events: &[E], since: usize) -> Events<E> {
    let numbered = events.iter().enumerate().skip(since);
    numbered
        .map(|(number, event)| Numbered::new(number, event.clone()))
        .collect()
}

/// What an event does with a card.
#[derive(Clone, Copy)]
pub(crate) enum Dealing {
    FaceUp(Card),
    Hole,
    /// The hole card is turned over.
    Turned(Card),
}

impl Dealing {
    pub(crate) fn card(self) -> Option<Card> {
        match self {
            Dealing::FaceUp(card) | Dealing::Turned(card) => Some(card),
            Dealing::Hole => None,
        }
    }
}

/// Whether the cards came off the top of this deck.
pub(crate) fn is_dealt_in_order(
    mut deck: Deck,
    mut dealings: impl Iterator<Item = Dealing>,
) -> bool {
    let mut hole = None;
    dealings.all(|dealing| match dealing {
        Dealing::FaceUp(card) => deck.draw() == Some(card),
        Dealing::Hole => {
            hole = deck.draw();
            hole.is_some()
        }
        Dealing::Turned(card) => hole.take() == Some(card),
    })
}

//! From a seed to a deal. What is here is frozen: a seed keeps its deal.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Seed, Stream};

use crate::{Cards, Deal, Rank, RankSet, Rules, Table};

impl Deal {
    /// The deal that a seed gives under these rules, as [`Game::new`](crate::Game::new) makes it.
    pub fn shuffled(rules: &Rules, seed: Seed) -> Self {
        // Stream 0 shuffles, and stream 1 draws the wild ranks, so that they change no card.
        let (table, mut stream) = (rules.table(), seed.stream(0));
        let mut cards = fresh_deck(table);
        match rules.no_shuffle() {
            None => stream.shuffle(&mut cards),
            Some(swaps) => clump(&mut cards, swaps, &mut stream),
        }
        let (hands, rest) = cards.split_at(usize::from(table.seat_count()) * table.hand_size());
        let hands = hands.chunks(table.hand_size()).map(Cards::gather);
        let mut deal = Self::new(hands.collect(), Cards::gather(&rest[..table.kitty_size()]));
        if rules.no_shuffle().is_some() {
            // The blocks beside the kitty share ranks with it, which must favour no seat.
            stream.shuffle(&mut deal.hands);
        }
        if rules.wilds() {
            let (mut stream, mut ranks) = (seed.stream(1), RankSet::ALL - RankSet::JOKERS);
            for wild in &mut deal.wilds[..1 + usize::from(rules.two_wilds())] {
                *wild = ranks.nth(stream.below(ranks.len() as u32) as usize);
                ranks = ranks - wild.iter().copied().collect();
            }
        }
        deal
    }
}

/// The table's cards, in the order of [`Deck::with_jokers`](paizhuo_cards::Deck::with_jokers).
fn fresh_deck(table: Table) -> Vec<Card> {
    let mut cards = Card::ALL.repeat(table.decks().into());
    if table.left_out() > 0 {
        cards.retain(|&card| table.deck().count(Rank::of(card)) > 0);
    }
    cards
}

/// Lays the ranks out in random order, each with its cards together, and then swaps cards and cuts.
fn clump(cards: &mut [Card], swaps: u8, stream: &mut Stream) {
    let mut places: [usize; Rank::ALL.len()] = core::array::from_fn(|place| place);
    stream.shuffle(&mut places);
    stream.shuffle(cards);
    cards.sort_by_key(|&card| places[Rank::of(card).index()]);
    let count = cards.len() as u32;
    for _ in 0..swaps {
        let one = stream.below(count) as usize;
        cards.swap(one, stream.below(count) as usize);
    }
    cards.rotate_left(stream.below(count) as usize);
}

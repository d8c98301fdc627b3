//! A shoe of bare values that is shuffled only as far as it is dealt.

use alloc::vec::Vec;

use paizhuo_cards::Stream;

use crate::Value;
use crate::casino::Rules;

/// Cards shuffled into place at a time, once past the cut card.
const STRETCH: usize = 12;
/// Up to this many cards, a 32-bit word places three and is seldom rejected.
const SMALL: usize = 512;

pub(super) struct Shoe {
    /// The discards, then the cards on the table, then those to come.
    cards: Vec<Value>,
    on_table: usize,
    next: usize,
    /// Where the cards that have yet to be shuffled begin.
    ready: usize,
    cut: usize,
    /// Whether the next round needs a shuffle, wherever the cut card is.
    spent: bool,
    /// Whether a round has wanted a card when all were on the table.
    pub(super) ran_out: bool,
    stream: Stream,
}

impl Shoe {
    pub(super) fn new(rules: &Rules, stream: Stream) -> Shoe {
        let copies = |value| core::iter::repeat_n(value, rules.composition().count(value).into());
        let cards: Vec<Value> = Value::ALL.into_iter().flat_map(copies).collect();
        Shoe {
            cut: rules.cards_before_cut(cards.len()),
            cards,
            on_table: 0,
            next: 0,
            ready: 0,
            spent: true,
            ran_out: false,
            stream,
        }
    }

    /// Readies the shoe for a round, and says whether that took a shuffle.
    #[inline]
    pub(super) fn prepare(&mut self) -> bool {
        let shuffles = self.spent | (self.next >= self.cut);
        if shuffles {
            (self.next, self.ready, self.spent) = (0, 0, false);
        }
        self.on_table = self.next;
        shuffles
    }

    pub(super) fn left(&self) -> u32 {
        (self.cards.len() - self.next) as u32
    }

    /// The next card. If that takes a refill, `refilled` is told how many cards went into the shoe.
    #[inline]
    pub(super) fn draw(&mut self, refilled: impl FnOnce(u32)) -> Value {
        if self.next == self.ready && self.shuffle_on() {
            refilled(self.left());
        }
        self.next += 1;
        self.cards[self.next - 1]
    }

    /// Goes on with the Fisher-Yates loop, and says whether it had to turn to the discards.
    #[cold]
    fn shuffle_on(&mut self) -> bool {
        let len = self.cards.len();
        let refills = self.next == len;
        if refills {
            if self.on_table == 0 {
                // The round is void, so any cards will do to end it.
                (self.on_table, self.ran_out) = (len, true);
            }
            self.cards.rotate_left(self.on_table);
            (self.next, self.on_table, self.spent) = (len - self.on_table, 0, true);
        }
        let wanted = len.min(self.next.max(self.cut) + STRETCH);
        self.ready = self.next
            + shuffle_front(
                &mut self.cards[self.next..],
                wanted - self.next,
                &mut self.stream,
            );
        refills
    }

    /// The next few cards, left in the shoe, if they have been shuffled.
    #[inline]
    pub(super) fn coming<const N: usize>(&self) -> Option<&[Value; N]> {
        self.cards.get(self.next..self.ready)?.first_chunk()
    }

    /// Takes some of the cards that `coming` showed.
    #[inline]
    pub(super) fn skip(&mut self, cards: usize) {
        self.next += cards;
    }
}

/// Swaps at least `wanted` random cards to the front, and says how many.
#[inline(never)]
fn shuffle_front(cards: &mut [Value], wanted: usize, stream: &mut Stream) -> usize {
    let (len, mut placed) = (cards.len(), 0);
    if (3..=SMALL).contains(&len) {
        // In a copy of a fixed size, a mask takes the place of every bounds check.
        let mut copy = [Value::Ace; SMALL];
        copy[..len].copy_from_slice(cards);
        while placed < wanted.min(len - 2) {
            for other in three_places((len - placed) as u32, stream) {
                copy.swap(placed % SMALL, (placed + other as usize) % SMALL);
                placed += 1;
            }
        }
        cards.copy_from_slice(&copy[..len]);
    }
    for place in placed..wanted {
        cards.swap(place, place + stream.below((len - place) as u32) as usize);
    }
    placed.max(wanted)
}

/// Numbers below `len`, `len - 1` and `len - 2`: the digits of `Stream::below` their product, read off without a division.
#[inline]
fn three_places(len: u32, stream: &mut Stream) -> [u32; 3] {
    loop {
        let mut word = stream.next_u32();
        let digits = [len, len - 1, len - 2].map(|bound| {
            let product = u64::from(word) * u64::from(bound);
            word = product as u32;
            (product >> 32) as u32
        });
        if word >= len.pow(3) || is_fair(word, len) {
            return digits;
        }
    }
}

#[cold]
#[inline(never)]
fn is_fair(remainder: u32, len: u32) -> bool {
    let choices = len * (len - 1) * (len - 2);
    remainder >= choices.wrapping_neg() % choices
}

#[cfg(test)]
impl Shoe {
    pub(super) fn stacked(cards: Vec<Value>) -> Shoe {
        let (len, stream) = (cards.len(), paizhuo_cards::Seed::from_u64(0).stream(0));
        Shoe {
            cards,
            on_table: 0,
            next: 0,
            ready: len,
            cut: len,
            spent: false,
            ran_out: false,
            stream,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_three_cards_is_as_likely() {
        let mut stream = paizhuo_cards::Seed::from_u64(1).stream(0);
        let mut counts = alloc::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut cards = Value::ALL;
            assert_eq!(shuffle_front(&mut cards[..5], 3, &mut stream), 3);
            *counts.entry([cards[0], cards[1], cards[2]]).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 5 * 4 * 3);
        assert!(
            counts.values().all(|count| (880..1120).contains(count)),
            "{counts:?}"
        );
    }
}

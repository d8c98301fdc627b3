//! The player's side of the sums, common to the duel and the casino.
//!
//! The hole card is treated as if it were dealt last, which changes no chance. Where the dealer
//! has peeked, every value here is *weighted*: rounds with a dealer natural count as nothing.
//! Weighted values add up like plain ones, and one division at the end conditions them.

use alloc::{vec, vec::Vec};

use super::dealer::Dealer;
use super::hands::{Counts, Hands, Node};
use crate::{Composition, Value, Verdict};

/// A shoe, less the dealer's up card, from which the player draws.
#[derive(Clone, Copy)]
pub(super) struct Draws {
    pub(super) shoe: Composition,
    pub(super) up: Value,
    peeked: bool,
    cards: u32,
}

impl Draws {
    pub(super) fn new(shoe: Composition, up: Value, peeked: bool) -> Self {
        Self {
            shoe,
            up,
            peeked,
            cards: shoe.cards(),
        }
    }

    /// The same with one more card gone, if the shoe has it.
    pub(super) fn without(&self, value: Value) -> Option<Self> {
        Some(Self::new(self.shoe.without(value)?, self.up, self.peeked))
    }

    pub(super) fn can_deal(&self, hand: &Node) -> bool {
        hand.counts
            .iter()
            .zip(self.shoe.counts())
            .all(|(&held, stock)| u16::from(held) <= stock)
    }

    /// The chance that the card after `hand` is `value`.
    pub(super) fn chance(&self, hand: &Node, value: Value) -> f64 {
        let left = self
            .shoe
            .count(value)
            .saturating_sub(hand.counts[value.index()].into());
        f64::from(left) / f64::from(self.cards.saturating_sub(hand.score.cards().into()).max(1))
    }

    /// The chance of a dealer natural, with `hand` out of the shoe.
    pub(super) fn natural(&self, hand: &Node) -> f64 {
        self.up
            .natural_partner()
            .map_or(0.0, |hole| self.chance(hand, hole))
    }

    /// The weight of all the rounds that are still possible with `hand`.
    pub(super) fn weight(&self, hand: &Node) -> f64 {
        if self.peeked {
            1.0 - self.natural(hand)
        } else {
            1.0
        }
    }

    /// The weight of the rounds in which the card after `hand` is `value`.
    pub(super) fn weight_after(&self, hand: &Node, value: Value) -> f64 {
        let chance = self.chance(hand, value);
        let Some(hole) = self.up.natural_partner().filter(|_| self.peeked) else {
            return chance;
        };
        let gone = u16::from(hand.counts[hole.index()]) + u16::from(value == hole);
        let cards = self
            .cards
            .saturating_sub(u32::from(hand.score.cards()) + 1)
            .max(1);
        chance * (1.0 - f64::from(self.shoe.count(hole).saturating_sub(gone)) / f64::from(cards))
    }

    /// The value of one more card, when `then` values each unbusted hand.
    pub(super) fn draw(&self, hand: &Node, then: impl Fn(usize) -> f64) -> f64 {
        let value_of = |value| match hand.next(value) {
            Some(next) => self.chance(hand, value) * then(next),
            None => -self.weight_after(hand, value),
        };
        Value::ALL.into_iter().map(value_of).sum()
    }

    /// Tells `report` the value of standing on each hand in `which`. `showdown` judges a
    /// player's total against a dealer's.
    pub(super) fn stand(
        &self,
        hands: &Hands,
        which: &[usize],
        dealer: &Dealer,
        showdown: impl Fn(u8, u8) -> Verdict,
        mut report: impl FnMut(usize, f64),
    ) {
        let removed: Vec<Counts> = which.iter().map(|&hand| hands[hand].counts).collect();
        dealer.totals(&self.shoe, &removed, |position, totals| {
            let hand = &hands[which[position]];
            let natural = self.natural(hand);
            // Start from winning whenever there is no natural, and take off the shortfalls.
            let mut value = 1.0 - if self.peeked { natural } else { 2.0 * natural };
            for (total, chance) in totals.iter() {
                value -= chance * f64::from(1 - showdown(hand.score.total(), total).sign());
            }
            report(which[position], value);
        });
    }

    /// The value of hitting each hand in `which` (in ascending order) and playing on for the best.
    pub(super) fn hit(&self, hands: &Hands, which: &[usize], stand: &[f64]) -> Vec<f64> {
        let mut hit = vec![0.0; hands.len()];
        let mut best = stand.to_vec();
        for &index in which.iter().rev() {
            hit[index] = self.draw(&hands[index], |next| best[next]);
            if hands[index].score.is_open() {
                best[index] = stand[index].max(hit[index]);
            }
        }
        hit
    }
}

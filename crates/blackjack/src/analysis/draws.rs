//! The player's side of the sums, common to the duel and the casino.
//!
//! The hole card is treated as if it were dealt last, which changes no chance. Where a dealer's
//! natural takes the first bet and no more, as after a peek, every value here is *weighted*:
//! rounds with such a natural count as nothing. Weighted values add up like plain ones, and one
//! step at the end allows for those rounds.

use alloc::{vec, vec::Vec};

use super::dealer::{Dealer, SPAN, Stock};
use super::hands::{Hands, Node};
use super::lanes::{LANES, Lanes, at_least, filled};
use crate::{Score, Value, Verdict};

/// A shoe, less the dealer's up card, from which the player draws.
#[derive(Clone, Copy)]
pub(super) struct Draws {
    pub(super) shoe: Stock,
    pub(super) cards: f64,
    pub(super) up: Value,
    pub(super) weighted: bool,
}

impl Draws {
    pub(super) fn new(shoe: Stock, up: Value, weighted: bool) -> Self {
        Self {
            shoe,
            cards: shoe.iter().sum(),
            up,
            weighted,
        }
    }

    pub(super) fn can_deal(&self, hand: &Node) -> bool {
        let stocks = hand.counts.iter().zip(self.shoe);
        stocks.fold(true, |all, (&held, stock)| {
            all & (f64::from(held) < stock + 1.0)
        })
    }

    /// The cards of a value that are left after `hand`.
    pub(super) fn left(&self, hand: &Node, value: Value) -> f64 {
        at_least(
            self.shoe[value.index()] - f64::from(hand.counts[value.index()]),
            0.0,
        )
    }

    /// The cards left after `hand`. Past the end of a shoe there is nothing to divide, and any number but 0 will do.
    fn all_left(&self, hand: &Node) -> f64 {
        at_least(self.cards - f64::from(hand.score.cards()), 1.0)
    }

    /// The chance that the card after `hand` is `value`.
    pub(super) fn chance(&self, hand: &Node, value: Value) -> f64 {
        self.left(hand, value) / self.all_left(hand)
    }

    /// The chance of a dealer natural, with `hand` out of the shoe.
    pub(super) fn natural(&self, hand: &Node) -> f64 {
        self.up
            .natural_partner()
            .map_or(0.0, |hole| self.chance(hand, hole))
    }

    /// The weight of all the rounds that are still possible with `hand`.
    pub(super) fn weight(&self, hand: &Node) -> f64 {
        if self.weighted {
            1.0 - self.natural(hand)
        } else {
            1.0
        }
    }

    /// The value of a hand that beats everything but a natural.
    pub(super) fn sure_win(&self, hand: &Node) -> f64 {
        1.0 - self.natural(hand) * if self.weighted { 1.0 } else { 2.0 }
    }

    /// The value of one more card, when `then` values each unbusted hand.
    pub(super) fn draw(&self, hand: &Node, then: impl Fn(usize) -> f64) -> f64 {
        let (mut sum, mut busts) = (0.0, self.cards - f64::from(hand.score.cards()));
        for (value, next) in hand.draws() {
            let left = self.left(hand, value);
            (sum, busts) = (sum + left * then(next), busts - left);
        }
        let cards = self.all_left(hand);
        if let Some(hole) = self.up.natural_partner().filter(|_| self.weighted) {
            // A card that busts the hand can't be the hole card too.
            let others = busts - f64::from(u8::from(hand.next(hole).is_none()));
            busts -= others * self.left(hand, hole) / at_least(cards - 1.0, 1.0);
        }
        (sum - busts) / cards
    }

    /// Tells `report` the dealer's chance of each total, for each hand in `which`. Totals below `lowest` of the hand's
    /// score may be left at 0, which saves most where the hands ascend by it.
    pub(super) fn dealer_totals(
        &self,
        hands: &Hands,
        which: &[usize],
        dealer: &Dealer,
        lowest: impl Fn(Score) -> u8,
        mut report: impl FnMut(usize, &dyn Fn(u8) -> f64),
    ) {
        let (mut ways, longest) = (dealer.counting_in(&self.shoe), dealer.longest());
        let mut scales = [Lanes::ONE; SPAN];
        for batch in which.chunks(LANES) {
            let held = filled(batch).map(|&hand| &hands[hand]);
            let mut cards = Lanes::of(|lane| self.all_left(held[lane]));
            for size in 1..=longest {
                scales[size] = scales[size - 1] / cards.at_least(1.0);
                cards = cards - Lanes::ONE;
            }
            let lowest = held
                .iter()
                .fold(Score::BEST, |least, hand| least.min(lowest(hand.score)));
            let mut totals = [Lanes::ZERO; SPAN];
            ways.count(held.map(|hand| &hand.counts), lowest, |group, ways| {
                let total = &mut totals[usize::from(group.total)];
                *total = *total + ways * scales[usize::from(group.size)];
            });
            for (lane, &hand) in batch.iter().enumerate() {
                report(hand, &|total| totals[usize::from(total)][lane]);
            }
        }
    }

    /// Writes the value of standing on each hand in `which`. `showdown` judges a player's total against a dealer's
    /// that is no lower.
    pub(super) fn stand(
        &self,
        hands: &Hands,
        which: &[usize],
        dealer: &Dealer,
        showdown: impl Fn(u8, u8) -> Verdict,
        stand: &mut [f64],
    ) {
        let lowest = dealer.lowest();
        self.dealer_totals(hands, which, dealer, Score::total, |index, chance| {
            let (hand, own) = (&hands[index], hands[index].score.total());
            let shortfall = |total| chance(total) * f64::from(1 - showdown(own, total).sign());
            stand[index] =
                self.sure_win(hand) - (own.max(lowest)..=Score::BEST).map(shortfall).sum::<f64>();
        });
    }

    /// The value of hitting each hand in `which` (in ascending order) and playing on for the best.
    pub(super) fn hit(&self, hands: &Hands, which: &[usize], stand: &[f64]) -> Vec<f64> {
        let mut hit = vec![0.0; hands.len()];
        let mut best = stand.to_vec();
        for &index in which.iter().rev() {
            hit[index] = self.draw(&hands[index], |next| best[next]);
            if hands[index].score.is_open() {
                best[index] = at_least(hit[index], stand[index]);
            }
        }
        hit
    }
}

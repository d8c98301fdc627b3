//! Where the dealer ends, for many shoes at once.
//!
//! The chance of drawing a set of cards doesn't depend on their order. So each set on which
//! the dealer stands is listed once, with the number of orders that reach it, and its chance is
//! a product that it shares with a smaller set. Busts are never listed: they are the remainder.

use alloc::{boxed::Box, vec, vec::Vec};

use super::hands::{Counts, Hands};
use crate::{Composition, Score, Value};

/// Shoes worked on together. The loops over them compile to vector instructions.
const LANES: usize = 8;
/// One more than the most cards in an unbusted hand, and than its highest total.
const SPAN: usize = 22;

type Lanes = [f64; LANES];

/// The chance of standing on each total, naturals apart, for one of the shoes.
#[derive(Clone, Copy)]
pub(super) struct Totals<'a> {
    chances: &'a [Lanes],
    lane: usize,
}

impl Totals<'_> {
    /// Each total that the dealer may stand on, from 21 down, with its chance.
    pub(super) fn iter(self) -> impl Iterator<Item = (u8, f64)> {
        (0..=Score::BEST).rev().zip(
            self.chances
                .iter()
                .rev()
                .map(move |chances| chances[self.lane]),
        )
    }
}

/// One card added to a set on which the dealer draws.
#[derive(Clone, Copy)]
struct Step {
    from: u16,
    /// The card's value times `SPAN`, plus the number of that value drawn before it.
    factor: u8,
}

/// The sets of one size on which the dealer stands with one total.
struct Group {
    total: usize,
    size: usize,
    sets: Vec<(Step, f64)>,
}

/// Every way for one up card to end unbusted under one drawing policy.
pub(super) struct Dealer {
    drawing: Vec<Step>,
    standing: Vec<Group>,
    most_of_value: Counts,
}

impl Dealer {
    pub(super) fn new(hands: &Hands, up: Value, draws: impl Fn(Score) -> bool) -> Self {
        let mut dealer = Self {
            drawing: vec![],
            standing: vec![],
            most_of_value: [0; Value::COUNT],
        };
        let mut orders = vec![0.0; hands.len()];
        let mut reached_by = vec![None::<Step>; hands.len()];
        orders[0] = 1.0;
        for (index, drawn) in hands.iter().enumerate() {
            let score = drawn.score.with(up);
            if orders[index] == 0.0 || score.is_bust() || score.is_natural() {
                continue;
            }
            if let Some(step) = reached_by[index] {
                if !draws(score) {
                    dealer.group(score).sets.push((step, orders[index]));
                    continue;
                }
                dealer.drawing.push(step);
            }
            for value in Value::ALL {
                let Some(next) = drawn.next(value) else { break };
                let held = drawn.counts[value.index()];
                let most = &mut dealer.most_of_value[value.index()];
                *most = (*most).max(held + 1);
                orders[next] += orders[index];
                reached_by[next] = Some(Step {
                    from: dealer.drawing.len() as u16,
                    factor: (value.index() * SPAN) as u8 + held,
                });
            }
        }
        dealer
    }

    fn group(&mut self, score: Score) -> &mut Group {
        let (total, size) = (usize::from(score.total()), usize::from(score.cards()) - 1);
        let known = self
            .standing
            .iter()
            .rposition(|group| (group.total, group.size) == (total, size));
        let index = known.unwrap_or_else(|| {
            self.standing.push(Group {
                total,
                size,
                sets: vec![],
            });
            self.standing.len() - 1
        });
        &mut self.standing[index]
    }

    /// Tells `report` the totals for `shoe` without each of the sets in `removed`.
    pub(super) fn totals(
        &self,
        shoe: &Composition,
        removed: &[Counts],
        mut report: impl FnMut(usize, Totals),
    ) {
        // 256 rows, so that a byte indexes them without a bounds check.
        let mut factors = Box::new([[0.0; LANES]; 256]);
        let mut products = vec![[1.0; LANES]; self.drawing.len() + 1];
        let longest = self.standing.last().map_or(0, |group| group.size);
        let lowest = self
            .standing
            .iter()
            .map(|group| group.total)
            .min()
            .unwrap_or(SPAN);
        let (mut totals, mut scales) = ([[0.0; LANES]; SPAN], [[1.0; LANES]; SPAN]);
        for (batch, removed) in removed.chunks(LANES).enumerate() {
            let cards = self.fill_factors(&mut factors, shoe, removed);
            fill_scales(&mut scales[..=longest], cards);
            for (index, step) in self.drawing.iter().enumerate() {
                products[index + 1] = step.product(&products, &factors);
            }
            totals[lowest..].fill([0.0; LANES]);
            for group in &self.standing {
                let sum = group.sum(&products, &factors);
                let (total, scale) = (totals[group.total], scales[group.size]);
                totals[group.total] =
                    core::array::from_fn(|lane| total[lane] + sum[lane] * scale[lane]);
            }
            for lane in 0..removed.len() {
                report(
                    batch * LANES + lane,
                    Totals {
                        chances: &totals[lowest..],
                        lane,
                    },
                );
            }
        }
    }

    /// Writes how many cards of a value are left after each draw of it; returns the shoes' sizes.
    fn fill_factors(
        &self,
        factors: &mut [Lanes; 256],
        shoe: &Composition,
        removed: &[Counts],
    ) -> Lanes {
        let mut cards = [0.0; LANES];
        for value in Value::ALL {
            let mut left = [f64::from(shoe.count(value)); LANES];
            for (left, removed) in left.iter_mut().zip(removed) {
                *left -= f64::from(removed[value.index()]);
            }
            cards = core::array::from_fn(|lane| cards[lane] + left[lane]);
            for drawn in 0..self.most_of_value[value.index()] {
                factors[value.index() * SPAN + usize::from(drawn)] = left;
                left = left.map(|left| left - 1.0);
            }
        }
        cards
    }
}

impl Step {
    #[inline]
    fn product(self, products: &[Lanes], factors: &[Lanes; 256]) -> Lanes {
        let (before, factor) = (
            &products[usize::from(self.from)],
            &factors[usize::from(self.factor)],
        );
        core::array::from_fn(|lane| before[lane] * factor[lane])
    }
}

impl Group {
    // Inlined, the sums lose their vector registers.
    #[inline(never)]
    fn sum(&self, products: &[Lanes], factors: &[Lanes; 256]) -> Lanes {
        let mut sum = [0.0; LANES];
        for &(step, orders) in &self.sets {
            let product = step.product(products, factors);
            for lane in 0..LANES {
                sum[lane] += product[lane] * orders;
            }
        }
        sum
    }
}

/// Writes one over the number of ways to draw each number of cards in order.
fn fill_scales(scales: &mut [Lanes], mut cards: Lanes) {
    let mut scale = [1.0; LANES];
    for row in &mut scales[1..] {
        // Past the end of a shoe the products are zero, and any finite scale will do.
        scale = core::array::from_fn(|lane| {
            scale[lane] / if cards[lane] > 1.0 { cards[lane] } else { 1.0 }
        });
        cards = cards.map(|cards| cards - 1.0);
        *row = scale;
    }
}

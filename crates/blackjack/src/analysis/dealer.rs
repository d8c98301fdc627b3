//! Where the dealer ends, for many shoes at once.
//!
//! The chance of drawing a set of cards doesn't depend on their order. So each set on which
//! the dealer stands is listed once, with the number of orders that reach it, and the ways to draw
//! it are a product that it shares with a smaller set. Busts are never listed: they are the remainder.

use alloc::{boxed::Box, vec, vec::Vec};
use core::cmp::Reverse;

use super::hands::{Counts, Hands};
use super::lanes::{LANES, Lanes};
use crate::{Score, Value};

/// One more than the most cards in an unbusted hand, and than its highest total.
pub(super) const SPAN: usize = Score::BEST as usize + 1;

/// How many cards of each value a shoe holds. A mean shoe holds fractions.
pub(crate) type Stock = [f64; Value::COUNT];

/// One card added to a set on which the dealer draws.
#[derive(Clone, Copy)]
struct Step {
    from: u16,
    /// The card's value times `SPAN`, plus the number of that value drawn before it.
    factor: u8,
}

/// Cards on which the dealer stands.
#[derive(Clone, Copy)]
struct Set {
    orders: f64,
    step: Step,
    /// Its place in `Hands`.
    cards: u16,
}

/// What the sets that are summed together have in common.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) total: u8,
    /// The number of cards drawn.
    pub(super) size: u8,
    /// How many of them are of the value that is set apart.
    pub(super) apart: u8,
    sets: u16,
}

/// Every way for one up card to end unbusted under one drawing policy.
pub(super) struct Dealer {
    drawing: Vec<Step>,
    /// From the highest total down.
    groups: Vec<Group>,
    /// Those of each group in turn.
    standing: Vec<Set>,
    most_of_value: Counts,
    apart: Option<Value>,
}

impl Dealer {
    pub(super) fn new(hands: &Hands, up: Value, draws: impl Fn(Score) -> bool) -> Self {
        let mut dealer = Self {
            drawing: vec![],
            groups: vec![],
            standing: vec![],
            most_of_value: [0; Value::COUNT],
            apart: None,
        };
        let mut orders = vec![0.0; hands.len()];
        let mut reached_by = vec![None::<Step>; hands.len()];
        orders[0] = 1.0;
        for (index, drawn) in hands.iter().enumerate() {
            if orders[index] == 0.0 {
                continue;
            }
            let score = drawn.score.with(up);
            if score.is_bust() || score.is_natural() {
                continue;
            }
            if let Some(step) = reached_by[index] {
                if !draws(score) {
                    let (orders, cards) = (orders[index], index as u16);
                    dealer.standing.push(Set {
                        orders,
                        step,
                        cards,
                    });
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
        let score = |set: &Set| hands[usize::from(set.cards)].score.with(up);
        // The sort is stable, so the sets of a total stay in order of size.
        dealer
            .standing
            .sort_by_cached_key(|set| Reverse(score(set).total()));
        let kind = |set: &Set| (score(set).total(), score(set).cards() - 1);
        for sets in dealer
            .standing
            .chunk_by(|one, other| kind(one) == kind(other))
        {
            let (total, size) = kind(&sets[0]);
            dealer.groups.push(Group {
                total,
                size,
                apart: 0,
                sets: sets.len() as u16,
            });
        }
        dealer
    }

    /// The same dealer, but the ways to draw `value` are left to the caller, and a group's sets hold equally many.
    pub(super) fn setting_apart(&self, hands: &Hands, value: Value) -> Self {
        let held = |set: &Set| hands[usize::from(set.cards)].counts[value.index()];
        let mut standing = self.standing.clone();
        let (mut groups, mut rest) = (Vec::new(), &mut standing[..]);
        for &group in &self.groups {
            let sets;
            (sets, rest) = rest.split_at_mut(group.sets.into());
            sets.sort_by_key(held);
            groups.extend(
                sets.chunk_by(|one, other| held(one) == held(other))
                    .map(|sets| Group {
                        apart: held(&sets[0]),
                        sets: sets.len() as u16,
                        ..group
                    }),
            );
        }
        Self {
            drawing: self.drawing.clone(),
            groups,
            standing,
            most_of_value: self.most_of_value,
            apart: Some(value),
        }
    }

    /// The lowest total on which the dealer stands.
    pub(super) fn lowest(&self) -> u8 {
        self.groups.last().map_or(Score::BEST, |group| group.total)
    }

    /// The most cards on which the dealer stands, the up card aside.
    pub(super) fn longest(&self) -> usize {
        let sizes = self.groups.iter().map(|group| group.size);
        sizes.max().map_or(0, usize::from)
    }

    /// The most cards of a value that the dealer draws.
    pub(super) fn most_of(&self, value: Value) -> usize {
        self.most_of_value[value.index()].into()
    }

    pub(super) fn counting_in<'a>(&'a self, shoe: &'a Stock) -> Ways<'a> {
        Ways {
            dealer: self,
            shoe,
            factors: Box::new([Lanes::ONE; 256]),
            products: vec![Lanes::ONE; self.drawing.len() + 1],
        }
    }
}

/// Counts the ordered ways to draw the dealer's sets.
pub(super) struct Ways<'a> {
    dealer: &'a Dealer,
    shoe: &'a Stock,
    /// The cards of a value left after each draw of it. 256 rows, so that a byte indexes them unchecked.
    factors: Box<[Lanes; 256]>,
    products: Vec<Lanes>,
}

impl Ways<'_> {
    /// Tells `report` the ways to draw each group of `lowest` or more, with a lane for the shoe less each of `held`.
    #[inline]
    pub(super) fn count(
        &mut self,
        held: [&Counts; LANES],
        lowest: u8,
        mut report: impl FnMut(Group, Lanes),
    ) {
        self.multiply(held);
        let mut rest = &self.dealer.standing[..];
        for &group in (self.dealer.groups.iter()).take_while(|group| group.total >= lowest) {
            let sets;
            (sets, rest) = rest.split_at(group.sets.into());
            let mut sum = Lanes::ZERO;
            for set in sets {
                sum = sum + set.step.product(&self.products, &self.factors) * set.orders;
            }
            report(group, sum);
        }
    }

    fn multiply(&mut self, held: [&Counts; LANES]) {
        let dealer = self.dealer;
        for value in Value::ALL
            .into_iter()
            .filter(|&value| Some(value) != dealer.apart)
        {
            let index = value.index();
            let mut left = Lanes::of(|lane| self.shoe[index] - f64::from(held[lane][index]));
            for factor in &mut self.factors[index * SPAN..][..dealer.most_of(value)] {
                *factor = left.at_least(0.0);
                left = left - Lanes::ONE;
            }
        }
        for (index, step) in dealer.drawing.iter().enumerate() {
            self.products[index + 1] = step.product(&self.products, &self.factors);
        }
    }
}

impl Step {
    #[inline]
    fn product(self, products: &[Lanes], factors: &[Lanes; 256]) -> Lanes {
        products[usize::from(self.from)] * factors[usize::from(self.factor)]
    }
}

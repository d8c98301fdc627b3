//! The value of splitting, resplits included.
//!
//! Each split hand follows a fixed strategy, so the cards that its neighbours draw matter only
//! through which of their second cards were pair cards. "Not a pair card" is "any card" minus
//! "a pair card", and "any card" changes nothing on average. That leaves a signed sum of
//! single hands, each dealt from the shoe less a few more pair cards.
//!
//! Those shoes differ only in their pair cards and their size. So the ways to draw the other
//! cards are counted once, and a table of [`Shares`] holds the rest of the whole sum.

use alloc::{vec, vec::Vec};

use super::column::Column;
use super::dealer::{Dealer, SPAN};
use super::draws::Draws;
use super::hands::{Hands, Node};
use super::lanes::{LANES, at_least, filled};
use crate::casino::{Holding, Move, Rules};
use crate::{Score, Value, Verdict};

/// Up to two resplits and two other second cards can come before a hand's own.
const TERMS: usize = 2 * (Rules::MAX_HANDS as usize - 2) + 1;
const DEALER_TOTALS: usize = (Score::BEST - Rules::DEALER_STANDS + 1) as usize;

/// A number for single hands with any second card, and one for those with a pair card, which are taken off again.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
struct Both {
    any: f64,
    paired: f64,
}

impl Both {
    #[inline]
    fn add(&mut self, other: Both, times: f64) {
        self.any += other.any * times;
        self.paired += other.paired * times;
    }

    #[inline]
    fn net(self, ways: Both) -> f64 {
        self.any * ways.any - self.paired * ways.paired
    }
}

/// How many times a single hand counts, by the number of further pair cards removed.
#[derive(Default)]
struct Terms([Both; TERMS]);

impl Terms {
    /// Adds every run of second cards that follows `resplits` pair cards and `others` others.
    fn add_runs(&mut self, most: usize, resplits: usize, others: usize) {
        let hands = 2 + resplits;
        if hands < most && others < hands {
            self.add_runs(most, resplits + 1, others);
            self.add_runs(most, resplits, others + 1);
            return;
        }
        let any = (hands - others) as f64;
        self.expand(Both { any, paired: 0.0 }, resplits, others);
        if others > 0 {
            let any = others as f64;
            self.expand(Both { any, paired: any }, resplits, others - 1);
        }
    }

    /// Adds the coefficients of `times · t^pairs · (1 - t)^others`.
    fn expand(&mut self, times: Both, pairs: usize, others: usize) {
        let mut coefficient = 1.0;
        for (power, term) in self.0[pairs..].iter_mut().take(others + 1).enumerate() {
            term.add(times, coefficient);
            coefficient *= -((others - power) as f64) / (power + 1) as f64;
        }
    }
}

/// What one way to draw the other cards counts for, by the number of pair cards and of all cards drawn.
struct Shares {
    table: Vec<Both>,
    width: usize,
    pair: Value,
}

impl Shares {
    fn new(draws: &Draws, dealer: &Dealer, pair: Value, most: u8) -> Shares {
        let mut terms = Terms::default();
        terms.add_runs(most.into(), 0, 0);
        let rows = SPAN / usize::from(pair.points()) + dealer.most_of(pair) + 1;
        let width = SPAN + dealer.longest();
        let falling = |from: f64, least: f64, length: usize| {
            let mut product = 1.0;
            (0..length + TERMS).map(move |drawn| {
                let next = product * at_least(from - drawn as f64, least);
                core::mem::replace(&mut product, next)
            })
        };
        let pairs: Vec<f64> = falling(draws.shoe[pair.index()] - 2.0, 0.0, rows).collect();
        let cards: Vec<f64> = falling(draws.cards - 2.0, 1.0, width)
            .map(f64::recip)
            .collect();
        let mut table = vec![Both::default(); rows * width];
        for (row, shares) in table.chunks_mut(width).enumerate() {
            for (removed, &term) in terms.0.iter().enumerate() {
                for (share, per_way) in shares.iter_mut().zip(&cards[removed..]) {
                    share.add(term, pairs[row + removed] * per_way);
                }
            }
        }
        Shares { table, width, pair }
    }

    /// Where a hand is in the table. Its first card wasn't drawn.
    #[inline]
    fn place(&self, hand: &Node) -> usize {
        self.offset(hand.counts[self.pair.index()] - 1, hand.score.cards() - 1)
    }

    #[inline]
    fn offset(&self, pair_cards: u8, cards: u8) -> usize {
        usize::from(pair_cards) * self.width + usize::from(cards)
    }
}

/// Gives `column` the value of splitting `pair` into at most `most` hands, if the shoe has the pair.
pub(super) fn add(hands: &Hands, column: &mut Column, pair: Value, most: u8) {
    let Some(first) = hands
        .find([pair])
        .filter(|_| column.draws.shoe[pair.index()] > 1.0)
    else {
        return;
    };
    let split = Split {
        hands,
        column,
        pair,
        shares: Shares::new(&column.draws, &column.dealer, pair, most),
    };
    column.splits[pair.index()] = Some(split.value(first));
}

/// A hand, and the ways to draw its cards other than pair cards, times the bets on it.
type Reached = (usize, Both);

/// Plays one split hand as the same cards would be played unsplit.
struct Split<'a> {
    hands: &'a Hands,
    column: &'a Column,
    pair: Value,
    shares: Shares,
}

impl Split<'_> {
    /// Takes every bet for lost, gives a hand that stands its win, and then takes off what the dealer's totals cost it.
    fn value(&self, first: usize) -> f64 {
        let (mut standing, at_risk) = self.play(first);
        let unbeaten =
            |&(hand, ways): &Reached| self.counts_for(hand, ways) - self.naturals(hand, ways);
        let wins: f64 = standing.iter().map(unbeaten).sum();
        standing.retain(|&(hand, _)| !self.column.rules.is_charlie(self.hands[hand].score));
        standing.sort_by_key(|&(hand, _)| self.hands[hand].score.total());
        2.0 * wins - at_risk - self.shortfall(&standing)
    }

    /// The hands that stand, and the weight of all the bets made.
    fn play(&self, first: usize) -> (Vec<Reached>, f64) {
        let mut arriving = vec![Both::default(); self.hands.len()];
        let (mut standing, mut at_risk, mut last) = (Vec::new(), 0.0, 0);
        for (value, next) in self.hands[first].draws() {
            let paired = f64::from(u8::from(value == self.pair));
            arriving[next].add(Both { any: 1.0, paired }, self.ways_to_draw(first, value));
            at_risk += self.weight(next, arriving[next]);
            last = last.max(next);
        }
        let mut hand = first;
        while hand < last {
            hand += 1;
            let ways = arriving[hand];
            if ways.any == 0.0 {
                continue;
            }
            match self.choose(hand) {
                Move::Hit => {
                    for (value, next) in self.hands[hand].draws() {
                        arriving[next].add(ways, self.ways_to_draw(hand, value));
                        last = last.max(next);
                    }
                }
                Move::Double => {
                    at_risk += self.weight(hand, ways);
                    standing.extend(self.hands[hand].draws().map(|(value, next)| {
                        let mut doubled = Both::default();
                        doubled.add(ways, 2.0 * self.ways_to_draw(hand, value));
                        (next, doubled)
                    }));
                }
                _ => standing.push((hand, ways)),
            }
        }
        (standing, at_risk)
    }

    fn choose(&self, hand: usize) -> Move {
        let holding = Holding {
            score: self.hands[hand].score,
            pair: false,
            split_from: Some(self.pair),
        };
        let moves = self.column.rules.moves(holding, 2, self.column.draws.up);
        self.column.best(self.hands, hand, moves).0
    }

    fn ways_to_draw(&self, hand: usize, value: Value) -> f64 {
        if value == self.pair {
            1.0
        } else {
            self.column.draws.left(&self.hands[hand], value)
        }
    }

    fn counts_for(&self, hand: usize, ways: Both) -> f64 {
        self.shares.table[self.shares.place(&self.hands[hand])].net(ways)
    }

    /// The part of `counts_for` in which the dealer has a natural.
    fn naturals(&self, hand: usize, ways: Both) -> f64 {
        self.column.draws.up.natural_partner().map_or(0.0, |hole| {
            let offset = self.shares.offset(u8::from(hole == self.pair), 1);
            let share = self.shares.table[self.shares.place(&self.hands[hand]) + offset];
            share.net(ways) * self.ways_to_draw(hand, hole)
        })
    }

    fn weight(&self, hand: usize, ways: Both) -> f64 {
        let ignored = self
            .column
            .draws
            .weighted
            .then(|| self.naturals(hand, ways));
        self.counts_for(hand, ways) - ignored.unwrap_or(0.0)
    }

    /// What hands that ascend by total lose, beside a win, to the totals on which the dealer stands.
    fn shortfall(&self, standing: &[Reached]) -> f64 {
        let dealer = self.column.dealer.setting_apart(self.hands, self.pair);
        let mut ways = dealer.counting_in(&self.column.draws.shoe);
        let mut shortfall = 0.0;
        for batch in standing.chunks(LANES) {
            let held = filled(batch).map(|&(hand, _)| &self.hands[hand]);
            let places = held.map(|hand| self.shares.place(hand));
            let mut totals = [[Both::default(); LANES]; DEALER_TOTALS];
            ways.count(
                held.map(|hand| &hand.counts),
                held[0].score.total(),
                |group, ways| {
                    let shares = &self.shares.table[self.shares.offset(group.apart, group.size)..];
                    let total = &mut totals[usize::from(group.total - Rules::DEALER_STANDS)];
                    for lane in 0..LANES {
                        total[lane].add(shares[places[lane]], ways[lane]);
                    }
                },
            );
            for (lane, &(_, ways)) in batch.iter().enumerate() {
                for (total, chances) in (Rules::DEALER_STANDS..).zip(&totals) {
                    let verdict = Verdict::of_totals(held[lane].score.total(), total);
                    shortfall += chances[lane].net(ways) * f64::from(1 - verdict.sign());
                }
            }
        }
        shortfall
    }
}

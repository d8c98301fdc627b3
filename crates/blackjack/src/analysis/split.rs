//! The value of splitting, resplits included.
//!
//! Each split hand follows a fixed strategy, so the cards that its neighbours draw matter only
//! through which of their second cards were pair cards. "Not a pair card" is "any card" minus
//! "a pair card", and "any card" changes nothing on average. That leaves a signed sum of
//! single hands, each dealt from the shoe less a few more pair cards.

use alloc::{vec, vec::Vec};

use super::column::Column;
use super::draws::Draws;
use super::hands::Hands;
use crate::casino::{Holding, Move, Rules};
use crate::{Value, Verdict};

/// Up to two resplits and two other second cards can come before a hand's own.
const TERMS: usize = 2 * (Rules::MAX_HANDS as usize - 2) + 1;

/// How many times a single hand counts, by the number of further pair cards removed.
#[derive(Default)]
struct Terms {
    /// With any second card.
    any: [f64; TERMS],
    /// With a pair card as its second, to be taken off again.
    paired: [f64; TERMS],
}

impl Terms {
    /// Adds every run of second cards that follows `resplits` pair cards and `others` others.
    fn add_runs(&mut self, most: usize, resplits: usize, others: usize) {
        let hands = 2 + resplits;
        if hands < most && others < hands {
            self.add_runs(most, resplits + 1, others);
            self.add_runs(most, resplits, others + 1);
            return;
        }
        expand(&mut self.any, hands - others, resplits, others);
        if others > 0 {
            expand(&mut self.any, others, resplits, others - 1);
            expand(&mut self.paired, others, resplits, others - 1);
        }
    }
}

/// Adds the coefficients of `times · t^pairs · (1 - t)^others`.
fn expand(terms: &mut [f64; TERMS], times: usize, pairs: usize, others: usize) {
    let mut coefficient = times as f64;
    for (power, term) in terms[pairs..].iter_mut().take(others + 1).enumerate() {
        *term += coefficient;
        coefficient *= -((others - power) as f64) / (power + 1) as f64;
    }
}

/// The weighted value of splitting `pair` into at most `most` hands, if the shoe has the pair.
pub(super) fn value(hands: &Hands, column: &Column, pair: Value, most: u8) -> Option<f64> {
    let first = hands.find([pair])?;
    let mut draws = column
        .draws
        .without(pair)
        .filter(|draws| draws.can_deal(&hands[first]))?;
    let mut terms = Terms::default();
    terms.add_runs(most.into(), 0, 0);

    let mut player = Player {
        hands,
        column,
        pair,
        first,
        moves: vec![None; hands.len()],
    };
    let (mut total, mut all_pairs) = (0.0, 1.0);
    for (any, paired) in terms.any.into_iter().zip(terms.paired) {
        if any != 0.0 || paired != 0.0 {
            total += all_pairs * player.play(&draws, any, paired);
        }
        all_pairs *= draws.chance(&hands[first], pair);
        match draws.without(pair) {
            Some(fewer) if all_pairs > 0.0 => draws = fewer,
            _ => break,
        }
    }
    Some(total)
}

/// Plays one split hand as the same cards would be played unsplit.
struct Player<'a> {
    hands: &'a Hands,
    column: &'a Column,
    pair: Value,
    first: usize,
    moves: Vec<Option<Move>>,
}

impl Player<'_> {
    fn choose(&mut self, index: usize) -> Move {
        *self.moves[index].get_or_insert_with(|| {
            let holding = Holding {
                score: self.hands[index].score,
                pair: false,
                split_from: Some(self.pair),
            };
            self.column
                .best(
                    self.hands,
                    index,
                    self.column.rules.moves(holding, 2, self.column.draws.up),
                )
                .0
        })
    }

    /// `any` times the hand's value, less `paired` times the part that starts with a pair card.
    fn play(&mut self, draws: &Draws, any: f64, paired: f64) -> f64 {
        let hands = self.hands;
        // The stake that arrives at each hand with a choice to make, and that stands on it.
        let (mut arriving, mut standing) = (vec![0.0; hands.len()], vec![0.0; hands.len()]);
        let mut total = 0.0;
        for value in Value::ALL {
            let times = if value == self.pair {
                any - paired
            } else {
                any
            };
            if let Some(next) = hands[self.first].next(value) {
                arriving[next] = times * draws.chance(&hands[self.first], value);
            }
        }
        let mut which = Vec::new();
        for (index, hand) in hands.iter().enumerate() {
            let stake = arriving[index];
            if stake != 0.0 {
                let mut draw = |onto: &mut [f64], stake: f64| {
                    for value in Value::ALL {
                        match hand.next(value) {
                            Some(next) => onto[next] += stake * draws.chance(hand, value),
                            None => total -= stake * draws.weight_after(hand, value),
                        }
                    }
                };
                match self.choose(index) {
                    Move::Hit => draw(&mut arriving, stake),
                    Move::Double => draw(&mut standing, 2.0 * stake),
                    _ => standing[index] += stake,
                }
            }
            if standing[index] != 0.0 {
                which.push(index);
            }
        }
        draws.stand(
            hands,
            &which,
            &self.column.dealer,
            Verdict::of_totals,
            |hand, value| {
                total += standing[hand] * value;
            },
        );
        total
    }
}

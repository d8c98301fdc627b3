//! The value of every unsplit hand against one up card, under casino rules.

use alloc::{vec, vec::Vec};

use super::dealer::Dealer;
use super::draws::Draws;
use super::hands::{Hands, Node};
use super::{DealerOutcomes, Values};
use crate::casino::{Holding, Move, Moves, Rules};
use crate::{Composition, Value, Verdict};

/// Weighted values (see `draws`), indexed by hand.
pub(super) struct Column {
    pub(super) rules: Rules,
    pub(super) draws: Draws,
    pub(super) dealer: Dealer,
    stand: Vec<f64>,
    hit: Vec<f64>,
    splits: [Option<f64>; Value::COUNT],
}

impl Column {
    /// `shoe` holds the player's cards, but not the up card.
    pub(super) fn new(hands: &Hands, rules: &Rules, shoe: Composition, up: Value) -> Self {
        let draws = Draws::new(shoe, up, rules.dealer_peeks());
        let dealer = Dealer::new(hands, up, |score| rules.dealer_draws(score));
        let possible =
            |&hand: &usize| hands[hand].score.cards() >= 2 && draws.can_deal(&hands[hand]);
        let which: Vec<usize> = (0..hands.len()).filter(possible).collect();
        let mut stand = vec![0.0; hands.len()];
        draws.stand(hands, &which, &dealer, Verdict::of_totals, |hand, value| {
            stand[hand] = value
        });
        let hit = draws.hit(hands, &which, &stand);
        Self {
            rules: *rules,
            draws,
            dealer,
            stand,
            hit,
            splits: [None; Value::COUNT],
        }
    }

    /// Adds the value of splitting `pair` into at most `most` hands.
    pub(super) fn add_split(&mut self, hands: &Hands, pair: Value, most: u8) {
        self.splits[pair.index()] = super::split::value(hands, self, pair, most);
    }

    /// The weighted value of a move, whether or not the rules allow it.
    pub(super) fn weighted(&self, hands: &Hands, index: usize, choice: Move) -> Option<f64> {
        let hand = &hands[index];
        match choice {
            Move::Stand => Some(self.stand[index]),
            Move::Hit => Some(self.hit[index]),
            Move::Double => Some(2.0 * self.draws.draw(hand, |next| self.stand[next])),
            Move::Split => self.splits[hand.pair()?.index()],
            // Measured like the other moves, which have yet to lose to a natural.
            Move::Surrender if self.rules.surrenders_early() => Some(self.lost_to_peek(hand) - 0.5),
            Move::Surrender => {
                let natural = self.draws.natural(hand);
                Some(self.lost_to_peek(hand) - natural - 0.5 * (1.0 - natural))
            }
        }
    }

    fn lost_to_peek(&self, hand: &Node) -> f64 {
        1.0 - self.draws.weight(hand)
    }

    /// The best of `moves` and its weighted value. Ties go to the plainer move.
    pub(super) fn best(&self, hands: &Hands, index: usize, moves: Moves) -> (Move, f64) {
        let mut best = (Move::Stand, self.stand[index]);
        for choice in moves.iter() {
            match self.weighted(hands, index, choice) {
                Some(value) if value > best.1 => best = (choice, value),
                _ => {}
            }
        }
        best
    }

    /// What an unsplit hand may do.
    pub(super) fn unsplit_moves(&self, hand: &Node) -> Moves {
        self.rules.moves(
            Holding {
                score: hand.score,
                pair: hand.pair().is_some(),
                split_from: None,
            },
            1,
            self.draws.up,
        )
    }

    /// The value of an unsplit hand before any peek.
    pub(super) fn dealt(&self, hands: &Hands, index: usize) -> f64 {
        let hand = &hands[index];
        if hand.score.is_natural() {
            return self.natural_win(hand);
        }
        self.best(hands, index, self.unsplit_moves(hand)).1 - self.lost_to_peek(hand)
    }

    fn natural_win(&self, hand: &Node) -> f64 {
        self.rules.natural_pays().to_f64() * (1.0 - self.draws.natural(hand))
    }

    /// The plain values of `moves`; `None` if the dealer has peeked and must have a natural.
    pub(super) fn values(&self, hands: &Hands, index: usize, moves: Moves) -> Option<Values> {
        let weight = self.draws.weight(&hands[index]);
        let plain = |choice| match choice {
            Move::Surrender if self.rules.dealer_peeks() => Some(-0.5),
            _ => Some(self.weighted(hands, index, choice)? / weight),
        };
        (weight > 0.0).then(|| Values {
            values: Move::ALL.map(|choice| moves.contains(choice).then(|| plain(choice)).flatten()),
            best: self.best(hands, index, moves).0,
        })
    }

    /// As `values` for an unsplit hand, with what a 21 gives up by drawing.
    pub(super) fn unsplit_values(&self, hands: &Hands, index: usize) -> Option<Values> {
        let hand = &hands[index];
        let mut values = self.values(hands, index, self.unsplit_moves(hand))?;
        let weight = self.draws.weight(hand);
        let mut set = |choice: Move, weighted: Option<f64>| {
            values.values[choice as usize] = weighted.map(|value| value / weight);
        };
        set(Move::Hit, self.weighted(hands, index, Move::Hit));
        if self.rules.double().allows(hand.score) {
            set(Move::Double, self.weighted(hands, index, Move::Double));
        }
        if hand.score.is_natural() {
            set(Move::Stand, Some(self.natural_win(hand)));
        }
        Some(values)
    }

    /// What insuring adds to a two-card hand's value, if it is on offer.
    pub(super) fn insurance(&self, hand: &Node) -> Option<f64> {
        let offered = self.rules.offers_insurance(self.draws.up) && hand.score.cards() == 2;
        offered.then(|| match hand.score.is_natural() {
            true => 1.0 - self.natural_win(hand),
            false => 1.5 * self.draws.natural(hand) - 0.5,
        })
    }

    pub(super) fn dealer_outcomes(&self, hand: &Node) -> DealerOutcomes {
        let mut outcomes = DealerOutcomes {
            totals: [0.0; 5],
            natural: self.draws.natural(hand),
        };
        self.dealer
            .totals(&self.draws.shoe, &[hand.counts], |_, totals| {
                for (place, (_, chance)) in outcomes.totals.iter_mut().rev().zip(totals.iter()) {
                    *place = chance;
                }
            });
        outcomes
    }
}

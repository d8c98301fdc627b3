//! The banker's odds, against players who have finished drawing.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::hands::{Counts, Hand, Value};
use super::rival::{Contender, Habits, Rival};
use super::search::Opposition;
use super::shoe::{Shoe, arrangements};
use crate::outcome::Strength;
use crate::{Rules, Showdown, View};

pub(super) struct AgainstPlayers<'a> {
    rules: &'a Rules,
    players: usize,
    stakes: f64,
    /// By value: the players whose face-down card may have it.
    holders: Vec<Vec<Holder>>,
}

struct Holder {
    /// The player, as one bit of a set.
    bit: usize,
    likelihood: f64,
    contender: Contender,
}

/// A sum over ways to deal face-down cards: their weight, and their weight times the chips that the banker wins.
#[derive(Clone, Copy, Default)]
struct Tally {
    weight: f64,
    chips: f64,
}

impl Tally {
    const ONE: Tally = Tally {
        weight: 1.0,
        chips: 0.0,
    };

    /// Every pairing of a deal from `self` with a deal to other players.
    fn and(self, other: Tally) -> Tally {
        Tally {
            weight: self.weight * other.weight,
            chips: self.weight * other.chips + self.chips * other.weight,
        }
    }

    fn times(self, factor: f64) -> Tally {
        Tally {
            weight: self.weight * factor,
            chips: self.chips * factor,
        }
    }
}

impl<'a> AgainstPlayers<'a> {
    pub(super) fn seen_from(
        view: &'a View,
        shoe: Shoe,
        habits: &Habits<'_>,
    ) -> Option<AgainstPlayers<'a>> {
        let (rules, rivals) = (view.rules(), Rival::all(view, habits));
        let mut holders: Vec<Vec<Holder>> = Value::all().map(|_| Vec::new()).collect();
        for (place, rival) in rivals.iter().enumerate() {
            for (value, guess) in rival.possible() {
                let others = rivals[..place].iter().chain(&rivals[place + 1..]);
                let contender =
                    Contender::new(rival.wager, guess.strength, others, shoe.unseen, rules);
                holders[value.index()].push(Holder {
                    bit: 1 << place,
                    likelihood: guess.likelihood,
                    contender,
                });
            }
        }
        let stakes = rivals
            .iter()
            .map(|rival| rival.wager.stake.get() as f64)
            .sum();
        (!rivals.is_empty()).then_some(AgainstPlayers {
            rules,
            players: rivals.len(),
            stakes,
            holders,
        })
    }

    /// Sums over every deal of the face-down cards at once: value by value, keeping a tally for each set of players
    /// that has its cards.
    fn tally(&self, unseen: Counts, chips: impl Fn(&Contender) -> f64) -> Tally {
        let everyone = (1 << self.players) - 1;
        let mut dealt = vec![Tally::default(); everyone + 1];
        dealt[0] = Tally::ONE;
        let mut sharing = dealt.clone();
        for (value, holders) in Value::all().zip(&self.holders) {
            // `sharing[set]` is the deals that give this value to all of `set`.
            let mut possible = 0;
            for holder in holders {
                let own = Tally {
                    weight: 1.0,
                    chips: chips(&holder.contender),
                }
                .times(holder.likelihood);
                for set in subsets(possible).chain([0]) {
                    let cards_left = u32::from(unseen.get(value)).saturating_sub(set.count_ones());
                    sharing[set | holder.bit] = sharing[set].and(own).times(cards_left.into());
                }
                possible |= holder.bit;
            }
            for set in (1..=everyone).rev() {
                for takers in subsets(set & possible) {
                    let more = dealt[set ^ takers].and(sharing[takers]);
                    dealt[set].weight += more.weight;
                    dealt[set].chips += more.chips;
                }
            }
        }
        dealt[everyone].times(1.0 / arrangements(unseen.len(), self.players).max(1.0))
    }
}

/// Every subset of a set of bits but the empty one.
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
        .take_while(|&subset| subset != 0)
}

impl Opposition for AgainstPlayers<'_> {
    fn evidence(&self, shoe: Shoe) -> f64 {
        self.tally(shoe.unseen, |_| 0.0).weight
    }

    fn bust_value(&self, shoe: Shoe) -> f64 {
        self.tally(shoe.unseen, |player| -player.expects(None, self.rules))
            .chips
            / self.stakes
    }

    fn standing_gain(&self, hand: Hand, shoe: Shoe) -> f64 {
        let banker = Strength::of(hand.score(), self.rules);
        let saved = |player: &Contender| {
            player.expects(None, self.rules) - player.expects(banker, self.rules)
        };
        self.tally(shoe.unseen, saved).chips / self.stakes
    }

    fn is_exact(&self) -> bool {
        self.rules.showdown() == Showdown::AgainstBanker || self.players == 1
    }
}

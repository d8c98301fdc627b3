//! Best play for every hand of a fresh deck.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use paizhuo_cards::Chips;

use super::hands::{Hand, Value};
use super::player::AgainstBanker;
use super::search::Search;
use super::shoe::Shoe;
use super::{Odds, Policy};
use crate::outcome::Wager;
use crate::{Action, Points, Rules, Score, SetupError};

/// The best play of one player, alone against the banker, from a freshly shuffled deck.
///
/// ```
/// use paizhuo_ten_half::{Chart, Rules, StandOn};
///
/// let chart = Chart::new(&Rules::default(), &StandOn::new("7".parse()?))?;
/// assert_eq!(chart.entries().len(), 578);
/// assert_eq!(format!("{:.4}", chart.value()), "0.0292");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    value: f64,
    entries: Vec<ChartEntry>,
    special_chances: Vec<f64>,
}

/// One live hand of a [`Chart`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartEntry {
    hand: Hand,
    odds: Option<Odds>,
    chance: f64,
}

impl ChartEntry {
    /// What each of its cards counts, from the highest.
    pub fn cards(&self) -> impl Iterator<Item = Points> + use<> {
        let counts = self.hand.counts();
        Value::all()
            .rev()
            .flat_map(move |value| iter::repeat_n(value.points(), counts.get(value).into()))
    }

    /// Its score.
    pub fn score(&self) -> Score {
        self.hand.score()
    }

    /// Its odds, unless it stops by itself.
    pub fn odds(&self) -> Option<Odds> {
        self.odds
    }

    /// The chance that best play holds this hand at some point in a round.
    pub fn chance(&self) -> f64 {
        self.chance
    }

    fn is_final(&self) -> bool {
        self.odds.is_none_or(|odds| odds.best() == Action::Stand)
    }
}

impl Chart {
    /// Works out the chart against a banker who draws by `policy`. The player has chips enough for any loss.
    pub fn new(rules: &Rules, policy: &impl Policy) -> Result<Chart, SetupError> {
        rules.check()?;
        let banker = AgainstBanker::alone(
            rules,
            Wager {
                stake: Chips::new(1),
                held: Chips::MAX,
            },
            policy,
        );
        let mut search = Search::new(&banker);
        let fresh = Shoe::fresh(rules);
        let mut chances = [0.0; Hand::COUNT];
        chances[Hand::EMPTY.index()] = 1.0;
        let mut chart = Chart {
            value: 0.0,
            entries: Vec::new(),
            special_chances: vec![0.0; rules.pay_table().rows().len()],
        };
        for hand in Hand::EMPTY.onwards() {
            let held = hand.counts();
            let shoe = Shoe {
                unseen: fresh.unseen.minus(held),
                deck_len: fresh.deck_len - held.len(),
                ..fresh
            };
            let odds = search
                .odds(hand, shoe)
                .filter(|_| !hand.score().must_stop());
            let entry = ChartEntry {
                hand,
                odds,
                chance: chances[hand.index()],
            };
            if hand == Hand::EMPTY || !entry.is_final() {
                for (value, next) in hand.draws() {
                    chances[next.index()] +=
                        entry.chance * shoe.draw(value).map_or(0.0, |(chance, _)| chance);
                }
            } else if let Some(row) = rules.pay_table().place(hand.score()) {
                chart.special_chances[row] += entry.chance;
            }
            match odds {
                Some(first_card) if hand == Hand::EMPTY => chart.value = first_card.hit(),
                _ => chart.entries.push(entry),
            }
        }
        Ok(chart)
    }

    /// The player's expected win in a round, per chip staked.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// Every live hand, as a set of card values.
    pub fn entries(&self) -> &[ChartEntry] {
        &self.entries
    }

    /// For each row of the pay table, the chance that best play ends on it.
    pub fn special_chances(&self) -> &[f64] {
        &self.special_chances
    }

    /// The chance that best play ends in a bust.
    pub fn bust_chance(&self) -> f64 {
        let hits = self.entries.iter().filter(|entry| !entry.is_final());
        hits.fold(0.0, |sum, entry| {
            sum + entry.odds.map_or(0.0, |odds| entry.chance * odds.bust())
        })
    }
}

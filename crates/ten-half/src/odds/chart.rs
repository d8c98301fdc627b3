//! Best play for every hand of a fresh deck.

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
/// assert_eq!(format!("{:.4}", chart.ev()), "0.0292");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    value: f64,
    entries: Vec<ChartEntry>,
    special_chances: Vec<f64>,
    chasing_chances: Vec<f64>,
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
}

impl Chart {
    /// Works out the chart against a banker who draws by `policy`. The player has chips enough for any loss,
    /// and the banker for any win.
    ///
    /// # Errors
    ///
    /// If the rules are impossible.
    pub fn new(rules: &Rules, policy: &impl Policy) -> Result<Chart, SetupError> {
        rules.check()?;
        let banker = AgainstBanker::alone(
            rules,
            Wager {
                bank: None,
                stake: Chips::new(1),
                held: Chips::MAX,
            },
            policy,
        );
        let mut search = Search::new(rules, &banker);
        let fresh = Shoe::fresh(rules);
        let mut odds_of = |hand| search.odds(hand, fresh.after(hand));
        let value = odds_of(Hand::EMPTY).map_or(0.0, |first_card| first_card.hit());
        let odds: Vec<_> = Hand::EMPTY
            .onwards()
            .map(|hand| {
                (!rules.must_stop(hand.score()))
                    .then(|| odds_of(hand))
                    .flatten()
            })
            .collect();
        let stands =
            |hand: Hand| odds[hand.index()].is_none_or(|odds| odds.action() == Action::Stand);
        let chances = chances_of_holding(fresh, stands);

        let row_of = |hand: Hand| rules.pay_table().place(hand.score());
        let rows = || 0..rules.pay_table().rows().len();
        let total = |chances: &[f64], counts: &dyn Fn(Hand) -> bool| {
            live_hands()
                .filter(|&hand| counts(hand))
                .fold(0.0, |sum, hand| sum + chances[hand.index()])
        };
        let chase = |row| {
            let is_goal = |hand| row_of(hand) == Some(row);
            total(
                &chances_of_holding(fresh, |hand| is_goal(hand) || rules.must_stop(hand.score())),
                &is_goal,
            )
        };
        Ok(Chart {
            value,
            entries: (Hand::EMPTY.futures(rules).skip(1))
                .map(|hand| ChartEntry {
                    hand,
                    odds: odds[hand.index()],
                    chance: chances[hand.index()],
                })
                .collect(),
            special_chances: rows()
                .map(|row| total(&chances, &|hand| stands(hand) && row_of(hand) == Some(row)))
                .collect(),
            chasing_chances: rows().map(chase).collect(),
        })
    }

    /// The player's expected win in a round, per chip staked.
    pub fn ev(&self) -> f64 {
        self.value
    }

    /// Every live hand that the rules allow, as a set of card values.
    pub fn entries(&self) -> &[ChartEntry] {
        &self.entries
    }

    /// For each row of the pay table, the chance that best play ends on it.
    pub fn special_chances(&self) -> &[f64] {
        &self.special_chances
    }

    /// For each row of the pay table, the chance of making it by drawing until it comes, whatever that costs.
    pub fn chasing_chances(&self) -> &[f64] {
        &self.chasing_chances
    }

    /// The chance that best play ends in a bust.
    pub fn bust_chance(&self) -> f64 {
        let bust = |entry: &ChartEntry| {
            let odds = entry.odds.filter(|odds| odds.action() == Action::Hit)?;
            Some(entry.chance * odds.bust_chance())
        };
        self.entries
            .iter()
            .filter_map(bust)
            .fold(0.0, |sum, chance| sum + chance)
    }
}

/// Best play, where the hands of one score are taken together.
impl Policy for Chart {
    fn hits(&self, score: Score) -> bool {
        let alike = self.entries.iter().filter(|entry| entry.score() == score);
        let odds = alike.filter_map(ChartEntry::odds);
        odds.map(|odds| odds.hit() - odds.stand()).sum::<f64>() > 0.0
    }
}

fn live_hands() -> impl Iterator<Item = Hand> {
    Hand::EMPTY.onwards().skip(1)
}

/// By hand: the chance of holding it at some point, for a player who stops where `stands` says.
fn chances_of_holding(fresh: Shoe, stands: impl Fn(Hand) -> bool) -> [f64; Hand::COUNT] {
    let mut chances = [0.0; Hand::COUNT];
    chances[Hand::EMPTY.index()] = 1.0;
    for hand in iter::once(Hand::EMPTY).chain(live_hands().filter(|&hand| !stands(hand))) {
        for (value, next) in hand.draws() {
            let draw = fresh
                .after(hand)
                .draw(value)
                .map_or(0.0, |(chance, _)| chance);
            chances[next.index()] += chances[hand.index()] * draw;
        }
    }
    chances
}

//! Trying the likeliest moves in one sampled deal after another, and dropping those that fall behind.

use std::collections::HashMap;

use paizhuo_cards::Stream;
use paizhuo_doudizhu::{Move, Position, Side, Table};

use super::sampler::{Sampler, is_wide_open};
use super::trial::Trials;
use crate::neural::evaluator::{Evaluator, Scored};
use crate::neural::knowledge::Knowledge;
use crate::neural::value::{Value, sign};

/// The race is among this many moves at most, none further than this under the best logit.
const MOST_RUNNERS: usize = 5;
const LARGEST_GAP: f32 = 14.0;
/// What one logit is worth beside the values found.
const PRIOR: f32 = 0.005;
/// How far the network is usually out about the gap between two moves. A gap measured less well than this is mostly ignored.
const NETWORK_ERROR: f32 = 0.1;

/// Before the first deal, the sampler takes that many steps, or one of that many parts of the budget.
const WARM_UP_STEPS: usize = 100;
const WARM_UP_PARTS: u64 = 25;
/// Between deals it takes that many steps, or as much work as the last deal took, though at least this much.
const STEPS: usize = 16;
const LEAST_MIXING: u64 = 50;
/// At four players few swaps are kept, so the chain needs this many times the steps to move as far.
const FOUR_PLAYER_PATIENCE: u8 = 10;

/// A move drops out when it is this far behind. Neighbouring deals are alike, so the true error is larger than it looks.
const STANDARD_ERRORS: f32 = 4.0;
/// A squared difference that is allowed for even if none has been seen, since a few deals often show none.
const SURPRISE: f32 = 0.3;
/// How many deals come between two looks at who has fallen behind.
const DEALS_PER_HEAT: usize = 16;
/// More deals than this tell nothing new.
const MOST_DEALS: usize = 2_000;

/// A move in the race.
pub(super) struct Runner {
    pub(super) candidate: Move,
    /// What the network's liking for it is worth.
    prior: f32,
    /// Its value to the viewer's side in each deal.
    values: Vec<Value>,
}

impl Runner {
    fn mean(&self) -> Value {
        let weight = 1.0 / self.values.len().max(1) as f32;
        self.values
            .iter()
            .fold(Value::default(), |mean, &value| mean.plus(value, weight))
    }

    pub(super) fn win_chance(&self) -> f32 {
        ((1.0 + self.mean().result) / 2.0).clamp(0.0, 1.0)
    }

    fn score(&self) -> f32 {
        self.mean().staked + self.prior
    }

    /// By how much it has done better than `other` on average, and the standard error of that.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let lead = self.mean().staked - other.mean().staked;
        let spread = |(ours, theirs): (&Value, &Value)| ours.staked - theirs.staked - lead;
        let squares: f32 = self
            .values
            .iter()
            .zip(&other.values)
            .map(spread)
            .map(|spread| spread * spread)
            .sum();
        let deals = self.values.len().max(1) as f32;
        (lead, libm::sqrtf(squares + SURPRISE) / deals)
    }

    /// Whether more deals are unlikely to bring it level with `leader`.
    fn is_behind(&self, leader: &Self) -> bool {
        let (_, error) = self.lead_over(leader);
        leader.score() - self.score() > STANDARD_ERRORS * error
    }

    /// Its score beside the network's `favourite`, with the lead discounted for the luck of the deals.
    fn merit(&self, favourite: &Self) -> f32 {
        let (lead, error) = self.lead_over(favourite);
        let doubt = error / NETWORK_ERROR;
        self.prior + lead / (1.0 + doubt * doubt)
    }
}

/// Races the moves that the network likes best, and `required`, which stays in to the end. The winner comes first.
pub(super) fn race(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    required: Option<Move>,
    budget: u64,
    stream: &mut Stream,
) -> Vec<Runner> {
    let mut runners = entrants(
        evaluator.score(knowledge.sight(), &knowledge.moves()),
        required,
    );
    let is_open = |runners: &[Runner]| runners.len() > 1 || required.is_some();
    let can_gain = evaluator.work() < budget && !is_wide_open(knowledge);
    if !is_open(&runners) || required.is_none() && !can_gain {
        return runners;
    }
    let own_sign = sign(if knowledge.seat == knowledge.landlord {
        Side::Landlord
    } else {
        Side::Peasants
    });
    let mut sampler = Sampler::new(knowledge, evaluator, stream);
    let mut trials = Trials::new(*knowledge.view.rules());
    let mut tried: HashMap<(Position, Move), Value> = HashMap::new();
    let patience = match knowledge.view.plays().table() {
        Table::FourPlayer if !is_wide_open(knowledge) => FOUR_PLAYER_PATIENCE,
        _ => 1,
    };
    let mut mixing = budget / WARM_UP_PARTS;
    for deals in 1..=MOST_DEALS {
        let steps = if deals == 1 { WARM_UP_STEPS } else { STEPS };
        sampler.advance(evaluator, stream, steps * usize::from(patience), mixing);
        let Some(game) = knowledge.playout(&sampler.guess) else {
            break;
        };
        let before = evaluator.work();
        for runner in &mut runners {
            let value = tried.entry((game.position, runner.candidate));
            let value = *value.or_insert_with(|| trials.value(evaluator, game, runner.candidate));
            runner.values.push(Value::default().plus(value, own_sign));
        }
        mixing = (evaluator.work() - before).max(LEAST_MIXING * u64::from(patience));
        if deals.is_multiple_of(DEALS_PER_HEAT) {
            rank(&mut runners);
            let mut others = runners.split_off(1);
            others.retain(|runner| {
                Some(runner.candidate) == required || !runner.is_behind(&runners[0])
            });
            runners.extend(others);
        }
        if !is_open(&runners) || evaluator.work() >= budget {
            break;
        }
    }
    by_merit(runners)
}

fn by_merit(runners: Vec<Runner>) -> Vec<Runner> {
    let Some(favourite) = runners.iter().max_by(|a, b| a.prior.total_cmp(&b.prior)) else {
        return runners;
    };
    let merits: Vec<_> = runners
        .iter()
        .map(|runner| runner.merit(favourite))
        .collect();
    let mut ranked: Vec<_> = merits.into_iter().zip(runners).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, runner)| runner).collect()
}

fn entrants(scored: &[Scored], required: Option<Move>) -> Vec<Runner> {
    let mut scored = scored.to_vec();
    scored.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    let best = scored.first().map_or(0.0, |best| best.logit);
    (scored.iter().enumerate())
        .filter(|&(place, scored)| {
            place < MOST_RUNNERS && best - scored.logit < LARGEST_GAP
                || Some(scored.candidate) == required
        })
        .map(|(_, scored)| Runner {
            candidate: scored.candidate,
            prior: PRIOR * (scored.logit - best),
            values: Vec::new(),
        })
        .collect()
}

fn rank(runners: &mut [Runner]) {
    runners.sort_by(|a, b| b.score().total_cmp(&a.score()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_overrules_the_network_only_when_it_is_more_than_luck() {
        let runner = |prior, results: [f32; 4], repeats| Runner {
            candidate: Move::Pass,
            prior,
            values: results
                .map(|result| Value {
                    result,
                    staked: result,
                })
                .repeat(repeats),
        };
        let winners_prior = |repeats| {
            let favourite = runner(0.0, [1.0, -1.0, -1.0, -1.0], repeats);
            let rival = runner(-0.05, [-1.0, 1.0, 1.0, -1.0], repeats);
            by_merit(vec![rival, favourite])[0].prior
        };
        assert_eq!([1, 100].map(winners_prior), [0.0, -0.05]);
    }
}

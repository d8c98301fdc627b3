//! Trying the likeliest moves in one sampled deal after another, and dropping those that fall behind.

use std::collections::HashMap;

use paizhuo_cards::{Seats, Stream};
use paizhuo_doudizhu::{Move, Position};

use super::trial::trial;
use crate::neural::evaluator::{Evaluator, Scored, best_of};
use crate::neural::judgement::{LOGIT_VALUE, judge};
use crate::neural::knowledge::Knowledge;
use crate::neural::sampler::{Sampler, is_wide_open};
use crate::neural::value::{Value, sign};

/// The race is among this many moves at most, none further than this under the best logit.
const MOST_RUNNERS: usize = 5;
const LARGEST_GAP: f32 = 14.0;
/// How far the network is usually out about the gap between two moves. A gap measured less well than this is mostly ignored.
const NETWORK_ERROR: f32 = 0.1;

/// A decision gets the whole budget only in an even game, and once the others have played this many cards, since the search
/// gains by what their moves give away. Each of the two cuts it to no less than that share.
const TELLING_CARDS: f32 = 12.0;
const LEAST_SHARE: f32 = 0.125;

/// Finding the first deal may take one of this many parts of the budget, and each later one as much as the last trials took.
const WARM_UP_PARTS: u64 = 25;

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
    /// Its value to the viewer's side in each deal, and for how many turns running the sampler stayed with that deal.
    values: Vec<(Value, f32)>,
}

impl Runner {
    fn note(&mut self, value: Value, is_fresh: bool) {
        match self.values.last_mut() {
            Some((_, turns)) if !is_fresh => *turns += 1.0,
            _ => self.values.push((value, 1.0)),
        }
    }

    fn turns(&self) -> f32 {
        self.values
            .iter()
            .map(|(_, turns)| turns)
            .sum::<f32>()
            .max(1.0)
    }

    fn mean(&self) -> Value {
        let all = self.turns();
        (self.values.iter()).fold(Value::default(), |mean, &(value, turns)| {
            mean.plus(value, turns / all)
        })
    }

    pub(super) fn win_chance(&self) -> f32 {
        ((1.0 + self.mean().result) / 2.0).clamp(0.0, 1.0)
    }

    fn score(&self) -> f32 {
        self.mean().staked + self.prior
    }

    /// By how much it has done better than `other` on average, and the standard error of that. A deal that the sampler stayed
    /// with weighs more, but is still one piece of evidence.
    fn lead_over(&self, other: &Self) -> (f32, f32) {
        let lead = self.mean().staked - other.mean().staked;
        let spreads = (self.values.iter().zip(&other.values))
            .map(|(&(ours, turns), (theirs, _))| turns * (ours.staked - theirs.staked - lead));
        let squares: f32 = spreads.map(|spread| spread * spread).sum();
        let (all, deals) = (self.turns(), self.values.len().max(1) as f32);
        (
            lead,
            libm::sqrtf(squares / (all * all) + SURPRISE / (deals * deals)),
        )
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
    let mut moves = knowledge.moves();
    moves.extend(required.filter(|required| !moves.contains(required)));
    let scored = judge(knowledge, evaluator, &moves);
    let budget = match required {
        Some(_) => budget,
        None => (budget as f32 * share_of_budget(knowledge, &scored)) as u64,
    };
    let mut runners = entrants(scored, required);
    let is_open = |runners: &[Runner]| runners.len() > 1 || required.is_some();
    let can_gain = evaluator.work() < budget && !is_wide_open(knowledge);
    if !is_open(&runners) || required.is_none() && !can_gain {
        return runners;
    }
    let (own_sign, rules) = (sign(knowledge.side()), knowledge.view.rules());
    let mut sampler = Sampler::new(knowledge, evaluator, stream);
    let mut tried: HashMap<(Position, Move), Value> = HashMap::new();
    let mut mixing = budget / WARM_UP_PARTS;
    for deals in 1..=MOST_DEALS {
        let is_fresh = sampler.advance(evaluator, stream, mixing);
        let Some(game) = knowledge.playout(&sampler.guess) else {
            break;
        };
        let before = evaluator.work();
        for runner in &mut runners {
            let value = tried.entry((game.position, runner.candidate));
            let value = *value
                .or_insert_with(|| trial(evaluator, rules, game, runner.candidate, &mut moves));
            runner.note(Value::default().plus(value, own_sign), is_fresh);
        }
        mixing = evaluator.work() - before;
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

fn share_of_budget(knowledge: &Knowledge<'_>, scored: &[Scored]) -> f32 {
    let view = knowledge.view;
    let others = Seats::all(view.seat_count()).without(knowledge.seat);
    let played: usize = others.iter().map(|seat| view.played(seat).len()).sum();
    let chance = best_of(scored).map_or(0.0, Scored::win_chance);
    [played as f32 / TELLING_CARDS, 4.0 * chance * (1.0 - chance)]
        .map(|share| share.clamp(LEAST_SHARE, 1.0))
        .iter()
        .product()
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

fn entrants(mut scored: Vec<Scored>, required: Option<Move>) -> Vec<Runner> {
    scored.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    let best = scored.first().map_or(0.0, |best| best.logit);
    (scored.iter().enumerate())
        .filter(|&(place, scored)| {
            place < MOST_RUNNERS && best - scored.logit < LARGEST_GAP
                || Some(scored.candidate) == required
        })
        .map(|(_, scored)| Runner {
            candidate: scored.candidate,
            prior: LOGIT_VALUE * (scored.logit - best),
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

    /// The prior of the move that wins, when the rival does better in some deals, each of which comes that often.
    fn winners_prior(repeats: usize, are_fresh: bool) -> f32 {
        let runner = |prior, results: [f32; 4]| {
            let mut runner = Runner {
                candidate: Move::Pass,
                prior,
                values: Vec::new(),
            };
            for result in results {
                for repeat in 0..repeats {
                    runner.note(
                        Value {
                            result,
                            staked: result,
                        },
                        are_fresh || repeat == 0,
                    );
                }
            }
            runner
        };
        let (favourite, rival) = (
            runner(0.0, [1.0, -1.0, -1.0, -1.0]),
            runner(-0.05, [-1.0, 1.0, 1.0, -1.0]),
        );
        by_merit(vec![rival, favourite])[0].prior
    }

    #[test]
    fn a_lead_overrules_the_network_only_when_it_is_more_than_luck() {
        assert_eq!(winners_prior(1, true), 0.0);
        assert_eq!(winners_prior(100, true), -0.05);
    }

    #[test]
    fn a_repeated_guess_is_no_fresh_evidence() {
        assert_eq!(winners_prior(100, false), 0.0);
    }
}

//! Trying the likeliest moves in one sampled deal after another, and dropping those that fall behind.

use std::collections::HashMap;

use paizhuo_cards::{Seats, Stream};
use paizhuo_doudizhu::{Move, Position};

use super::runner::{Runner, by_merit};
use super::trial::Scoring;
use crate::neural::evaluator::{Evaluator, Scored, best_of};
use crate::neural::judgement::{LOGIT_VALUE, judge};
use crate::neural::knowledge::Knowledge;
use crate::neural::sampler::{Sampler, is_wide_open};
use crate::neural::value::{Value, sign};

/// The race is among this many moves at most, none further than this under the best logit.
const MOST_RUNNERS: usize = 5;
const LARGEST_GAP: f32 = 14.0;

/// A decision gets the whole budget only in an even game, and once the others have played this many cards, since the search
/// gains by what their moves give away.
const TELLING_CARDS: f32 = 12.0;
/// The least shares of it that a first lead and a decided game get.
const OPENING_SHARE: f32 = 0.4;
const DECIDED_SHARE: f32 = 0.125;

/// Finding the first deal may take one of this many parts of the budget, and each later one as much as the last trials took.
const WARM_UP_PARTS: u64 = 25;

/// How many deals come between two looks at who has fallen behind.
const DEALS_PER_HEAT: usize = 16;
/// More deals than this tell nothing new.
const MOST_DEALS: usize = 2_000;

/// Races the moves that the network likes best. The winner comes first.
pub(super) fn race(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    budget: u64,
    stream: &mut Stream,
) -> Vec<Runner> {
    let scored = judge(knowledge, evaluator, &knowledge.moves());
    let budget = (budget as f32 * share_of_budget(knowledge, &scored)) as u64;
    let mut runners = entrants(scored);
    // With every card placed there is nothing to sample, and the solver and the critic have had their say.
    let can_gain = evaluator.work() < budget && !is_wide_open(knowledge) && !knowledge.knows_all();
    if runners.len() < 2 || !can_gain {
        return runners;
    }
    let scoring = Scoring::as_trained(knowledge.view.rules(), evaluator);
    run(
        knowledge,
        evaluator,
        &scoring,
        &mut runners,
        budget,
        stream,
        |runners| {
            runners.sort_by(|a, b| b.score().total_cmp(&a.score()));
            let mut others = runners.split_off(1);
            others.retain(|runner| !runner.is_behind(&runners[0]));
            runners.extend(others);
            runners.len() > 1
        },
    );
    by_merit(runners)
}

/// Tries each runner in one sampled deal after another, until the budget is spent. After each heat, `goes_on` may drop some
/// of them, or end it.
pub(super) fn run(
    knowledge: &Knowledge<'_>,
    evaluator: &mut Evaluator<'_>,
    scoring: &Scoring<'_>,
    runners: &mut Vec<Runner>,
    budget: u64,
    stream: &mut Stream,
    goes_on: impl Fn(&mut Vec<Runner>) -> bool,
) {
    let (own_sign, mut moves) = (sign(knowledge.side()), Vec::new());
    let mut sampler = Sampler::new(knowledge, evaluator, stream);
    let mut tried: HashMap<(Position, Move), Value> = HashMap::new();
    let mut mixing = budget / WARM_UP_PARTS;
    for deals in 1..=MOST_DEALS {
        let is_fresh = sampler.advance(evaluator, stream, mixing);
        let Some(game) = knowledge.playout(&sampler.guess) else {
            break;
        };
        let before = evaluator.work();
        for runner in runners.iter_mut() {
            let value = tried.entry((game.position, runner.candidate));
            let value = *value
                .or_insert_with(|| scoring.trial(evaluator, game, runner.candidate, &mut moves));
            runner.note(Value::default().plus(value, own_sign), is_fresh);
        }
        mixing = evaluator.work() - before;
        if deals.is_multiple_of(DEALS_PER_HEAT) && !goes_on(runners) || evaluator.work() >= budget {
            break;
        }
    }
}

fn share_of_budget(knowledge: &Knowledge<'_>, scored: &[Scored]) -> f32 {
    let view = knowledge.view;
    let others = Seats::all(view.seat_count()).without(knowledge.seat);
    let played: usize = others.iter().map(|seat| view.played(seat).len()).sum();
    let chance = best_of(scored).map_or(0.0, Scored::win_chance);
    (played as f32 / TELLING_CARDS).clamp(OPENING_SHARE, 1.0)
        * (4.0 * chance * (1.0 - chance)).max(DECIDED_SHARE)
}

fn entrants(mut scored: Vec<Scored>) -> Vec<Runner> {
    scored.sort_by(|a, b| b.logit.total_cmp(&a.logit));
    let best = scored.first().map_or(0.0, |best| best.logit);
    (scored.iter().take(MOST_RUNNERS))
        .filter(|scored| best - scored.logit < LARGEST_GAP)
        .map(|scored| Runner::new(scored.candidate, LOGIT_VALUE * (scored.logit - best)))
        .collect()
}

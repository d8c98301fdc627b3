//! A move's results over the sampled deals, and what they say of it beside another's.

use paizhuo_doudizhu::Move;

use crate::neural::value::Value;

/// How far the network is usually out about the gap between two moves. A gap measured less well than this is mostly ignored.
const NETWORK_ERROR: f32 = 0.15;
/// A move drops out when that many standard errors wouldn't give it a lead worth finding. Neighbouring deals are alike, so the
/// true error is larger than it looks.
const STANDARD_ERRORS: f32 = 3.0;
const LEAD_WORTH_FINDING: f32 = 0.03;
/// A squared difference that is allowed for even if none has been seen, since a few deals often show none.
const SURPRISE: f32 = 0.3;

/// A move in the race.
pub(super) struct Runner {
    pub(super) candidate: Move,
    /// What the network's liking for it is worth.
    prior: f32,
    /// Its value to the viewer's side in each deal, and for how many turns running the sampler stayed with that deal.
    values: Vec<(Value, f32)>,
}

impl Runner {
    pub(super) const fn new(candidate: Move, prior: f32) -> Self {
        Self {
            candidate,
            prior,
            values: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, value: Value, is_fresh: bool) {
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

    pub(super) fn mean(&self) -> Value {
        let all = self.turns();
        (self.values.iter()).fold(Value::default(), |mean, &(value, turns)| {
            mean.plus(value, turns / all)
        })
    }

    pub(super) fn score(&self) -> f32 {
        self.mean().staked + self.prior
    }

    /// By how much it has done better than `other` on average, and the standard error of that. A deal that the sampler stayed
    /// with weighs more, but is still one piece of evidence.
    pub(super) fn lead_over(&self, other: &Self) -> (f32, f32) {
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

    /// Whether more deals are unlikely to put it well ahead of `leader`.
    pub(super) fn is_behind(&self, leader: &Self) -> bool {
        let (_, error) = self.lead_over(leader);
        self.score() + STANDARD_ERRORS * error < leader.score() + LEAD_WORTH_FINDING
    }

    /// Its score beside the network's `favourite`, with the lead discounted for the luck of the deals.
    fn merit(&self, favourite: &Self) -> f32 {
        let (lead, error) = self.lead_over(favourite);
        let doubt = error / NETWORK_ERROR;
        self.prior + lead / (1.0 + doubt * doubt)
    }
}

/// The runners from the best down.
pub(super) fn by_merit(runners: Vec<Runner>) -> Vec<Runner> {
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

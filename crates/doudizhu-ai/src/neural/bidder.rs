//! The network that bids, robs, doubles and shows.

use paizhuo_doudizhu::{Action, Bid, Phase, View};

use super::calibration::Calibration;
use super::evaluator::Evaluator;
use super::features::{Rows, StakeSight};
use super::kernel::Kernel;
use super::knowledge::Knowledge;
use super::network::Network;
use super::shown;
use super::value::sigmoid;

/// The last seat saves a deal that all would pass from this chance of winning. For points alone, most four-player deals would be
/// thrown in.
const CHANCE_TO_SAVE_A_DEAL: f32 = 0.23;

/// What the viewer may now do about the stake, the meekest first. `None` keeps the landlord's hand closed.
pub fn stake_choices(view: &View) -> Vec<Option<Action>> {
    match view.phase() {
        Phase::Playing if view.may_show() => vec![None, Some(Action::Show)],
        Phase::Playing => Vec::new(),
        _ => view.legal_actions().into_iter().map(Some).collect(),
    }
}

/// Its outputs are a choice's logit, and the logit of the seat's side winning; during the auction, of winning as landlord.
pub(crate) struct Bidder {
    pub(super) network: Network,
    pub(super) calibration: Calibration,
}

impl Bidder {
    /// The outputs for each of `choices`.
    pub(super) fn outputs(
        &self,
        sight: &StakeSight<'_>,
        choices: &[Option<Action>],
    ) -> Vec<[f32; 2]> {
        let (kernel, mut rows) = (Kernel::detect(), Rows::default());
        sight.describe(&mut rows);
        let base = self.network.base(kernel, &rows);
        let outputs = |&choice| {
            StakeSight::describe_choice(choice, &mut rows);
            self.network.outputs(kernel, &base, &rows)
        };
        choices.iter().map(outputs).collect()
    }

    /// The viewer's bid or double, or the showing of its hand if that is worth it.
    pub(super) fn choose(
        &self,
        knowledge: &Knowledge<'_>,
        evaluator: &mut Evaluator<'_>,
    ) -> Option<Action> {
        let view = knowledge.view;
        let mut choices = Some(stake_choices(view)).filter(|choices| !choices.is_empty())?;
        let is_informed = view.phase() != Phase::Playing && knowledge.sees_a_hand();
        let is_last = view.base() == 0 && view.bids().len() + 1 == usize::from(view.seat_count());
        if is_last || is_informed {
            let chance = self.win_chance(knowledge, evaluator)?;
            if is_last && chance >= CHANCE_TO_SAVE_A_DEAL && choices.len() > 1 {
                choices.retain(|&choice| choice != Some(Bid::Pass.into()));
            }
            if is_informed {
                let mut all = choices.iter().copied().flatten();
                return all
                    .rfind(|&choice| chance >= shown::least_chance(choice))
                    .or(choices[0]);
            }
        }
        let outputs = self.outputs(&StakeSight::of(view)?, &choices);
        let scored = choices
            .into_iter()
            .zip(outputs.iter().map(|[logit, _]| logit));
        (scored.reduce(|best, next| if next.1 > best.1 { next } else { best }))?.0
    }

    /// The chance that the viewer's side wins, before the play; during the auction, the chance as landlord.
    pub(super) fn win_chance(
        &self,
        knowledge: &Knowledge<'_>,
        evaluator: &mut Evaluator<'_>,
    ) -> Option<f32> {
        let sight = StakeSight::of(knowledge.view)?;
        let informed = (knowledge.sees_a_hand())
            .then(|| shown::win_logit(knowledge, evaluator, self.news(&sight)));
        Some(sigmoid(
            informed.flatten().unwrap_or_else(|| self.win_logit(&sight)),
        ))
    }

    /// What the bids, the doubles and the landlord's showing add to the logit of winning.
    pub(super) fn news(&self, sight: &StakeSight<'_>) -> f32 {
        self.win_logit(sight) - self.win_logit(&sight.without_news())
    }

    fn win_logit(&self, sight: &StakeSight<'_>) -> f32 {
        self.outputs(sight, &[None])[0][1]
    }
}

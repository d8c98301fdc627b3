//! The network that bids, robs, doubles and shows.

use paizhuo_doudizhu::{Action, Bid, Phase, View};

use super::features::{Rows, StakeSight};
use super::kernel::Kernel;
use super::network::Network;
use super::value::sigmoid;

/// The last seat saves a deal that all would pass from this chance of winning. For points alone, most four-player deals would be
/// thrown in.
const CHANCE_TO_SAVE_A_DEAL: f32 = 0.33;

/// What the viewer may now do about the stake, the meekest first. `None` keeps the landlord's hand closed.
pub fn stake_choices(view: &View) -> Vec<Option<Action>> {
    match view.phase() {
        Phase::Playing if view.may_show() => vec![None, Some(Action::Show)],
        Phase::Playing => Vec::new(),
        _ => view.legal_actions().into_iter().map(Some).collect(),
    }
}

/// Its outputs are a choice's logit, and the logit of the seat's side winning; during the auction, of winning as landlord.
pub(crate) struct Bidder(pub(super) Network);

impl Bidder {
    /// The outputs for each of `choices`.
    pub(super) fn outputs(
        &self,
        sight: &StakeSight<'_>,
        choices: &[Option<Action>],
    ) -> Vec<[f32; 2]> {
        let (kernel, mut rows) = (Kernel::detect(), Rows::default());
        sight.describe(&mut rows);
        let base = self.0.base(kernel, &rows);
        let outputs = |&choice| {
            StakeSight::describe_choice(choice, &mut rows);
            self.0.outputs(kernel, &base, &rows)
        };
        choices.iter().map(outputs).collect()
    }

    /// The viewer's bid or double, or the showing of its hand if that is worth it.
    pub(super) fn choose(&self, view: &View) -> Option<Action> {
        let mut choices = Some(stake_choices(view)).filter(|choices| !choices.is_empty())?;
        let sight = StakeSight::of(view)?;
        let is_last = view.base() == 0 && view.bids().len() + 1 == usize::from(view.seat_count());
        if is_last && sigmoid(self.win_logit(&sight)) >= CHANCE_TO_SAVE_A_DEAL {
            choices.retain(|&choice| choice != Some(Bid::Pass.into()));
        }
        let outputs = self.outputs(&sight, &choices);
        let scored = choices
            .into_iter()
            .zip(outputs.iter().map(|[logit, _]| logit));
        (scored.reduce(|best, next| if next.1 > best.1 { next } else { best }))?.0
    }

    pub(super) fn win_logit(&self, sight: &StakeSight<'_>) -> f32 {
        self.outputs(sight, &[None])[0][1]
    }
}

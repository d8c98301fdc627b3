//! What the tactics share while they weigh one turn.

use paizhuo_doudizhu::{Move, Play};

use super::odds::{CERTAIN, Odds};
use super::plan::{Choice, Force, Plan};
use super::situation::Situation;
use super::tactic::Tactic;

/// A move, and the tactic that chose it.
pub(super) type Decision = (Move, Tactic);

/// One seat's turn to lead or follow.
pub(super) struct Turn {
    pub(super) situation: Situation,
    pub(super) plan: Plan,
    pub(super) odds: Odds,
    /// Every reading that may be played, best first.
    pub(super) choices: Vec<Choice>,
}

impl Turn {
    /// The move for a situation. There is none for an empty hand.
    pub(super) fn decide(situation: Situation) -> Option<Decision> {
        let Situation {
            rules,
            hand,
            unseen,
            trick,
            ..
        } = situation;
        let to_beat = trick.map(|(play, _)| play.reading());
        if to_beat.is_some_and(|reading| !rules.can_beat(hand, reading)) {
            return Some((Move::Pass, Tactic::CannotBeat));
        }
        let plan = Plan::against(rules, hand, unseen);
        let turn = Self {
            situation,
            odds: Odds::new(rules, unseen, situation.opponent_sizes()),
            choices: match to_beat {
                Some(reading) => plan.follows(reading, Force::Yes),
                None => plan.leads(None, Force::Yes),
            },
            plan,
        };
        if let Some(play) = turn.plays().find(|play| play.cards() == hand) {
            return Some((play.into(), Tactic::GoOut));
        }
        match trick {
            Some((play, owner)) if situation.is_partner(owner) => {
                Some(turn.follow_partner(play, owner))
            }
            Some((play, owner)) => Some(turn.follow_opponent(play, owner)),
            None => turn.lead(),
        }
    }

    /// The plays on offer, best first.
    pub(super) fn plays(&self) -> impl Iterator<Item = Play> {
        self.choices.iter().map(|choice| choice.play())
    }

    /// The play with the best chance, if that is at least `needed`, of keeping the lead until the hand is empty.
    pub(super) fn run_out(&self, needed: i32) -> Option<Play> {
        // A bomb costs the lead, but not always the game.
        let unbombed = (CERTAIN + self.odds.of_no_bomb()) / 2;
        let mut best = None;
        // Of equal chances, the longer play leaves less to go wrong.
        let mut best_merit = (needed, 0);
        for play in self.plays() {
            let holds = self.odds.of_holding(play);
            if holds < best_merit.0 || self.odds.lets_out(play) {
                continue;
            }
            let chance = holds * self.chance_from_lead(&self.plan.after(play)) / CERTAIN * unbombed
                / CERTAIN;
            let merit = (chance, play.cards().len());
            if merit > best_merit {
                (best, best_merit) = (Some(play), merit);
            }
        }
        best
    }

    /// The chance that all of a plan's plays hold but the weakest, which goes last.
    fn chance_from_lead(&self, plan: &Plan) -> i32 {
        let (mut chance, mut weakest) = (CERTAIN, CERTAIN);
        for play in plan.plays() {
            let holds = self.odds.of_holding(play);
            chance = chance * holds.max(weakest) / CERTAIN;
            weakest = weakest.min(holds);
        }
        chance
    }
}

//! What the tactics share while they weigh one turn.

use paizhuo_doudizhu::{Move, Play, View};

use super::odds::{CERTAIN, Odds};
use super::plan::{Choice, Force, Plan};
use super::situation::Situation;
use super::tactic::Tactic;

const SHOW_CHANCE: i32 = 850;

/// A move, and the tactic that chose it.
pub(crate) type Decision = (Move, Tactic);

/// One seat's turn to lead or follow.
pub(crate) struct Turn {
    pub(super) situation: Situation,
    pub(super) plan: Plan,
    pub(super) odds: Odds,
    /// Every reading that may be played, best first.
    pub(super) choices: Vec<Choice>,
}

impl Turn {
    /// The viewer's turn, if it is to play.
    pub(crate) fn of(view: &View) -> Option<Self> {
        Situation::of(view).map(Self::new)
    }

    pub(super) fn new(situation: Situation) -> Self {
        let (rules, opposing) = (situation.rules, situation.opposing());
        let plan = Plan::sparing(rules, situation.hand, opposing, situation.spare);
        Self {
            situation,
            odds: Odds::new(rules, opposing, situation.opponents()),
            choices: match situation.trick {
                Some((play, _)) => plan.follows(play.reading(), Force::Yes),
                None => plan.leads(None, Force::Yes),
            },
            plan,
        }
    }

    /// The move for a situation. A forced pass needs no plan.
    pub(super) fn decide_in(situation: Situation) -> Option<Decision> {
        match situation.trick {
            Some((play, _)) if !situation.rules.can_beat(situation.hand, play.reading()) => {
                Some((Move::Pass, Tactic::CannotBeat))
            }
            _ => Self::new(situation).decide(),
        }
    }

    /// The move. There is none for an empty hand.
    pub(crate) fn decide(&self) -> Option<Decision> {
        let situation = &self.situation;
        let to_go = situation.hand.len() - usize::from(situation.spare);
        if let Some(play) = self.plays().find(|play| play.cards().len() >= to_go) {
            return Some((play.into(), Tactic::GoOut));
        }
        match situation.trick {
            Some((play, owner)) if situation.is_partner(owner) => {
                Some(self.follow_partner(play, owner))
            }
            Some((play, owner)) => Some(self.follow_opponent(play, owner)),
            None => self.lead(),
        }
    }

    pub(crate) const fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn choices(&self) -> &[Choice] {
        &self.choices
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

    /// The chance that all of a plan's plays hold but the weakest, which goes last, and those that a handicap spares.
    fn chance_from_lead(&self, plan: &Plan) -> i32 {
        let (mut chance, mut weakest) = (CERTAIN, CERTAIN);
        let mut spare = usize::from(self.situation.spare);
        for play in plan.plays() {
            let holds = self.odds.of_holding(play);
            if let Some(left) = spare
                .checked_sub(play.cards().len())
                .filter(|_| holds < CERTAIN / 2)
            {
                spare = left;
                continue;
            }
            chance = chance * holds.max(weakest) / CERTAIN;
            weakest = weakest.min(holds);
        }
        chance
    }

    /// Whether the hand is worth showing, for twice the stake: it is all but sure to keep the lead to the end.
    pub(crate) fn is_worth_showing(&self) -> bool {
        self.run_out(SHOW_CHANCE).is_some()
    }
}

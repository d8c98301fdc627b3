//! Choosing what to lead.

use paizhuo_doudizhu::{Kind, Play, Rank, Reading};

use super::odds::CERTAIN;
use super::plan::Choice;
use super::price::TURN;
use super::situation::Role;
use super::tactic::Tactic;
use super::turn::{Decision, Turn};

/// The chance of running out that is worth spending the top cards on.
const RUN_OUT_CHANCE: i32 = 650;
/// What each card that a lead gets rid of is worth: long plays are seldom shed by following.
const CARD_BONUS: i32 = 12;
/// What it is worth to lead a kind in which the hand can take the lead back.
const RETURN_BONUS: i32 = 20;

impl Turn {
    pub(super) fn lead(&self) -> Option<Decision> {
        if let Some(play) = self.run_out(RUN_OUT_CHANCE) {
            return Some((play.into(), Tactic::RunOut));
        }
        if let Some(play) = self.feed() {
            return Some((play.into(), Tactic::Feed));
        }
        let choices = self.choices.iter();
        let natural = choices
            .clone()
            .min_by_key(|&&choice| self.lead_cost(choice))?
            .play();
        let safest = choices
            .min_by_key(|&&choice| self.lead_cost(choice) + self.danger(choice.play()))?
            .play();
        Some(if safest != natural {
            (safest.into(), Tactic::Starve)
        } else if let Some(play) = self.blocking_lead(natural) {
            (play.into(), Tactic::Block)
        } else {
            (natural.into(), Tactic::Shed)
        })
    }

    /// The lowest play that a partner with one or two cards might go out on.
    fn feed(&self) -> Option<Play> {
        let situation = &self.situation;
        let next = situation.next();
        let partner = situation.roles().filter(|&role| situation.is_partner(role));
        let partner = (partner.filter(|&role| situation.cards_to_go(role) <= 2))
            .min_by_key(|&role| (role != next, situation.cards_to_go(role)))?;
        let (past_landlord, partner) = (partner != next, situation.holding(partner));
        let kind = if partner.size == 1 {
            Kind::Single
        } else {
            Kind::Pair
        };
        let sure_to_arrive = !past_landlord && (partner.size == 1 || partner.is_known());
        let is_under_all = |play: Play| Some(play.rank()) < partner.pool.ranks().lowest();
        let choices = self
            .choices
            .iter()
            .filter(|choice| sure_to_arrive || choice.keeps_plan());
        choices
            .map(|choice| choice.play())
            .filter(|play| (play.kind(), play.length()) == (kind, 1))
            .filter(|&play| sure_to_arrive && is_under_all(play) || !self.odds.lets_out(play))
            .filter(|play| partner.may_follow(*play))
            .min_by_key(|play| play.rank())
    }

    fn lead_cost(&self, choice: Choice) -> i32 {
        let play = choice.play();
        let takes_back = |other: &Choice| {
            other.keeps_plan()
                && other.play().kind() == play.kind()
                && other.play().beats(play)
                && self.odds.of_holding(other.play()) > CERTAIN / 2
        };
        let can_return = self.choices.iter().any(takes_back);
        choice.cost()
            - CARD_BONUS * play.cards().len() as i32
            - RETURN_BONUS * i32::from(can_return)
            + if choice.keeps_plan() { 0 } else { TURN }
    }

    /// What it costs that an opponent might go out on this lead.
    fn danger(&self, play: Play) -> i32 {
        if !self.odds.lets_out(play) {
            return 0;
        }
        let beaten = CERTAIN - self.odds.of_holding(play);
        match play.cards().len() {
            // With nothing but singles, the lowest must go last, so the highest are the least bad.
            1 => 10 * TURN + beaten - 20 * play.rank().index() as i32,
            2 => 4 * TURN + beaten,
            _ => TURN + beaten,
        }
    }

    /// From the seat before the landlord, a single that the landlord can't cover with a low one.
    fn blocking_lead(&self, natural: Play) -> Option<Play> {
        let imagined = Reading::new(Kind::Single, Rank::Eight, 1)?;
        let is_low = (natural.kind(), natural.length()) == (Kind::Single, 1)
            && !natural.reading().beats(imagined);
        if self.situation.role != Role::Before || !is_low || self.plan.cost() < 2 * TURN {
            return None;
        }
        self.cheapest_over(imagined, 0)
    }
}

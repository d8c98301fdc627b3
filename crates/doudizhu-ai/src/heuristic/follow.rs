//! Choosing whether to follow, and with what.

use paizhuo_doudizhu::{Kind, Move, Play, Rank, Reading};

use super::odds::CERTAIN;
use super::plan::Choice;
use super::price::TURN;
use super::situation::Role;
use super::tactic::Tactic;
use super::turn::{Decision, Turn};

/// The chances of running out that are worth any play against an opponent, and overtaking a partner.
const RUN_OUT_CHANCE: i32 = 550;
const TAKE_OVER_CHANCE: i32 = 700;
/// What it is worth to stop an opponent's play, and to win the lead by it.
const STOP_VALUE: i32 = 45;
const LEAD_VALUE: i32 = 110;
/// A play over this chance of holding is left to the partner who made it.
const HOLDING_CHANCE: i32 = 300;
/// A block must beat this rank, and may cost this much.
const BLOCKED_RANK: Rank = Rank::Ten;
const BLOCK_COST: i32 = 10;

impl Turn {
    pub(super) fn follow_opponent(&self, standing: Play, owner: Role) -> Decision {
        if let Some(play) = self.run_out(RUN_OUT_CHANCE) {
            return (play.into(), Tactic::RunOut);
        }
        if let Some(play) = self.bomb_for_partner() {
            return (play.into(), Tactic::Feed);
        }
        if let Some(play) = self.block(standing) {
            return (play.into(), Tactic::Block);
        }
        let loss = |choice: &Choice| choice.cost() - self.gain(choice.play(), owner);
        match self.choices.iter().min_by_key(|choice| loss(choice)) {
            Some(choice) if loss(choice) > 0 => (Move::Pass, Tactic::Save),
            Some(choice) if choice.cost() < -TURN / 4 => (choice.play().into(), Tactic::Shed),
            Some(choice) => (choice.play().into(), Tactic::Attack),
            None => (Move::Pass, Tactic::CannotBeat),
        }
    }

    pub(super) fn follow_partner(&self, standing: Play, owner: Role) -> Decision {
        let situation = &self.situation;
        let landlord_to_come = situation.landlord_is_to_come(owner);
        let will_hold = !landlord_to_come || self.odds.of_holding(standing) > HOLDING_CHANCE;
        let partner_is_closing = situation.cards_to_go(owner) <= 2;
        let needed = if partner_is_closing && will_hold {
            CERTAIN
        } else {
            TAKE_OVER_CHANCE
        };
        if let Some(play) = self.run_out(needed) {
            return (play.into(), Tactic::TakeOver);
        }
        let must_block = landlord_to_come && self.odds.lets_out(standing);
        if let Some(play) = self.block(standing).filter(|_| must_block || !will_hold) {
            return (play.into(), Tactic::Block);
        }
        let is_junk = |choice: &&Choice| choice.keeps_plan() && choice.cost() < -TURN / 3;
        match self.choices.first().filter(is_junk) {
            Some(choice) if !will_hold => (choice.play().into(), Tactic::Shed),
            _ => (Move::Pass, Tactic::Cover),
        }
    }

    /// The cheapest play that beats an imagined one in kind, keeps the plan and costs no more than `limit`.
    pub(super) fn cheapest_over(&self, imagined: Reading, limit: i32) -> Option<Play> {
        let affordable = self
            .choices
            .iter()
            .filter(|choice| choice.keeps_plan() && choice.cost() <= limit);
        affordable
            .map(|choice| choice.play())
            .find(|play| play.kind() == imagined.kind() && play.reading().beats(imagined))
    }

    /// What it is worth to follow `owner`'s play with this one.
    fn gain(&self, play: Play, owner: Role) -> i32 {
        let holds = self.odds.of_holding(play);
        let cards_left = self.situation.cards_to_go(owner) as i32;
        let urgency = 4 * TURN / (cards_left * cards_left / 2 + 1);
        // A bomb doubles the stake, so it waits until the hand looks like winning or the game like ending.
        let restraint = match play.kind().is_explosive() {
            true => (self.plan.cost() + TURN).clamp(0, 2 * TURN) / 2,
            false => 0,
        };
        let opens_door = self.odds.lets_out(play) && play.cards().len() <= 2;
        let danger = if opens_door { (CERTAIN - holds) / 3 } else { 0 };
        let stop = STOP_VALUE + urgency + if opens_door { CERTAIN / 3 } else { 0 };
        stop + LEAD_VALUE * holds / CERTAIN - restraint - danger
    }

    /// A bomb that wins the lead, from which the next seat, a partner with one card, can be fed.
    fn bomb_for_partner(&self) -> Option<Play> {
        let situation = &self.situation;
        let next = situation.next();
        if !situation.is_partner(next) || situation.cards_to_go(next) != 1 {
            return None;
        }
        let partner = situation.holding(next);
        let lowest = partner.pool.ranks().lowest()?;
        let is_low_enough = |rank: Rank| match partner.is_known() {
            true => rank < lowest,
            false => rank <= lowest.max(Rank::Seven),
        };
        self.plays().find(|play| {
            let lowest_left = situation.hand.saturating_sub(play.cards()).ranks().lowest();
            play.kind().is_explosive() && lowest_left.is_some_and(is_low_enough)
        })
    }

    /// From the seat before the landlord, a single or pair too high for the landlord to slip a low one over.
    fn block(&self, standing: Play) -> Option<Play> {
        let kind = standing.kind();
        let is_plain = matches!(kind, Kind::Single | Kind::Pair) && standing.length() == 1;
        if self.situation.role != Role::Before || !is_plain {
            return None;
        }
        if self.odds.lets_out(standing) {
            // Nothing is too dear now: the lowest play that is safe, or else the highest.
            let in_kind = || self.plays().filter(|play| play.kind() == kind);
            let safe = in_kind().filter(|&play| !self.odds.lets_out(play));
            return (safe.min_by_key(|play| play.rank()))
                .or_else(|| in_kind().max_by_key(|play| play.rank()));
        }
        let imagined = Reading::new(kind, BLOCKED_RANK, 1)?;
        if standing.reading().beats(imagined) {
            return None;
        }
        self.cheapest_over(imagined, BLOCK_COST)
    }
}

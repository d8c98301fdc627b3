//! Bidding, calling, robbing and doubling, all by the cost of the hand's plan.

use paizhuo_doudizhu::{Action, Bid, Phase, Table, View};

use super::price::TURN;
use super::{Hint, Plan, Tactic};

/// A hand is worth a point for each of these that its weakness is under.
const POINT_LIMITS: [i32; 3] = [80, -50, -150];
/// Each seat that passes is likely to be weak, which is as good as this much strength.
const PASS_VALUE: i32 = 70;
const DOUBLE_LIMIT: i32 = -100;
const REDOUBLE_LIMIT: i32 = -250;

pub(super) fn decide(view: &View) -> Option<Hint> {
    let declined = view.default_action()?;
    let weakness = weakness(view);
    let raised = match view.phase() {
        Phase::Auction => bid(view, weakness).map(Action::Bid),
        Phase::Doubling => (weakness < DOUBLE_LIMIT).then_some(Action::Double(true)),
        _ => (weakness < REDOUBLE_LIMIT).then_some(Action::Double(true)),
    };
    Some(Hint {
        action: raised.unwrap_or(declined),
        tactic: raised.map_or(Tactic::WeakHand, |_| Tactic::StrongHand),
    })
}

/// On this scale, a landlord at 0 wins about half of its games against two peasants like itself.
fn weakness(view: &View) -> i32 {
    let plan = Plan::new(view.plays(), view.hand());
    if view.plays().table() != Table::FourPlayer {
        return plan.cost();
    }
    // With two decks every hand has bombs, and the larger ones decide the game.
    let sizes = plan
        .plays()
        .into_iter()
        .filter_map(|play| play.reading().bomb_size());
    let firepower: i32 = sizes.map(|size| i32::from(size) - 3).sum();
    plan.cost() / 2 + TURN * (4 - firepower)
}

fn bid(view: &View, weakness: i32) -> Option<Bid> {
    let count = |wanted: Bid| {
        view.bids()
            .iter()
            .filter(|&&(_, bid)| bid == wanted)
            .count()
    };
    let weakness = weakness - PASS_VALUE * count(Bid::Pass) as i32;
    let points = POINT_LIMITS
        .iter()
        .filter(|&&limit| weakness < limit)
        .count();
    let is_warranted = |bid: Bid| match bid {
        Bid::Pass => false,
        Bid::Rob => points >= 2 + count(Bid::Rob).min(1),
        _ => points >= bid.points().into(),
    };
    view.legal_actions()
        .into_iter()
        .rev()
        .find_map(|action| match action {
            Action::Bid(bid) => is_warranted(bid).then_some(bid),
            _ => None,
        })
}

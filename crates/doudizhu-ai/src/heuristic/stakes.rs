//! Bidding, calling, robbing and doubling, all by the cost of the hand's plan.

use paizhuo_doudizhu::{Action, Bid, Phase, View};

use super::{Hint, Plan, Tactic};

/// A hand is worth a point for each of these that its weakness is under.
const POINT_LIMITS: [i32; 3] = [80, -50, -150];
/// Each seat that passes is likely to be weak, which is as good as this much strength.
const PASS_VALUE: i32 = 70;
/// Plans cost about this much less with two decks, where every hand has bombs and top cards.
const EXTRA_DECK_WEAKNESS: i32 = 150;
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

fn weakness(view: &View) -> i32 {
    let extra_decks = i32::from(view.plays().table().decks()) - 1;
    Plan::new(view.plays(), view.hand()).cost() + EXTRA_DECK_WEAKNESS * extra_decks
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

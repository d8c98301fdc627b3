//! Bidding, calling, robbing and doubling, all by the cost of the hand's plan.

use paizhuo_doudizhu::{Action, Bid, Phase, Table, View};

use super::{Hint, Plan, Tactic};

/// A hand is worth a point for each of these that its weakness is under.
const POINT_LIMITS: [i32; 3] = [80, -50, -150];
/// Each seat that passes is likely to be weak, which is as good as this much strength.
const PASS_VALUE: i32 = 70;
/// Plans cost about this much less with two decks, where every hand has bombs and top cards.
const FOUR_PLAYER_WEAKNESS: i32 = 150;
/// The same for each rank that is known to be wild.
const WILD_RANK_WEAKNESS: i32 = 200;
const DOUBLE_LIMIT: i32 = -100;
const REDOUBLE_LIMIT: i32 = -250;
const SUPER_DOUBLE_MARGIN: i32 = 100;

pub(super) fn decide(view: &View) -> Option<Hint> {
    let declined = view.default_action()?;
    let weakness = weakness(view);
    let raised = match view.phase() {
        Phase::Auction => bid(view, weakness).map(Action::Bid),
        Phase::Doubling if view.rules().independent_doubling() => double_alone(view, weakness),
        Phase::Doubling => (weakness < DOUBLE_LIMIT).then_some(Action::Double(true)),
        _ => (weakness < REDOUBLE_LIMIT).then_some(Action::Double(true)),
    };
    Some(Hint {
        action: raised.unwrap_or(declined),
        tactic: raised.map_or(Tactic::WeakHand, |_| Tactic::StrongHand),
    })
}

/// The landlord, who has the kitty and plays against two, needs as strong a hand as for a redouble.
fn double_alone(view: &View, weakness: i32) -> Option<Action> {
    let limit = match view.seat() == view.landlord() && view.seat_count() > 2 {
        true => REDOUBLE_LIMIT,
        false => DOUBLE_LIMIT,
    };
    if view.rules().super_doubles() && weakness < limit - SUPER_DOUBLE_MARGIN {
        return Some(Action::SuperDouble);
    }
    (weakness < limit).then_some(Action::Double(true))
}

fn weakness(view: &View) -> i32 {
    let table = match view.plays().table() {
        Table::FourPlayer => FOUR_PLAYER_WEAKNESS,
        _ => 0,
    };
    let wilds = WILD_RANK_WEAKNESS * view.wild_ranks().len() as i32;
    Plan::new(view.plays(), view.hand()).cost() + table + wilds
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

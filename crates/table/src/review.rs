//! Looking back at a seat's decisions (复盘).

use paizhuo_cards::{Lang, Seat, tr};

use crate::{Hosted, Roster, Shelf, TableError};

/// A smaller loss, in stakes, isn't worth a player's attention.
const LEAST_COST: f64 = 0.01;

/// What a seat could have done better in a round, judged by what it could see.
#[derive(Clone, Debug, PartialEq)]
pub struct Review<M: Hosted> {
    /// A sentence or two on what was judged, and how it came out.
    pub summary: String,
    /// The decisions that cost something, the costliest first.
    pub slips: Vec<Slip<M>>,
}

/// A decision that cost something.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip<M: Hosted> {
    /// Which of the seat's decisions it was, from 1.
    pub turn: usize,
    /// What the seat saw.
    pub view: M::View,
    /// What it did.
    pub made: M::Action,
    /// The first hint of that turn.
    pub better: M::Action,
    /// What the better action gains, and what was wrong with the one made.
    pub text: String,
}

/// Reviews the decisions whose every action has a worth.
pub(crate) fn by_worth<M: Hosted>(
    table: &M,
    seat: Seat,
    lang: Lang,
    shelf: &Shelf,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Review<M>, TableError> {
    let (roster, mut judged, mut slips) = (Roster::of(table), 0, Vec::new());
    for (turn, (view, made)) in (1..).zip(table.decisions(seat)) {
        if !is_wanted() {
            return Err(TableError::new(
                "stopped",
                tr!("the review was stopped", "复盘已中止"),
            ));
        }
        let advice = M::hints(&view, &roster, lang, shelf)?;
        let own = advice.iter().find(|hint| hint.action == made);
        let Some((best, own)) = advice.first().zip(own) else {
            continue;
        };
        let Some(cost) = best.worth.zip(own.worth).map(|(best, own)| best - own) else {
            continue;
        };
        judged += 1;
        if cost >= LEAST_COST {
            let better = best.action;
            let text = tr!(
                lang,
                "“{0}” is better than “{2}”: it gains {1:.0}% of the stake on average. {3}",
                "“{0}”比“{2}”好，平均可以多得注额的 {1:.0}%。{3}",
                M::choice(&view, better, lang).label,
                100.0 * cost,
                M::choice(&view, made, lang).label,
                best.reason
            );
            slips.push((
                cost,
                Slip {
                    turn,
                    view,
                    made,
                    better,
                    text,
                },
            ));
        }
    }
    slips.sort_by(|one, other| other.0.total_cmp(&one.0));
    let summary = match (judged, slips.is_empty()) {
        (0, _) => {
            let why = tr!(
                "none of your decisions in this round can be judged, so there is nothing to review",
                "这一局你没有可以评判的选择，无可复盘"
            );
            return Err(TableError::new("nothing-to-review", why));
        }
        (_, true) => tr!(
            lang,
            "Decisions judged by the odds: {judged}. None cost much. Bets aren't judged.",
            "按概率评判了 {judged} 次选择，都没有明显的损失。下注不作评判。"
        ),
        (_, false) => tr!(
            lang,
            "Decisions judged by the odds: {judged}. The costliest first:",
            "按概率评判了 {judged} 次选择，损失最大的在前："
        ),
    };
    let slips = slips.into_iter().map(|(_, slip)| slip).collect();
    Ok(Review { summary, slips })
}

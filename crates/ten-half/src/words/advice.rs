//! What to do, and why.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use paizhuo_cards::kit::drawing::{Unit, ranked, why_hit, why_stand};
use paizhuo_cards::words::Advice;
use paizhuo_cards::{Lang, Localize, Seats, tr};

use super::points;
use crate::odds::opponents;
use crate::{Action, Match, Odds, Phase, StandOn, View};

impl Match {
    /// The viewer's actions, best first, where the `shrewd` seats [go by the odds](Odds::among) and the others stand on 7.
    pub fn advice_among(view: &View, shrewd: Seats, lang: Lang) -> Vec<Advice<Action>> {
        let Some(action) = view.default_action() else {
            return Vec::new();
        };
        let reason = match view.phase() {
            Phase::Bidding => tr!(
                lang,
                "The bank is bid for before any card is seen. It faces every player's bet at once, so a pass risks the least.",
                "抢庄时还没有看到牌。庄家要同时对赌所有闲家，不抢风险最小。"
            ),
            Phase::Betting => tr!(
                lang,
                "Bets come before any card is seen, so a larger one only raises what you may win or lose. The smallest risks the least.",
                "下注时还没有看到牌，下得多只是输赢更大，下最低注风险最小。"
            ),
            _ => return drawing(view, shrewd, lang).unwrap_or_default(),
        };
        vec![Advice {
            action,
            reason,
            worth: None,
        }]
    }
}

fn drawing(view: &View, shrewd: Seats, lang: Lang) -> Option<Vec<Advice<Action>>> {
    let (policy, rules) = (StandOn::default(), view.rules());
    let (score, odds) = (view.drawing()?, Odds::among(view, &policy, shrewd)?);
    let mut stand = why_stand(points(score, lang), lang);
    if let Some(special) = rules.pay_table().special(score) {
        stand += &tr!(
            lang,
            " It is {} already.",
            "这手牌已经是{}。",
            special.in_lang(lang)
        );
    }
    let mut hit = why_hit(odds.bust_chance(), lang);
    let is_next = |cards| cards == score.cards() + 1 && odds.bust_chance() < 1.0;
    if rules
        .pay_table()
        .rows()
        .iter()
        .any(|row| row.cards().is_some_and(is_next))
    {
        hit += &tr!(
            lang,
            " {} cards can make a special hand.",
            "满 {} 张可成特殊牌型。",
            score.cards() + 1
        );
    }
    let options = vec![
        (Action::Stand, odds.stand(), stand),
        (Action::Hit, odds.hit(), hit),
    ];
    let mut advice = ranked(options, Unit::Stake, lang);
    advice.first_mut()?.reason += &supposing(view, shrewd, odds.is_exact(), lang);
    Some(advice)
}

fn supposing(view: &View, shrewd: Seats, is_exact: bool, lang: Lang) -> String {
    let figures = if is_exact {
        lang.pick("The figures are", "以上数字")
    } else {
        lang.pick("The figures are estimates,", "以上是估计值，")
    };
    let is_banker = view.viewer().seat() == Some(view.seating().banker());
    let faces = |is_shrewd| (opponents(view).iter()).any(|seat| shrewd.contains(seat) == is_shrewd);
    let total = StandOn::default().points();
    let others = match (is_banker, faces(true), faces(false)) {
        (false, false, _) => tr!(
            lang,
            "a banker who stands on {total}",
            "庄家满 {total} 点停牌"
        ),
        (false, true, _) => tr!(
            lang,
            "a banker who draws to beat the cards on show",
            "庄家看着明牌决定要不要牌"
        ),
        (true, false, _) => tr!(
            lang,
            "players who mostly stand on {total}",
            "闲家大多满 {total} 点停牌"
        ),
        (true, true, false) => tr!(lang, "players who go by the odds", "闲家照概率要牌"),
        (true, true, true) => tr!(
            lang,
            "simple bots that stand on {total}, and others who go by the odds",
            "简单电脑满 {total} 点停牌、其他闲家照概率要牌"
        ),
    };
    tr!(
        lang,
        " {figures} for {others}.",
        "{figures}按{others}计算。"
    )
}

//! What the casino table asks, and its help and hints.

use paizhuo_blackjack::casino::{Action, Advice, Moves, Phase, Rules, SideBet, Surrender, View};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::text::pad;
use paizhuo_examples::tr;

pub(crate) fn question(view: &View, lang: Lang) -> String {
    if let Some(bets) = view.bet_range() {
        let (least, most) = bets.into_inner();
        return tr!(
            lang,
            "Your bet ({least} to {most})?",
            "下注多少（{least} 到 {most}）？"
        );
    }
    let describe = |action: Action| {
        let key = match action {
            Action::Hit => "h",
            Action::Stand => "s",
            Action::Double => "d",
            Action::Split => "p",
            Action::Surrender => "r",
            Action::Insure => "y",
            _ => "n",
        };
        format!("{} ({key})", action.in_lang(lang))
    };
    let mut actions = view.legal_actions();
    // Hitting and insuring read best ahead of their opposites.
    actions.sort_by_key(|action| !matches!(action, Action::Hit | Action::Insure));
    let choices: Vec<_> = actions.into_iter().map(describe).collect();
    choices.join(lang.pick(", ", "、")) + lang.pick("?", "？")
}

/// Only what this table allows.
pub(crate) fn help(rules: &Rules, lang: Lang) -> String {
    let actions = [
        (Action::SitOut, true, "make no bet this round", "本局不下注"),
        (Action::Hit, true, "take a card", "再拿一张"),
        (Action::Stand, true, "take no more", "不再拿牌"),
        (
            Action::Double,
            true,
            "double the bet for exactly one more card",
            "注额加倍，只再拿一张",
        ),
        (
            Action::Split,
            rules.max_hands() > 1,
            "make two hands of a pair, each with the bet",
            "把对子分成两手，各下一份注",
        ),
        (
            Action::Surrender,
            rules.surrender() != Surrender::None,
            "give up half the bet",
            "放弃一半的注",
        ),
        (
            Action::Insure,
            rules.insurance(),
            "stake half the bet, at 2:1, on a dealer blackjack;\n             with a blackjack of your own, take 1:1 at once",
            "用一半的注押庄家是黑杰克，一赔二；自己是黑杰克时立即按一赔一结算",
        ),
    ];
    let mut help = tr!(
        lang,
        "Get closer to 21 than the dealer, without going over. Faces count 10, and an ace 1 or 11. To bet, type a whole number.",
        "点数比庄家更接近 21 且不超过就赢。J、Q、K 算 10 点，A 算 1 或 11 点。下注时输入整数。"
    );
    for (action, _, english, chinese) in actions
        .into_iter()
        .filter(|&(_, is_allowed, ..)| is_allowed)
    {
        let name = pad(&action.in_lang(lang).to_string(), lang.pick(11, 6));
        help += &format!("\n  {name}{}", lang.pick(english, chinese));
    }
    for pays in SideBet::ALL.iter().filter_map(|&bet| rules.side_bet(bet)) {
        let example = Action::SideBet(pays.side_bet(), rules.min_bet());
        let lines = pays
            .lines()
            .map(|(hand, pays)| format!("{} {pays}:1", hand.in_lang(lang)));
        let (example, lines) = (
            example.in_lang(lang),
            lines.collect::<Vec<_>>().join(lang.pick(", ", "，")),
        );
        help += &tr!(
            lang,
            "\nBefore your bet, \"{example}\" makes a side bet, which pays: {lines}.",
            "\n下注之前输入“{example}”可下边注，赔率：{lines}。"
        );
    }
    help
}

/// `basic` is what basic strategy would do, for when there is no exact hint.
pub(crate) fn hint(view: &View, basic: Option<Action>, lang: Lang) -> String {
    match (view.advice(), basic) {
        (Ok(advice), _) => explain(&advice, lang),
        (Err(error), Some(action)) if view.phase() != Phase::Betting => {
            tr!(
                lang,
                "No exact hint: {}. Basic strategy: {}.",
                "没有精确提示：{}。基本策略：{}。",
                error.in_lang(lang),
                action.in_lang(lang)
            )
        }
        _ => tr!(
            lang,
            "Hints come once you have cards.",
            "发牌之后才有提示。"
        ),
    }
}

fn explain(advice: &Advice, lang: Lang) -> String {
    let moves = Moves::ALL
        .iter()
        .filter_map(|choice| Some((choice.into(), advice.values()?.of(choice)?)));
    let mut values: Vec<(Action, f64)> = moves
        .chain(advice.insurance().map(|gain| (Action::Insure, gain)))
        .collect();
    values.sort_by(|one, other| other.1.total_cmp(&one.1));
    let values: Vec<String> = values
        .iter()
        .map(|(action, value)| format!("{} {value:+.3}", action.in_lang(lang)))
        .collect();
    let best = tr!(
        lang,
        "Best: {}.",
        "建议：{}。",
        advice.action().in_lang(lang)
    );
    match values.join(lang.pick(", ", "，")) {
        values if values.is_empty() => best,
        values => tr!(
            lang,
            "{best} Mean gain for each chip bet: {values}.",
            "{best}每一注的期望：{values}。"
        ),
    }
}

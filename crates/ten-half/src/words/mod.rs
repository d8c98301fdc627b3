//! What players read.

mod advice;
mod events;
mod help;
mod result;
mod scene;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use paizhuo_cards::kit::drawing::{amounts, ask_for_bet, waiting_for_bets, waiting_to};
use paizhuo_cards::words::{Advice, Choice, Help, HouseRule, Scene, Voice};
use paizhuo_cards::{Chips, GameWords, Lang, Localize, Seat, tr};

use crate::{Action, Event, Match, Phase, Preset, Rules, Score, SetupError, Total, View};

impl GameWords for Match {
    fn title(lang: Lang) -> String {
        tr!(lang, "Ten and a Half", "十点半")
    }

    fn preset_words(name: &str, lang: Lang) -> (String, String) {
        match name.parse().unwrap_or_default() {
            Preset::Standard => (
                tr!(lang, "Standard", "标准"),
                tr!(
                    lang,
                    "Hands of five to nine cards pay ×3 to ×10, and a tie moves no chips.",
                    "五到九张不爆赔 3 到 10 倍，平点不输不赢。"
                ),
            ),
            Preset::Parlour => (
                tr!(lang, "Parlour", "棋牌室"),
                tr!(
                    lang,
                    "With jokers. Any 10.5 pays at least ×2, and a tie goes to more cards.",
                    "带大小王，十点半至少赔 2 倍，平点时张数多的赢。"
                ),
            ),
            Preset::FiveCard => (
                tr!(lang, "Five cards", "五张"),
                tr!(
                    lang,
                    "The usual home game: five cards or a 10.5 are paid at once, at ×2 to ×5.",
                    "最常见的家常玩法：五张不爆或十点半立即赔付，2 到 5 倍。"
                ),
            ),
        }
    }

    fn house_rules(lang: Lang) -> Vec<HouseRule> {
        Vec::from([
            HouseRule {
                name: "bank_bidding",
                title: tr!(lang, "Bid for the bank", "抢庄"),
                about: tr!(
                    lang,
                    "The highest bidder banks each round, and the bid multiplies every bet.",
                    "每局倍数最高的人坐庄，所有的注都乘这个倍数。"
                ),
            },
            HouseRule {
                name: "banker_multiplies",
                title: tr!(lang, "The banker multiplies", "庄家翻倍"),
                about: tr!(
                    lang,
                    "The banker's special hands are paid their multipliers too.",
                    "庄家的特殊牌型也按倍数赢。"
                ),
            },
            HouseRule {
                name: "jokers",
                title: tr!(lang, "Jokers", "带大小王"),
                about: tr!(
                    lang,
                    "The two jokers are face cards, worth half a point.",
                    "大小王是人牌，各算半点。"
                ),
            },
        ])
    }

    fn help(rules: &Rules, lang: Lang) -> Help {
        help::of(rules, lang)
    }

    fn event(event: &Event, earlier: &[Event], view: &View, voice: Voice<'_>) -> String {
        events::tell(event, earlier, view, voice)
    }

    fn prompt(view: &View, voice: Voice<'_>) -> Option<String> {
        let (lang, rules) = (voice.lang(), view.rules());
        let question = match view.decider(view.phase()) {
            Some(seat) => ask(view, seat, voice),
            None => match view.phase() {
                Phase::Bidding => {
                    let factors = amounts(1..=rules.bank_bidding()?, lang);
                    let act = tr!(
                        lang,
                        "bid for the bank ({factors}) or pass",
                        "抢庄（{factors} 倍）或不抢"
                    );
                    waiting_to(view.to_act(), &act, voice)
                }
                Phase::Betting => {
                    let bets = |seat| view.seating().bets(seat, rules, view.factor());
                    let waiting = waiting_for_bets(view.to_act(), bets, voice)?;
                    let banker = voice.name(view.seating().banker());
                    Some(tr!(
                        lang,
                        "{waiting} The bank is with {banker}.",
                        "{waiting}本局{banker}坐庄。"
                    ))
                }
                _ => waiting_to(
                    view.to_act(),
                    lang.pick("hit or stand", "要牌或停牌"),
                    voice,
                ),
            },
        }?;
        Some(match (view.phase(), view.factor()) {
            (Phase::Betting, factor @ 2..) => tr!(
                lang,
                "{question} Every bet counts ×{factor}.",
                "{question}本局的注按 {factor} 倍计。"
            ),
            _ => question,
        })
    }

    fn result(view: &View, net: &[Chips], voice: Voice<'_>) -> Vec<String> {
        (view.outcome()).map_or(Vec::new(), |outcome| {
            result::tell(view, outcome, net, voice)
        })
    }

    fn why_over(&self, voice: Voice<'_>) -> Option<String> {
        let lang = voice.lang();
        let why = match self.ending()? {
            SetupError::InDebt(seat) => tr!(
                lang,
                "{} went into debt",
                "{}赔光了筹码，还欠了账",
                voice.name(seat)
            ),
            SetupError::BankEmpty(seat) => tr!(
                lang,
                "{}, the banker, can't cover the smallest bet",
                "坐庄的{}赔不起最低注了",
                voice.name(seat)
            ),
            SetupError::CannotBet(_) if self.rules().skips_broke => tr!(
                lang,
                "no player can afford the smallest bet",
                "闲家的筹码都不够下注了"
            ),
            SetupError::CannotBet(seat) => tr!(
                lang,
                "{} can't afford the smallest bet",
                "{}的筹码不够下注了",
                voice.name(seat)
            ),
            other => other.in_lang(lang).to_string(),
        };
        Some(tr!(lang, "The match is over: {why}.", "牌局结束：{why}。"))
    }

    fn scene(view: &View, voice: Voice<'_>) -> Scene<Action> {
        scene::of(view, voice.lang())
    }

    fn choice(_: &View, action: Action, lang: Lang) -> Choice<Action> {
        Choice {
            declines: matches!(action, Action::SitOut | Action::Pass),
            ..Choice::new(action, action.in_lang(lang).to_string())
        }
    }

    fn advice(view: &View, lang: Lang) -> Vec<Advice<Action>> {
        Match::advice_among(view, paizhuo_cards::Seats::EMPTY, lang)
    }
}

fn ask(view: &View, seat: Seat, voice: Voice<'_>) -> Option<String> {
    let lang = voice.lang();
    let question = if let Some(bets) = view.bet_range() {
        return Some(ask_for_bet(seat, view.seating().chips(seat), bets, voice));
    } else if let Some(factors) = view.bid_range() {
        let factors = amounts(factors, lang);
        tr!(
            lang,
            "bid {factors} for the bank, or pass. The highest bid banks, and multiplies every bet.",
            "请抢庄（{factors} 倍），或者不抢。倍数最高的坐庄，所有的注都乘这个倍数。"
        )
    } else {
        let hand = held(view, seat, lang)?;
        tr!(
            lang,
            "you hold {hand}. Hit or stand?",
            "你的牌是{hand}。要牌还是停牌？"
        )
    };
    Some(voice.ask(seat, &question))
}

fn points(score: Score, lang: Lang) -> String {
    match score.points().halves() {
        1 => tr!(lang, "half a point", "0.5 点"),
        2 => tr!(lang, "1 point", "1 点"),
        _ => tr!(lang, "{} points", "{} 点", score.points()),
    }
}

/// A hand's points, and its name if it is special.
fn worth(score: Score, rules: &Rules, lang: Lang) -> String {
    match rules.pay_table().special(score) {
        // Its name says what its points are.
        Some(special) if special.cards().is_none() && special.total() == Total::TenHalf => {
            special.in_lang(lang).to_string()
        }
        Some(special) => tr!(
            lang,
            "{}, {}",
            "{}，{}",
            points(score, lang),
            special.in_lang(lang)
        ),
        None => points(score, lang),
    }
}

/// A seat's cards and their worth, if the viewer can see them all.
fn held(view: &View, seat: Seat, lang: Lang) -> Option<String> {
    let hand = view.seats().get(seat.index())?;
    let cards: Vec<_> = hand.cards().flatten().collect();
    let worth = worth(hand.score()?, view.rules(), lang);
    Some(tr!(
        lang,
        "{} ({worth})",
        "{}（{worth}）",
        cards.in_lang(lang)
    ))
}

//! Asking the person for an action.

use paizhuo_cards::{Chips, Lang, Localize, Seat};
use paizhuo_doudizhu::{Action, Auction, Bid, Game, Hand, Phase, Play, View};
use paizhuo_examples::style::{HINT, paint};
use paizhuo_examples::text::pad;
use paizhuo_examples::{Reply, is_word, say, tr};

use crate::players;
use crate::screen::Screen;

pub(crate) const TAKE_HINT: &[&str] = &["ok", "好"];
pub(crate) const HAND: &[&str] = &["hand", "手牌"];
const COUNTER: &[&str] = &["counter", "count", "记牌", "记牌器"];
pub(crate) const HISTORY: &[&str] = &["history", "历史", "记录"];
const SCORE: &[&str] = &["score", "比分", "分数"];
const BACK: &[&str] = &["back", "返回"];

/// A legal action for the person in that seat, or `None` if they leave.
pub(crate) fn ask(screen: Screen, game: &Game, seat: Seat, scores: &[Chips]) -> Option<Action> {
    let (view, lang) = (game.view(seat), screen.lang());
    screen.turn(&view);
    let mut hinted = None;
    loop {
        let (action, typed) = screen.console.ask(&question(&view, lang), |reply| {
            let text = match reply {
                Reply::Help => return Err(help(&view, lang)),
                Reply::Hint => {
                    let (action, reason) = players::hint(&view, lang).ok_or_else(String::new)?;
                    hinted = Some(action);
                    return Err(advice(screen, &view, action, &reason));
                }
                Reply::Text(text) => text,
            };
            match text {
                _ if is_word(text, TAKE_HINT) => {
                    let no_hint = || tr!(lang, "Ask for a hint first.", "请先输入“提示”。");
                    return hinted.map(|action| (action, None)).ok_or_else(no_hint);
                }
                _ if is_word(text, HAND) => screen.turn(&view),
                _ if is_word(text, COUNTER) => screen.counter(&view),
                _ if is_word(text, HISTORY) => screen.history(&view),
                _ if is_word(text, SCORE) => screen.running_score(scores),
                _ => return read(game, &view, seat, text, lang),
            }
            Err(String::new())
        })?;
        if let Some(action) = with_reading(screen, &view, action, typed)? {
            return Some(action);
        }
    }
}

/// Asks how the `typed` cards are meant, where that matters. `None` if the person leaves, and `Some(None)` if they take
/// the cards back.
pub(crate) fn with_reading(
    screen: Screen,
    view: &View,
    action: Action,
    typed: Option<Hand>,
) -> Option<Option<Action>> {
    // The last cards end the round however they are read, and the default is a bomb wherever one is possible.
    let readings = (typed.filter(|&cards| cards != view.hand()))
        .map_or(Vec::new(), |cards| view.readings(cards));
    if readings.len() < 2 {
        return Some(Some(action));
    }
    Some(ask_reading(screen, &readings)?.map(|play| match action {
        Action::PlayCards(cards, _) => Action::PlayCards(cards, Some(play.reading())),
        _ => play.into(),
    }))
}

/// The action that was typed, if the game would take it, and the ranks that it plays.
pub(crate) fn read(
    game: &Game,
    view: &View,
    seat: Seat,
    text: &str,
    lang: Lang,
) -> Result<(Action, Option<Hand>), String> {
    let action = view.read_action(text).map_err(|error| {
        let reason = sentence(error, lang);
        tr!(
            lang,
            "{reason} Type help to see what you can say.",
            "{reason}输入“帮助”查看用法。"
        )
    })?;
    (game.clone().apply(seat, action)).map_err(|error| sentence(error, lang))?;
    let ranks = match action {
        Action::PlayRanks(ranks, _) => Some(ranks),
        Action::PlayCards(cards, _) => Some(cards.hand()),
        _ => None,
    };
    Ok((action, ranks))
}

/// `None` if the person leaves, and `Some(None)` if they take the cards back.
fn ask_reading(screen: Screen, readings: &[Play]) -> Option<Option<Play>> {
    let (console, lang, count) = (screen.console, screen.lang(), readings.len());
    say!(
        console,
        "Those cards can be read in {count} ways:",
        "这手牌有 {count} 种打法："
    );
    for (number, play) in (1..).zip(readings) {
        let reading = pad(&play.reading().in_lang(lang).to_string(), 26);
        console.say(format!(
            "  {number:>2}  {reading} {}",
            play.stands_for().in_lang(lang)
        ));
    }
    let question = tr!(
        lang,
        "Which (1-{count}, or back)?",
        "哪一种（1-{count}，或“返回”）？"
    );
    let guidance = || {
        tr!(
            lang,
            "Type a number from the list, or back to choose other cards.",
            "请输入上面的序号，或输入“返回”重新选牌。"
        )
    };
    console.ask(&question, |reply| match reply {
        Reply::Text(text) if is_word(text, BACK) => Ok(None),
        Reply::Text(text) => {
            let place = text
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1));
            place
                .and_then(|place| readings.get(place))
                .map(|&play| Some(play))
                .ok_or_else(guidance)
        }
        Reply::Help | Reply::Hint => Err(guidance()),
    })
}

pub(crate) fn question(view: &View, lang: Lang) -> String {
    let legal = view.legal_actions();
    match view.phase() {
        Phase::Auction if legal.contains(&Bid::Call.into()) => {
            tr!(
                lang,
                "Call for the landlord's seat (call or pass)?",
                "叫地主吗（叫 或 不叫）？"
            )
        }
        Phase::Auction if legal.contains(&Bid::Rob.into()) => {
            tr!(
                lang,
                "Rob it, doubling the stake (rob or pass)?",
                "抢地主吗（抢 或 不抢）？"
            )
        }
        Phase::Auction => {
            let points = legal.iter().filter_map(|action| match action {
                Action::Bid(bid) if *bid != Bid::Pass => Some(bid.points().to_string()),
                _ => None,
            });
            let points = points.collect::<Vec<_>>().join(lang.pick(", ", "、"));
            tr!(
                lang,
                "Your bid ({points} or pass)?",
                "叫几分（{points} 或 不叫）？"
            )
        }
        Phase::Doubling => tr!(
            lang,
            "Double your stake (double or pass)?",
            "加倍吗（加倍 或 不加倍）？"
        ),
        Phase::Redoubling => tr!(
            lang,
            "Redouble (redouble or pass)?",
            "再加倍吗（加倍 或 不加倍）？"
        ),
        _ if view.trick().is_none() => tr!(lang, "Your lead?", "请出牌："),
        _ if legal == [Action::Pass] => tr!(
            lang,
            "You can't beat it (type p to pass):",
            "要不起（输入 p 或“过”）："
        ),
        _ => tr!(
            lang,
            "Your play (or p to pass)?",
            "请出牌（不出请输入 p 或“过”）："
        ),
    }
}

pub(crate) fn advice(screen: Screen, view: &View, action: Action, reason: &str) -> String {
    let lang = screen.lang();
    let what = match action {
        Action::Play(play) => tr!(lang, "play {}", "出 {}", screen.play(play)),
        Action::Bid(bid) => screen.bid(bid, view.base() > 0, view.rules().auction()),
        Action::Double(true) => tr!(lang, "double", "加倍"),
        Action::Double(false) => tr!(lang, "don't double", "不加倍"),
        _ => tr!(lang, "pass", "不出"),
    };
    let reason = capitalised(reason.trim_end_matches(['.', '。']));
    let why = tr!(
        lang,
        "{reason}. Type ok to do that.",
        "{reason}。输入“好”照此进行。"
    );
    format!(
        "{}{what}\n{}",
        paint(HINT, lang.pick("Hint: ", "提示：")),
        paint(HINT, why)
    )
}

fn help(view: &View, lang: Lang) -> String {
    let task = match view.phase() {
        Phase::Auction if view.rules().auction() == Auction::CallAndRob => lang.pick(
            "The landlord takes the kitty and plays alone against the rest. The first to call has that seat unless another robs it, and each rob doubles the stake.",
            "地主拿底牌，一人对抗其余各家。先叫的人当地主，其他人可以抢，每抢一次翻一倍。",
        ),
        Phase::Auction => lang.pick(
            "The highest bidder is the landlord, who takes the kitty and plays alone against the rest. The bid is the base stake.",
            "叫分最高的人当地主，拿底牌，一人对抗其余各家。所叫的分就是底分。",
        ),
        Phase::Doubling | Phase::Redoubling => lang.pick(
            "A peasant may double what they win from the landlord, or lose. The landlord may then redouble those who did.",
            "农民可以把自己与地主之间的输赢加倍，地主随后可以对加倍的农民再加倍。",
        ),
        _ => lang.pick(
            "Be the first to empty your hand, or help a fellow peasant to. Beat a play with a higher one of the same kind and length, or with a bomb.\n\
             Type cards in any order: 33, 10 J Q K A, 777 4, 5h 5s. B and R are the jokers.\n  \
             Low to high  3 4 5 6 7 8 9 10 J Q K A 2 B R; chains stop at A\n  \
             Chains       34567, 334455, 333444",
            "先出完手牌的一方获胜。跟牌须牌型、张数相同而点数更大，或者用炸弹。\n\
             输入点数即可，顺序不限：33、10 J Q K A、777 4、王炸。B 是小王，R 是大王。\n  \
             从小到大  3 4 5 6 7 8 9 10 J Q K A 2 小王 大王；连牌最大到 A\n  \
             连牌      34567、334455、333444",
        ),
    };
    let commands = lang.pick(
        "Commands: hint, ok (take the hint), hand, counter, history, score, help, quit",
        "命令：提示、ok（照提示做）、手牌、记牌器、历史、比分、帮助、退出",
    );
    match view.phase() {
        Phase::Playing => format!("{task}\n{}\n{commands}", kinds(view, lang)),
        _ => format!("{task}\n{commands}"),
    }
}

/// The kinds that this table plays, and what a wild card does.
pub(crate) fn kinds(view: &View, lang: Lang) -> String {
    let played = (paizhuo_doudizhu::Kind::ALL.iter()).filter(|&&kind| view.plays().has_kind(kind));
    let names: Vec<_> = played.map(|kind| kind.in_lang(lang).to_string()).collect();
    let names = names.join(lang.pick(", ", "、"));
    let wilds = view.wild().map_or("", |_| {
        lang.pick(
            "\nBeside other cards, a wild (*) stands for any rank but a joker. Type its own rank.",
            "\n癞子（*）与别的牌同出时可当王以外的任何牌，输入它本来的点数即可。",
        )
    });
    tr!(
        lang,
        "Kinds of play: {names}.{wilds}",
        "牌型：{names}。{wilds}"
    )
}

fn sentence(error: impl Localize, lang: Lang) -> String {
    capitalised(&error.in_lang(lang).to_string()) + lang.pick(".", "。")
}

fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    (chars
        .next()
        .map(|first| first.to_ascii_uppercase())
        .into_iter()
        .chain(chars))
    .collect()
}

//! Asking the person for an action.

use paizhuo_cards::{Lang, Localize, Seat, Seed};
use paizhuo_doudizhu::{Action, Bid, Game, Match, Move, ParseError, Phase, Play, View};
use paizhuo_doudizhu_ai::{Coach, Neural};
use paizhuo_examples::style::{HINT, paint};
use paizhuo_examples::text::pad;
use paizhuo_examples::{Answer, HAND_OVER, Reply, is_word, say, tr};

use crate::screen::{Screen, percent};
use crate::{help, status};

const TAKE_HINT: &[&str] = &["ok", "好"];
pub(crate) const HAND: &[&str] = &["hand", "手牌"];
const COUNTER: &[&str] = &["counter", "count", "记牌", "记牌器"];
pub(crate) const HISTORY: &[&str] = &["history", "历史", "记录"];
const SCORE: &[&str] = &["score", "比分", "分数"];
const BACK: &[&str] = &["back", "返回"];

/// What the person in that seat does, or `None` if they leave.
pub(crate) fn turn(
    screen: Screen,
    series: &Match,
    game: &Game,
    seat: Seat,
) -> Option<Answer<Action>> {
    let (view, lang) = (game.view(seat), screen.lang());
    status::turn(screen, &view);
    let hints = || Ok(hints(screen, &view));
    ask(
        screen,
        &question(&view, lang),
        &help::for_turn(&view, lang),
        hints,
        |text| {
            match text {
                _ if is_word(text, HAND_OVER) => return Ok(Some(Answer::HandOver)),
                _ if is_word(text, HAND) => status::turn(screen, &view),
                _ if is_word(text, COUNTER) => status::counter(screen, &view),
                _ if is_word(text, HISTORY) => status::history(screen, &view),
                _ if is_word(text, SCORE) => status::running_score(screen, series),
                _ => return Ok(read(screen, game, seat, text)?.map(Answer::Act)),
            }
            Err(String::new())
        },
    )
}

/// Asks until `other` takes an answer, or `ok` takes a hint. Each `hint` shows the next of the `hints`.
///
/// Wherever an answer is `None`, the person has left.
pub(crate) fn ask<T: Copy>(
    screen: Screen,
    question: &str,
    help: &str,
    hints: impl Fn() -> Result<Vec<(Option<T>, String)>, String>,
    other: impl Fn(&str) -> Result<Option<T>, String>,
) -> Option<T> {
    let (mut waiting, mut hinted) = (Vec::new().into_iter(), None);
    screen.console.ask(question, |reply| match reply {
        Reply::Help => Err(help.to_owned()),
        Reply::Hint => {
            if waiting.len() == 0 {
                waiting = hints()?.into_iter();
            }
            let (answer, advice) = waiting.next().ok_or_else(String::new)?;
            hinted = Some(answer);
            Err(advice)
        }
        Reply::Text(text) if is_word(text, TAKE_HINT) => {
            hinted.ok_or_else(|| tr!(screen.lang(), "Ask for a hint first.", "请先输入“提示”。"))
        }
        Reply::Text(text) => other(text),
    })?
}

/// The coach's hints. The chance of winning goes with the first, since it is that of the best play from here.
fn hints(screen: Screen, view: &View) -> Vec<(Option<Answer<Action>>, String)> {
    let lang = screen.lang();
    let mut chance = Neural::new()
        .win_chance(view, Seed::from_u64(0))
        .map(percent);
    let hints = Coach::new().hints(view).into_iter().map(|hint| {
        let what = match hint.action() {
            Action::Play(play) => deed(screen, play.into()),
            Action::Bid(bid) => screen.bid(bid, view.base() > 0, view.rules().auction()),
            action => action.in_lang(lang).to_string(),
        };
        let reason = hint.reason().in_lang(lang).to_string();
        let reason = reason.trim_end_matches(['.', '。']);
        let reason = match (chance.take(), view.landlord()) {
            (None, _) => reason.to_owned(),
            (Some(chance), Some(_)) => tr!(
                lang,
                "{reason} ({chance} to win)",
                "{reason}（胜率 {chance}）"
            ),
            (Some(chance), None) => tr!(
                lang,
                "{reason} ({chance} to win as landlord)",
                "{reason}（当地主的胜率 {chance}）"
            ),
        };
        (
            Some(Answer::Act(hint.action())),
            advice(screen, &what, &reason),
        )
    });
    hints.collect()
}

/// The legal action that was typed, unless the person leaves when asked how it is meant.
fn read(screen: Screen, game: &Game, seat: Seat, text: &str) -> Result<Option<Action>, String> {
    let (view, lang) = (game.view(seat), screen.lang());
    let action = view
        .read_action(text)
        .map_err(|error| not_read(error, lang))?;
    (game.clone().apply(seat, action)).map_err(|error| sentence(error, lang))?;
    let ranks = match action {
        Action::PlayRanks(ranks, None) => ranks,
        Action::PlayCards(cards, None) => cards.hand(),
        _ => return Ok(Some(action)),
    };
    let readings = view.readings(ranks);
    // The last cards end the round however they are read, and the default is a bomb wherever one is possible.
    if readings.len() < 2 || ranks.len() >= view.cards_to_go(seat) {
        return Ok(Some(action));
    }
    Ok(which(screen, &readings)?.map(|play| match action {
        Action::PlayCards(cards, _) => Action::PlayCards(cards, Some(play.reading())),
        _ => play.into(),
    }))
}

/// Asks how cards are meant. `None` if the person leaves, and an empty complaint if they take the cards back.
pub(crate) fn which(screen: Screen, readings: &[Play]) -> Result<Option<Play>, String> {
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
    let chosen = console.ask(&question, |reply| match reply {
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
    });
    chosen.map(|play| play.ok_or_else(String::new)).transpose()
}

pub(crate) fn must_pass(view: &View) -> bool {
    view.trick().is_some() && view.legal_actions() == [Action::Pass]
}

fn question(view: &View, lang: Lang) -> String {
    match view.phase() {
        Phase::Auction => bid_question(&view.legal_actions(), view.rules().adding_robs(), lang),
        Phase::Doubling if view.rules().super_doubles() => tr!(
            lang,
            "Double your stake (double, super-double or pass)?",
            "加倍吗（加倍、超级加倍 或 不加倍）？"
        ),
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
        _ if view.may_show() => tr!(
            lang,
            "Your lead (or show your hand first, for more at stake)?",
            "请出牌（也可先输入“明牌”翻倍）："
        ),
        _ => play_question(view.trick().is_none(), must_pass(view), lang),
    }
}

fn bid_question(legal: &[Action], robs_add: bool, lang: Lang) -> String {
    if legal.contains(&Bid::Call.into()) {
        return tr!(
            lang,
            "Call for the landlord's seat (call or pass)?",
            "叫地主吗（叫 或 不叫）？"
        );
    }
    if legal.contains(&Bid::Rob.into()) {
        let effect = if robs_add { "raising" } else { "doubling" };
        return lang.pick(
            format!("Rob it, {effect} the stake (rob or pass)?"),
            "抢地主吗（抢 或 不抢）？".to_owned(),
        );
    }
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

pub(crate) fn play_question(leads: bool, must_pass: bool, lang: Lang) -> String {
    match (leads, must_pass) {
        (true, _) => tr!(lang, "Your lead?", "请出牌："),
        (_, true) => tr!(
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

/// A move, as something to do.
pub(crate) fn deed(screen: Screen, next: Move) -> String {
    let lang = screen.lang();
    (next.play()).map_or_else(
        || tr!(lang, "pass", "不出"),
        |play| tr!(lang, "play {}", "出 {}", screen.play(play)),
    )
}

pub(crate) fn advice(screen: Screen, what: &str, reason: &str) -> String {
    let (lang, reason) = (screen.lang(), capitalised(reason));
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

pub(crate) fn not_read(error: ParseError, lang: Lang) -> String {
    sentence(error, lang)
        + lang.pick(
            " Type help to see what you can say.",
            "输入“帮助”查看用法。",
        )
}

pub(crate) fn sentence(error: impl Localize, lang: Lang) -> String {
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

//! A person's turn.

use paizhuo_cards::{Lang, Localize, Seat};
use paizhuo_examples::text::{clean, pad};
use paizhuo_examples::{Answer, Console, tr};
use paizhuo_ten_half::{Action, Game, Odds, Rules, Showdown, Special, StandOn, Ties, Total, View};

use crate::table::{self, name};

/// Asks for a legal action. `None` means that the person left.
pub(crate) fn turn(
    console: Console,
    game: &Game,
    seat: Seat,
    shares_screen: bool,
) -> Option<Answer<Action>> {
    let (lang, view, who) = (console.lang(), game.view(seat), name(game.seating(), seat));
    let address = if shares_screen {
        tr!(lang, "{who}: ", "{who}：")
    } else {
        String::new()
    };
    if let Some(bets) = view.bet_range() {
        let (chips, (min, max)) = (
            game.seating().players()[seat.index()].chips(),
            bets.into_inner(),
        );
        let question = tr!(
            lang,
            "{address}You have {chips} chips. Your bet ({min}-{max})?",
            "{address}你有 {chips} 个筹码，下注多少（{min}-{max}）？"
        );
        return answer(console, game, seat, &question);
    }

    let is_private = shares_screen && console.is_terminal();
    if is_private {
        console.read(&tr!(
            lang,
            "{address}Press Enter when the others look away.",
            "{address}请其他人回避，然后按回车。"
        ))?;
    }
    console.show(table::draw(&view, lang));
    let hand = table::describe(&view, view.drawing()?, lang);
    let action = answer(
        console,
        game,
        seat,
        &tr!(
            lang,
            "{address}You hold {hand}. Hit or stand (h/s)?",
            "{address}你有 {hand}，要牌还是停牌（h/s）？"
        ),
    );
    if is_private {
        console.clear();
    }
    action
}

fn answer(console: Console, game: &Game, seat: Seat, question: &str) -> Option<Answer<Action>> {
    let lang = console.lang();
    console.ask_action(
        (game, seat),
        question,
        || help(game.rules(), lang),
        || hint(&game.view(seat), lang),
    )
}

fn hint(view: &View, lang: Lang) -> String {
    let policy = StandOn::default();
    let Some(odds) = Odds::of(view, &policy) else {
        return tr!(
            lang,
            "A win pays the stake, or a multiple of it for a special hand. Ask again when you have a card.",
            "赢了得一倍注，特殊牌型加倍。拿到牌后可再要提示。"
        );
    };
    let (bust, hit, stand, limit) = (
        100.0 * odds.bust_chance(),
        odds.hit(),
        odds.stand(),
        policy.points(),
    );
    let others = match view.viewer().seat() == Some(view.seating().banker()) {
        true => lang.pick("the players mostly stand", "闲家大多"),
        false => lang.pick("the banker stands", "庄家"),
    };
    let about = if odds.is_exact() {
        ""
    } else {
        lang.pick("about ", "约 ")
    };
    tr!(
        lang,
        "Hint: {}. A card busts you {bust:.0}% of the time. Per chip at stake, hitting is worth {about}{hit:+.2} \
         and standing {about}{stand:+.2}, if {others} on {limit}.",
        "提示：{}。再要一张有 {bust:.0}% 会爆牌。若{others}满 {limit} 点停牌，每个筹码的期望是：\
         要牌 {about}{hit:+.2}，停牌 {about}{stand:+.2}。",
        odds.action().in_lang(lang)
    )
}

fn help(rules: &Rules, lang: Lang) -> String {
    let commands = lang.pick(
        "Bet with a number, or sit-out. Then type hit (h) for a card, or stand (s).",
        "输入数字下注，或“轮空”；再输入“要”（h）或“停”（s）。",
    );
    let showdown = match (rules.showdown(), rules.ties()) {
        (Showdown::Highest, _) => lang.pick(
            "Only the best hand at the table wins.",
            "全桌最大的牌才算赢。",
        ),
        (_, Ties::Push) => lang.pick(
            "Beat the banker to win. A tie moves no chips.",
            "大过庄家即赢，平手不输不赢。",
        ),
        (_, Ties::MoreCards) => lang.pick(
            "Beat the banker to win. A tie goes to more cards, then to the banker.",
            "大过庄家即赢，平手时张数多者胜，再同则庄家胜。",
        ),
        _ => lang.pick(
            "Beat the banker to win. The banker takes ties.",
            "大过庄家即赢，平手算庄家胜。",
        ),
    };
    let specials = lang.pick(
        "A bust loses at once. Special hands, best first, beat any plain hand:",
        "爆牌立即输注。特殊牌型大过普通牌，从大到小是：",
    );
    let rows = rules.pay_table().rows().iter().map(|row| {
        format!(
            "\n  {} ×{:<3} {}",
            pad(&clean(&row.in_lang(lang).to_string()), 20),
            row.pays(),
            condition(row, lang)
        )
    });
    format!(
        "{commands}\n{showdown}\n{specials}{}",
        rows.collect::<String>()
    )
}

fn condition(row: &Special, lang: Lang) -> String {
    let cards = row
        .cards()
        .map(|cards| tr!(lang, "{cards} cards", "{cards} 张"));
    let total = match row.total() {
        Total::TenHalf => Some(tr!(lang, "exactly 10.5", "正好 10.5 点")),
        Total::Under => Some(tr!(lang, "under 10.5", "不足 10.5 点")),
        _ => None,
    };
    let faces = (row.faces() > 0).then(|| {
        tr!(
            lang,
            "at least {} face cards",
            "至少 {} 张人牌",
            row.faces()
        )
    });
    [cards, total, faces]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(lang.pick(", ", "，"))
}

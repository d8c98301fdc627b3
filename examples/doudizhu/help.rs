//! What the game says of its rules.

use paizhuo_cards::{Lang, Localize};
use paizhuo_doudizhu::{Auction, Kind, Phase, PlayRules, Rules, Table, View};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::{preset_of, say, tr};

use crate::screen::Screen;

/// Names the game, and each option that is on.
pub(crate) fn welcome(screen: Screen, rules: &Rules) {
    let (lang, plays) = (screen.lang(), rules.plays());
    let options = [
        (
            rules.doubling() && !rules.independent_doubling(),
            "doubling",
            "加倍",
        ),
        (
            rules.independent_doubling(),
            "all double at once",
            "各家同时加倍",
        ),
        (rules.super_doubles(), "super doubles", "超级加倍"),
        (rules.open_hands(), "open hands", "明牌"),
        (rules.kitty_bonuses(), "kitty bonuses", "底牌翻倍"),
        (rules.adding_robs(), "each rob adds one", "每抢一次加一倍"),
        (
            rules.extra_handicap(),
            "one more card of handicap",
            "多让一张",
        ),
        (rules.wilds() && !rules.two_wilds(), "wild cards", "癞子"),
        (rules.two_wilds(), "two wild ranks", "天地癞子"),
        (plays.long_bombs(), "long bombs", "长炸弹"),
        (rules.no_shuffle().is_some(), "no shuffle", "不洗牌"),
        (rules.bomb_quota(), "bomb quota", "农民限炸"),
        (
            plays.consecutive_pairs(),
            "a plane's pairs in a row",
            "飞机带连对",
        ),
    ];
    let mut names =
        Vec::from_iter(preset_of(*rules).map(|preset| preset.in_lang(lang).to_string()));
    names.push(rules.auction().in_lang(lang).to_string());
    for (is_on, english, chinese) in options {
        let name = lang.pick(english, chinese).to_owned();
        names.extend((is_on && !names.contains(&name)).then_some(name));
    }
    names.extend(
        rules
            .cap()
            .map(|cap| tr!(lang, "capped at ×{cap}", "{cap} 倍封顶")),
    );
    let (title, names) = (
        paint(BOLD, lang.pick("Dou Dizhu", "斗地主")),
        names.join(lang.pick(", ", "，")),
    );
    say!(screen.console, "{title}: {names}", "{title}：{names}");
}

pub(crate) fn for_turn(view: &View, lang: Lang) -> String {
    let rules = view.rules();
    let task = match view.phase() {
        Phase::Auction if rules.table() == Table::TwoPlayer => lang.pick(
            "The landlord takes the kitty. After a call you rob in turn, up to four times. Each rob raises the stake, and lets the peasant win with one more card in hand.",
            "地主拿底牌。一方叫地主后双方轮流抢，最多四次。每抢一次倍数提高，地主也多让农民一张牌。",
        ),
        Phase::Auction if rules.auction() == Auction::CallAndRob => lang.pick(
            "The landlord takes the kitty and plays alone against the rest. The first to call has that seat unless another robs it, and each rob raises the stake.",
            "地主拿底牌，一人对抗其余各家。先叫的人当地主，其他人可以抢，每抢一次倍数都会提高。",
        ),
        Phase::Auction => lang.pick(
            "The highest bidder is the landlord, who takes the kitty and plays alone against the rest. The bid is the base stake.",
            "叫分最高的人当地主，拿底牌，一人对抗其余各家。所叫的分就是底分。",
        ),
        Phase::Doubling if rules.independent_doubling() => lang.pick(
            "Everyone chooses at once, in secret. What passes between a peasant and the landlord is multiplied by both their choices.",
            "各家同时暗中选择。农民与地主之间的输赢，要乘上双方各自的倍数。",
        ),
        Phase::Doubling | Phase::Redoubling => lang.pick(
            "A peasant may double what they win from the landlord, or lose. The landlord may then redouble those who did.",
            "农民可以把自己与地主之间的输赢加倍，地主随后可以对加倍的农民再加倍。",
        ),
        _ => &tr!(
            lang,
            "Be the first to empty your hand, or help a fellow peasant to. {}",
            "先出完手牌的一方获胜。{}",
            how_to_play(view.plays(), lang)
        ),
    };
    let commands = lang.pick(
        "Commands: hint (again for the next), ok (take the hint), auto (a bot finishes the round), hand, counter, history, score, help, quit",
        "命令：提示（再输入换下一个）、好（照提示做）、托管（由电脑打完本局）、\n      手牌、记牌器、历史、比分、帮助、退出",
    );
    format!("{task}\n{commands}")
}

pub(crate) fn for_puzzle(plays: PlayRules, lang: Lang) -> String {
    tr!(
        lang,
        "Your side must empty a hand first. The first hand plays alone, and the others together. They see every card, and make no mistakes. {}\n\
         Commands: hint, ok (take the hint), undo, hand, history, help, quit",
        "己方有人先出完手牌即获胜。第一手牌是地主，其余互相配合；他们看得见所有的牌，而且不会失误。{}\n\
         命令：提示、好（照提示做）、悔牌、手牌、历史、帮助、退出",
        how_to_play(plays, lang)
    )
}

/// How to type cards, the kinds that this table plays, and what a wild card does.
fn how_to_play(plays: PlayRules, lang: Lang) -> String {
    let kinds = Kind::ALL.iter().filter(|&&kind| plays.has_kind(kind));
    let kinds: Vec<_> = kinds.map(|kind| kind.in_lang(lang).to_string()).collect();
    let kinds = kinds.join(lang.pick(", ", "、"));
    let ranks = plays
        .table()
        .deck()
        .ranks()
        .iter()
        .map(|rank| rank.in_lang(lang).to_string());
    let ranks = ranks.collect::<Vec<_>>().join(" ");
    let wilds = match plays.wild_ranks().is_empty() {
        true => "",
        false => lang.pick(
            "\nBeside other cards, a wild (*) stands for any rank but a joker. Type its own rank, or the one that it is to stand for.",
            "\n癞子（*）与别的牌同出时可当王以外的任何牌；输入它本来的点数，或要它当的点数。",
        ),
    };
    tr!(
        lang,
        "Beat a play with a higher one of the same kind and length, or with a bomb.\n\
         Type cards in any order, or as you would say them: 55, 10 J Q K A, 777 6, 5-9, 5h 5s. B and R are the jokers.\n  \
         Low to high  {ranks}; chains stop at A\n  \
         Chains       56789, 556677, 555666\nKinds of play: {kinds}.{wilds}",
        "跟牌须牌型、张数相同而点数更大，或者用炸弹。\n\
         输入点数即可，顺序不限，也可以照口头的说法：55、对5、777带6、5到9、王炸。\n  \
         从小到大  {ranks}；连牌最大到 A\n  \
         连牌      56789、556677、555666\n牌型：{kinds}。{wilds}"
    )
}

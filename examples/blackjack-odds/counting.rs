//! Effects of removal, and index plays.

use paizhuo_blackjack::Value;
use paizhuo_blackjack::analysis::Removal;
use paizhuo_blackjack::casino::Rules;
use paizhuo_blackjack::counting::{Count, Deviation};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::text::{beside, pad, pad_left};
use paizhuo_examples::{Failure, tr};

use crate::Answer;

pub(crate) fn add_removal(
    answer: &mut Answer,
    rules: &Rules,
    count: Option<Count>,
) -> Result<(), Failure> {
    let (lang, removal) = (
        answer.lang,
        Removal::new(rules).map_err(|error| answer.failure(error))?,
    );
    let effects = Value::ALL.map(|value| removal.of(value));
    let percent =
        |effect: Option<f64>| effect.map_or("-".into(), |effect| format!("{:+.4}", 100.0 * effect));
    answer.paragraph([
        tr!(
            lang,
            "Taking out one card changes the player's edge by, in percent:",
            "拿走一张牌后玩家优势的变化（%）："
        ),
        paint(BOLD, Value::ALL.map(|value| format!("{value:>8}")).concat()),
        effects.map(|effect| pad_left(&percent(effect), 8)).concat(),
    ]);
    answer.set("removal", effects);
    if let Some(count) = count {
        let correlation = count.betting_correlation(&removal);
        let shown = correlation.map_or("-".into(), |correlation| format!("{correlation:.3}"));
        answer.lines.push(tr!(
            lang,
            "Betting correlation of {count}: {shown}",
            "{count} 的下注相关度：{shown}"
        ));
        answer.set("betting_correlation", correlation);
    }
    Ok(())
}

pub(crate) fn add_indices(answer: &mut Answer, rules: &Rules, count: Count) -> Result<(), Failure> {
    let (lang, plays) = (
        answer.lang,
        count
            .indices(rules)
            .map_err(|error| answer.failure(error))?,
    );
    let lines: Vec<String> = plays.iter().map(|play| line(play, lang)).collect();
    let header = paint(
        BOLD,
        lang.pick("Hand      Up  From  Move", "手牌    明牌    起  打法"),
    );
    let columns = lines
        .chunks(lines.len().div_ceil(2).max(1))
        .map(|lines| [std::slice::from_ref(&header), lines].concat());
    answer.paragraph([
        describe(count, rules, lang),
        tr!(
            lang,
            "Make each move from its count up; below it, the one in brackets.",
            "计数达到该值起用这种打法，低于它用括号里的。"
        ),
    ]);
    answer.paragraph(beside(&columns.collect::<Vec<_>>(), 3));
    answer.set("indices", plays);
    Ok(())
}

fn line(play: &Deviation, lang: Lang) -> String {
    let hand = play.row().map_or(tr!(lang, "insurance", "保险"), |row| {
        row.in_lang(lang).to_string()
    });
    let below = play
        .below()
        .map(|below| format!(" ({})", below.in_lang(lang)));
    let (up, index, action) = (play.up(), play.index(), play.action());
    format!(
        "{} {up:>2} {index:+5}  {}{}",
        pad(&hand, 9),
        action.in_lang(lang),
        below.unwrap_or_default()
    )
}

/// The tags, and which count they go by.
pub(crate) fn describe(count: Count, rules: &Rules, lang: Lang) -> String {
    let start = count.start(rules.composition().cards());
    match count.is_balanced() {
        true => tr!(
            lang,
            "Tags {count}, by the true count, rounded down.",
            "计数值 {count}，按向下取整的真数。"
        ),
        false => tr!(
            lang,
            "Tags {count}, by the running count, which starts at {start}.",
            "计数值 {count}，按流水数，从 {start} 起算。"
        ),
    }
}

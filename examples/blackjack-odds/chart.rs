//! Drawing the strategy chart.

use anstyle::{AnsiColor, Style};
use paizhuo_blackjack::Value;
use paizhuo_blackjack::analysis::{Cell, Chart, Line, Row};
use paizhuo_blackjack::casino::{Move, Moves};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::text::{beside, pad};
use paizhuo_examples::tr;

const LABEL: usize = 6;
const CELL: usize = 3;

/// Hard totals on the left, soft totals and pairs on the right, then what a Charlie changes, and the key.
pub(crate) fn draw(chart: &Chart, lang: Lang) -> Vec<String> {
    let (dealt, longer): (Vec<Line>, Vec<Line>) =
        chart.lines().partition(|line| line.cards().is_none());
    let block_of = |title, label: fn(Row) -> Option<String>| {
        block(
            title,
            LABEL,
            dealt
                .iter()
                .filter_map(|line| Some((label(line.row())?, line))),
        )
    };
    let left = block_of(lang.pick("Hard", "硬牌"), |row| match row {
        Row::Hard(total @ 5..) => Some(total.to_string()),
        _ => None,
    });
    let soft = block_of(lang.pick("Soft", "软牌"), |row| match row {
        Row::Soft(total @ 13..) => Some(format!("A,{}", total - 11)),
        _ => None,
    });
    let pairs = block_of(lang.pick("Pair", "对子"), |row| match row {
        Row::Pair(value) => Some(format!("{value},{value}")),
        _ => None,
    });
    let mut lines = beside(&[left, [soft, pairs].join(&String::new())], 4);

    for alike in longer.chunk_by(|one, other| one.cards() == other.cards()) {
        let title = tr!(
            lang,
            "{} cards",
            "{} 张牌",
            alike[0].cards().unwrap_or_default()
        );
        lines.push(String::new());
        lines.extend(block(
            &title,
            LABEL + CELL,
            alike
                .iter()
                .map(|line| (line.row().in_lang(lang).to_string(), line)),
        ));
    }

    let key = Moves::ALL.iter().map(|choice| {
        format!(
            "{} {}",
            paint(style(choice), choice.letter()),
            choice.in_lang(lang)
        )
    });
    lines.extend([
        String::new(),
        key.collect::<Vec<_>>().join("   "),
        tr!(
            lang,
            "A small letter is the move when the first isn't allowed.",
            "小写字母是不允许首选打法时的打法。"
        ),
    ]);
    lines
}

fn block<'a>(
    title: &str,
    width: usize,
    rows: impl Iterator<Item = (String, &'a Line)>,
) -> Vec<String> {
    let ups = Value::ALL
        .into_iter()
        .cycle()
        .skip(1)
        .take(Value::ALL.len());
    let header: String = ups.map(|up| format!("{up:CELL$}")).collect();
    let cell = |(_, cell): (Value, Option<Cell>)| {
        pad(
            &cell.map_or("-".into(), |cell| paint(style(cell.best()), cell)),
            CELL,
        )
    };
    let rows = rows.map(|(label, line)| pad(&label, width) + &line.cells().map(cell).concat());
    [paint(BOLD, pad(title, width) + header.trim_end())]
        .into_iter()
        .chain(rows)
        .collect()
}

fn style(choice: Move) -> Style {
    let colour = match choice {
        Move::Hit => AnsiColor::Red,
        Move::Double => AnsiColor::Cyan,
        Move::Split => AnsiColor::Green,
        Move::Surrender => AnsiColor::Magenta,
        _ => AnsiColor::Yellow,
    };
    colour.on_default()
}

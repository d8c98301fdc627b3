//! Drawing the strategy chart.

use anstyle::{AnsiColor, Style};
use paizhuo_blackjack::Value;
use paizhuo_blackjack::analysis::{Cell, Chart, Row};
use paizhuo_blackjack::casino::{Move, Moves};
use paizhuo_cards::{Lang, Localize};
use paizhuo_examples::style::{BOLD, paint};
use paizhuo_examples::text::{beside, pad};

const LABEL: usize = 6;
const CELL: usize = 3;

/// The values in a chart's usual order, the ace last.
fn values() -> impl Iterator<Item = Value> {
    Value::ALL
        .into_iter()
        .cycle()
        .skip(1)
        .take(Value::ALL.len())
}

/// Hard totals on the left, soft totals and pairs on the right, and the key below.
pub(crate) fn draw(chart: &Chart, lang: Lang) -> Vec<String> {
    let hard = (5..=20).map(|total| (total.to_string(), Row::Hard(total)));
    let soft = (13..=20).map(|total| (format!("A,{}", total - 11), Row::Soft(total)));
    let pairs = values().map(|value| (format!("{value},{value}"), Row::Pair(value)));
    let left = block(chart, lang.pick("Hard", "硬牌"), hard);
    let right = [
        block(chart, lang.pick("Soft", "软牌"), soft),
        block(chart, lang.pick("Pair", "对子"), pairs),
    ];

    let key = Moves::ALL.iter().map(|choice| {
        format!(
            "{} {}",
            paint(look(choice).1, look(choice).0),
            choice.in_lang(lang)
        )
    });
    let mut lines = beside(&[left, right.join(&String::new())], 4);
    lines.extend([String::new(), key.collect::<Vec<_>>().join("   ")]);
    lines.push(
        lang.pick(
            "A small letter is the move when the first isn't allowed.",
            "小写字母是不允许首选打法时的打法。",
        )
        .to_owned(),
    );
    lines
}

fn block(chart: &Chart, title: &str, rows: impl Iterator<Item = (String, Row)>) -> Vec<String> {
    let header: String = values().map(|up| format!("{up:CELL$}")).collect();
    let line = |(label, row): (String, Row)| {
        let cells = values().map(|up| pad(&chart.cell(row, up).map_or("-".to_owned(), cell), CELL));
        pad(&label, LABEL) + &cells.collect::<String>()
    };
    [paint(BOLD, pad(title, LABEL) + &header)]
        .into_iter()
        .chain(rows.map(line))
        .collect()
}

fn cell(cell: &Cell) -> String {
    let (letter, style) = look(cell.best());
    match cell.best() {
        Move::Double | Move::Surrender => paint(
            style,
            format!("{letter}{}", look(cell.otherwise()).0.to_ascii_lowercase()),
        ),
        _ => paint(style, letter),
    }
}

fn look(choice: Move) -> (char, Style) {
    let (letter, colour) = match choice {
        Move::Hit => ('H', AnsiColor::Red),
        Move::Double => ('D', AnsiColor::Cyan),
        Move::Split => ('P', AnsiColor::Green),
        Move::Surrender => ('R', AnsiColor::Magenta),
        _ => ('S', AnsiColor::Yellow),
    };
    (letter, colour.on_default())
}

//! How people write hands, moves and indices. The cells are in lower case and trimmed.

use alloc::string::{String, ToString};

use paizhuo_cards::{Lang, Localize};

use crate::Value;
use crate::analysis::Row;
use crate::casino::Move;
use crate::counting::MAX_COUNT;

/// `hard 16`, `h16` or `16`; `soft 18`, `s18` or `a,7`; `pair 8`, `8,8` or `tt`.
pub(super) fn row(cell: &str) -> Option<Row> {
    let after = |words: &[&str]| {
        let rest = words.iter().find_map(|word| cell.strip_prefix(word))?;
        Some(rest.trim_start_matches([' ', '-', '_']))
    };
    let row = if let Some(pair) = after(&["pair of", "pair", "p", "对子", "对"]) {
        two_cards(pair)
            .filter(|row| matches!(row, Row::Pair(_)))
            .or_else(|| Some(Row::Pair(pair.trim_end_matches('s').parse().ok()?)))?
    } else if let Some(total) = after(&["soft", "s", "软"]) {
        Row::Soft(total.parse().ok()?)
    } else if let Ok(total) = after(&["hard", "h", "硬"]).unwrap_or(cell).parse() {
        Row::Hard(total)
    } else {
        two_cards(cell)?
    };
    Row::all().find(|&known| known == row)
}

/// Only a pair or a soft hand, since a total's row holds other cards too. `11` is an ace, and no pair.
fn two_cards(cell: &str) -> Option<Row> {
    let letters = cell
        .contains(char::is_alphabetic)
        .then(|| cell.split_at_checked(1));
    let (one, other) = cell
        .split_once([',', '-', '/', ' '])
        .or(letters.flatten())?;
    match [one.parse().ok()?, other.parse().ok()?] {
        [one, other] if one == other => Some(Row::Pair(one)),
        [Value::Ace, other] | [other, Value::Ace] => Some(Row::Soft(11 + other.points())),
        _ => None,
    }
}

/// A move's name in either language, or its letter in a chart.
pub(super) fn choice(cell: &str) -> Option<Move> {
    let cell = cell.trim_end_matches(['.', '。']);
    let cell = cell.strip_suffix(" down").unwrap_or(cell);
    Move::ALL.into_iter().find(|choice| {
        let names = [Lang::English, Lang::Chinese].map(|lang| choice.in_lang(lang).to_string());
        names.iter().any(|name| name == cell) || cell.chars().eq(choice.letter().to_lowercase())
    })
}

pub(super) fn is_insurance(cell: &str) -> bool {
    ["insurance", "insure", "ins", "保险"].contains(&cell)
}

pub(super) fn insures(cell: &str) -> bool {
    is_insurance(cell) || ["i", "take", "yes"].contains(&cell)
}

/// A whole number, such as `3`, `+3`, `3+`, `>=3`, `3.00` or an accountant's `(3)`.
pub(super) fn index(cell: &str) -> Option<i16> {
    let bare: String = cell
        .chars()
        .filter(|letter| !matches!(letter, ' ' | '\'' | '"'))
        .collect();
    let number = bare
        .trim_start_matches(">=")
        .trim_start_matches(['≥', '='])
        .trim_end_matches('+');
    let owed = number
        .strip_prefix('(')
        .and_then(|number| number.strip_suffix(')'));
    let number = owed.unwrap_or(number);
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let index: i16 = whole
        .parse()
        .ok()
        .filter(|_| decimals.bytes().all(|digit| digit == b'0'))?;
    let is_signed = whole.starts_with(['+', '-']);
    match owed {
        _ if !(-MAX_COUNT..=MAX_COUNT).contains(&index) => None,
        Some(_) => (!is_signed).then_some(-index),
        None => Some(index),
    }
}

/// Whether it says "at this count or below", as some tables do with `0-` or a column of `<=`.
pub(super) fn looks_down(cell: &str) -> bool {
    let bound = cell.trim_start_matches(['<', '≤', '=', ' ']);
    let is_bounded = cell.starts_with(['<', '≤']) && (bound.is_empty() || index(bound).is_some());
    is_bounded || cell == "below" || cell.strip_suffix('-').and_then(index).is_some()
}

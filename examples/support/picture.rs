//! Pictures of cards.

use anstyle::{AnsiColor, Style};
use paizhuo_cards::{Card, Joker, Lang, Localize};

use crate::style::{BAD, NOTICE, paint};
use crate::text::pad;

/// The columns between a whole card's two edges.
const FACE: usize = 3;
const BACK: Style = AnsiColor::Blue.on_default();

/// One card to draw. It is made from a `Card`, or from an `Option<Card>` whose `None` is face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Face up.
    Up(Card),
    /// Face up and marked with a star, as a wild card is.
    Wild(Card),
    /// Face down.
    Down,
}

impl From<Card> for Picture {
    fn from(card: Card) -> Picture {
        Picture::Up(card)
    }
}

impl From<&Card> for Picture {
    fn from(card: &Card) -> Picture {
        Picture::Up(*card)
    }
}

impl From<Option<Card>> for Picture {
    fn from(card: Option<Card>) -> Picture {
        card.map_or(Picture::Down, Picture::Up)
    }
}

impl Picture {
    fn style(self) -> Style {
        match self {
            Picture::Up(card) if card.is_red() => BAD,
            Picture::Up(_) => Style::new(),
            Picture::Wild(_) => NOTICE.bold(),
            Picture::Down => BACK,
        }
    }

    /// The rank's line and the suit's line, `columns` wide.
    fn face(self, columns: usize) -> [String; 2] {
        let (Picture::Up(card) | Picture::Wild(card)) = self else {
            return ["░".repeat(columns), "░".repeat(columns)];
        };
        let (rank, suit) = match card.rank().zip(card.suit()) {
            Some((rank, suit)) if columns == 1 => (rank.letter().to_string(), suit.symbol()),
            Some((rank, suit)) => (rank.label().to_owned(), suit.symbol()),
            None if card == Card::joker(Joker::Big) => (card.to_string(), '★'),
            None => (card.to_string(), '☆'),
        };
        [pad(&rank, columns), format!("{suit:^columns$}")]
    }

    /// The card's four lines, showing `columns` of its face. Only a whole card has a right edge.
    fn lines(self, columns: usize) -> [String; 4] {
        let [rank, suit] = self.face(columns).map(|line| paint(self.style(), line));
        let top = "─".repeat(columns);
        let bottom = match self {
            Picture::Wild(_) => paint(self.style(), "*") + &"─".repeat(columns - 1),
            _ => top.clone(),
        };
        let [upper, side, lower] = if columns == FACE {
            ["┐", "│", "┘"]
        } else {
            [""; 3]
        };
        [
            format!("┌{top}{upper}"),
            format!("│{rank}{side}"),
            format!("│{suit}{side}"),
            format!("└{bottom}{lower}"),
        ]
    }
}

/// Draws cards in a row four lines high and at most `columns` wide, overlapping them as much as that takes.
///
/// 80 columns hold 16 whole cards or 38 overlapped ones. More than that go on to another row.
pub fn draw_cards(
    cards: impl IntoIterator<Item = impl Into<Picture>>,
    columns: usize,
) -> Vec<String> {
    const WHOLE: usize = FACE + 2;
    let cards: Vec<Picture> = cards.into_iter().map(Into::into).collect();
    let per_row = |shown: usize| {
        1 + columns.saturating_sub(WHOLE) / if shown == FACE { WHOLE } else { shown + 1 }
    };
    let shown = (1..=FACE)
        .rev()
        .find(|&shown| per_row(shown) >= cards.len())
        .unwrap_or(1);
    let mut lines = Vec::new();
    for row in cards.chunks(per_row(shown)) {
        let mut row_lines: [String; 4] = Default::default();
        for (place, card) in row.iter().enumerate() {
            let pieces = card.lines(if place + 1 == row.len() { FACE } else { shown });
            row_lines
                .iter_mut()
                .zip(pieces)
                .for_each(|(line, piece)| line.push_str(&piece));
        }
        lines.extend(row_lines);
    }
    lines
}

/// Writes cards within a sentence, in colour: `A♠ 10♥ ??`, or `黑桃A 红桃10 ??`.
pub fn inline_cards(cards: impl IntoIterator<Item = impl Into<Picture>>, lang: Lang) -> String {
    let write = |picture: Picture| match picture {
        Picture::Up(card) => paint(picture.style(), card.in_lang(lang)),
        Picture::Wild(card) => paint(picture.style(), format_args!("{}*", card.in_lang(lang))),
        Picture::Down => paint(picture.style(), "??"),
    };
    cards
        .into_iter()
        .map(|card| write(card.into()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use anstream::adapter::strip_str;

    use super::*;
    use crate::text::width;

    #[test]
    fn cards_overlap_only_as_much_as_they_must() {
        let ten = "Th".parse().unwrap();
        let cards = [Picture::Up(ten), Picture::Down, Picture::Wild(ten)];
        let plain = |columns| {
            draw_cards(cards, columns)
                .iter()
                .map(|line| strip_str(line).to_string())
                .collect::<Vec<_>>()
        };
        assert_eq!(
            plain(15),
            [
                "┌───┐┌───┐┌───┐",
                "│10 ││░░░││10 │",
                "│ ♥ ││░░░││ ♥ │",
                "└───┘└───┘└*──┘"
            ]
        );
        assert_eq!(plain(14)[1], "│10│░░│10 │");
        assert_eq!(plain(10)[1], "│T│░│10 │");
    }

    #[test]
    fn any_hand_fits_the_screen() {
        for count in 1..=54 {
            let lines = draw_cards(&Card::ALL[54 - count..], 80);
            assert!(lines.iter().all(|line| width(line) <= 80), "{count} cards");
            assert_eq!(lines.len(), if count <= 38 { 4 } else { 8 });
        }
    }
}

//! A play that changes with the count.

use alloc::string::{String, ToString};

use paizhuo_cards::{Lang, Localize};

use super::MAX_COUNT;
use crate::Value;
use crate::analysis::{Row, field};
use crate::casino::{Action, Move};

/// An index play (变招): from its index up, a hand takes its action, and below that it doesn't.
///
/// A hand is asked in turn whether it surrenders, splits, doubles, and stands or hits. A deviation answers one of those
/// questions, and the chart the rest. So standing on 16 from 0 up leaves alone a pair of 8s, and two cards that
/// surrender. The question is the earlier of its action's and of the move [`below`](Self::below).
///
/// It serializes as `{"hand":"hard 16","up":"T","action":"stand","index":0,"below":"hit"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deviation {
    /// Insurance has none.
    pub(super) play: Option<(Row, Move)>,
    pub(super) up: Value,
    pub(super) index: i16,
    pub(super) below: Option<Move>,
}

impl Deviation {
    /// `None` for a row with no choice to make, a split of a total, or an index past [`MAX_COUNT`].
    pub fn new(row: Row, up: Value, action: Move, index: i16) -> Option<Deviation> {
        let possible =
            Row::all().any(|known| known == row) && suits(row, action) && is_in_range(index);
        possible.then_some(play(row, up, action, index))
    }

    /// Insuring from `index` up; `None` if that is past [`MAX_COUNT`].
    pub fn insurance(index: i16) -> Option<Deviation> {
        is_in_range(index).then_some(insurance(index))
    }

    /// Names the move that the action takes over from. `None` if that is the action itself, or not open to the hand.
    pub fn instead_of(self, below: Move) -> Option<Deviation> {
        let (row, action) = self.play?;
        (below != action && suits(row, below)).then_some(Deviation {
            below: Some(below),
            ..self
        })
    }

    /// The hands that it is for. Insurance is for all, and has none.
    pub fn row(&self) -> Option<Row> {
        Some(self.play?.0)
    }

    /// The dealer's up card.
    pub const fn up(&self) -> Value {
        self.up
    }

    /// A move, or [`Action::Insure`].
    pub fn action(&self) -> Action {
        self.play
            .map_or(Action::Insure, |(_, action)| action.into())
    }

    /// The lowest count at which the action is taken.
    pub const fn index(&self) -> i16 {
        self.index
    }

    /// The move just below the index, if one was named. Otherwise it is the chart's, but only a hit takes over from a
    /// surrender.
    pub const fn below(&self) -> Option<Move> {
        self.below
    }

    pub(crate) fn hand_name(&self) -> String {
        self.row().map_or("insurance".into(), |row| row.to_string())
    }
}

fn suits(row: Row, choice: Move) -> bool {
    choice != Move::Split || matches!(row, Row::Pair(_))
}

fn is_in_range(index: i16) -> bool {
    (-MAX_COUNT..=MAX_COUNT).contains(&index)
}

const fn play(row: Row, up: Value, action: Move, index: i16) -> Deviation {
    Deviation {
        play: Some((row, action)),
        up,
        index,
        below: None,
    }
}

const fn insurance(index: i16) -> Deviation {
    Deviation {
        play: None,
        up: Value::Ace,
        index,
        below: None,
    }
}

/// Don Schlesinger's eighteen most valuable plays, with their Hi-Lo indices for a shoe and a dealer who stands on soft 17.
pub const ILLUSTRIOUS_18: [Deviation; 18] = {
    use Move::{Double, Split, Stand};
    use Row::{Hard, Pair};
    use Value::*;
    [
        insurance(3),
        play(Hard(16), Ten, Stand, 0),
        play(Hard(15), Ten, Stand, 4),
        play(Pair(Ten), Five, Split, 5),
        play(Pair(Ten), Six, Split, 4),
        play(Hard(10), Ten, Double, 4),
        play(Hard(12), Three, Stand, 2),
        play(Hard(12), Two, Stand, 3),
        play(Hard(11), Ace, Double, 1),
        play(Hard(9), Two, Double, 1),
        play(Hard(10), Ace, Double, 4),
        play(Hard(9), Seven, Double, 3),
        play(Hard(16), Nine, Stand, 5),
        play(Hard(13), Two, Stand, -1),
        play(Hard(12), Four, Stand, 0),
        play(Hard(12), Five, Stand, -2),
        play(Hard(12), Six, Stand, -1),
        play(Hard(13), Three, Stand, -2),
    ]
};

/// The deviations as CSV, under the header `hand,up,action,index,below`.
pub fn deviations_to_csv(deviations: &[Deviation]) -> String {
    let mut csv = String::from("hand,up,action,index,below\n");
    for play in deviations {
        let (hand, up, action, index) = (play.hand_name(), play.up, play.action(), play.index);
        let below = field(
            play.below
                .as_ref()
                .map(|below| below.in_lang(Lang::English)),
        );
        csv += &alloc::format!(
            "{hand},{up},{},{index}{below}\n",
            action.in_lang(Lang::English)
        );
    }
    csv
}

//! The rows of a strategy chart.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use crate::{Score, Value};

/// A row of a [`Chart`](super::Chart). It displays as `hard 16`, `soft 18` or `pair T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    /// A hard total, 4 to 21.
    Hard(u8),
    /// A soft total, 12 to 21.
    Soft(u8),
    /// Two cards of one value that may be split.
    Pair(Value),
}

impl Row {
    const TOTALS: usize = Score::BEST as usize + 1;
    pub(super) const COUNT: usize = 2 * Self::TOTALS + Value::COUNT;

    /// The rows that may have a choice to make, in a chart's usual order.
    pub(crate) fn all() -> impl Iterator<Item = Row> {
        let (hard, soft) = (
            (4..Score::BEST).map(Row::Hard),
            (12..Score::BEST).map(Row::Soft),
        );
        hard.chain(soft).chain(Value::ACE_LAST.map(Row::Pair))
    }

    pub(super) fn index(self) -> Option<usize> {
        match self {
            Self::Hard(total) => (total <= Score::BEST).then_some(total.into()),
            Self::Soft(total) => (total <= Score::BEST).then(|| Self::TOTALS + usize::from(total)),
            Self::Pair(value) => Some(2 * Self::TOTALS + value.index()),
        }
    }

    pub(crate) fn of_total(score: Score) -> Row {
        if score.is_soft() {
            Self::Soft(score.total())
        } else {
            Self::Hard(score.total())
        }
    }

    /// The row of a pair that isn't split, or else this one.
    pub(crate) fn unsplit(self) -> Row {
        match self {
            Row::Pair(value) => Row::of_total(Score::EMPTY.with(value).with(value)),
            total => total,
        }
    }

    /// The classes of the scores in one of [`Row::all`].
    pub(super) fn classes(self) -> impl Iterator<Item = usize> {
        let classes = match self {
            Row::Hard(total) => [Some((total, false)), (total > 11).then_some((total, true))],
            Row::Soft(total) => [Some((total - 10, true)), None],
            Row::Pair(value) => [Some((2 * value.points(), value == Value::Ace)), None],
        };
        let classes = classes.into_iter().flatten();
        classes.map(|(hard, has_ace)| Score::class_of(hard, has_ace))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt_in(Lang::English, f)
    }
}

impl Localize for Row {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Row::Hard(total) => write!(f, "{} {total}", lang.pick("hard", "硬")),
            Row::Soft(total) => write!(f, "{} {total}", lang.pick("soft", "软")),
            Row::Pair(value) => write!(f, "{} {value}", lang.pick("pair", "对")),
        }
    }
}

//! The basic-strategy chart: one decision for each total and up card.

use alloc::boxed::Box;

use super::column::Column;
use super::hands::{Hands, Node};
use crate::casino::{Move, Moves};
use crate::{Score, Value};

/// A row of a [`Chart`].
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
    const COUNT: usize = 2 * Self::TOTALS + Value::COUNT;

    fn index(self) -> Option<usize> {
        match self {
            Self::Hard(total) => (total <= Score::BEST).then_some(total.into()),
            Self::Soft(total) => (total <= Score::BEST).then(|| Self::TOTALS + usize::from(total)),
            Self::Pair(value) => Some(2 * Self::TOTALS + value.index()),
        }
    }

    fn of_total(score: Score) -> Row {
        if score.is_soft() {
            Self::Soft(score.total())
        } else {
            Self::Hard(score.total())
        }
    }
}

/// A cell of a [`Chart`]: the best move among whichever are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell([Move; Moves::SETS]);

impl Cell {
    fn new(values: &[Option<f64>; 5]) -> Self {
        let value = |choice: Move| values[choice as usize].unwrap_or(f64::NEG_INFINITY);
        let better = |best, choice| {
            if value(choice) > value(best) {
                choice
            } else {
                best
            }
        };
        Self(core::array::from_fn(|set| {
            Moves::from_index(set).iter().fold(Move::Stand, better)
        }))
    }

    /// The best move that the rules allow on the first two cards.
    pub fn best(&self) -> Move {
        self.among(Moves::ALL)
    }

    /// The best move when [`best`](Self::best) isn't allowed: "double, or else stand".
    pub fn otherwise(&self) -> Move {
        self.among(Moves::ALL.without(self.best()))
    }

    /// The best of `moves`.
    #[inline]
    pub fn among(&self, moves: Moves) -> Move {
        self.0[moves.index()]
    }
}

/// Basic strategy (基本策略) for one set of rules.
///
/// A cell holds what is best on average over the two-card hands of its row. Under early
/// surrender, a surrender in the chart is meant for before the peek.
///
/// ```
/// use paizhuo_blackjack::analysis::{Analysis, Row};
/// use paizhuo_blackjack::casino::{Move, Rules};
/// use paizhuo_blackjack::Value;
///
/// let chart = Analysis::new(&Rules::default())?.chart();
/// let cell = chart.cell(Row::Soft(18), Value::Six).unwrap();
/// assert_eq!((cell.best(), cell.otherwise()), (Move::Double, Move::Stand));
/// # Ok::<(), paizhuo_blackjack::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    cells: Box<[[Option<Cell>; Row::COUNT]; Value::COUNT]>,
    /// The same decisions by up card, class of score and set of moves, which takes a simulation one look-up.
    choices: Box<[[[Move; Moves::SETS]; Score::CLASSES]; Value::COUNT]>,
    /// By up card, a bit for each class of score that hits when it can only hit or stand.
    hits: [u64; Value::COUNT],
}

impl Chart {
    pub(super) fn new<'a>(hands: &Hands, columns: impl Iterator<Item = &'a Column>) -> Self {
        let mut chart = Chart {
            cells: Box::new([[None; Row::COUNT]; Value::COUNT]),
            choices: Box::new([[[Move::Stand; Moves::SETS]; Score::CLASSES]; Value::COUNT]),
            hits: [0; Value::COUNT],
        };
        for column in columns {
            chart.cells[column.draws.up.index()] = cells(hands, column);
        }
        // Three cards are enough to make every class of score.
        for hand in hands.iter().take_while(|hand| hand.score.cards() <= 3) {
            chart.add_choices(hand.score, Row::of_total(hand.score), false);
            if let Some(pair) = hand.pair() {
                chart.add_choices(hand.score, Row::Pair(pair), true);
            }
        }
        chart
    }

    fn add_choices(&mut self, score: Score, row: Row, may_split: bool) {
        for up in Value::ALL {
            let Some(&cell) = self.cell(row, up) else {
                continue;
            };
            let sets = (0..Moves::SETS).map(Moves::from_index);
            for moves in sets.filter(|moves| moves.contains(Move::Split) == may_split) {
                self.choices[up.index()][score.class()][moves.index()] = cell.among(moves);
            }
            let hits = cell.among(Moves::STAND.with_if(Move::Hit, true)) == Move::Hit;
            self.hits[up.index()] |= u64::from(hits && !may_split) << score.class();
        }
    }

    /// The cell of a row and an up card; `None` if the shoe can't deal such a hand.
    pub fn cell(&self, row: Row, up: Value) -> Option<&Cell> {
        self.cells[up.index()][row.index()?].as_ref()
    }

    /// Whether a hand of this class that has already drawn draws again.
    #[inline]
    pub(crate) fn hits_again(&self, class: usize, up: Value) -> bool {
        self.hits[up.index()] >> class & 1 == 1
    }

    /// The choice among the moves that the rules give a hand. It stands where the chart has no cell.
    #[inline]
    pub(crate) fn choose(&self, score: Score, up: Value, moves: Moves) -> Move {
        self.choices[up.index()][score.class()][moves.index()]
    }
}

fn cells(hands: &Hands, column: &Column) -> [Option<Cell>; Row::COUNT] {
    let mut sums = [[None; 5]; Row::COUNT];
    for (index, hand) in hands.iter().enumerate() {
        let Some(total) = Row::of_total(hand.score).index() else {
            continue;
        };
        // A longer hand speaks only for a row that no two cards of this shoe make.
        let wanted = match hand.score.cards() {
            0 | 1 => false,
            2 => true,
            _ => sums[total][Move::Stand as usize].is_none(),
        };
        if !wanted || !column.draws.can_deal(hand) {
            continue;
        }
        let mut add = |row: usize, ways: f64, moves: Moves| {
            for choice in moves.iter() {
                if let Some(value) = column.weighted(hands, index, choice) {
                    *sums[row][choice as usize].get_or_insert(0.0) += ways * value;
                }
            }
        };
        let (moves, ways) = (column.unsplit_moves(hand), ways_to_deal(column, hand));
        if let Some(row) = hand.pair().and_then(|pair| Row::Pair(pair).index()) {
            add(row, ways, moves);
        }
        // A pair that is split hardly ever plays as a total, so it counts only if nothing else does.
        let splits = column.best(hands, index, moves).0 == Move::Split;
        add(
            total,
            if splits { f64::EPSILON } else { ways },
            moves.without(Move::Split),
        );
    }
    sums.map(|sums| sums[Move::Stand as usize].map(|_| Cell::new(&sums)))
}

fn ways_to_deal(column: &Column, hand: &Node) -> f64 {
    let ways = |value: Value| {
        let stock = column.draws.shoe.count(value);
        let held = u16::from(hand.counts[value.index()]);
        (0..held)
            .map(|drawn| f64::from(stock - drawn) / f64::from(drawn + 1))
            .product::<f64>()
    };
    Value::ALL.into_iter().map(ways).product()
}

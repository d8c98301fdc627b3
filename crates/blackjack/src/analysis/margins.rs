//! By how much each decision of a chart is right or wrong in a given shoe.

use alloc::{vec, vec::Vec};

use super::column::Column;
use super::hands::{Hands, Node};
use super::{Analysis, Row, Stock};
use crate::Value;
use crate::casino::{Move, Moves};

/// A player's questions, in the order that they are asked. A no to the last is a hit.
pub(crate) const QUESTIONS: [Move; 4] = [Move::Surrender, Move::Split, Move::Double, Move::Stand];

/// One question about a row and an up card, over the hands that are asked it.
#[derive(Clone, Copy)]
pub(crate) struct Margin {
    /// The best move if the answer is no.
    pub(crate) rival: Move,
    /// What a yes gains over that, in the mean.
    pub(crate) gain: f64,
    /// The mean number of cards of each value in those hands.
    pub(crate) held: Stock,
}

/// Sums over hands, each weighted by its chance.
#[derive(Clone, Copy, Default)]
struct Sums {
    chance: f64,
    held: Stock,
    values: [Option<f64>; 5],
}

impl Sums {
    fn add(&mut self, chance: f64, hand: &Node, moves: Moves, value: impl Fn(Move) -> Option<f64>) {
        self.chance += chance;
        for (sum, held) in self.held.iter_mut().zip(hand.counts) {
            *sum += chance * f64::from(held);
        }
        for (choice, value) in moves
            .iter()
            .filter_map(|choice| Some((choice, value(choice)?)))
        {
            *self.values[choice as usize].get_or_insert(0.0) += chance * value;
        }
    }

    fn margin(&self, question: Move) -> Option<Margin> {
        let later = QUESTIONS
            .into_iter()
            .skip_while(|&asked| asked != question)
            .skip(1);
        let rivals = later
            .chain([Move::Hit])
            .filter_map(|rival| Some((rival, self.values[rival as usize]?)));
        let (rival, value) = rivals.max_by(|one, other| one.1.total_cmp(&other.1))?;
        Some(Margin {
            rival,
            gain: (self.values[question as usize]? - value) / self.chance,
            held: self.held.map(|held| held / self.chance),
        })
    }
}

/// The margins of one shoe, by up card and row.
pub(crate) struct Margins {
    /// Of two cards.
    dealt: Vec<[Sums; Row::COUNT]>,
    /// Of any number of cards that are left to hit or stand.
    drawing: Vec<[Sums; Row::COUNT]>,
}

impl Margins {
    pub(crate) fn new(analysis: &Analysis) -> Margins {
        let empty = vec![[Sums::default(); Row::COUNT]; Value::COUNT];
        let mut margins = Margins {
            dealt: empty.clone(),
            drawing: empty,
        };
        for column in &analysis.columns {
            margins.add(&analysis.hands, column);
        }
        margins
    }

    /// `None` if no hand is asked that.
    pub(crate) fn of(&self, row: Row, up: Value, question: Move) -> Option<Margin> {
        let sums = if question == Move::Stand {
            &self.drawing
        } else {
            &self.dealt
        };
        sums[up.index()][row.index()?].margin(question)
    }

    /// Follows the best play, to weigh each unsplit hand by how often it comes.
    fn add(&mut self, hands: &Hands, column: &Column) {
        let up = column.draws.up.index();
        let mut chances = vec![0.0; hands.len()];
        chances[0] = 1.0;
        for (index, hand) in hands.iter().enumerate() {
            let (chance, cards) = (chances[index], hand.score.cards());
            if chance == 0.0 {
                continue;
            }
            let moves = column.unsplit_moves(hand);
            let best = if cards < 2 {
                Move::Hit
            } else {
                column.best(hands, index, moves).0
            };
            if best == Move::Hit {
                for (value, next) in hand.draws() {
                    chances[next] += chance * column.draws.chance(hand, value);
                }
            }
            let add = |sums: &mut [Sums; Row::COUNT], row: Row, moves| {
                if let Some(row) = row.index() {
                    sums[row].add(chance, hand, moves, |choice| {
                        column.weighted(hands, index, choice)
                    });
                }
            };
            if let Some(pair) = hand.pair() {
                add(&mut self.dealt[up], Row::Pair(pair), moves);
            }
            let total = Row::of_total(hand.score);
            let splits = column.best(hands, index, moves.without(Move::Surrender)).0 == Move::Split;
            if cards == 2 && !splits {
                add(&mut self.dealt[up], total, moves.without(Move::Split));
            }
            let plays_by_total = cards == 2 || column.rules.plays_by_total().contains(&cards);
            if plays_by_total && matches!(best, Move::Hit | Move::Stand) {
                add(&mut self.drawing[up], total, moves);
            }
        }
    }
}

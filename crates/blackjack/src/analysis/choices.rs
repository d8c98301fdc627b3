//! A strategy laid out so that a simulation needs one look-up for a move.

use alloc::boxed::Box;
use core::ops::Range;

use super::Row;
use crate::casino::{Move, Moves};
use crate::{Score, Value};

/// More cards than an unbusted hand holds.
const SIZES: usize = 32;

/// It stands wherever nothing else has been set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    /// For two cards: by up card, class of score and set of moves.
    first: [[[Move; Moves::SETS]; Score::CLASSES]; Value::COUNT],
    /// For more, which can only hit or stand: by up card and number of cards, a bit for each class that hits.
    hits: [[u64; SIZES]; Value::COUNT],
}

impl Choices {
    /// The numbers of cards in a hand that has drawn.
    pub(crate) const DRAWN: Range<u8> = 3..SIZES as u8;

    pub(super) fn new() -> Box<Choices> {
        Box::new(Choices {
            first: [[[Move::Stand; Moves::SETS]; Score::CLASSES]; Value::COUNT],
            hits: [[0; SIZES]; Value::COUNT],
        })
    }

    /// Sets what a row's hands do with two cards, and with any of `sizes`.
    pub(crate) fn set(
        &mut self,
        row: Row,
        up: Value,
        sizes: Range<u8>,
        choose: impl Fn(Moves) -> Move,
    ) {
        let is_pair = matches!(row, Row::Pair(_));
        let sets = (0..Moves::SETS).map(Moves::from_index);
        for moves in sets.filter(|moves| moves.contains(Move::Split) == is_pair) {
            let choice = choose(moves);
            for class in row.classes() {
                self.first[up.index()][class][moves.index()] = choice;
            }
        }
        if !is_pair {
            self.set_drawn(
                row,
                up,
                sizes,
                choose(Moves::STAND.with_if(Move::Hit, true)),
            );
        }
    }

    /// Sets what a total does with any of `sizes` cards.
    pub(super) fn set_drawn(&mut self, row: Row, up: Value, sizes: Range<u8>, choice: Move) {
        let bits: u64 = row.classes().map(|class| 1 << class).sum();
        for size in sizes {
            let hits = &mut self.hits[up.index()][usize::from(size)];
            *hits = if choice == Move::Hit {
                *hits | bits
            } else {
                *hits & !bits
            };
        }
    }

    /// The choice of two cards among the moves that the rules give them.
    #[inline]
    pub(crate) fn first(&self, class: usize, up: Value, moves: Moves) -> Move {
        self.first[up.index()][class][moves.index()]
    }

    /// Whether a hand that has drawn to this many cards draws again.
    #[inline]
    pub(crate) fn hits_again(&self, class: usize, cards: u8, up: Value) -> bool {
        self.hits[up.index()][usize::from(cards) % SIZES] >> class & 1 == 1
    }

    /// The choice of any hand among the moves that the rules give it.
    #[inline]
    pub(crate) fn choose(&self, score: Score, up: Value, moves: Moves) -> Move {
        let hits = self.hits_again(score.class(), score.cards(), up) & moves.contains(Move::Hit);
        let later = if hits { Move::Hit } else { Move::Stand };
        core::hint::select_unpredictable(
            score.cards() <= 2,
            self.first(score.class(), up, moves),
            later,
        )
    }
}

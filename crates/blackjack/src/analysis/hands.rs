//! Every unbusted hand once, as an unordered set of cards, linked by "draw this card".

use alloc::vec::Vec;
use core::num::NonZeroU16;

use crate::{Score, Value};

/// How many cards of each value a hand holds.
pub(super) type Counts = [u8; Value::COUNT];

pub(super) struct Node {
    pub(super) counts: Counts,
    pub(super) score: Score,
    next: [Option<NonZeroU16>; Value::COUNT],
}

impl Node {
    /// The number of the hand that drawing `value` makes, unless it is a bust.
    pub(super) fn next(&self, value: Value) -> Option<usize> {
        self.next[value.index()].map(|index| usize::from(index.get()))
    }

    /// Each value that doesn't bust the hand, with the number of the hand that it makes.
    #[inline]
    pub(super) fn draws(&self) -> impl Iterator<Item = (Value, usize)> {
        (Value::ALL.into_iter()).map_while(|value| Some((value, self.next(value)?)))
    }

    /// The value that the hand holds twice, if that is all it holds.
    pub(super) fn pair(&self) -> Option<Value> {
        let twice = |value: &Value| self.counts[value.index()] == 2;
        (self.score.cards() == 2).then(|| Value::ALL.into_iter().find(twice))?
    }
}

/// The hands in order of size, so a draw always leads to a later one. The first is empty.
pub(super) struct Hands(Vec<Node>);

impl Hands {
    pub(super) fn new() -> Self {
        let empty = |counts, score| Node {
            counts,
            score,
            next: [None; Value::COUNT],
        };
        let mut nodes = alloc::vec![empty([0; Value::COUNT], Score::EMPTY)];
        // Each hand is made once, from the hand without its highest card.
        let mut origins = alloc::vec![(0, Value::Ace)];
        let mut level = 0..1;
        while !level.is_empty() {
            for hand in level.clone() {
                for &value in &Value::ALL[origins[hand].1.index()..] {
                    let score = nodes[hand].score.with(value);
                    if score.is_bust() {
                        break;
                    }
                    let mut counts = nodes[hand].counts;
                    counts[value.index()] += 1;
                    nodes[hand].next[value.index()] = NonZeroU16::new(nodes.len() as u16);
                    nodes.push(empty(counts, score));
                    origins.push((hand, value));
                }
            }
            // Drawing a lower card reaches the same hand as drawing it before the highest.
            for hand in level.clone() {
                let (parent, highest) = origins[hand];
                for &value in &Value::ALL[..highest.index()] {
                    let sibling = nodes[parent].next(value);
                    nodes[hand].next[value.index()] =
                        sibling.and_then(|sibling| nodes[sibling].next[highest.index()]);
                }
            }
            level = level.end..nodes.len();
        }
        Self(nodes)
    }

    /// The number of the hand made of these cards, unless it is a bust.
    pub(super) fn find(&self, cards: impl IntoIterator<Item = Value>) -> Option<usize> {
        cards
            .into_iter()
            .try_fold(0, |hand, value| self[hand].next(value))
    }
}

impl core::ops::Deref for Hands {
    type Target = [Node];

    fn deref(&self) -> &[Node] {
        &self.0
    }
}

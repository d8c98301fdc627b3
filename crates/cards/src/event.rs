//! Events in order.

/// An event with its place in a round's history, counted from 0.
///
/// A client that last saw number `n` catches up by asking the game for the events since `n + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Numbered<E> {
    number: usize,
    event: E,
}

impl<E> Numbered<E> {
    /// Gives an event its number.
    pub const fn new(number: usize, event: E) -> Numbered<E> {
        Numbered { number, event }
    }

    /// The event's place in the history.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// What happened.
    pub const fn event(&self) -> &E {
        &self.event
    }

    /// What happened, without the number.
    pub fn into_event(self) -> E {
        self.event
    }
}

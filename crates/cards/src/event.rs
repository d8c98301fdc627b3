//! Events in order.

use alloc::vec::{self, Vec};
use core::ops::Deref;
use core::{fmt, slice};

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

/// A game's events in order, used as a slice or iterated over. It serializes as a list.
#[derive(Clone)]
pub struct Events<E>(Storage<E>);

/// Most moves cause a lone event, which then costs no allocation.
#[derive(Clone)]
enum Storage<E> {
    One(Numbered<E>),
    Many(Vec<Numbered<E>>),
}

impl<E> From<Numbered<E>> for Events<E> {
    #[inline]
    fn from(event: Numbered<E>) -> Self {
        Self(Storage::One(event))
    }
}

impl<E> FromIterator<Numbered<E>> for Events<E> {
    fn from_iter<I: IntoIterator<Item = Numbered<E>>>(events: I) -> Self {
        Self(Storage::Many(events.into_iter().collect()))
    }
}

impl<E> Deref for Events<E> {
    type Target = [Numbered<E>];

    fn deref(&self) -> &Self::Target {
        match &self.0 {
            Storage::One(event) => slice::from_ref(event),
            Storage::Many(events) => events,
        }
    }
}

impl<E> IntoIterator for Events<E> {
    type Item = Numbered<E>;
    type IntoIter = vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        match self.0 {
            Storage::One(event) => alloc::vec![event].into_iter(),
            Storage::Many(events) => events.into_iter(),
        }
    }
}

impl<'a, E> IntoIterator for &'a Events<E> {
    type Item = &'a Numbered<E>;
    type IntoIter = slice::Iter<'a, Numbered<E>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<E: PartialEq> PartialEq for Events<E> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<E: Eq> Eq for Events<E> {}

impl<E: fmt::Debug> fmt::Debug for Events<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(feature = "serde")]
impl<E: serde::Serialize> serde::Serialize for Events<E> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

#[cfg(feature = "serde")]
impl<'de, E: serde::Deserialize<'de>> serde::Deserialize<'de> for Events<E> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Storage::Many).map(Self)
    }
}

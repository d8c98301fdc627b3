//! Places at a table.

use core::fmt::{self, Formatter};

/// A place at the table (座位), counted from 0 in playing order. It displays and serializes as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Seat(u8);

impl Seat {
    /// The seat with this number. A game refuses a seat that its table lacks.
    #[inline]
    pub const fn new(number: u8) -> Seat {
        Seat(number)
    }

    /// The number given to [`Seat::new`].
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The same number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next seat round a table of `seats`.
    #[inline]
    #[must_use]
    pub const fn next(self, seats: u8) -> Seat {
        if self.0 < seats.saturating_sub(1) {
            Seat(self.0 + 1)
        } else {
            Seat(0)
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of seats, such as those that may act. It serializes as a list.
///
/// ```
/// use paizhuo_cards::{Seat, Seats};
///
/// let others = Seats::all(3).without(Seat::new(0));
/// assert_eq!(others.first(), Some(Seat::new(1)));
/// assert_eq!(others.iter().map(Seat::number).collect::<Vec<_>>(), [1, 2]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u32);

impl Seats {
    /// Seats from this number up are at no table, and are never in a set.
    pub const CAPACITY: u8 = 32;

    /// No seat.
    pub const EMPTY: Seats = Seats(0);

    /// Just this seat.
    #[inline]
    pub const fn only(seat: Seat) -> Seats {
        Seats(if seat.0 < Seats::CAPACITY {
            1 << seat.0
        } else {
            0
        })
    }

    /// Every seat at a table of `seats`.
    #[inline]
    pub const fn all(seats: u8) -> Seats {
        Seats(Seats::only(Seat(seats)).0.wrapping_sub(1))
    }

    /// This set and `seat`.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::only(seat).0)
    }

    /// This set but for `seat`.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !Seats::only(seat).0)
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::only(seat).0 != 0
    }

    /// How many seats are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seat with the lowest number.
    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.is_empty() {
            None
        } else {
            Some(Seat(self.0.trailing_zeros() as u8))
        }
    }

    /// The seats in rising order.
    #[inline]
    pub const fn iter(self) -> SeatsIter {
        SeatsIter(self)
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Seats {
        Seats::only(seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::EMPTY, Seats::with)
    }
}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    fn into_iter(self) -> SeatsIter {
        self.iter()
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entries(self.iter().map(Seat::number))
            .finish()
    }
}

/// The seats of a [`Seats`], in rising order.
#[derive(Clone, Debug)]
pub struct SeatsIter(Seats);

impl Iterator for SeatsIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = self.0.first()?;
        self.0 = self.0.without(seat);
        Some(seat)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for SeatsIter {}

/// Whose eyes a game is seen through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Viewer {
    /// Someone at the table, who also sees that seat's own cards.
    Seat(Seat),
    /// Someone who sees only what everyone sees.
    Spectator,
}

impl Viewer {
    /// The viewer's seat, which a spectator lacks.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator => None,
        }
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Viewer {
        Viewer::Seat(seat)
    }
}

//! What everyone at the table knows. A game and its views share it, so a view is cheap and can hold no secret.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::ops::Deref;

use paizhuo_cards::{Seat, Seats, Viewer};

use crate::auction::Bidding;
use crate::position::MAX_SEATS;
use crate::{
    Cards, Event, Hand, KittyKind, Move, PlayRules, Rank, Reading, Rules, Side, Table, Trick,
};

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Phase {
    /// The landlord is being chosen.
    Auction,
    /// The peasants choose whether to double, in any order; under independent doubling, so does the landlord.
    Doubling,
    /// The landlord chooses whether to redouble.
    Redoubling,
    /// The cards are being played.
    Playing,
    /// A side has won, all passed, or the round was ended early.
    Over,
}

/// One move of the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) seat: Seat,
    pub(crate) made: Move,
    pub(crate) cards: Cards,
}

impl Turn {
    #[inline]
    pub(crate) const fn event(self) -> Event {
        let Self { seat, cards, .. } = self;
        match self.made {
            Move::Pass => Event::Passed { seat },
            Move::Play(play) => Event::Played { seat, play, cards },
        }
    }
}

/// A hand that lies face up (明牌).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OpenHand {
    pub(crate) seat: Seat,
    pub(crate) factor: u8,
    /// Whether the landlord showed it once it held the kitty, and not with the deal.
    pub(crate) after_kitty: bool,
    /// As it is now.
    pub(crate) cards: Cards,
}

/// Where a round stood when it was ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Stop {
    pub(crate) phase: Phase,
    pub(crate) to_act: Seats,
    /// `None` if the host voided it.
    pub(crate) forfeited: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) rules: Rules,
    /// With the wild ranks that have been shown.
    pub(crate) plays: PlayRules,
    pub(crate) first_wild: Option<Rank>,
    pub(crate) seat_count: u8,
    pub(crate) host_multiplier: u8,
    pub(crate) phase: Phase,
    pub(crate) to_act: Seats,
    pub(crate) open_hands: Vec<OpenHand>,
    pub(crate) bidding: Bidding,
    pub(crate) landlord: Option<Seat>,
    /// What each seat has multiplied its own stake by: all 1 until the doubles are shown.
    pub(crate) factors: [u8; MAX_SEATS],
    pub(crate) redoubled: bool,
    pub(crate) kitty_size: u8,
    pub(crate) kitty_taken: bool,
    /// Once it is taken, and where the rules have bonuses.
    pub(crate) kitty_kind: Option<KittyKind>,
    /// The cards that haven't been played, with any that the deal leaves out unseen.
    pub(crate) unplayed: Hand,
    pub(crate) hand_sizes: [u8; MAX_SEATS],
    pub(crate) played: [Hand; MAX_SEATS],
    pub(crate) bombs_left: [Option<u8>; MAX_SEATS],
    pub(crate) trick: Option<Trick>,
    pub(crate) history: Vec<Turn>,
    /// The bombs and rockets in the history.
    pub(crate) explosions: Vec<Reading>,
    pub(crate) stop: Option<Stop>,
    /// What each seat was left with, once the round is over.
    pub(crate) hands_left: Option<[Cards; MAX_SEATS]>,
}

impl Board {
    #[inline]
    pub(crate) fn seats(&self) -> Seats {
        Seats::all(self.seat_count)
    }

    pub(crate) fn peasants(&self, landlord: Seat) -> Seats {
        self.seats().without(landlord)
    }

    #[inline]
    pub(crate) fn side(&self, seat: Seat) -> Option<Side> {
        let landlord = self.landlord.filter(|_| seat.number() < self.seat_count)?;
        Some(if seat == landlord {
            Side::Landlord
        } else {
            Side::Peasants
        })
    }

    /// Ends the round, and turns up the cards that are still `held`.
    pub(crate) fn end(&mut self, held: &[Cards; MAX_SEATS]) {
        (self.phase, self.to_act) = (Phase::Over, Seats::EMPTY);
        self.hands_left = Some(*held);
    }

    /// How many events there have been, given how many came before the first lead.
    #[inline]
    pub(crate) fn event_count(&self, opening: usize) -> usize {
        let closing = match self.phase {
            Phase::Over => 1 + usize::from(self.stop.is_some_and(|stop| stop.forfeited.is_some())),
            _ => 0,
        };
        opening + self.history.len() + closing
    }

    /// How many cards the peasant may keep, by the robs so far.
    pub(crate) fn handicap(&self) -> u8 {
        match self.rules.table() {
            Table::TwoPlayer => {
                self.bidding.robs().count() as u8 + u8::from(self.rules.extra_handicap())
            }
            Table::ThreePlayer | Table::FourPlayer => 0,
        }
    }

    #[inline]
    pub(crate) fn open_hand(&self, seat: Seat) -> Option<&OpenHand> {
        self.open_hands.iter().find(|open| open.seat == seat)
    }

    #[inline]
    pub(crate) fn update_open_hand(&mut self, seat: Seat, cards: Cards) {
        if let Some(open) = self.open_hands.iter_mut().find(|open| open.seat == seat) {
            open.cards = cards;
        }
    }

    #[inline]
    pub(crate) fn may_show(&self, seat: Seat) -> bool {
        self.rules.open_hands()
            && self.history.is_empty()
            && (self.phase, self.landlord) == (Phase::Playing, Some(seat))
            && self.open_hand(seat).is_none()
    }

    /// Whether `viewer` has seen the kitty. One that goes into an open hand is seen at any table.
    #[inline]
    pub(crate) fn shows_kitty(&self, viewer: Viewer) -> bool {
        let is_seen_with = |landlord: Seat| {
            viewer == landlord.into()
                || self
                    .open_hand(landlord)
                    .is_some_and(|open| !open.after_kitty)
        };
        self.kitty_taken
            && (self.rules.table().shows_kitty() || self.landlord.is_some_and(is_seen_with))
    }
}

/// A view's hold on the board.
pub(crate) enum BoardRef {
    Shared(Arc<Board>),
    /// While a game is played out, which spares it the counting of references.
    Own(Box<Board>),
}

impl BoardRef {
    #[inline]
    pub(crate) fn to_mut(&mut self) -> &mut Board {
        match self {
            Self::Shared(board) => Arc::make_mut(board),
            Self::Own(board) => board,
        }
    }

    pub(crate) fn into_shared(self) -> Arc<Board> {
        match self {
            Self::Shared(board) => board,
            Self::Own(board) => board.into(),
        }
    }
}

impl Deref for BoardRef {
    type Target = Board;

    #[inline]
    fn deref(&self) -> &Board {
        match self {
            Self::Shared(board) => board,
            Self::Own(board) => board,
        }
    }
}

impl Clone for BoardRef {
    #[inline]
    fn clone(&self) -> Self {
        Self::Shared(match self {
            Self::Shared(board) => Arc::clone(board),
            Self::Own(board) => Arc::new(Board::clone(board)),
        })
    }
}

impl PartialEq for BoardRef {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for BoardRef {}

impl fmt::Debug for BoardRef {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

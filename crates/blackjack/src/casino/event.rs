//! What is told of a round.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, Seat};

use super::{Action, Fate, SideBet, SideHand};

/// Something that happened. Every event may be told to everyone. A seat's hands are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Event {
    /// The whole shoe was shuffled for this round.
    Shuffled,
    /// The shoe ran out, and the discards were shuffled into it.
    Refilled,
    /// A seat acted. A split moves the hand's second card to a new hand, right after it.
    Acted {
        /// Who.
        seat: Seat,
        /// On which hand.
        hand: usize,
        /// What it did.
        action: Action,
    },
    /// A hand got a card.
    Dealt {
        /// Whose hand.
        seat: Seat,
        /// Which hand.
        hand: usize,
        /// The card.
        card: Card,
    },
    /// The dealer took a card face up.
    DealerDrew {
        /// The card.
        card: Card,
    },
    /// The dealer took the hole card, face down.
    HoleDealt,
    /// The dealer peeked, and has no natural.
    Peeked,
    /// The hole card was turned over.
    Revealed {
        /// The card.
        card: Card,
    },
    /// An insurance bet was settled.
    InsuranceSettled {
        /// Whose.
        seat: Seat,
        /// Its gain or loss.
        net: Chips,
    },
    /// A hand was settled.
    Settled {
        /// Whose.
        seat: Seat,
        /// Which hand.
        hand: usize,
        /// How it fared.
        fate: Fate,
        /// Its gain or loss.
        net: Chips,
    },
    /// The round ended.
    Ended,
    /// A side bet was settled.
    SideBetSettled {
        /// Whose.
        seat: Seat,
        /// Which bet.
        bet: SideBet,
        /// What the deal made for it, if anything.
        hand: Option<SideHand>,
        /// Its gain or loss.
        net: Chips,
    },
    /// A seat gave the round up, and loses all that it has staked.
    Forfeited {
        /// Who.
        seat: Seat,
    },
    /// The host called the round off, and every stake goes back.
    Voided,
}

/// Numbered [`Event`]s in order, used as a slice or iterated over.
pub type Events = paizhuo_cards::Events<Event>;

/// What a round did to the chips. Each hand's [`Fate`] is in the view and the events.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    pub(super) net: Vec<Chips>,
}

impl Outcome {
    /// A seat's gain or loss, insurance and side bets included. It is zero for a seat that sat out, or that the table lacks.
    pub fn net(&self, seat: Seat) -> Chips {
        self.net.get(seat.index()).copied().unwrap_or_default()
    }

    /// The house's gain or loss.
    pub fn house(&self) -> Chips {
        self.net
            .iter()
            .fold(Chips::ZERO, |house, &net| house.saturating_sub(net))
    }
}

//! What can be done, seen and told in a duel.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use paizhuo_cards::{Card, Lang, Localize, Seat, Seats, Viewer};

use super::Rules;
use crate::casino::Move;
use crate::{Composition, Hand, Verdict};

/// A seat's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Action {
    /// Take a card (要牌).
    Hit,
    /// Take no more (停牌).
    Stand,
}

impl Localize for Action {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Action::Hit => Move::Hit.fmt_in(lang, f),
            Action::Stand => Move::Stand.fmt_in(lang, f),
        }
    }
}

/// Something that happened. Every event may be told to everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Event {
    /// One of the first cards was dealt face up.
    Dealt {
        /// Who got it.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// The dealer took the hole card (暗牌), face down.
    HoleDealt,
    /// A seat took a card.
    Drew {
        /// Who took it.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// A seat stood, by choice, by policy or at 21.
    Stood {
        /// Who stood.
        seat: Seat,
    },
    /// The hole card was turned over.
    Revealed {
        /// The card.
        card: Card,
    },
    /// The round ended.
    Ended {
        /// How.
        outcome: Outcome,
    },
}

/// Numbered [`Event`]s in order, used as a slice or iterated over.
pub type Events = paizhuo_cards::Events<Event>;

/// What decided a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Reason {
    /// The winner was dealt a natural, or both sides were.
    Natural,
    /// The loser went over 21.
    Bust,
    /// Both stood.
    Totals,
    /// A stacked deck ran out, which makes a tie.
    OutOfCards,
    /// The loser gave the round up.
    Forfeit,
    /// The host called the round off, which makes a tie.
    Void,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) reason: Reason,
}

impl Outcome {
    /// How the player fared.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Why.
    pub const fn reason(&self) -> Reason {
        self.reason
    }
}

/// A round as someone sees it: everything but the hole card and the order of the deck.
///
/// One that no round could show doesn't deserialize.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct View {
    pub(super) viewer: Viewer,
    pub(super) rules: Rules,
    pub(super) player: Hand,
    pub(super) dealer: Hand,
    pub(super) unseen: Composition,
    pub(super) to_act: Seats,
    pub(super) decision: u64,
    pub(super) next_event: usize,
    pub(super) outcome: Option<Outcome>,
}

impl View {
    /// Whose view it is.
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The player's cards.
    pub const fn player(&self) -> &Hand {
        &self.player
    }

    /// The dealer's face-up cards.
    pub const fn dealer(&self) -> &Hand {
        &self.dealer
    }

    /// Whether the dealer also holds a card face down.
    pub fn has_hole_card(&self) -> bool {
        self.dealer.cards().len() == 1
    }

    /// The cards not yet seen in the match: the deck and the hole card.
    pub const fn unseen(&self) -> Composition {
        self.unseen
    }

    /// The seat that must act, if any.
    pub const fn to_act(&self) -> Seats {
        self.to_act
    }

    /// What the viewer may do now.
    pub fn legal_actions(&self) -> Vec<Action> {
        match self.viewer.seat() {
            Some(seat) if self.to_act.contains(seat) => alloc::vec![Action::Hit, Action::Stand],
            _ => Vec::new(),
        }
    }

    /// What the viewer does if its time runs out: stand.
    pub fn default_action(&self) -> Option<Action> {
        let seat = self.viewer.seat()?;
        self.to_act.contains(seat).then_some(Action::Stand)
    }

    /// The number of the first event that this view doesn't reflect.
    pub const fn next_event(&self) -> usize {
        self.next_event
    }

    /// The number of actions taken so far in the match. A bot derives its stream from it.
    pub const fn decision(&self) -> u64 {
        self.decision
    }

    /// How the round ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

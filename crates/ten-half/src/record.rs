//! Saved matches.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::{Never, Start};
use paizhuo_cards::internal::{Turn, replay};
use paizhuo_cards::{Deck, Format, Seed};

use crate::{Action, Match, RecordError, Rules, Seating};

/// A whole match: the format, the seed, the rules, the opening chips, and each round's cards and actions.
///
/// [`Match::record`] makes one and [`Match::from_record`] loads it. It shows every card, so it is never for clients.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Record {
    pub(crate) format: Format,
    pub(crate) game: GameName,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) tags: BTreeMap<String, String>,
    pub(crate) rules: Rules,
    pub(crate) seed: Seed,
    pub(crate) seating: Seating,
    pub(crate) rounds: Vec<Round>,
    /// A change of seating that no round has followed yet.
    pub(crate) reseat: Option<Seating>,
}

/// Tells this game's records from the others'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum GameName {
    TenHalf,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Round {
    /// A change of seating just before this round.
    pub(crate) reseat: Option<Seating>,
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(crate) start: Option<Box<Start<Never>>>,
    /// Every card that left the deck, in order.
    pub(crate) dealt: Deck,
    pub(crate) actions: Vec<Turn<Action>>,
}

impl Record {
    /// The version of its layout.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The match's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The match's rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Who sat down at the start, with their opening chips.
    pub fn seating(&self) -> &Seating {
        &self.seating
    }
}

/// What one step of a [`Replay`] did.
pub type Step = paizhuo_cards::Step<Action>;

replay! {
    /// A match being played again from its [`Record`].
    Match, Record, Step, RecordError
}

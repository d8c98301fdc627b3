//! A saved casino match.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::{Never, Start};
use paizhuo_cards::internal::{Turn, replay};
use paizhuo_cards::{Chips, Deck, Format, Seed};

use super::{Action, Match, Rules};
use crate::RecordError;

/// What one step of a [`Replay`] did.
pub type Step = paizhuo_cards::Step<Action>;

/// A saved match: the rules, the seed, the chips, every shuffle and every action. Its `game` field is
/// `"blackjack-casino"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Record {
    pub(super) format: Format,
    pub(super) game: GameName,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) tags: BTreeMap<String, String>,
    pub(super) rules: Rules,
    pub(super) seed: Seed,
    pub(super) chips: Vec<Chips>,
    pub(super) rounds: Vec<Round>,
    /// A change of seats that no round has followed yet.
    pub(super) reseat: Option<Vec<Chips>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(super) enum GameName {
    BlackjackCasino,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(super) struct Round {
    /// A change of seats just before this round.
    pub(super) reseat: Option<Vec<Chips>>,
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(super) start: Option<Box<Start<Never>>>,
    pub(super) shuffles: Vec<Deck>,
    pub(super) actions: Vec<Turn<Action>>,
}

impl Record {
    /// The version of the record's layout.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The match's rules, which nothing has checked yet.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The match's seed.
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// The chips that each seat began with.
    pub fn chips(&self) -> &[Chips] {
        &self.chips
    }
}

replay! {
    /// A casino match being played again from its [`Record`].
    Match, Record, Step, RecordError
}

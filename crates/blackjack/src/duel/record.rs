//! A saved duel.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::{Never, Start};
use paizhuo_cards::internal::{Turn, replay};
use paizhuo_cards::{Deck, Format, Seed};

use super::{Action, Match, Rules};
use crate::RecordError;

/// What one step of a [`Replay`] did.
pub type Step = paizhuo_cards::Step<Action>;

/// A saved duel: the rules, the seed, the deck and every action. Its `game` field is `"blackjack-duel"`.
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
    pub(super) seed: Option<Seed>,
    pub(super) deck: Deck,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(super) enum GameName {
    BlackjackDuel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(super) struct Round {
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(super) start: Option<Box<Start<Never>>>,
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

    /// The match's seed, unless its deck was stacked.
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }
}

replay! {
    /// A duel being played again from its [`Record`].
    Match, Record, Step, RecordError
}

//! A saved match.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::marker::PhantomData;

use super::turn::Turn;
use super::{Coins, RecordErrorOf, Replay, Start};
use crate::{Deck, GameMatch, MatchRules, Seed};

/// A saved match: its rules, seed and opening chips, and each round's cards and actions.
///
/// It shows every card, so it is not for clients. Nothing in it is trusted: [`GameMatch::from_record`] replays it. It is
/// written in the [newest format](crate::Format::NEWEST), and read in every one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: crate::SerdeMatch", deny_unknown_fields)
)]
pub struct Record<M: MatchRules> {
    #[cfg_attr(feature = "serde", serde(with = "newest"))]
    pub(super) format: (),
    #[cfg_attr(feature = "serde", serde(with = "game_name"))]
    pub(super) game: PhantomData<M>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) tags: BTreeMap<String, String>,
    #[cfg_attr(feature = "serde", serde(deserialize_with = "M::read_saved_rules"))]
    pub(super) rules: M::Rules,
    pub(super) seed: Option<Seed>,
    pub(super) deck: Option<Deck>,
    pub(super) coins: Option<Coins>,
    /// `None` in a game without chips. In formats 1 and 2 each game has its own name for it.
    #[cfg_attr(feature = "serde", serde(alias = "scores", alias = "chips"))]
    pub(super) seating: Option<M::Seating>,
    pub(crate) rounds: Vec<Page<M>>,
    /// A change of seating that no round has followed yet.
    pub(super) reseat: Option<M::Seating>,
    /// The seed that the next round is promised.
    pub(super) committed: Option<Seed>,
}

/// One round of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound = "M: crate::SerdeMatch", deny_unknown_fields)
)]
pub(crate) struct Page<M: MatchRules> {
    /// A change of seating just before this round.
    pub(super) reseat: Option<M::Seating>,
    /// What the host decided, if anything.
    pub(super) start: Option<Box<Start<M::Deal>>>,
    /// In formats 1 and 2 each game has its own name for them.
    #[cfg_attr(
        feature = "serde",
        serde(alias = "deal", alias = "dealt", alias = "shuffles")
    )]
    pub(super) cards: Option<M::Cards>,
    pub(super) actions: Vec<Turn<M::Action>>,
}

impl<M: MatchRules> Page<M> {
    pub(super) fn start(&self) -> Start<M::Deal> {
        self.start.as_deref().cloned().unwrap_or_default()
    }
}

impl<M: GameMatch> Record<M> {
    /// The match's rules, which nothing has checked yet.
    pub const fn rules(&self) -> &M::Rules {
        &self.rules
    }

    /// The match's seed, unless its deck was stacked.
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Starts going through the match, a step at a time.
    ///
    /// # Errors
    ///
    /// If no match could have begun as this one does.
    pub fn replay(&self) -> Result<Replay<'_, M>, RecordErrorOf<M>> {
        Replay::new(self)
    }
}

#[cfg(feature = "serde")]
mod newest {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Format;

    pub(super) fn serialize<S: Serializer>(_: &(), serializer: S) -> Result<S::Ok, S::Error> {
        Format::NEWEST.serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
        Format::deserialize(deserializer).map(drop)
    }
}

#[cfg(feature = "serde")]
mod game_name {
    use alloc::string::String;
    use core::marker::PhantomData;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::GameMatch;

    pub(super) fn serialize<M: GameMatch, S: Serializer>(
        _: &PhantomData<M>,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(M::NAME)
    }

    pub(super) fn deserialize<'de, M: GameMatch, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<PhantomData<M>, D::Error> {
        match String::deserialize(deserializer)? {
            name if name == M::NAME => Ok(PhantomData),
            name => Err(D::Error::custom(format_args!(
                "this is a record of {name:?}, not of {:?}",
                M::NAME
            ))),
        }
    }
}

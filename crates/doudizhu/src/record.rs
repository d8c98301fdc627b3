//! Saving a match, and playing it back.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::Start;
use paizhuo_cards::internal::{Turn, replay};
use paizhuo_cards::{Chips, Format, Seed};

use crate::coins::Coins;
use crate::{Action, ActionError, Deal, Match, Rules, SetupError};

/// Why a [`Record`] doesn't replay. Its rounds are counted by deals, those that all passed included.
pub type RecordError = paizhuo_cards::RecordError<SetupError, ActionError>;

/// What one step of a [`Replay`] did.
pub type Step = paizhuo_cards::Step<Action>;

/// A saved [`Match`]: its format, rules, seed and opening scores, and each round's deal and actions.
///
/// It shows every card, so it is not for clients. Nothing in it is trusted: [`Match::from_record`] replays it.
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
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(crate) coins: Option<Coins>,
    pub(crate) scores: Vec<Chips>,
    pub(crate) rounds: Vec<RecordedRound>,
    /// A change of scores that no round has followed yet.
    pub(crate) reseat: Option<Vec<Chips>>,
}

/// Tells this game's records from the others'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum GameName {
    Doudizhu,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct RecordedRound {
    /// A change of scores just before this round.
    pub(crate) reseat: Option<Vec<Chips>>,
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(crate) start: Option<Box<Start<Deal>>>,
    pub(crate) deal: Deal,
    pub(crate) actions: Vec<Turn<Action>>,
}

impl Record {
    /// The version of its layout.
    pub const fn format(&self) -> Format {
        self.format
    }

    /// The match's rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The match's seed.
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// The scores that the seats began with.
    pub fn scores(&self) -> &[Chips] {
        &self.scores
    }
}

replay! {
    /// Steps through a [`Record`], one deal or action at a time.
    ///
    /// ```
    /// use paizhuo_cards::{Seat, Seed};
    /// use paizhuo_doudizhu::{Bid, Match, Rules, Step};
    ///
    /// let mut series = Match::new(Rules::default(), Seed::from_u64(1))?;
    /// series.start_round()?;
    /// series.apply(Seat::new(0), Bid::Two.into())?;
    ///
    /// let record = series.record();
    /// let mut replay = record.replay()?;
    /// assert_eq!(replay.step()?, Some(Step::RoundStarted));
    /// assert_eq!(replay.step()?, Some(Step::Acted(Seat::new(0), Bid::Two.into())));
    /// assert_eq!(replay.step()?, None);
    /// assert_eq!(replay.state(), &series);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    Match, Record, Step, RecordError
}

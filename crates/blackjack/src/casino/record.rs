//! A saved casino match.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::{Chips, Deck, Format, Seed};

use super::{Action, Match, Rules};
use crate::RecordError;
use crate::history::{Acted, Cursor, Next};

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
    pub(super) shuffles: Vec<Deck>,
    pub(super) actions: Vec<Acted<Action>>,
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

    /// Starts going through the match, a step at a time.
    pub fn replay(&self) -> Result<Replay<'_>, RecordError> {
        let mut table =
            Match::new(self.rules, &self.chips, self.seed).map_err(RecordError::Setup)?;
        table.record.tags.clone_from(&self.tags);
        Ok(Replay {
            record: self,
            at: Cursor::default(),
            table,
        })
    }
}

/// A casino match being played again from its [`Record`].
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    at: Cursor,
    pub(super) table: Match,
}

impl Replay<'_> {
    /// The match as far as it has been played again.
    pub const fn state(&self) -> &Match {
        &self.table
    }

    /// Starts the next round or takes the next action, or returns `None` at the record's end. It never gets past an error.
    pub fn step(&mut self) -> Result<Option<Step>, RecordError> {
        self.check_shuffles()?;
        let Some((next, after)) = self.at.next(&self.record.rounds, |round| &round.actions) else {
            return self.reseat(self.record.reseat.as_deref()).map(|()| None);
        };
        let step = match next {
            Next::Start(round) => {
                self.reseat(round.reseat.as_deref())?;
                (self.table.start_round()).map_err(|error| after.bad_round(error))?;
                Step::RoundStarted
            }
            Next::Act(&Acted { seat, action }) => {
                (self.table.apply(seat, action)).map_err(|error| after.bad_action(error))?;
                Step::Acted(seat, action)
            }
        };
        self.at = after;
        Ok(Some(step))
    }

    fn reseat(&mut self, chips: Option<&[Chips]>) -> Result<(), RecordError> {
        let round = self.at.round + 1;
        chips
            .map_or(Ok(()), |chips| self.table.reseat(chips))
            .map_err(|error| RecordError::Round { round, error })
    }

    /// The shuffles so far must be the recorded ones, and all of them once the round's actions are used up.
    fn check_shuffles(&self) -> Result<(), RecordError> {
        let Some(round) = self.record.rounds[..self.at.round].last() else {
            return Ok(());
        };
        let made = self.table.shuffles();
        let complete = self.at.action < round.actions.len() || made.len() == round.shuffles.len();
        if complete && round.shuffles.starts_with(made) {
            Ok(())
        } else {
            Err(RecordError::Chance {
                round: self.at.round,
            })
        }
    }
}

//! A saved casino match.

use alloc::vec::Vec;

use paizhuo_cards::{Chips, Deck, Format, Seed};

use super::{Action, Match, Rules};
use crate::RecordError;
use crate::history::{Acted, Cursor, Step};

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
    pub(super) game: Kind,
    pub(super) rules: Rules,
    pub(super) seed: Seed,
    pub(super) chips: Vec<Chips>,
    pub(super) rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(super) enum Kind {
    BlackjackCasino,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(super) struct Round {
    /// The seats' chips, where the caller changed them.
    pub(super) chips: Option<Vec<Chips>>,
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
        let table = Match::new(self.rules, &self.chips, self.seed).map_err(RecordError::Setup)?;
        Ok(Replay {
            rounds: &self.rounds,
            at: Cursor::default(),
            table,
        })
    }
}

/// A casino match being played again from its [`Record`].
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    rounds: &'a [Round],
    at: Cursor,
    pub(super) table: Match,
}

impl Replay<'_> {
    /// The match as far as it has been played again.
    pub const fn state(&self) -> &Match {
        &self.table
    }

    /// Starts the next round or takes the next action, and shows the match after it; `None` at the record's end.
    pub fn step(&mut self) -> Result<Option<&Match>, RecordError> {
        self.check_shuffles()?;
        let Some((step, after)) = self.at.next(self.rounds, |round| &round.actions) else {
            return Ok(None);
        };
        match step {
            Step::Start(round) => self
                .table
                .start(round.chips.as_deref())
                .map(drop)
                .map_err(|error| after.bad_round(error))?,
            Step::Act(acted) => self
                .table
                .apply(acted.seat, acted.action)
                .map(drop)
                .map_err(|error| after.bad_action(error))?,
        }
        self.at = after;
        Ok(Some(&self.table))
    }

    /// The shuffles so far must be the recorded ones, and all of them once the round's actions are used up.
    fn check_shuffles(&self) -> Result<(), RecordError> {
        let Some(round) = self.rounds[..self.at.round].last() else {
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

//! A saved duel.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::{Deck, Format, Seed};

use super::{Action, Match, Rules};
use crate::RecordError;
use crate::history::{Acted, Cursor, Next};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(super) struct Round {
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

    /// The match's seed, unless its deck was stacked.
    pub const fn seed(&self) -> Option<Seed> {
        self.seed
    }

    /// Starts going through the match, a step at a time.
    pub fn replay(&self) -> Result<Replay<'_>, RecordError> {
        let mut duel = match self.seed {
            Some(seed) => Match::new(self.rules, seed),
            None => Match::from_deck(self.rules, self.deck.clone()),
        }
        .map_err(RecordError::Setup)?;
        if duel.record.deck != self.deck {
            return Err(RecordError::Chance { round: 1 });
        }
        duel.record.tags.clone_from(&self.tags);
        Ok(Replay {
            rounds: &self.rounds,
            at: Cursor::default(),
            duel,
        })
    }
}

/// A duel being played again from its [`Record`].
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    rounds: &'a [Round],
    at: Cursor,
    pub(super) duel: Match,
}

impl Replay<'_> {
    /// The match as far as it has been played again.
    pub const fn state(&self) -> &Match {
        &self.duel
    }

    /// Starts the next round or takes the next action, or returns `None` at the record's end. It never gets past an error.
    pub fn step(&mut self) -> Result<Option<Step>, RecordError> {
        let Some((next, after)) = self.at.next(self.rounds, |round| &round.actions) else {
            return Ok(None);
        };
        let step = match next {
            Next::Start(_) => {
                (self.duel.start_round()).map_err(|error| after.bad_round(error))?;
                Step::RoundStarted
            }
            Next::Act(&Acted { seat, action }) => {
                (self.duel.apply(seat, action)).map_err(|error| after.bad_action(error))?;
                Step::Acted(seat, action)
            }
        };
        self.at = after;
        Ok(Some(step))
    }
}

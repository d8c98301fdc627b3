//! Saved matches.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::{Deck, Format, Seat, Seed};

use crate::{Action, Game, Match, RecordError, Rules, Seating};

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
    /// Every card that left the deck, in order.
    pub(crate) dealt: Deck,
    pub(crate) actions: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Move {
    pub(crate) seat: Seat,
    pub(crate) action: Action,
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

    /// Starts to go through the match one step at a time.
    pub fn replay(&self) -> Result<Replay<'_>, RecordError> {
        let mut state = Match::new(self.rules.clone(), self.seating.clone(), self.seed)
            .map_err(RecordError::Setup)?;
        state.record.tags.clone_from(&self.tags);
        Ok(Replay {
            record: self,
            state,
            rounds_started: 0,
            actions_taken: 0,
        })
    }
}

/// What one step of a [`Replay`] did.
pub type Step = paizhuo_cards::Step<Action>;

/// A match being played again from its [`Record`].
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    state: Match,
    rounds_started: usize,
    actions_taken: usize,
}

impl Replay<'_> {
    /// The match after the steps taken so far.
    pub fn state(&self) -> &Match {
        &self.state
    }

    /// Takes the next step, or returns `None` at the end of the record. It never gets past an error.
    pub fn step(&mut self) -> Result<Option<Step>, RecordError> {
        let round = self.rounds_started;
        if let Some(current) = self.record.rounds[..round].last() {
            let dealt = || self.state.round().into_iter().flat_map(Game::dealt);
            let next = current.actions.get(self.actions_taken);
            // The count is compared last, so that an edited action is reported as such.
            if dealt()
                .zip(current.dealt.cards())
                .any(|(dealt, &recorded)| dealt != recorded)
                || (next.is_none() && dealt().count() != current.dealt.len())
            {
                return Err(RecordError::Chance { round });
            }
            if let Some(&Move { seat, action }) = next {
                let number = self.actions_taken + 1;
                self.state
                    .apply(seat, action)
                    .map_err(|error| RecordError::Action {
                        round,
                        action: number,
                        error,
                    })?;
                self.actions_taken = number;
                return Ok(Some(Step::Acted(seat, action)));
            }
        }

        let refused = |error| RecordError::Round {
            round: round + 1,
            error,
        };
        let next = self.record.rounds.get(round);
        if let Some(seating) = next.map_or(&self.record.reseat, |next| &next.reseat) {
            self.state.reseat(seating.clone()).map_err(refused)?;
        }
        if next.is_none() {
            return Ok(None);
        }
        self.state.start_round().map_err(refused)?;
        (self.rounds_started, self.actions_taken) = (round + 1, 0);
        Ok(Some(Step::RoundStarted))
    }

    pub(crate) fn finish(mut self) -> Result<Match, RecordError> {
        while self.step()?.is_some() {}
        Ok(self.state)
    }
}

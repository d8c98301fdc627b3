//! Saving a match, and playing it back.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::{Chips, Format, Seat, Seed};

use crate::{Action, ActionError, Deal, Event, Events, Game, Match, Rules, SetupError};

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
    pub(crate) deal: Deal,
    pub(crate) actions: Vec<RecordedAction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct RecordedAction {
    seat: Seat,
    action: Action,
}

impl RecordedAction {
    /// A play is kept as its very cards, with a reading if they have several, so that no default has to be relied on.
    pub(crate) fn new(seat: Seat, action: Action, events: &Events, game: &Game) -> Self {
        let action = match events.first().map(|numbered| numbered.event()) {
            Some(&Event::Played { play, cards, .. }) => {
                let readings = game.view(seat).plays().classify(play.cards());
                Action::PlayCards(cards, (readings.len() > 1).then_some(play.reading()))
            }
            _ => action,
        };
        Self { seat, action }
    }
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

    /// Starts going through the match, before its first deal.
    ///
    /// # Errors
    ///
    /// If the rules or the opening scores are impossible.
    pub fn replay(&self) -> Result<Replay<'_>, RecordError> {
        let mut state = Match::new(self.rules, self.seed).map_err(RecordError::Setup)?;
        state.reseat(&self.scores).map_err(RecordError::Setup)?;
        state.record.tags.clone_from(&self.tags);
        Ok(Replay {
            record: self,
            state,
            actions_taken: 0,
        })
    }
}

impl Match {
    /// The match that a record describes, by replaying every action.
    ///
    /// # Errors
    ///
    /// With the first thing in the record that couldn't have happened.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let mut replay = record.replay()?;
        while replay.step()?.is_some() {}
        Ok(replay.state)
    }
}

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
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    state: Match,
    /// How many of the present round's actions have been taken.
    actions_taken: usize,
}

impl Replay<'_> {
    /// The match so far.
    pub const fn state(&self) -> &Match {
        &self.state
    }

    /// Makes the next deal or takes the next action, or returns `None` at the end of the record.
    ///
    /// # Errors
    ///
    /// If it couldn't have happened. The replay stays where it was.
    pub fn step(&mut self) -> Result<Option<Step>, RecordError> {
        let deals = self.state.deals();
        if let Some(present) = self.record.rounds[..deals].last()
            && let Some(&RecordedAction { seat, action }) = present.actions.get(self.actions_taken)
        {
            (self.state.apply(seat, action)).map_err(|error| RecordError::Action {
                round: deals,
                action: self.actions_taken + 1,
                error,
            })?;
            self.actions_taken += 1;
            return Ok(Some(Step::Acted(seat, action)));
        }
        let next = self.record.rounds.get(deals);
        if let Some(scores) = next.map_or(&self.record.reseat, |next| &next.reseat) {
            (self.state.reseat(scores)).map_err(|error| self.cant_start(error))?;
        }
        let Some(next) = next else {
            return Ok(None);
        };
        let game = self
            .state
            .next_game()
            .map_err(|error| self.cant_start(error))?;
        if *game.deal() != next.deal {
            return Err(RecordError::Chance { round: deals + 1 });
        }
        self.state.begin(game);
        self.actions_taken = 0;
        Ok(Some(Step::RoundStarted))
    }

    fn cant_start(&self, error: SetupError) -> RecordError {
        let round = self.state.deals() + 1;
        RecordError::Round { round, error }
    }
}

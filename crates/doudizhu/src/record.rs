//! Saving a match, and playing it back.

use alloc::vec::Vec;

use paizhuo_cards::{Chips, Format, Seat, Seats, Seed};

use crate::{Action, ActionError, Deal, Event, Events, Game, Match, Rules, SetupError};

/// Why a [`Record`] doesn't replay. Its rounds are counted by deals, those that all passed included.
pub type RecordError = paizhuo_cards::RecordError<SetupError, ActionError>;

/// A saved [`Match`]: its format, rules, seed and opening scores, and each round's deal and actions.
///
/// It shows every card, so it is not for clients. Nothing in it is trusted: [`Match::from_record`] replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case", deny_unknown_fields)
)]
pub struct Record {
    pub(crate) format: Format,
    pub(crate) rules: Rules,
    pub(crate) seed: Seed,
    pub(crate) opening_scores: Vec<Chips>,
    pub(crate) rounds: Vec<RecordedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case", deny_unknown_fields)
)]
pub(crate) struct RecordedRound {
    pub(crate) deal: Deal,
    pub(crate) actions: Vec<RecordedAction>,
    /// The scores afterwards, if any was set by hand.
    pub(crate) scores_set: Option<Vec<Chips>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case", deny_unknown_fields)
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
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The match's seed.
    pub const fn seed(&self) -> Seed {
        self.seed
    }
}

impl Match {
    /// The match that a record describes, by replaying every action.
    ///
    /// # Errors
    ///
    /// With the first thing in the record that couldn't have happened.
    pub fn from_record(record: &Record) -> Result<Self, RecordError> {
        let mut replay = Replay::new(record)?;
        while replay.step()? {}
        Ok(replay.current)
    }
}

/// Steps through a [`Record`], one deal or action at a time.
///
/// ```
/// use paizhuo_cards::{Seat, Seed};
/// use paizhuo_doudizhu::{Bid, Match, Replay, Rules};
///
/// let mut series = Match::new(Rules::default(), Seed::from_u64(1))?;
/// series.start_round()?;
/// series.apply(Seat::new(0), Bid::Two.into())?;
///
/// let record = series.record();
/// let mut replay = Replay::new(&record)?;
/// assert!(replay.step()? && replay.step()? && !replay.step()?);
/// assert_eq!(replay.current(), &series);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    current: Match,
    /// How many of the present round's actions have been taken.
    actions_taken: usize,
}

impl<'a> Replay<'a> {
    /// Starts before the first deal.
    ///
    /// # Errors
    ///
    /// If the rules or the opening scores are impossible.
    pub fn new(record: &'a Record) -> Result<Self, RecordError> {
        let mut current = Match::new(record.rules, record.seed).map_err(RecordError::Setup)?;
        set_scores(&mut current, &record.opening_scores).map_err(RecordError::Setup)?;
        Ok(Self {
            record,
            current,
            actions_taken: 0,
        })
    }

    /// The match so far.
    pub const fn current(&self) -> &Match {
        &self.current
    }

    /// Makes the next deal or takes the next action, and tells whether there was one.
    ///
    /// # Errors
    ///
    /// If it couldn't have happened. The replay stays where it was.
    pub fn step(&mut self) -> Result<bool, RecordError> {
        let deals = self.current.deals();
        if let Some(present) = deals.checked_sub(1).map(|last| &self.record.rounds[last]) {
            if let Some(&RecordedAction { seat, action }) = present.actions.get(self.actions_taken)
            {
                (self.current.apply(seat, action)).map_err(|error| RecordError::Action {
                    round: deals,
                    action: self.actions_taken + 1,
                    error,
                })?;
                self.actions_taken += 1;
                return Ok(true);
            }
            if let Some(scores) = &present.scores_set {
                set_scores(&mut self.current, scores).map_err(|error| self.cant_start(error))?;
            }
        }
        let Some(next) = self.record.rounds.get(deals) else {
            return Ok(false);
        };
        let game = self
            .current
            .next_game()
            .map_err(|error| self.cant_start(error))?;
        if *game.deal() != next.deal {
            return Err(RecordError::Chance { round: deals + 1 });
        }
        self.current.begin(game);
        self.actions_taken = 0;
        Ok(true)
    }

    fn cant_start(&self, error: SetupError) -> RecordError {
        let round = self.current.deals() + 1;
        RecordError::Round { round, error }
    }
}

fn set_scores(series: &mut Match, scores: &[Chips]) -> Result<(), SetupError> {
    if scores.len() != series.scores().len() {
        return Err(SetupError::SeatCount(scores.len()));
    }
    (Seats::all(scores.len() as u8).iter().zip(scores))
        .try_for_each(|(seat, &score)| series.set_score(seat, score))
}

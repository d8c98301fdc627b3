//! A run of rounds, with a running score.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use paizhuo_cards::{Chips, Format, Seat, Seats, Seed};

use crate::record::{GameName, RecordedAction, RecordedRound};
use crate::{Action, ActionError, Events, Game, Record, Rules, SetupError};

/// No round is worth a quarter of [`Chips::MAX`], so one that starts within this bound is settled in full.
const SCORE_BOUND: i64 = Chips::MAX.get() / 2;

/// A run of rounds with a running score. Each deal's first bidder is the next seat, and a deal that all pass is dealt anew.
///
/// ```
/// use paizhuo_cards::Seed;
/// use paizhuo_doudizhu::{Match, Rules};
///
/// let mut series = Match::new(Rules::four_player(), Seed::from_u64(3))?;
/// while series.rounds_played() < 2 {
///     series.start_round()?;
///     while let Some(seat) = series.to_act().first() {
///         let legal = series.round().unwrap().legal_actions(seat);
///         series.apply(seat, legal[legal.len() / 2])?;
///     }
/// }
/// assert_eq!(series.scores().iter().map(|score| score.get()).sum::<i64>(), 0);
/// assert_eq!(Match::from_record(&series.record())?, series);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) record: Record,
    scores: Vec<Chips>,
    round: Option<Game>,
    rounds_played: usize,
}

impl Match {
    /// The most deals in a match, those that all passed included.
    pub const MAX_DEALS: usize = 100_000;

    /// A match with every score at zero, before its first round.
    ///
    /// # Errors
    ///
    /// If the rules are impossible.
    pub fn new(rules: Rules, seed: Seed) -> Result<Self, SetupError> {
        rules.check()?;
        let scores = vec![Chips::ZERO; rules.table().seat_count().into()];
        Ok(Self {
            record: Record {
                format: Format::CURRENT,
                game: GameName::Doudizhu,
                tags: BTreeMap::new(),
                rules,
                seed,
                scores: scores.clone(),
                rounds: Vec::new(),
                reseat: None,
            },
            scores,
            round: None,
            rounds_played: 0,
        })
    }

    /// Its rules.
    pub const fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// Its seed. Deal number `n`, from 0, comes from `seed.derive(n)`.
    pub const fn seed(&self) -> Seed {
        self.record.seed
    }

    /// The running score, by seat.
    pub fn scores(&self) -> &[Chips] {
        &self.scores
    }

    /// Sets every seat's score between rounds, as when someone else sits down.
    ///
    /// # Errors
    ///
    /// During a round, or unless there is one score for each seat.
    pub fn reseat(&mut self, scores: &[Chips]) -> Result<(), SetupError> {
        self.check_between_rounds()?;
        if scores.len() != self.scores.len() {
            return Err(SetupError::SeatCount(scores.len()));
        }
        self.scores = scores.to_vec();
        match self.round {
            Some(_) => self.record.reseat = Some(scores.to_vec()),
            None => self.record.scores = scores.to_vec(),
        }
        Ok(())
    }

    /// How many rounds have been played to a score.
    pub const fn rounds_played(&self) -> usize {
        self.rounds_played
    }

    /// How many deals there have been, the present one and those that all passed included.
    pub fn deals(&self) -> usize {
        self.record.rounds.len()
    }

    /// The round under way, or else the last one.
    pub const fn round(&self) -> Option<&Game> {
        self.round.as_ref()
    }

    /// The seats that may act, of which there are none between rounds.
    pub fn to_act(&self) -> Seats {
        self.round().map_or(Seats::EMPTY, Game::to_act)
    }

    /// Whether no further round can start: after [`Match::MAX_DEALS`], or with a score past half of [`Chips::MAX`].
    pub fn is_over(&self) -> bool {
        let at_limit = self.deals() >= Self::MAX_DEALS
            || (self.scores.iter()).any(|score| score.get().abs() > SCORE_BOUND);
        at_limit && self.check_between_rounds().is_ok()
    }

    /// Deals the next round.
    ///
    /// # Errors
    ///
    /// During a round, or when the match is over.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        let game = self.next_game()?;
        Ok(self.begin(game))
    }

    pub(crate) fn next_game(&self) -> Result<Game, SetupError> {
        self.check_between_rounds()?;
        if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        let first = Seat::new((self.deals() % self.scores.len()) as u8);
        Game::new(
            *self.rules(),
            first,
            self.seed().derive(self.deals() as u64),
        )
    }

    pub(crate) fn begin(&mut self, game: Game) -> &Game {
        self.record.rounds.push(RecordedRound {
            reseat: self.record.reseat.take(),
            deal: game.deal().clone(),
            actions: Vec::new(),
        });
        self.round.insert(game)
    }

    /// As [`Game::apply`], and adds a round's score to the running one when it ends.
    ///
    /// # Errors
    ///
    /// If no round has started, or the action isn't legal. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        let (game, round) = (self.round.as_mut())
            .zip(self.record.rounds.last_mut())
            .ok_or(ActionError::NoRound)?;
        let events = game.apply(seat, action)?;
        (round.actions).push(RecordedAction::new(seat, action, &events, game));
        if let Some(score) = game.outcome().as_ref().and_then(|outcome| outcome.score()) {
            self.rounds_played += 1;
            for seat in Seats::all(self.scores.len() as u8) {
                let total = &mut self.scores[seat.index()];
                *total = total.saturating_add(Chips::saturating_from(score.points(seat)));
            }
        }
        Ok(events)
    }

    /// The text kept under this name by [`Match::set_tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.record.tags.get(name).map(String::as_str)
    }

    /// Keeps some text of yours in the record, such as who plays or when. It means nothing to the rules.
    pub fn set_tag(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.record.tags.insert(name.into(), text.into());
    }

    /// All that has happened, to be saved. It shows every card, so it is not for clients.
    pub fn record(&self) -> Record {
        self.record.clone()
    }

    fn check_between_rounds(&self) -> Result<(), SetupError> {
        match &self.round {
            Some(game) if !game.is_over() => Err(SetupError::RoundInProgress),
            _ => Ok(()),
        }
    }
}

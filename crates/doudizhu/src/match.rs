//! A run of rounds, with a running score.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Start};
use paizhuo_cards::internal::Turn;
use paizhuo_cards::{Chips, Format, GameMatch, GameRound, Seat, Seats, Seed};

use crate::coins::Coins;
use crate::record::{GameName, RecordedRound};
use crate::{Action, ActionError, Deal, Event, Events, Game, Record, Rules, SetupError};

/// No round is worth half of [`Chips::MAX`], so one that starts within this bound is settled in full.
const SCORE_BOUND: i64 = Chips::MAX.get() / 2;

/// A run of rounds with a running score. Each deal's first bidder is the next seat, and a deal that all pass is dealt anew.
///
/// [`GameMatch`] adds coins, the host's own deals, forfeits, voids and one message for a client.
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
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    pub(crate) record: Record,
    scores: Vec<Chips>,
    round: Option<Game>,
    pub(crate) previous: Option<Game>,
    /// What the round added to the scores, once it is over.
    pub(crate) net: Option<Vec<Chips>>,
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
        let mut format = Format::CURRENT;
        format.hold(rules.is_in_format_1());
        Ok(Self {
            record: Record {
                format,
                game: GameName::Doudizhu,
                tags: BTreeMap::new(),
                rules,
                seed,
                coins: None,
                scores: scores.clone(),
                rounds: Vec::new(),
                reseat: None,
            },
            scores,
            round: None,
            previous: None,
            net: None,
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

    /// The running score, or the coins, by seat.
    pub fn scores(&self) -> &[Chips] {
        &self.scores
    }

    /// Sets every seat's score between rounds, as when someone else sits down.
    ///
    /// # Errors
    ///
    /// During a round, or unless there is one score for each seat. Coins are never negative, and at most 10¹⁴ in all.
    pub fn reseat(&mut self, scores: &[Chips]) -> Result<(), SetupError> {
        self.check_between_rounds()?;
        if scores.len() != self.scores.len() {
            return Err(SetupError::SeatCount(scores.len()));
        }
        if self.record.coins.is_some() {
            Coins::check_holdings(scores)?;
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

    /// Whether no further round can start: after [`Match::MAX_DEALS`], with a score past half of [`Chips::MAX`], or
    /// with a seat out of coins.
    pub fn is_over(&self) -> bool {
        let at_limit = self.deals() >= Self::MAX_DEALS
            || (self.scores.iter()).any(|score| score.get().abs() > SCORE_BOUND)
            || (self.record.coins.is_some() && self.scores.contains(&Chips::ZERO));
        at_limit && self.check_between_rounds().is_ok()
    }

    /// Deals the next round.
    ///
    /// # Errors
    ///
    /// During a round, or when the match is over.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        self.start_round_with(Start::new())
    }

    pub(crate) fn next_game(&self, start: &Start<Deal>) -> Result<Game, SetupError> {
        start
            .check(&[
                Choice::First,
                Choice::Multiplier,
                Choice::Shown,
                Choice::Deal,
            ])
            .map_err(SetupError::Host)?;
        self.check_between_rounds()?;
        if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        let (rules, seats) = (self.rules(), self.scores.len());
        let deal = match (&start.deal, &start.deck) {
            (Some(deal), _) if deal.hands().len() == seats => deal.clone(),
            (Some(deal), _) => return Err(SetupError::SeatCount(deal.hands().len())),
            (_, Some(deck)) => Deal::stacked(rules, deck)?,
            _ => {
                let own_seed = || self.seed().derive(self.deals() as u64);
                Deal::shuffled(rules, start.mixed_seed().unwrap_or_else(own_seed))
            }
        };
        let first = start
            .first
            .unwrap_or(Seat::new((self.deals() % seats) as u8));
        Game::start(
            *rules,
            first,
            deal,
            start.multiplier.unwrap_or(1),
            &start.shown,
        )
    }

    pub(crate) fn begin(&mut self, game: Game, start: Start<Deal>) -> &Game {
        let start = start.kept();
        self.record.format.hold(start.is_none());
        self.record.rounds.push(RecordedRound {
            reseat: self.record.reseat.take(),
            start,
            deal: game.deal().clone(),
            actions: Vec::new(),
        });
        (self.previous, self.net) = (self.round.take(), None);
        self.round.insert(game)
    }

    /// As [`Game::apply`], and adds a round's score to the running one when it ends.
    ///
    /// # Errors
    ///
    /// If no round has started, or the action isn't legal. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.take_turn(Turn::Act(seat, action))
    }

    pub(crate) fn take_turn(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        let (game, round) = (self.round.as_mut())
            .zip(self.record.rounds.last_mut())
            .ok_or(ActionError::NoRound)?;
        let events = turn.take_in(game)?;
        round.actions.push(spelled_out(turn, &events, game));
        (self.record.format).hold(turn.is_in_format_1(Action::is_in_format_1));
        if let Some(outcome) = game.outcome() {
            self.rounds_played += usize::from(outcome.score().is_some());
            self.net = match self.record.coins.zip(outcome.score()) {
                Some((coins, score)) => Some(coins.settle(score, &self.scores)),
                None => game.net(),
            };
            for (total, &gain) in self.scores.iter_mut().zip(self.net.iter().flatten()) {
                *total = total.saturating_add(gain);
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

/// A play is kept as its very cards, with a reading if they have several, so that no default has to be relied on.
fn spelled_out(turn: Turn<Action>, events: &Events, game: &Game) -> Turn<Action> {
    match events.first().map(|numbered| numbered.event()) {
        Some(&Event::Played { seat, play, cards }) => {
            let readings = game.view(seat).plays().classify(play.cards());
            let reading = (readings.len() > 1).then_some(play.reading());
            Turn::Act(seat, Action::PlayCards(cards, reading))
        }
        _ => turn,
    }
}

//! Rounds from one shoe, with the chips carried over.

use alloc::vec::Vec;

use paizhuo_cards::{Chips, Deck, Format, Numbered, Seat, Seats, Seed};

use super::game::{able_to_bet, check_table};
use super::record::{Kind, Round};
use super::shoe::Shoe;
use super::{Action, Event, Game, Record, Rules};
use crate::history::Acted;
use crate::{ActionError, RecordError, SetupError};

/// A run of rounds at one table. The shoe is reshuffled between rounds once the cut card has come out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    record: Record,
    round: Option<Game>,
    chips: Vec<Chips>,
}

impl Match {
    /// A table with a seat for each entry of `chips`.
    pub fn new(rules: Rules, chips: &[Chips], seed: Seed) -> Result<Match, SetupError> {
        rules.check_shoe(check_table(&rules, chips)?)?;
        let record = Record {
            format: Format::CURRENT,
            game: Kind::BlackjackCasino,
            rules,
            seed,
            chips: chips.to_vec(),
            rounds: Vec::new(),
        };
        Ok(Match {
            record,
            round: None,
            chips: chips.to_vec(),
        })
    }

    /// The match that a record describes, checked action by action.
    pub fn from_record(record: &Record) -> Result<Match, RecordError> {
        let mut replay = record.replay()?;
        while replay.step()?.is_some() {}
        Ok(replay.table)
    }

    /// The table's rules.
    pub const fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// Opens the betting for the next round.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        self.start(None)
    }

    /// The same with other seats and chips, for when people come, go or buy in. A seat with none stays empty.
    pub fn start_round_with(&mut self, chips: &[Chips]) -> Result<&Game, SetupError> {
        self.start(Some(chips))
    }

    pub(super) fn start(&mut self, changed: Option<&[Chips]>) -> Result<&Game, SetupError> {
        if self.is_mid_round() {
            return Err(SetupError::RoundInProgress);
        }
        let (rules, chips) = (*self.rules(), changed.unwrap_or(&self.chips));
        rules.check_shoe(check_table(&rules, chips)?)?;
        self.chips = chips.to_vec();
        let (shoe, decision) = match self.round.take() {
            Some(last) => (last.shoe, last.table.decision),
            None => (Shoe::seeded(self.record.seed), 0),
        };
        let game = Game::open(rules, &self.chips, shoe, decision);
        self.record.rounds.push(Round {
            chips: changed.map(<[Chips]>::to_vec),
            shuffles: game.shoe.orders.clone(),
            actions: Vec::new(),
        });
        Ok(self.round.insert(game))
    }

    /// The round being played, or the last one played.
    pub const fn round(&self) -> Option<&Game> {
        self.round.as_ref()
    }

    /// The seats that may act in the current round.
    pub fn to_act(&self) -> Seats {
        self.round().map_or(Seats::EMPTY, Game::to_act)
    }

    /// The number of rounds that have ended.
    pub fn rounds_played(&self) -> usize {
        self.record.rounds.len() - usize::from(self.is_mid_round())
    }

    /// Takes an action in the current round, as [`Game::apply`] does.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: Action,
    ) -> Result<Vec<Numbered<Event>>, ActionError> {
        let (game, round) = self
            .round
            .as_mut()
            .zip(self.record.rounds.last_mut())
            .ok_or(ActionError::NoRound)?;
        let events = game.apply(seat, action)?;
        round.actions.push(Acted { seat, action });
        round
            .shuffles
            .extend_from_slice(&game.shoe.orders[round.shuffles.len()..]);
        if game.is_over() {
            self.chips = game
                .table
                .players
                .iter()
                .map(|player| player.chips)
                .collect();
        }
        Ok(events)
    }

    /// Each seat's chips. Those at stake in an unfinished round still count as the seat's.
    pub fn chips(&self) -> &[Chips] {
        &self.chips
    }

    /// Whether the last round has ended and nobody can afford another.
    pub fn is_over(&self) -> bool {
        !self.is_mid_round() && able_to_bet(self.rules(), &self.chips).is_empty()
    }

    /// Everything needed to go on from here. It shows every card, so keep it from the players.
    pub fn record(&self) -> Record {
        self.record.clone()
    }

    pub(super) fn shuffles(&self) -> &[Deck] {
        self.round().map_or(&[], |game| &game.shoe.orders)
    }

    fn is_mid_round(&self) -> bool {
        self.round().is_some_and(|game| !game.is_over())
    }
}

//! Rounds from one shoe, with the chips carried over.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::{Chips, Deck, Format, Seat, Seats, Seed};

use super::game::check_table;
use super::record::{GameName, Round};
use super::shoe::Shoe;
use super::{Action, Events, Game, Record, Rules};
use crate::history::Acted;
use crate::{ActionError, RecordError, SetupError};

/// A run of rounds at one table. The shoe is reshuffled between rounds once the cut card has come out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(super) record: Record,
    round: Option<Game>,
    chips: Vec<Chips>,
}

impl Match {
    /// A table with a seat for each entry of `chips`.
    pub fn new(rules: Rules, chips: &[Chips], seed: Seed) -> Result<Match, SetupError> {
        rules.check_shoe(check_table(&rules, chips)?)?;
        let record = Record {
            format: Format::CURRENT,
            game: GameName::BlackjackCasino,
            tags: BTreeMap::new(),
            rules,
            seed,
            chips: chips.to_vec(),
            rounds: Vec::new(),
            reseat: None,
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

    /// The seed that every shuffle comes from.
    pub const fn seed(&self) -> Seed {
        self.record.seed
    }

    /// Changes the seats and their chips between rounds, as people come, go or buy in. A seat with none stays empty.
    pub fn reseat(&mut self, chips: &[Chips]) -> Result<(), SetupError> {
        self.check_next_round(chips)?;
        self.chips = chips.to_vec();
        self.record.reseat = Some(chips.to_vec());
        Ok(())
    }

    /// Opens the betting for the next round.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        self.check_next_round(&self.chips)?;
        let (shoe, decision) = match self.round.take() {
            Some(last) => (last.shoe, last.table.decision),
            None => (Shoe::seeded(self.record.seed), 0),
        };
        let game = Game::open(*self.rules(), &self.chips, shoe, decision);
        self.record.rounds.push(Round {
            reseat: self.record.reseat.take(),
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
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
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

    /// Whether the last round has ended and no other can start, since nobody can afford it or a seat has won its way
    /// past [`MAX_STACK`](super::MAX_STACK). [`Match::reseat`] can mend that.
    pub fn is_over(&self) -> bool {
        !self.is_mid_round() && self.check_next_round(&self.chips).is_err()
    }

    /// The text kept under this name by [`Match::set_tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.record.tags.get(name).map(String::as_str)
    }

    /// Keeps some text of yours in the record, such as who plays or when. It means nothing to the rules.
    pub fn set_tag(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.record.tags.insert(name.into(), text.into());
    }

    /// Everything needed to go on from here. It shows every card, so keep it from the players.
    pub fn record(&self) -> Record {
        self.record.clone()
    }

    pub(super) fn shuffles(&self) -> &[Deck] {
        self.round().map_or(&[], |game| &game.shoe.orders)
    }

    fn check_next_round(&self, chips: &[Chips]) -> Result<(), SetupError> {
        if self.is_mid_round() {
            return Err(SetupError::RoundInProgress);
        }
        self.rules().check_shoe(check_table(self.rules(), chips)?)
    }

    fn is_mid_round(&self) -> bool {
        self.round().is_some_and(|game| !game.is_over())
    }
}

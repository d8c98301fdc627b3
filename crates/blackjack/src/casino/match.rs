//! Rounds from one shoe, with the chips carried over.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use paizhuo_cards::host::{Never, Start};
use paizhuo_cards::internal::Turn;
use paizhuo_cards::{Chips, Format, Seat, Seats, Seed};

use super::game::{check_table, stacked_shoe};
use super::record::{GameName, Round};
use super::shoe::Shoe;
use super::{Action, Events, Game, Record, Rules};
use crate::{ActionError, SetupError};

/// A run of rounds at one table. The shoe is reshuffled between rounds once the cut card has come out.
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    pub(super) record: Record,
    round: Option<Game>,
    pub(super) previous: Option<Game>,
    /// The match's shoe, while no round is using it.
    set_aside: Option<Shoe>,
    chips: Vec<Chips>,
}

impl Match {
    /// A table with a seat for each entry of `chips`.
    ///
    /// # Errors
    ///
    /// If the rules or the chips are impossible, or the shoe might not last a round.
    pub fn new(rules: Rules, chips: &[Chips], seed: Seed) -> Result<Match, SetupError> {
        rules.check_shoe(check_table(&rules, chips)?)?;
        let mut format = Format::CURRENT;
        format.hold(rules.is_in_format_1());
        let record = Record {
            format,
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
            previous: None,
            set_aside: Some(Shoe::seeded(seed)),
            chips: chips.to_vec(),
        })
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
    ///
    /// # Errors
    ///
    /// During a round, or if no round can start with these chips.
    pub fn reseat(&mut self, chips: &[Chips]) -> Result<(), SetupError> {
        self.check_next_round(chips)?;
        self.chips = chips.to_vec();
        self.record.reseat = Some(chips.to_vec());
        Ok(())
    }

    /// Opens the betting for the next round.
    ///
    /// # Errors
    ///
    /// During a round, or when the match is over.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        self.begin(Start::new())
    }

    pub(super) fn begin(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        start.check(&[])?;
        if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        self.check_next_round(&self.chips)?;
        let hosts_shoe = match &start.deck {
            Some(deck) => Some(stacked_shoe(self.rules(), &self.chips, deck.clone())?),
            None => start.mixed_seed().map(Shoe::seeded),
        };
        self.previous = self.round.take();
        let last_shoe = self.previous.as_mut().map(|last| mem::take(&mut last.shoe));
        let own_shoe = self.set_aside.take().or(last_shoe).unwrap_or_default();
        let shoe = match hosts_shoe {
            Some(shoe) => {
                self.set_aside = Some(own_shoe.spent());
                shoe
            }
            None => own_shoe,
        };
        let decision = self.previous.as_ref().map_or(0, |last| last.table.decision);
        let game = Game::open(*self.rules(), &self.chips, shoe, decision);
        let start = start.kept();
        self.record.format.hold(start.is_none());
        self.record.rounds.push(Round {
            reseat: self.record.reseat.take(),
            start,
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
    ///
    /// # Errors
    ///
    /// If no round has started, or the action isn't legal. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.take_turn(Turn::Act(seat, action))
    }

    pub(super) fn take_turn(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        let (game, round) = self
            .round
            .as_mut()
            .zip(self.record.rounds.last_mut())
            .ok_or(ActionError::NoRound)?;
        let events = turn.take_in(game)?;
        round.actions.push(turn);
        (self.record.format).hold(turn.is_in_format_1(Action::is_in_format_1));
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

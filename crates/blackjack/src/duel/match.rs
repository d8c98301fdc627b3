//! Rounds through one deck.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Never, Start};
use paizhuo_cards::internal::Turn;
use paizhuo_cards::{Deck, Format, Seat, Seats, Seed};

use super::game::shuffled_deck;
use super::record::{GameName, Round};
use super::{Action, Events, Game, RESERVE, Record, Rules};
use crate::composition::check_stacked;
use crate::{ActionError, Composition, SetupError, Verdict};

/// The running score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    player: usize,
    dealer: usize,
    ties: usize,
}

impl Tally {
    /// The player's points.
    pub const fn player(&self) -> usize {
        self.player
    }

    /// The dealer's points.
    pub const fn dealer(&self) -> usize {
        self.dealer
    }

    /// The rounds that scored nothing.
    pub const fn ties(&self) -> usize {
        self.ties
    }
}

/// Rounds dealt from one deck, until it is too thin for another.
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    pub(super) record: Record,
    round: Option<Game>,
    pub(super) previous: Option<Game>,
    /// The match's deck, while the round has cards of its own.
    set_aside: Option<Deck>,
    /// The score before the current round.
    earlier: Tally,
}

impl Match {
    /// Shuffles the decks for a match.
    ///
    /// # Errors
    ///
    /// If the rules are impossible.
    pub fn new(rules: Rules, seed: Seed) -> Result<Match, SetupError> {
        let mut duel = Match::from_deck(rules, shuffled_deck(&rules, seed)?)?;
        duel.record.seed = Some(seed);
        Ok(duel)
    }

    /// A match through a stacked deck.
    ///
    /// # Errors
    ///
    /// If the rules are impossible, or the deck has a joker or over 416 cards.
    pub fn from_deck(rules: Rules, deck: Deck) -> Result<Match, SetupError> {
        rules.check()?;
        check_stacked(&deck, 0)?;
        let record = Record {
            format: Format::CURRENT,
            game: GameName::BlackjackDuel,
            tags: BTreeMap::new(),
            rules,
            seed: None,
            deck,
            rounds: Vec::new(),
        };
        Ok(Match {
            record,
            round: None,
            previous: None,
            set_aside: None,
            earlier: Tally::default(),
        })
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// The seed that the deck was shuffled from, unless it was stacked.
    pub const fn seed(&self) -> Option<Seed> {
        self.record.seed
    }

    /// Deals the next round. A natural may end it at once.
    ///
    /// # Errors
    ///
    /// During a round, or when the match is over.
    pub fn start_round(&mut self) -> Result<&Game, SetupError> {
        self.begin(Start::new())
    }

    pub(super) fn begin(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        start.check(&[Choice::Multiplier])?;
        if self.is_mid_round() {
            return Err(SetupError::RoundInProgress);
        } else if self.is_over() {
            return Err(SetupError::MatchOver);
        }
        let decision = self.round().map_or(0, Game::decision);
        let deck = match start.mixed_seed() {
            Some(seed) => shuffled_deck(self.rules(), seed)?,
            None => start.deck.as_ref().unwrap_or(self.deck()).clone(),
        };
        let mut game = Game::deal(*self.rules(), deck, decision)?;
        game.points = start.multiplier.unwrap_or(1);
        self.earlier = self.tally();
        self.set_aside = start.has_cards().then(|| self.deck().clone());
        let (start, actions) = (start.kept(), Vec::new());
        self.record.format.hold(start.is_none());
        self.record.rounds.push(Round { start, actions });
        self.previous = self.round.take();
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
    /// If no round has started, or the seat may not act. Nothing has changed then.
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
        self.record.format.hold(turn.is_in_format_1(|_| true));
        Ok(events)
    }

    /// The score so far.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        let points = self.round().map_or(0, |game| game.points as usize);
        match self
            .round()
            .and_then(Game::outcome)
            .map(|outcome| outcome.verdict())
        {
            Some(Verdict::Win) => tally.player += points,
            Some(Verdict::Loss) => tally.dealer += points,
            Some(Verdict::Tie) => tally.ties += 1,
            None => {}
        }
        tally
    }

    /// The number of cards still to be dealt.
    pub fn cards_left(&self) -> usize {
        self.deck().len()
    }

    /// Whether the last round has ended and the cards left total 41 or less, so that another could run out.
    pub fn is_over(&self) -> bool {
        !self.is_mid_round() && Composition::of(self.deck().cards()).points() <= RESERVE
    }

    /// The text kept under this name by [`Match::set_tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.record.tags.get(name).map(String::as_str)
    }

    /// Keeps some text of yours in the record, such as who plays or when. It means nothing to the rules.
    pub fn set_tag(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.record.tags.insert(name.into(), text.into());
    }

    /// Everything needed to go on from here. It shows every card, so keep it from the player.
    pub fn record(&self) -> Record {
        self.record.clone()
    }

    fn is_mid_round(&self) -> bool {
        self.round().is_some_and(|game| !game.is_over())
    }

    fn deck(&self) -> &Deck {
        (self.set_aside.as_ref()).unwrap_or(self.round().map_or(&self.record.deck, Game::deck))
    }
}

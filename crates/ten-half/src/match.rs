//! A run of rounds.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use paizhuo_cards::host::{Choice, Never, Start};
use paizhuo_cards::internal::Turn;
use paizhuo_cards::{Chips, Format, Seat, Seats, Seed};

use crate::record::{GameName, Round};
use crate::{Action, ActionError, Events, Game, Record, Rotation, Rules, Seating, SetupError};

/// A run of rounds, through which the chips, the deck and the bank carry over.
///
/// It goes on for as long as rounds are started, or until the banker is in debt or a player can't bet.
///
/// ```
/// use paizhuo_ten_half::{Bot, Match, Rules, Seating, SimpleBot, cards::Seed};
///
/// let mut table = Match::new(Rules::default(), Seating::default(), Seed::from_u64(1))?;
/// while table.rounds_played() < 5 && !table.is_over() {
///     table.start_round()?;
///     while let Some(seat) = table.to_act().first() {
///         let view = table.round().unwrap().view(seat);
///         table.apply(seat, SimpleBot::default().act(&view, Seed::from_u64(2)).unwrap())?;
///     }
/// }
/// assert_eq!(Match::from_record(&table.record())?, table);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    pub(crate) record: Record,
    game: Option<Game>,
    pub(crate) previous: Option<Game>,
    /// Who would start a round now.
    seating: Seating,
}

impl Match {
    /// A match that has yet to start its first round.
    ///
    /// # Errors
    ///
    /// If the rules are impossible, or no round can start with this seating.
    pub fn new(rules: Rules, seating: Seating, seed: Seed) -> Result<Match, SetupError> {
        let table = Match::seated(rules, seating, seed)?;
        table.seating.check_visible()?;
        Ok(table)
    }

    pub(crate) fn seated(rules: Rules, seating: Seating, seed: Seed) -> Result<Match, SetupError> {
        rules.check()?;
        seating.check(&rules)?;
        let mut format = Format::CURRENT;
        format.hold(rules.is_in_format_1());
        let record = Record {
            format,
            game: GameName::TenHalf,
            tags: BTreeMap::new(),
            rules,
            seed,
            seating: seating.clone(),
            rounds: Vec::new(),
            reseat: None,
        };
        Ok(Match {
            record,
            game: None,
            previous: None,
            seating,
        })
    }

    /// Everything that has happened. It shows every card and the seed, so it is never for clients.
    pub fn record(&self) -> Record {
        self.record.clone()
    }

    /// The text kept under this name by [`Match::set_tag`].
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.record.tags.get(name).map(String::as_str)
    }

    /// Keeps some text of yours in the record, such as who plays or when. It means nothing to the rules.
    pub fn set_tag(&mut self, name: impl Into<String>, text: impl Into<String>) {
        self.record.tags.insert(name.into(), text.into());
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.record.rules
    }

    /// The seed that every shuffle comes from.
    pub fn seed(&self) -> Seed {
        self.record.seed
    }

    /// The names and chips as they are now. Between rounds, its banker is the next round's.
    pub fn seating(&self) -> &Seating {
        self.round_in_progress()
            .map_or(&self.seating, Game::seating)
    }

    /// The round in progress, or else the last one.
    pub fn round(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// How many rounds are over.
    pub fn rounds_played(&self) -> usize {
        self.record.rounds.len() - usize::from(self.round_in_progress().is_some())
    }

    /// The seats that may act, of which there are none between rounds.
    pub fn to_act(&self) -> Seats {
        self.game.as_ref().map(Game::to_act).unwrap_or_default()
    }

    /// Whether no further round can start, because a seat is in debt or can't bet. [`Match::reseat`] can mend that.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Why the match is over, if it is: [`SetupError::InDebt`], [`SetupError::CannotBet`] or [`SetupError::BankEmpty`].
    pub fn ending(&self) -> Option<SetupError> {
        self.seating.check(self.rules()).err()
    }

    /// Changes who sits, with how many chips, and who has the bank.
    ///
    /// # Errors
    ///
    /// During a round, or if no round can start with this seating.
    pub fn reseat(&mut self, seating: Seating) -> Result<(), SetupError> {
        self.check_between_rounds()?;
        seating.check_visible()?;
        self.seat(seating)
    }

    pub(crate) fn seat(&mut self, seating: Seating) -> Result<(), SetupError> {
        self.check_between_rounds()?;
        seating.check(self.rules())?;
        self.record.reseat = Some(seating.clone());
        self.seating = seating;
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

    pub(crate) fn begin(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        self.check_between_rounds()?;
        start.check(&[Choice::First])?;
        let banker = start.first.unwrap_or(self.seating.banker());
        let seating = self.seating.clone().with_banker(banker);
        seating.check_seats()?;
        (seating.check(self.rules())).map_err(|_| SetupError::MatchOver)?;

        let (rules, round) = (self.rules(), self.record.rounds.len() as u64);
        let last_start = self.record.rounds.last().and_then(|it| it.start.as_ref());
        let with_own_deck =
            (self.game.as_ref()).filter(|_| !last_start.is_some_and(|it| it.has_cards()));
        let game = match (start.mixed_seed(), &start.deck, with_own_deck) {
            (Some(seed), ..) => Game::seeded(rules.clone(), seating, round, seed),
            (_, Some(deck), _) => Game::stacked(rules.clone(), seating, round, deck.clone()),
            (.., Some(last)) => last.next_round(seating),
            _ => Game::shuffled(rules.clone(), seating, self.seed(), round),
        }?;
        if start.first.is_some() {
            self.seating.clone_from(game.seating());
        }
        let start = start.kept();
        self.record.format.hold(start.is_none());
        self.record.rounds.push(Round {
            reseat: self.record.reseat.take(),
            start,
            ..Round::default()
        });
        self.previous = self.game.take();
        Ok(self.game.insert(game))
    }

    /// Takes an action in the current round, as [`Game::apply`] does.
    ///
    /// # Errors
    ///
    /// If no round has started, or the action isn't legal. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.take_turn(Turn::Act(seat, action))
    }

    pub(crate) fn take_turn(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        let (game, round) = (self.game.as_mut())
            .zip(self.record.rounds.last_mut())
            .ok_or(ActionError::NoRound)?;
        let events = turn.take_in(game)?;
        round.actions.push(turn);
        (self.record.format).hold(turn.is_in_format_1(Action::is_in_format_1));
        round.dealt.extend(game.dealt().skip(round.dealt.len()));
        if let Some(outcome) = game.outcome() {
            self.seating.clone_from(game.seating());
            match game.rules().rotation() {
                _ if outcome.is_void() => {}
                Rotation::EveryRound => self.seating.pass_bank(),
                Rotation::AfterLoss if outcome.net(outcome.banker()) < Chips::ZERO => {
                    self.seating.pass_bank()
                }
                Rotation::AfterLoss | Rotation::Never => {}
            }
        }
        Ok(events)
    }

    fn round_in_progress(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_over())
    }

    fn check_between_rounds(&self) -> Result<(), SetupError> {
        self.round_in_progress()
            .map_or(Ok(()), |_| Err(SetupError::RoundInProgress))
    }
}

//! One round of the duel.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Deck, Seat, Seats, Seed, Viewer};

use super::{Action, DEALER, Event, Events, Outcome, PLAYER, Reason, Rules, View};
use crate::composition::check_stacked;
use crate::history::numbered;
use crate::{ActionError, Composition, Hand, Score, SetupError, Verdict};

/// One round of the duel, dealt and waiting for the player, or already decided by a natural.
#[derive(Clone, PartialEq, Eq)]
pub struct Game {
    table: View,
    hole: Option<Card>,
    deck: Deck,
    events: Vec<Event>,
    /// What a win scores.
    pub(super) points: u32,
}

impl Game {
    /// Deals a round from freshly shuffled decks.
    ///
    /// # Errors
    ///
    /// If the rules are impossible.
    pub fn new(rules: Rules, seed: Seed) -> Result<Game, SetupError> {
        Game::from_deck(rules, shuffled_deck(&rules, seed)?)
    }

    /// Deals a round from a stacked deck: player, dealer, player, hole card. If the deck runs out, the round is a tie.
    ///
    /// # Errors
    ///
    /// If the rules are impossible, or the deck has a joker, under four cards or over 416.
    pub fn from_deck(rules: Rules, deck: Deck) -> Result<Game, SetupError> {
        Game::deal(rules, deck, 0)
    }

    pub(super) fn deal(rules: Rules, mut deck: Deck, decision: u64) -> Result<Game, SetupError> {
        rules.check()?;
        check_stacked(&deck, 4)?;
        let table = View {
            viewer: Viewer::Spectator,
            rules,
            player: Hand::default(),
            dealer: Hand::default(),
            unseen: Composition::of(deck.cards()),
            to_act: PLAYER.into(),
            decision,
            next_event: 0,
            outcome: None,
        };
        let face_up = deck.draw_many(3).ok_or(SetupError::ShoeTooSmall)?;
        let mut game = Game {
            table,
            hole: deck.draw(),
            deck,
            events: Vec::new(),
            points: 1,
        };
        for (seat, card) in [PLAYER, DEALER, PLAYER].into_iter().zip(face_up) {
            game.show(seat, card, Event::Dealt { seat, card });
        }
        game.events.push(Event::HoleDealt);

        let dealer: Vec<Card> = game
            .table
            .dealer
            .cards()
            .iter()
            .copied()
            .chain(game.hole)
            .collect();
        match (
            game.score(PLAYER).is_natural(),
            Score::of(&dealer).is_some_and(Score::is_natural),
        ) {
            (true, true) => game.end(Verdict::Tie, Reason::Natural),
            (true, false) => game.end(Verdict::Win, Reason::Natural),
            (false, true) => game.end(Verdict::Loss, Reason::Natural),
            (false, false) => {}
        }
        Ok(game)
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// The seat that must act, if any.
    pub const fn to_act(&self) -> Seats {
        self.table.to_act
    }

    /// What `seat` may do now.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        self.view(seat).legal_actions()
    }

    /// What `seat` does if its time runs out: stand.
    pub fn default_action(&self, seat: Seat) -> Option<Action> {
        self.view(seat).default_action()
    }

    /// Takes an action, and returns the events that it caused.
    ///
    /// # Errors
    ///
    /// If the seat may not act. Nothing has changed then.
    pub fn apply(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.check_seat(seat)?;
        if !self.to_act().contains(seat) {
            return Err(ActionError::NotYourTurn);
        }
        let since = self.events.len();
        self.table.decision += 1;
        let mut next = Some((seat, action));
        while let Some((seat, action)) = next {
            self.perform(seat, action);
            next = self.forced_action();
        }
        Ok(self.events(seat, since))
    }

    /// The round as `viewer` sees it.
    pub fn view(&self, viewer: impl Into<Viewer>) -> View {
        View {
            viewer: viewer.into(),
            next_event: self.events.len(),
            ..self.table.clone()
        }
    }

    /// The round's events from number `since` on. They are the same for every viewer.
    pub fn events(&self, _viewer: impl Into<Viewer>, since: usize) -> Events {
        numbered(&self.events, since)
    }

    /// Whether the round has ended.
    pub const fn is_over(&self) -> bool {
        self.table.outcome.is_some()
    }

    /// How the round ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.table.outcome
    }

    pub(super) const fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(super) const fn decision(&self) -> u64 {
        self.table.decision
    }

    pub(super) fn check_seat(&self, seat: Seat) -> Result<(), ActionError> {
        if seat != PLAYER && seat != DEALER {
            Err(ActionError::NoSuchSeat(seat))
        } else if self.is_over() {
            Err(ActionError::RoundOver)
        } else {
            Ok(())
        }
    }

    /// Ends the round by the host's word.
    pub(super) fn end_early(
        &mut self,
        seat: Seat,
        verdict: Verdict,
        reason: Reason,
    ) -> Result<Events, ActionError> {
        self.check_seat(seat)?;
        let since = self.events.len();
        self.end(verdict, reason);
        Ok(self.events(seat, since))
    }

    /// The next action, where it is the rules' and not a seat's to choose.
    fn forced_action(&self) -> Option<(Seat, Action)> {
        let seat = self.to_act().first()?;
        let draws = match seat {
            _ if !self.score(seat).is_open() => false,
            DEALER => self
                .rules()
                .dealer()
                .draws(self.score(DEALER), self.score(PLAYER))?,
            _ => return None,
        };
        Some((seat, if draws { Action::Hit } else { Action::Stand }))
    }

    fn perform(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Hit => {
                let Some(card) = self.deck.draw() else {
                    return self.end(Verdict::Tie, Reason::OutOfCards);
                };
                self.show(seat, card, Event::Drew { seat, card });
                if self.score(seat).is_bust() {
                    self.end(
                        if seat == PLAYER {
                            Verdict::Loss
                        } else {
                            Verdict::Win
                        },
                        Reason::Bust,
                    );
                }
            }
            Action::Stand if seat == PLAYER => {
                self.events.push(Event::Stood { seat });
                self.reveal();
                self.table.to_act = DEALER.into();
            }
            Action::Stand => {
                self.events.push(Event::Stood { seat });
                let verdict = self
                    .rules()
                    .showdown(self.score(PLAYER).total(), self.score(DEALER).total());
                self.end(verdict, Reason::Totals);
            }
        }
    }

    fn score(&self, seat: Seat) -> Score {
        if seat == PLAYER {
            self.table.player.score()
        } else {
            self.table.dealer.score()
        }
    }

    fn show(&mut self, seat: Seat, card: Card, event: Event) {
        let hand = if seat == PLAYER {
            &mut self.table.player
        } else {
            &mut self.table.dealer
        };
        hand.push(card);
        self.table.unseen.see(card);
        self.events.push(event);
    }

    fn reveal(&mut self) {
        if let Some(card) = self.hole.take() {
            self.show(DEALER, card, Event::Revealed { card });
        }
    }

    fn end(&mut self, verdict: Verdict, reason: Reason) {
        self.reveal();
        let outcome = Outcome { verdict, reason };
        self.table.to_act = Seats::EMPTY;
        self.table.outcome = Some(outcome);
        self.events.push(Event::Ended { outcome });
    }
}

pub(super) fn shuffled_deck(rules: &Rules, seed: Seed) -> Result<Deck, SetupError> {
    rules.check()?;
    Ok(Deck::standard(rules.decks()).shuffled(&mut seed.stream(0)))
}

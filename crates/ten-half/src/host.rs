//! Ten and a Half through the traits that every game implements.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::host::{Choice, Never, Opening, Start};
use paizhuo_cards::internal::{Turn, forward_match, forward_round, public_debug};
use paizhuo_cards::{
    Card, Chips, GameMatch, GameRound, ParseActionError, Seat, Seats, Seed, Viewer,
};

use crate::{
    Action, ActionError, Event, Events, Game, Match, Preset, Record, RecordError, Rules, Seating,
    SetupError, View,
};

/// A range of more bets than this is listed by its ends.
const MAX_LISTED_BETS: i64 = 100;

public_debug!(Game, Match);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type TextError = ParseActionError;

    forward_round!();

    fn seats(&self) -> Seats {
        self.seating().seats()
    }

    fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        let view = self.view(seat);
        match view.bet_range().map(RangeInclusive::into_inner) {
            Some((min, max)) if max.get() - min.get() >= MAX_LISTED_BETS => {
                [min, max].map(Action::Bet).into()
            }
            _ => view.legal_actions(),
        }
    }

    fn bet_range(&self, seat: Seat) -> Option<RangeInclusive<Chips>> {
        self.view(seat).bet_range()
    }

    /// A player loses their stake, and the round goes on; one who has yet to bet sits it out. A banker pays every open
    /// bet as a win, at its hand's multiplier.
    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        self.give_up(seat)
    }

    /// Stakes that were already lost go back too.
    fn void(&mut self) -> Result<Events, ActionError> {
        self.call_off()
    }

    fn net(&self) -> Option<Vec<Chips>> {
        let outcome = self.outcome()?;
        Some(self.seats().iter().map(|seat| outcome.net(seat)).collect())
    }

    fn hands(&self, viewer: impl Into<Viewer>) -> Vec<Vec<Card>> {
        let seats = self.view(viewer).seats;
        (seats.iter().map(|hand| hand.cards().flatten().collect())).collect()
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        match *event {
            Event::Dealt { card, .. } => card.into_iter().collect(),
            Event::Drew { card, .. } | Event::Bust { card, .. } | Event::Revealed { card, .. } => {
                [card].into()
            }
            _ => Vec::new(),
        }
    }
}

impl GameMatch for Match {
    const NAME: &'static str = "ten-half";

    type Round = Game;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;
    type SetupError = SetupError;
    type Rules = Rules;
    type Record = Record;
    type Deal = Never;
    type Seating = Seating;

    forward_match!(Preset);

    fn open(rules: Rules, opening: &Opening, seed: Seed) -> Result<Match, SetupError> {
        opening.check(&[Choice::Chips])?;
        let seating = match &opening.chips {
            Some(chips) => Seating::default().with_chips(chips)?,
            None => Seating::default(),
        };
        Match::new(rules, seating, seed)
    }

    fn start_round_with(&mut self, start: Start<Never>) -> Result<&Game, SetupError> {
        self.begin(start)
    }

    fn chips(&self) -> Vec<Chips> {
        let players = self.seating().players().iter();
        players.map(|player| player.chips()).collect()
    }

    fn set_chips(&mut self, chips: &[Chips]) -> Result<(), SetupError> {
        self.reseat_recorded(self.seating().with_chips(chips)?)
    }

    fn reseat(&mut self, seating: Seating) -> Result<(), SetupError> {
        Match::reseat(self, seating)
    }

    fn reseat_recorded(&mut self, seating: Seating) -> Result<(), SetupError> {
        self.seat(seating)
    }

    fn take(&mut self, turn: Turn<Action>) -> Result<Events, ActionError> {
        self.take_turn(turn)
    }

    fn beginning_of(record: &Record) -> Result<Match, RecordError> {
        let mut table = Match::seated(record.rules.clone(), record.seating.clone(), record.seed)
            .map_err(RecordError::Setup)?;
        table.record.tags.clone_from(&record.tags);
        Ok(table)
    }

    fn has_drawn_as(&self, record: &Record, is_complete: bool) -> bool {
        let rounds = self.record.rounds.iter().zip(&record.rounds).next_back();
        rounds.is_none_or(|(own, recorded)| {
            let (drawn, recorded) = (own.dealt.cards(), recorded.dealt.cards());
            drawn.iter().zip(recorded).all(|(one, other)| one == other)
                && (!is_complete || drawn.len() == recorded.len())
        })
    }

    fn is_dealt_from(rules: &Rules, seed: Seed, events: &[Event]) -> bool {
        let mut deck = rules.pack().shuffled(&mut seed.stream(0));
        let mut face_down = Vec::new();
        events.iter().all(|event| match *event {
            Event::Dealt { seat, card } => deck.draw().is_some_and(|top| {
                face_down.push((seat, top));
                card.is_none_or(|card| card == top)
            }),
            Event::Drew { card, .. } => deck.draw() == Some(card),
            Event::Bust { seat, card } | Event::Revealed { seat, card } => {
                face_down.contains(&(seat, card))
            }
            _ => true,
        })
    }
}

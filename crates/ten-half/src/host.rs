//! A round of Ten and a Half through the traits that every game implements.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::{
    Card, Chips, GameRound, GameView, ParseActionError, Seat, debug_as_spectator, forward,
};

use crate::{Action, ActionError, Event, Events, Game, View};

impl GameView for View {
    type Action = Action;
    type TextError = ParseActionError;

    forward!(GameView);

    fn bet_range(&self) -> Option<RangeInclusive<Chips>> {
        self.bet_range()
    }

    fn hands(&self) -> Vec<Vec<Card>> {
        (self
            .seats
            .iter()
            .map(|hand| hand.cards().flatten().collect()))
        .collect()
    }
}

debug_as_spectator!(Game);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;

    forward!(GameRound);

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

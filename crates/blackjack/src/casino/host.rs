//! A round at the casino table through the traits that every game implements.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::{
    Card, Chips, GameRound, GameView, ParseActionError, Seat, Viewer, debug_as_spectator, forward,
};

use super::{Action, Event, Events, Game, Player, View};
use crate::ActionError;
use crate::history::Dealing;

impl GameView for View {
    type Action = Action;
    type TextError = ParseActionError;

    forward!(GameView);

    fn bet_range(&self) -> Option<RangeInclusive<Chips>> {
        self.bet_range()
    }

    /// After a split, a seat's hands follow one another.
    fn hands(&self) -> Vec<Vec<Card>> {
        let cards = |player: &Player| {
            let hands = player.wagers.iter().map(|wager| wager.hand.cards());
            hands.flatten().copied().collect()
        };
        self.players.iter().map(cards).collect()
    }

    fn table_cards(&self) -> Vec<Card> {
        self.dealer.cards().to_vec()
    }
}

debug_as_spectator!(Game);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;

    forward!(GameRound);

    /// The seat loses all that it has staked, and the round goes on. One that has yet to bet sits it out.
    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        let player = self.table.in_round(seat)?;
        let is_open = player.wagers.iter().any(|wager| wager.fate.is_none());
        if !is_open && !self.to_act().contains(seat) {
            return Err(ActionError::NothingAtStake);
        }
        let since = self.events.len();
        self.give_up(seat);
        Ok(self.events(Viewer::Spectator, since))
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        if self.is_over() {
            return Err(ActionError::RoundOver);
        }
        let since = self.events.len();
        self.events.push(Event::Voided);
        self.call_off();
        Ok(self.events(Viewer::Spectator, since))
    }

    /// The house, which has no seat, balances them.
    fn net(&self) -> Option<Vec<Chips>> {
        self.outcome().map(|outcome| outcome.net.clone())
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        dealing(event).and_then(Dealing::card).into_iter().collect()
    }
}

pub(super) fn dealing(event: &Event) -> Option<Dealing> {
    match *event {
        Event::Dealt { card, .. } | Event::DealerDrew { card } => Some(Dealing::FaceUp(card)),
        Event::HoleDealt => Some(Dealing::Hole),
        Event::Revealed { card } => Some(Dealing::Turned(card)),
        _ => None,
    }
}

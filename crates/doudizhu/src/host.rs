//! A round of Dou Dizhu through the traits that every game implements.

use alloc::vec::Vec;

use paizhuo_cards::{Card, Chips, GameRound, GameView, Seat, Seats, debug_as_spectator, forward};

use crate::{Action, ActionError, Cards, Event, Events, Game, ParseError, View};

impl GameView for View {
    type Action = Action;
    type TextError = ParseError;

    forward!(GameView);

    fn hands(&self) -> Vec<Vec<Card>> {
        let hand = |seat| list(self.cards_of(seat));
        Seats::all(self.seat_count()).iter().map(hand).collect()
    }

    fn table_cards(&self) -> Vec<Card> {
        list(self.kitty_cards())
    }
}

debug_as_spectator!(Game);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;

    forward!(GameRound);

    fn seats(&self) -> Seats {
        Seats::all(self.deal().hands().len() as u8)
    }

    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        Game::forfeit(self, seat)
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        Game::void(self)
    }

    /// In points. A match that has coins gives those.
    fn net(&self) -> Option<Vec<Chips>> {
        let outcome = self.outcome()?;
        let points = |seat| Chips::saturating_from(outcome.points(seat));
        Some(self.seats().iter().map(points).collect())
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        match *event {
            Event::Dealt { cards, .. } | Event::Kitty { cards, .. } => list(cards),
            Event::Played { cards, .. } | Event::Shown { cards, .. } => list(cards),
            _ => Vec::new(),
        }
    }
}

fn list(cards: impl Into<Option<Cards>>) -> Vec<Card> {
    cards.into().unwrap_or(Cards::EMPTY).iter().collect()
}

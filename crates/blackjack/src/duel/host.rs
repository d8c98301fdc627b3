//! A round of the duel through the traits that every game implements.

use alloc::vec::Vec;

use paizhuo_cards::{
    Card, Chips, GameRound, GameView, ParseActionError, Seat, debug_as_spectator, forward,
};

use super::{Action, Event, Events, Game, PLAYER, Reason, View};
use crate::history::Dealing;
use crate::{ActionError, Verdict};

impl GameView for View {
    type Action = Action;
    type TextError = ParseActionError;

    forward!(GameView);

    fn hands(&self) -> Vec<Vec<Card>> {
        ([self.player(), self.dealer()].map(|hand| hand.cards().to_vec())).into()
    }
}

debug_as_spectator!(Game);

impl GameRound for Game {
    type Action = Action;
    type View = View;
    type Event = Event;
    type Error = ActionError;

    forward!(GameRound);

    /// The other side scores.
    fn forfeit(&mut self, seat: Seat) -> Result<Events, ActionError> {
        let verdict = if seat == PLAYER {
            Verdict::Loss
        } else {
            Verdict::Win
        };
        self.end_early(seat, verdict, Reason::Forfeit)
    }

    fn void(&mut self) -> Result<Events, ActionError> {
        self.end_early(PLAYER, Verdict::Tie, Reason::Void)
    }

    fn net(&self) -> Option<Vec<Chips>> {
        let gain = match self.outcome()?.verdict() {
            Verdict::Win => Chips::from(self.points),
            Verdict::Loss => -Chips::from(self.points),
            Verdict::Tie => Chips::ZERO,
        };
        Some([gain, -gain].into())
    }

    fn cards_in(event: &Event) -> Vec<Card> {
        dealing(event).and_then(Dealing::card).into_iter().collect()
    }
}

pub(super) fn dealing(event: &Event) -> Option<Dealing> {
    match *event {
        Event::Dealt { card, .. } | Event::Drew { card, .. } => Some(Dealing::FaceUp(card)),
        Event::HoleDealt => Some(Dealing::Hole),
        Event::Revealed { card } => Some(Dealing::Turned(card)),
        Event::Stood { .. } | Event::Ended { .. } => None,
    }
}

//! The one message that a client needs.

use alloc::vec::Vec;

use super::Ledger;
use crate::{Card, Chips, GameMatch, GameRound, GameView, Seats, Viewer};

/// A place in a match's events. Rounds, and the events within each, are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Mark {
    /// The round's number.
    pub round: usize,
    /// The event's number.
    pub event: usize,
}

/// An event that says which round it belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct RoundEvent<E> {
    /// The round's number.
    pub round: usize,
    /// The event's number within the round.
    pub number: usize,
    /// What happened.
    pub event: E,
    /// The cards that it shows, as a list.
    #[cfg_attr(feature = "serde", serde(default))]
    pub cards: Vec<Card>,
}

/// All that one client needs, made by [`Ledger::update`]. It holds only what its viewer may know.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(bound = "M: crate::SerdeMatch"))]
#[non_exhaustive]
pub struct Update<M: GameMatch> {
    /// The round's number, from 0.
    pub round: usize,
    /// The round as the viewer sees it.
    pub view: M::View,
    /// The seats that may act.
    pub to_act: Seats,
    /// [`GameView::legal_actions`].
    pub legal: Vec<M::Action>,
    /// The smallest and the largest bet, if the viewer is to bet or sit out.
    pub bets: Option<[Chips; 2]>,
    /// What the client has missed, of this round and the one before it.
    pub events: Vec<RoundEvent<M::Event>>,
    /// What to pass as `since` next time.
    pub next: Mark,
    /// [`GameView::hands`].
    pub hands: Vec<Vec<Card>>,
    /// [`GameView::table_cards`].
    pub table_cards: Vec<Card>,
    /// [`Ledger::chips`].
    pub chips: Vec<Chips>,
    /// [`Ledger::net`].
    pub net: Option<Vec<Chips>>,
}

impl<M: GameMatch> Ledger<M> {
    /// All that a client needs, with the events from `since` on, or else the whole present round's. It is `None` before
    /// the first round.
    pub fn update(&self, viewer: impl Into<Viewer>, since: Option<Mark>) -> Option<Update<M>> {
        let (viewer, present, next) = (viewer.into(), self.round()?, self.next_mark());
        let round = next.round;
        let since = since.unwrap_or(Mark { round, event: 0 });
        let mut events = Vec::new();
        for round in round.saturating_sub(1).max(since.round)..=round {
            let first = if round == since.round { since.event } else { 0 };
            let missed = self.recall(round)?.game.events(viewer, first).into_iter();
            events.extend(missed.map(|numbered| RoundEvent {
                round,
                number: numbered.number(),
                cards: M::Round::cards_in(numbered.event()),
                event: numbered.into_event(),
            }));
        }
        let view = present.view(viewer);
        Some(Update {
            round,
            to_act: present.to_act(),
            legal: view.legal_actions(),
            bets: view.bet_range().map(|bets| bets.into_inner().into()),
            events,
            next,
            hands: present.hands(viewer),
            table_cards: view.table_cards(),
            chips: self.chips(),
            net: self.net(),
            view,
        })
    }

    /// The place after the latest event, from which to ask for those to come.
    pub fn next_mark(&self) -> Mark {
        Mark {
            round: self.rounds_started().saturating_sub(1),
            event: (self.round()).map_or(0, |round| round.events(Viewer::Spectator, 0).len()),
        }
    }
}

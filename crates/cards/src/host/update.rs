//! The one message that a client needs.

use alloc::vec::Vec;

use crate::{Card, Chips, GameMatch, GameRound, Seats, Viewer};

/// A place in a match's events. Rounds, and the events within each, are counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Vec::is_empty")
    )]
    pub cards: Vec<Card>,
}

/// All that one client needs, made by [`GameMatch::update`]. It holds only what its viewer may know.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(bound = "M: crate::SerdeMatch")
)]
#[non_exhaustive]
pub struct Update<M: GameMatch> {
    /// The round's number, from 0.
    pub round: usize,
    /// The round as the viewer sees it.
    pub view: M::View,
    /// The seats that may act.
    pub to_act: Seats,
    /// [`GameRound::legal_actions`].
    pub legal: Vec<M::Action>,
    /// The smallest and the largest bet, if the viewer is to bet or sit out.
    pub bets: Option<[Chips; 2]>,
    /// What the client has missed, of this round and the one before it.
    pub events: Vec<RoundEvent<M::Event>>,
    /// What to pass as `since` next time.
    pub next: Mark,
    /// [`GameRound::hands`].
    pub hands: Vec<Vec<Card>>,
    /// [`GameRound::table_cards`].
    pub table_cards: Vec<Card>,
    /// [`GameMatch::chips`].
    pub chips: Vec<Chips>,
    /// [`GameMatch::net`].
    pub net: Option<Vec<Chips>>,
}

impl<M: GameMatch> Update<M> {
    pub(super) fn new(table: &M, viewer: Viewer, since: Option<Mark>) -> Option<Self> {
        let (present, round) = (table.round()?, table.rounds_started().checked_sub(1)?);
        let since = since.unwrap_or(Mark { round, event: 0 });
        let previous = round.checked_sub(1).zip(table.previous_round());
        let mut events = Vec::new();
        let mut next = Mark::default();
        for (round, game) in previous.into_iter().chain([(round, present)]) {
            if round < since.round && round + 1 < table.rounds_started() {
                continue;
            }
            let all = game.events(viewer, 0);
            let event = all.len();
            next = Mark { round, event };
            let is_missed = |event| Mark { round, event } >= since;
            let missed = all.into_iter().filter(|it| is_missed(it.number()));
            events.extend(missed.map(|numbered| RoundEvent {
                round,
                number: numbered.number(),
                cards: M::Round::cards_in(numbered.event()),
                event: numbered.into_event(),
            }));
        }
        let seat = viewer.seat();
        Some(Update {
            round,
            view: present.view(viewer),
            to_act: present.to_act(),
            legal: seat.map_or(Vec::new(), |seat| present.legal_actions(seat)),
            bets: (seat.and_then(|seat| present.bet_range(seat)))
                .map(|bets| bets.into_inner().into()),
            events,
            next,
            hands: present.hands(viewer),
            table_cards: present.table_cards(viewer),
            chips: table.chips(),
            net: table.net(),
        })
    }
}

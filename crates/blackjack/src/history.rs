//! What both games keep of the past: numbered events, and the actions in a record.

use paizhuo_cards::{Events, Numbered, Seat};

use crate::{ActionError, RecordError, SetupError};

/// The events from number `since` on.
pub(crate) fn numbered<E: Clone>(events: &[E], since: usize) -> Events<E> {
    let numbered = events.iter().enumerate().skip(since);
    numbered
        .map(|(number, event)| Numbered::new(number, event.clone()))
        .collect()
}

/// An action in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub(crate) struct Acted<A> {
    pub(crate) seat: Seat,
    pub(crate) action: A,
}

/// A place in a record: the rounds started, and the actions taken in the last of them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    pub(crate) round: usize,
    pub(crate) action: usize,
}

/// What a record does next.
pub(crate) enum Next<'a, R, A> {
    Start(&'a R),
    Act(&'a Acted<A>),
}

impl Cursor {
    /// The step at this place, and the place after it.
    pub(crate) fn next<R, A>(
        self,
        rounds: &[R],
        actions: fn(&R) -> &[Acted<A>],
    ) -> Option<(Next<'_, R, A>, Cursor)> {
        let current = self
            .round
            .checked_sub(1)
            .and_then(|round| rounds.get(round));
        match current.and_then(|round| actions(round).get(self.action)) {
            Some(acted) => Some((
                Next::Act(acted),
                Cursor {
                    action: self.action + 1,
                    ..self
                },
            )),
            None => Some((
                Next::Start(rounds.get(self.round)?),
                Cursor {
                    round: self.round + 1,
                    action: 0,
                },
            )),
        }
    }

    pub(crate) fn bad_round(self, error: SetupError) -> RecordError {
        RecordError::Round {
            round: self.round,
            error,
        }
    }

    pub(crate) fn bad_action(self, error: ActionError) -> RecordError {
        RecordError::Action {
            round: self.round,
            action: self.action,
            error,
        }
    }
}

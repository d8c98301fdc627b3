//! Playing a record back.

use super::r#match::RecordErrorOf;
use crate::{GameMatch, RecordError, Step};

/// A match being played again from its record, made by [`GameMatch::replay`].
#[derive(Clone, Debug)]
pub struct Replay<'a, M: GameMatch> {
    record: &'a M::Record,
    state: M,
    /// How many of the present round's steps have been taken.
    taken: usize,
}

impl<'a, M: GameMatch> Replay<'a, M> {
    pub(super) fn new(record: &'a M::Record) -> Result<Self, RecordErrorOf<M>> {
        Ok(Replay {
            record,
            state: M::beginning_of(record)?,
            taken: 0,
        })
    }

    /// The match after the steps taken so far.
    pub const fn state(&self) -> &M {
        &self.state
    }

    /// Takes the next step, or returns `None` at the end of the record.
    ///
    /// # Errors
    ///
    /// If the step couldn't have happened. The replay never gets past it.
    pub fn step(&mut self) -> Result<Option<Step<M::Action>>, RecordErrorOf<M>> {
        let round = self.state.rounds_started();
        if let Some(page) = (round.checked_sub(1)).and_then(|last| M::page(self.record, last)) {
            let next = page.turns.get(self.taken);
            // Missing cards are noticed last, so that an edited action is reported as such.
            if !self.state.has_drawn_as(self.record, next.is_none()) {
                return Err(RecordError::Chance { round });
            }
            if let Some(&turn) = next {
                let action = self.taken + 1;
                self.state.take(turn).map_err(|error| RecordError::Action {
                    round,
                    action,
                    error,
                })?;
                self.taken = action;
                return Ok(Some(turn.step()));
            }
        }
        if let Some(seating) = M::reseat_before(self.record, round) {
            let round = round + 1;
            (self.state.reseat_recorded(seating.clone()))
                .map_err(|error| RecordError::Round { round, error })?;
        }
        let Some(page) = M::page(self.record, round) else {
            return Ok(None);
        };
        let start = page.start.cloned().unwrap_or_default();
        self.state.start_recorded(self.record, start)?;
        self.taken = 0;
        Ok(Some(Step::RoundStarted))
    }

    pub(super) fn finish(mut self) -> Result<M, RecordErrorOf<M>> {
        while self.step()?.is_some() {}
        Ok(self.state)
    }
}

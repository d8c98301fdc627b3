//! Time: people's clocks, bots' pauses, and the start of the next round.

use std::collections::BTreeMap;
use std::time::Instant;

use paizhuo_cards::host::Entry;
use paizhuo_cards::{GameRound, Seat, Seats};
use serde_json::Value;

use super::{Mail, Room, Stop};
use crate::games::Hosted;
use crate::protocol::Stage;
use crate::roster::Person;
use crate::secret;

/// A decision that a seat has to make.
struct Turn {
    /// Tells a bot's answer to this turn from one that comes too late.
    number: u64,
    began: Instant,
    bot_is_thinking: bool,
}

#[derive(Default)]
pub(super) struct Turns {
    open: BTreeMap<Seat, Turn>,
    so_far: u64,
}

impl Turns {
    /// Ends and begins turns after a step. Where several seats decide at once, the others' clocks run on.
    pub(super) fn follow(&mut self, to_act: Seats, acted: Option<Seat>) {
        self.open
            .retain(|&seat, _| to_act.contains(seat) && Some(seat) != acted);
        for seat in to_act.iter() {
            self.so_far += 1;
            self.open.entry(seat).or_insert(Turn {
                number: self.so_far,
                began: Instant::now(),
                bot_is_thinking: false,
            });
        }
    }
}

impl<M: Hosted> Room<'_, M> {
    pub(super) fn is_played_by_person(&self, seat: Seat) -> bool {
        self.is_dealt_in(seat) && self.roster.person(seat).is_some_and(|person| !person.away)
    }

    /// When a bot is to decide for that seat: after its pause, or when the person's clock runs out.
    pub(super) fn due(&self, seat: Seat) -> Option<Instant> {
        let turn = self
            .turns
            .open
            .get(&seat)
            .filter(|turn| !turn.bot_is_thinking)?;
        let pace = self.lease.pace;
        Some(
            turn.began
                + if self.is_played_by_person(seat) {
                    pace.clock
                } else {
                    pace.pause
                },
        )
    }

    pub(super) fn next_deadline(&self) -> Option<Instant> {
        let turns = self.table.to_act().iter().filter_map(|seat| self.due(seat));
        turns.chain(self.deal_at).min()
    }

    /// Does whatever has fallen due.
    pub(super) fn keep_time(&mut self) -> Result<(), Stop> {
        let now = Instant::now();
        for seat in self.table.to_act().iter() {
            if self.due(seat).is_some_and(|due| due <= now) {
                if self.is_played_by_person(seat) {
                    self.set_away(seat, true);
                }
                self.set_bot_thinking(seat);
            }
        }
        let is_awaited = |(seat, person): (Seat, &Person)| {
            person.ready.is_none() && !person.away && self.clients.count(Some(seat)) > 0
        };
        match self.deal_at {
            Some(due)
                if due <= now
                    || self.stage() == Stage::Waiting
                    || !self.roster.people().any(is_awaited) =>
            {
                self.deal()
            }
            _ => Ok(()),
        }
    }

    pub(super) fn set_away(&mut self, seat: Seat, away: bool) {
        if let Some(person) = self.roster.person_mut(seat) {
            self.changed |= person.away != away;
            person.away = away;
        }
    }

    /// The bot gets a view, and a seed that has nothing to do with the deal's.
    fn set_bot_thinking(&mut self, seat: Seat) {
        let (Some(round), Some(turn)) = (self.table.round(), self.turns.open.get_mut(&seat)) else {
            return;
        };
        turn.bot_is_thinking = true;
        let (view, turn) = (round.view(seat), turn.number);
        let bot = self.level.bot.clone();
        self.think(move || {
            let action = serde_json::to_value(bot(&view, secret::seed())).unwrap_or_default();
            Mail::Decided { seat, turn, action }
        });
    }

    /// Works something out on another thread, so that the room goes on answering.
    pub(super) fn think(&self, thought: impl FnOnce() -> Mail + Send + 'static) {
        let mailbox = self.lease.mailbox.clone();
        self.lease
            .runtime
            .spawn_blocking(move || _ = mailbox.send(thought()));
    }

    pub(super) fn take_bots_action(
        &mut self,
        seat: Seat,
        turn: u64,
        action: Value,
    ) -> Result<(), Stop> {
        if self
            .turns
            .open
            .get(&seat)
            .is_none_or(|open| open.number != turn)
        {
            return Ok(());
        }
        // Another seat's bet may have narrowed this one's while the bot thought.
        let fallback = self
            .table
            .round()
            .and_then(|round| round.default_action(seat));
        for action in serde_json::from_value(action).into_iter().chain(fallback) {
            match self.step(Entry::Act { seat, action }) {
                Err(Stop::Refused(_)) => {}
                taken => return taken,
            }
        }
        Ok(())
    }
}

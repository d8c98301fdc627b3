//! What each client is shown. Every card in it comes from that viewer's [`Update`].

use std::time::Instant;

use paizhuo_cards::host::{Mark, Update};
use paizhuo_cards::{Seat, Viewer};

use super::Room;
use crate::games::Hosted;
use crate::protocol::{Presence, SeatState, Stage, State};

impl<M: Hosted> Room<'_, M> {
    pub(super) fn show_changes(&mut self) {
        if std::mem::take(&mut self.changed) {
            for you in self.clients.viewers() {
                let message = self.state(you).message();
                self.clients.send_to_all_at(you, &message);
            }
        }
    }

    fn state(&self, you: Option<Seat>) -> State<'_> {
        let viewer =
            (you.filter(|&seat| self.is_dealt_in(seat))).map_or(Viewer::Spectator, Viewer::Seat);
        // Only a score is drawn from events, so ask for none until then.
        let since = (self.stage() == Stage::Playing).then(|| Mark {
            round: self.table.rounds_started(),
            event: 0,
        });
        let update: Option<Update<M>> = self.table.update(viewer, since);
        let Mark { round, event } = update
            .as_ref()
            .map(|update| update.next)
            .unwrap_or_default();
        State {
            game: M::NAME,
            title: M::title(),
            preset: &self.preset.title,
            about: &self.preset.about,
            level: &self.level.title,
            stage: self.stage(),
            round,
            event,
            you,
            seats: self.seats(),
            watchers: self.clients.count(None),
            clock_ms: self.lease.pace.clock.as_millis(),
            open_factor: self.table.open_factor(),
            scene: update.as_ref().map(M::scene),
        }
    }

    fn seats(&self) -> Vec<SeatState<'_>> {
        let (now, net) = (Instant::now(), self.table.net());
        let seats = (0..)
            .map(Seat::new)
            .zip(&self.roster.seats)
            .zip(self.table.chips());
        let state = |((seat, _), chips)| {
            let person = self.roster.person(seat);
            let due = self.due(seat).filter(|_| self.is_played_by_person(seat));
            SeatState {
                name: person.map(|person| person.name.as_str()),
                presence: match person {
                    Some(person) if person.away => Presence::Away,
                    Some(_) if self.clients.count(Some(seat)) == 0 => Presence::Offline,
                    Some(_) if self.table.round().is_some() && !self.is_dealt_in(seat) => {
                        Presence::Joining
                    }
                    _ => Presence::Here,
                },
                ready: person.is_some_and(|person| person.ready.is_some()),
                chips,
                net: net.as_ref().and_then(|net| net.get(seat.index()).copied()),
                to_act: self.table.to_act().contains(seat),
                clock_ms: due.map(|due| due.saturating_duration_since(now).as_millis()),
            }
        };
        seats.map(state).collect()
    }
}

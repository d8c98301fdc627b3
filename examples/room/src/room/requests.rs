//! What clients ask of a room.

use std::time::Instant;

use paizhuo_cards::host::Entry;
use paizhuo_cards::{GameRound, Seat};

use super::{ClientId, Mail, Room, Stop};
use crate::games::{Hosted, Picked};
use crate::limits;
use crate::protocol::{Answer, Ask, Request, Stage};
use crate::refusal::{No, Refusal};
use crate::roster::{Person, Ready};

impl<M: Hosted> Room<'_, M> {
    pub(super) fn read(&mut self, mail: Mail) -> Result<(), Stop> {
        match mail {
            Mail::Enter {
                client,
                id,
                token,
                outbox,
            } => {
                let seat = token.and_then(|token| self.roster.seat_of(token));
                match seat {
                    Some(seat) => self.set_away(seat, false),
                    None if self.clients.count(None) >= limits::WATCHERS => {
                        _ = outbox.try_send(Answer::refusing(No::MoreWatchers).to(Some(id)));
                        return Ok(());
                    }
                    None => {}
                }
                self.clients.add(client, seat, outbox);
                self.changed = true;
                self.answer(client, id, Answer::DONE);
            }
            Mail::Request(client, Request { id, ask }) => match self.grant(client, id, ask) {
                Ok(Some(answer)) => self.answer(client, id, answer),
                Ok(None) => {}
                Err(Stop::Refused(refusal)) => self.answer(client, id, Answer::Refused(refusal)),
                Err(unsaved) => return Err(unsaved),
            },
            Mail::Leave(client) => {
                self.clients.remove(client);
                self.changed = true;
            }
            Mail::Decided { seat, turn, action } => self.take_bots_action(seat, turn, action)?,
            Mail::Pondered {
                seat,
                client,
                id,
                answer,
            } => {
                self.pondering = self.pondering.without(seat);
                self.answer(client, id, answer);
            }
            Mail::Expire => {}
        }
        Ok(())
    }

    fn answer(&mut self, client: ClientId, id: u32, answer: Answer) {
        self.show_changes();
        self.clients.send_to(client, &answer.to(Some(id)));
    }

    /// The answer, unless it comes later.
    fn grant(&mut self, client: ClientId, id: u32, ask: Ask) -> Result<Option<Answer>, Stop> {
        let Some(seat) = self.clients.find(client) else {
            return Ok(None);
        };
        let seat = seat.ok_or(No::Seat);
        match ask {
            Ask::Ping => {}
            Ask::Open(_) | Ask::Enter { .. } => return Err(No::SecondRoom.into()),
            Ask::Sit { .. } if seat.is_ok() => return Err(No::SecondSeat.into()),
            Ask::Sit { seat, name } => return self.sit(client, seat, &name).map(Some),
            Ask::Stand => self.stand(seat?)?,
            Ask::Ready => self.ready(seat?, Ready::Closed)?,
            Ask::ReadyOpen => self.ready(seat?, Ready::Open)?,
            Ask::Away(away) => self.set_away(seat?, away),
            Ask::Act(action) => {
                self.view(seat?)?;
                self.act(
                    seat?,
                    serde_json::from_value(action).map_err(Refusal::unreadable)?,
                )?;
            }
            Ask::Play(cards) => match M::pick(&self.view(seat?)?, &cards)? {
                Picked::Action(action) => self.act(seat?, action)?,
                Picked::Readings(readings) => return Ok(Some(Answer::Choices(readings))),
            },
            Ask::Hints => {
                let view = self.view(seat?)?;
                return self.ponder(seat?, client, id, move || Answer::Choices(M::hints(&view)));
            }
            Ask::Review if self.stage() == Stage::Playing => return Err(No::ReviewInRound.into()),
            Ask::Review => {
                self.view(seat?)?;
                let (table, seat) = (self.table.clone(), seat?);
                return self.ponder(seat, client, id, move || Answer::Slips(table.review(seat)));
            }
        }
        Ok(Some(Answer::DONE))
    }

    /// The seat's view, if the person there may see it.
    fn view(&self, seat: Seat) -> Result<M::View, No> {
        let round = self.table.round().filter(|_| self.is_dealt_in(seat));
        Ok(round.ok_or(No::PartInRound)?.view(seat))
    }

    fn sit(&mut self, client: ClientId, seat: Seat, name: &str) -> Result<Answer, Stop> {
        let person = Person::new(name, self.table.rounds_started())?;
        let place = self
            .roster
            .seats
            .get_mut(seat.index())
            .filter(|place| place.is_none());
        let token = place.ok_or(No::FreeSeat)?.insert(person).token;
        self.save_roster()?;
        self.clients.seat(client, seat);
        let room = self.lease.key;
        Ok(Answer::Seated { room, token })
    }

    fn stand(&mut self, seat: Seat) -> Result<(), Stop> {
        self.roster.seats[seat.index()] = None;
        self.clients.unseat(seat);
        self.save_roster()
    }

    fn ready(&mut self, seat: Seat, ready: Ready) -> Result<(), Stop> {
        if self.stage() == Stage::Playing {
            return Err(No::DealInRound.into());
        }
        if ready == Ready::Open && self.table.open_factor().is_none() {
            return Err(No::OpenHands.into());
        }
        let person = self.roster.person_mut(seat).ok_or(No::Seat)?;
        (person.ready, person.away, self.changed) = (Some(ready), false, true);
        self.deal_at
            .get_or_insert(Instant::now() + self.lease.pace.clock);
        self.keep_time()
    }

    fn act(&mut self, seat: Seat, action: M::Action) -> Result<(), Stop> {
        self.step(Entry::Act { seat, action })?;
        self.set_away(seat, false);
        Ok(())
    }

    /// Answers from another thread, one question of a seat at a time.
    fn ponder(
        &mut self,
        seat: Seat,
        client: ClientId,
        id: u32,
        question: impl FnOnce() -> Answer + Send + 'static,
    ) -> Result<Option<Answer>, Stop> {
        if self.pondering.contains(seat) {
            return Err(No::SecondQuestion.into());
        }
        self.pondering = self.pondering.with(seat);
        self.think(move || Mail::Pondered {
            seat,
            client,
            id,
            answer: question(),
        });
        Ok(None)
    }
}

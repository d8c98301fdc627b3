//! One room, written once for every game. It runs on a thread of its own, so it can wait for the disk.

mod clients;
mod requests;
mod state;
mod turns;

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use paizhuo_cards::host::{Entry, Start};
use paizhuo_cards::{GameRound, Seat, Seats, UnknownName};

pub(crate) use self::clients::ClientId;
use self::clients::{Clients, Outbox};
use self::turns::Turns;
use crate::games::{Hosted, Level, Offer};
use crate::journal::Journal;
use crate::limits;
use crate::lobby::Lease;
use crate::protocol::{Answer, NewRoom, Request, Stage, json};
use crate::refusal::{No, Refusal};
use crate::roster::{self, Person, Ready, Roster};
use crate::secret::{self, Key};

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    /// The time for a person's decision.
    pub(crate) clock: Duration,
    /// How long a bot waits before it moves.
    pub(crate) pause: Duration,
    /// How long an idle room is kept.
    pub(crate) expiry: Duration,
}

/// All that can happen to a room, but for the passing of time.
pub(crate) enum Mail {
    Enter {
        client: ClientId,
        id: u32,
        token: Option<Key>,
        outbox: Outbox,
    },
    Request(ClientId, Request),
    Leave(ClientId),
    /// A bot's action, as JSON, for the turn of that number.
    Decided {
        seat: Seat,
        turn: u64,
        action: serde_json::Value,
    },
    /// The answer to a seat's request for hints or a review.
    Pondered {
        seat: Seat,
        client: ClientId,
        id: u32,
        answer: Answer,
    },
    /// Its file looked idle.
    Expire,
}

impl Mail {
    /// Tells whoever was entering why they can't.
    pub(crate) fn refuse(self, no: No) {
        if let Mail::Enter { id, outbox, .. } = self {
            _ = outbox.try_send(Answer::refusing(no).to(Some(id)));
        }
    }
}

/// Why a step wasn't taken.
enum Stop {
    Refused(Refusal),
    /// The match is ahead of its file, so the room must close before anyone hears of the step.
    Unsaved(io::Error),
}

impl<R: Into<Refusal>> From<R> for Stop {
    fn from(refusal: R) -> Stop {
        Stop::Refused(refusal.into())
    }
}

/// Writes the file of a new room, and returns the token of its first seat.
pub(crate) fn create<M: Hosted>(new: &NewRoom, path: &Path) -> Result<Key, Refusal> {
    let Offer { rules, .. } = offer_named::<M>(&new.preset).map_err(Refusal::of)?;
    level_named::<M>(&new.level).map_err(Refusal::of)?;
    let host = Person::new(&new.name, 0)?;
    let token = host.token;
    let mut table = M::open_table(rules, secret::seed()).map_err(Refusal::of)?;
    let mut seats = vec![Some(host)];
    seats.resize_with(table.seat_count(), || None);
    let (preset, level) = (new.preset.clone(), new.level.clone());
    table.set_tag(
        roster::TAG,
        json(&Roster {
            preset,
            level,
            seats,
        }),
    );
    if new.deal {
        table.start_round().map_err(Refusal::of)?;
    }
    Journal::begin(path, &table).map_err(|error| {
        eprintln!("{}: {error}", path.display());
        No::Storage
    })?;
    Ok(token)
}

fn offer_named<M: Hosted>(name: &str) -> Result<Offer<M::Rules>, UnknownName> {
    UnknownName::look_up(name, &Vec::from_iter(&M::offers()), |offer| offer.name).cloned()
}

fn level_named<M: Hosted>(name: &str) -> Result<Level<M::View, M::Action>, UnknownName> {
    UnknownName::look_up(name, &Vec::from_iter(&M::levels()), |level| level.name).cloned()
}

/// Runs a room from its file until the last client has left.
pub(crate) fn run<M: Hosted>(lease: &Lease) -> io::Result<()> {
    let mut room = Room::<M>::resume(lease)?;
    loop {
        let mail = match room.next_deadline() {
            _ if room.clients.is_empty() => match lease.mail_or_sleep() {
                None => return Ok(()),
                mail => mail,
            },
            Some(due) => lease
                .inbox
                .recv_timeout(due.saturating_duration_since(Instant::now()))
                .ok(),
            None => lease.inbox.recv().ok(),
        };
        let done = match mail {
            Some(Mail::Expire) if room.last_step.elapsed() >= lease.pace.expiry => {
                lease.end();
                return Ok(());
            }
            Some(mail) => room.read(mail),
            None => Ok(()),
        };
        if let Err(Stop::Unsaved(error)) = done.and_then(|()| room.keep_time()) {
            return Err(error);
        }
        room.show_changes();
    }
}

struct Room<'a, M: Hosted> {
    lease: &'a Lease,
    table: M,
    journal: Journal,
    roster: Roster,
    preset: Offer<M::Rules>,
    level: Level<M::View, M::Action>,
    clients: Clients,
    turns: Turns,
    /// The seats whose hints or review are being worked out.
    pondering: Seats,
    /// When the next round starts without those who aren't ready.
    deal_at: Option<Instant>,
    last_step: Instant,
    /// Whether clients have yet to be sent the present state.
    changed: bool,
}

impl<'a, M: Hosted> Room<'a, M> {
    fn resume(lease: &'a Lease) -> io::Result<Self> {
        let (journal, table) = Journal::resume::<M>(&lease.path)?;
        let roster = Roster::of(&table)?;
        let mut turns = Turns::default();
        turns.follow(table.to_act(), None);
        Ok(Room {
            lease,
            preset: offer_named::<M>(&roster.preset).map_err(io::Error::other)?,
            level: level_named::<M>(&roster.level).map_err(io::Error::other)?,
            table,
            journal,
            roster,
            clients: Clients::default(),
            turns,
            pondering: Seats::EMPTY,
            deal_at: None,
            last_step: Instant::now(),
            changed: false,
        })
    }

    fn stage(&self) -> Stage {
        match self.table.round() {
            None => Stage::Waiting,
            Some(round) if !round.is_over() => Stage::Playing,
            _ if self.table.is_finished() || self.table.rounds_started() >= limits::ROUNDS => {
                Stage::Finished
            }
            _ => Stage::Between,
        }
    }

    /// Whether a person sits there who was dealt into the present round.
    fn is_dealt_in(&self, seat: Seat) -> bool {
        (self.roster.person(seat))
            .is_some_and(|person| person.first_round < self.table.rounds_started())
    }

    /// The only way in which the match changes, but for a new one.
    fn step(&mut self, entry: Entry<M>) -> Result<(), Stop> {
        let entry = self.table.enter(entry).map_err(Refusal::of)?;
        self.journal
            .append(&entry, &self.table)
            .map_err(Stop::Unsaved)?;
        let acted = match entry {
            Entry::Act { seat, .. } => Some(seat),
            _ => None,
        };
        self.turns.follow(self.table.to_act(), acted);
        (self.last_step, self.changed) = (Instant::now(), true);
        Ok(())
    }

    fn save_roster(&mut self) -> Result<(), Stop> {
        let (name, text) = (roster::TAG.to_owned(), json(&self.roster));
        self.step(Entry::Tag { name, text })
    }

    /// Starts the next round, of a new match if this one has finished.
    fn deal(&mut self) -> Result<(), Stop> {
        self.deal_at = None;
        let mut start = Start::new();
        for (seat, person) in (0..).zip(&mut self.roster.seats) {
            if person.as_mut().and_then(|person| person.ready.take()) == Some(Ready::Open) {
                start.shown.extend(
                    self.table
                        .open_factor()
                        .map(|factor| (Seat::new(seat), factor)),
                );
            }
        }
        if self.stage() == Stage::Finished {
            self.table =
                M::open_table(self.table.rules().clone(), secret::seed()).map_err(Refusal::of)?;
            self.roster
                .seats
                .iter_mut()
                .flatten()
                .for_each(|person| person.first_round = 0);
            self.table.set_tag(roster::TAG, json(&self.roster));
            self.journal.replace(&self.table).map_err(Stop::Unsaved)?;
        }
        self.step(Entry::Start(start))
    }
}

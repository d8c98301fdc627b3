//! Who sits where. It is kept in a tag of the match, so the journal holds the whole room.

use paizhuo_cards::{GameMatch, Seat};
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::limits::NAME_CHARS;
use crate::refusal::No;
use crate::secret::Key;

pub(crate) const TAG: &str = "room";

#[derive(Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) preset: String,
    /// The bots'.
    pub(crate) level: String,
    /// Bots play the empty seats.
    pub(crate) seats: Vec<Option<Person>>,
}

impl Roster {
    pub(crate) fn of(table: &impl GameMatch) -> serde_json::Result<Roster> {
        serde_json::from_str(table.tag(TAG).unwrap_or_default())
    }

    pub(crate) fn person(&self, seat: Seat) -> Option<&Person> {
        self.seats.get(seat.index())?.as_ref()
    }

    pub(crate) fn person_mut(&mut self, seat: Seat) -> Option<&mut Person> {
        self.seats.get_mut(seat.index())?.as_mut()
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = (Seat, &Person)> {
        ((0..).zip(&self.seats))
            .filter_map(|(seat, taken)| Some((Seat::new(seat), taken.as_ref()?)))
    }

    pub(crate) fn seat_of(&self, token: Key) -> Option<Seat> {
        (self.people()).find_map(|(seat, person)| (person.token == token).then_some(seat))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) token: Key,
    /// They see no hand that was dealt before they sat down, or else a watcher could look at each bot's in turn.
    pub(crate) first_round: usize,
    /// Whether a bot plays for them (托管).
    #[serde(skip)]
    pub(crate) away: bool,
    #[serde(skip)]
    pub(crate) ready: Option<Ready>,
}

/// How someone wants to play the next round.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ready {
    Closed,
    Open,
}

impl Person {
    pub(crate) fn new(name: &str, first_round: usize) -> Result<Person, No> {
        let name = name.trim();
        let upsets_layout = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let is_visible = name.split_whitespace().any(|word| word.width() > 0);
        if !is_visible || name.chars().count() > NAME_CHARS || name.contains(upsets_layout) {
            return Err(No::Name);
        }
        Ok(Person {
            name: name.to_owned(),
            token: Key::new(),
            first_round,
            away: false,
            ready: None,
        })
    }
}

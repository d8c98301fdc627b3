//! Who sits at the table.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use paizhuo_cards::{Chips, MAX_NAME_CHARS, Seat, Seats};

use crate::{Rules, SetupError};

/// The names of seats that nobody has named.
const WINDS: [&str; *Seating::SEATS.end()] = [
    "East",
    "South",
    "West",
    "North",
    "Southeast",
    "Southwest",
    "Northwest",
    "Northeast",
];

/// A round moves at most 7 × 10¹⁰ chips and a debt ends the match, so no balance comes near [`Chips::MAX`].
const MAX_TABLE_CHIPS: i64 = 100_000_000_000_000;

/// Whether a saved match may hold this name. A new one must also pass [`paizhuo_cards::is_name`].
pub(crate) fn is_name(text: &str) -> bool {
    let upsets_layout =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().nth(MAX_NAME_CHARS).is_none()
        && !text.trim().is_empty()
        && !text.contains(upsets_layout)
}

/// Whoever occupies a seat, the banker included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Player {
    name: String,
    chips: Chips,
}

impl Player {
    /// Someone with 100 chips.
    pub fn new(name: impl Into<String>) -> Player {
        Player {
            name: name.into(),
            chips: Chips::new(100),
        }
    }

    /// Sets their chips.
    #[must_use]
    pub fn with_chips(self, chips: Chips) -> Player {
        Player { chips, ..self }
    }

    /// Their name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Their chips. A stake counts among them until it is lost.
    pub fn chips(&self) -> Chips {
        self.chips
    }
}

impl From<&str> for Player {
    fn from(name: &str) -> Player {
        Player::new(name)
    }
}

impl From<String> for Player {
    fn from(name: String) -> Player {
        Player::new(name)
    }
}

/// Who sits where, with how many chips, and who has the bank. The default is four seats named for the winds.
///
/// ```
/// use paizhuo_ten_half::cards::{Chips, Seat};
/// use paizhuo_ten_half::{Player, Seating};
///
/// let house = Player::new("House").with_chips(Chips::new(5000));
/// let seating = Seating::new([Player::new("Guest"), house]).with_banker(Seat::new(1));
/// assert_eq!(seating.players()[0].chips(), Chips::new(100));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seating {
    players: Vec<Player>,
    banker: Seat,
}

impl Seating {
    /// How many seats a table may have.
    pub const SEATS: RangeInclusive<usize> = 2..=8;

    /// Seats these players, or names, from seat 0, which has the bank.
    pub fn new(players: impl IntoIterator<Item = impl Into<Player>>) -> Seating {
        Seating {
            players: players.into_iter().map(Into::into).collect(),
            banker: Seat::new(0),
        }
    }

    /// Gives another seat the bank.
    #[must_use]
    pub fn with_banker(self, banker: Seat) -> Seating {
        Seating { banker, ..self }
    }

    /// Everyone at the table, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seat that has the bank.
    pub fn banker(&self) -> Seat {
        self.banker
    }

    /// Every seat.
    pub fn seats(&self) -> Seats {
        Seats::all(self.count())
    }

    pub(crate) fn chips(&self, seat: Seat) -> Chips {
        self.players[seat.index()].chips
    }

    /// The bets that a player may make, where `factor` multiplies them. It never rules out the smallest.
    pub(crate) fn bets(&self, seat: Seat, rules: &Rules, factor: u8) -> RangeInclusive<Chips> {
        let held = self.chips(seat);
        let most = self.cover(rules).map_or(held, |bank| bank.min(held));
        let share = Chips::saturating_from(most.get() / i64::from(factor));
        rules.bets_holding(share.max(rules.min_bet()).min(most))
    }

    /// The seats that hold the smallest bet.
    pub(crate) fn solvent(&self, rules: &Rules) -> Seats {
        let seats = self.seats().iter();
        seats
            .filter(|&seat| self.chips(seat) >= rules.min_bet())
            .collect()
    }

    /// The highest factor at which a seat could cover the smallest bet of every other. At 0 it may not bid.
    pub(crate) fn highest_bid(&self, seat: Seat, rules: &Rules) -> u8 {
        let others = self.solvent(rules).without(seat).len().max(1) as i64;
        let covered = self.chips(seat).get() / (others * rules.min_bet().get());
        covered.clamp(0, rules.bank_bidding().unwrap_or(0).into()) as u8
    }

    /// The banker's chips, where they limit bets and wins.
    pub(crate) fn cover(&self, rules: &Rules) -> Option<Chips> {
        rules.is_covered().then(|| self.chips(self.banker))
    }

    /// Every seat in playing order, from the one after `seat` round to `seat` itself.
    pub(crate) fn after(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let count = self.count();
        (1..=count).map(move |step| Seat::new((seat.number() + step) % count))
    }

    pub(crate) fn pass_bank(&mut self, rules: &Rules) {
        let solvent = self.solvent(rules);
        let may_bank = |&seat: &Seat| solvent.contains(seat) || !rules.skips_broke;
        self.banker = self
            .after(self.banker)
            .find(may_bank)
            .unwrap_or(self.banker);
    }

    pub(crate) fn set_banker(&mut self, banker: Seat) {
        self.banker = banker;
    }

    /// Moves `amount` from the banker to `seat`.
    pub(crate) fn pay(&mut self, seat: Seat, amount: Chips) {
        for (seat, amount) in [(seat, amount), (self.banker, -amount)] {
            self.players[seat.index()].chips = self.chips(seat).saturating_add(amount);
        }
    }

    fn count(&self) -> u8 {
        u8::try_from(self.players.len()).unwrap_or(u8::MAX)
    }

    /// Checks the seats and names, which stay sound when the chips run out.
    pub(crate) fn check_seats(&self) -> Result<(), SetupError> {
        if !Seating::SEATS.contains(&self.players.len()) {
            return Err(SetupError::SeatCount(self.players.len()));
        }
        if !self.seats().contains(self.banker) {
            return Err(SetupError::NoSuchBanker(self.banker));
        }
        match self
            .seats()
            .iter()
            .find(|seat| !is_name(&self.players[seat.index()].name))
        {
            Some(seat) => Err(SetupError::BadName(seat)),
            None => Ok(()),
        }
    }

    /// Refuses a name that shows as nothing. Only new seatings are asked, since a saved match may hold one.
    pub(crate) fn check_visible(&self) -> Result<(), SetupError> {
        self.check_seats()?;
        let is_blank = |seat: &Seat| !paizhuo_cards::is_name(&self.players[seat.index()].name);
        (self.seats().iter().find(is_blank)).map_or(Ok(()), |seat| Err(SetupError::BadName(seat)))
    }

    /// Checks that a round can start.
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        self.check_seats()?;
        if let Some(seat) = self
            .seats()
            .iter()
            .find(|&seat| self.chips(seat) < Chips::ZERO)
        {
            return Err(SetupError::InDebt(seat));
        }
        let (solvent, players) = (self.solvent(rules), self.seats().without(self.banker));
        let plays_on = rules.skips_broke && !solvent.without(self.banker).is_empty();
        if let Some(seat) = players
            .iter()
            .find(|&seat| !plays_on && !solvent.contains(seat))
        {
            return Err(SetupError::CannotBet(seat));
        }
        if self.cover(rules).is_some_and(|bank| bank < rules.min_bet()) {
            return Err(SetupError::BankEmpty(self.banker));
        }
        if self
            .players
            .iter()
            .map(|player| player.chips.get())
            .sum::<i64>()
            > MAX_TABLE_CHIPS
        {
            return Err(SetupError::TooManyChips);
        }
        Ok(())
    }
}

impl paizhuo_cards::host::Seating for Seating {
    fn chips(&self) -> Vec<Chips> {
        self.players.iter().map(Player::chips).collect()
    }

    /// Further seats are named for the winds, and seat 0 takes a bank that has no seat.
    fn with_chips(&self, chips: &[Chips]) -> Seating {
        let names = self.players.iter().map(Player::name);
        let names = names.chain(WINDS.into_iter().cycle().skip(self.players.len()));
        let seated = |(name, &chips)| Player::new(name).with_chips(chips);
        Seating::new(names.zip(chips).map(seated)).with_first(self.banker)
    }

    fn with_first(&self, first: Seat) -> Seating {
        let banker = Some(first).filter(|&seat| self.seats().contains(seat));
        self.clone().with_banker(banker.unwrap_or(self.banker))
    }
}

impl Default for Seating {
    fn default() -> Seating {
        Seating::new(WINDS[..4].iter().copied())
    }
}

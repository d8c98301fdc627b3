//! A run of rounds of any game.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Debug;

use super::{Entry, EntryError, Mark, Opening, Replay, Reveal, Start, Update};
use crate::internal::{Page, Turn};
use crate::{
    Chips, Events, GameError, GameRound, RecordError, Seat, Seats, Seed, UnknownName, Viewer,
};

/// A run of rounds of any game, which carries the chips and keeps a record. Each game's `Match` implements it, and no
/// other crate should.
///
/// A refusal changes nothing.
///
/// ```
/// use paizhuo_cards::{Chips, GameMatch, GameRound};
///
/// /// Plays a round in which everyone's time runs out.
/// fn doze<M: GameMatch>(table: &mut M) -> Result<Option<Vec<Chips>>, Box<dyn std::error::Error>> {
///     table.start_round()?;
///     while let Some((round, seat)) = table.round().zip(table.to_act().first()) {
///         let action = round.default_action(seat).ok_or("a seat that must act has a default")?;
///         table.apply(seat, action)?;
///     }
///     Ok(table.net())
/// }
/// ```
pub trait GameMatch: Clone + Debug + Eq + Send + Sync + 'static {
    /// The game's name in records and in the engine.
    const NAME: &'static str;

    /// One round.
    type Round: GameRound<
            Action = Self::Action,
            View = Self::View,
            Event = Self::Event,
            Error = Self::Error,
        >;
    /// What a seat does.
    type Action: Copy + Debug + Eq + Send + Sync;
    /// What one viewer may know.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// One thing that happened.
    type Event: Clone + Debug + PartialEq + Send + Sync;
    /// Why a step within a round is refused.
    type Error: GameError;
    /// Why a match or a round can't start.
    type SetupError: GameError;
    /// The table's rules.
    type Rules: Clone + Debug + Default + Eq + Send + Sync;
    /// A saved match.
    type Record: Clone + Debug + Eq + Send + Sync;
    /// Hands that a host deals itself, or [`Never`](super::Never) where it can only stack the deck.
    type Deal: Clone + Debug + Eq + Send + Sync;
    /// Who sits at the table, with how many chips.
    type Seating: Clone + Debug + Eq + Send + Sync;

    /// The names of the presets, the default first.
    fn presets() -> Vec<&'static str>;

    /// The rules of a preset.
    ///
    /// # Errors
    ///
    /// If none has that name.
    fn preset(name: &str) -> Result<Self::Rules, UnknownName>;

    /// A match before its first round.
    ///
    /// # Errors
    ///
    /// If the rules or the chips are impossible, or the game has no use for part of `opening`.
    fn open(rules: Self::Rules, opening: &Opening, seed: Seed) -> Result<Self, Self::SetupError>;

    /// Its rules.
    fn rules(&self) -> &Self::Rules;

    /// Starts the next round from the match's own seed. It may be over at once.
    ///
    /// # Errors
    ///
    /// During a round, or when the match is over.
    fn start_round(&mut self) -> Result<&Self::Round, Self::SetupError> {
        self.start_round_with(Start::new())
    }

    /// Starts the next round as the host decides.
    ///
    /// # Errors
    ///
    /// As [`start_round`](GameMatch::start_round), and if a choice is impossible or the game has no use for it.
    fn start_round_with(
        &mut self,
        start: Start<Self::Deal>,
    ) -> Result<&Self::Round, Self::SetupError>;

    /// The round under way, or else the last one.
    fn round(&self) -> Option<&Self::Round>;

    /// How many rounds have started. They are numbered from 0, so this is also the next one's number.
    fn rounds_started(&self) -> usize;

    /// How many rounds have ended. Dou Dizhu counts only those that were scored.
    fn rounds_played(&self) -> usize;

    /// The seats to wait for, of which there are none between rounds.
    fn to_act(&self) -> Seats {
        self.round().map_or(Seats::EMPTY, GameRound::to_act)
    }

    /// Whether the last round has ended and no other can start. New chips may mend that.
    fn is_over(&self) -> bool;

    /// As [`GameRound::apply`].
    ///
    /// # Errors
    ///
    /// If no round has started, or the action isn't legal.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
    ) -> Result<Events<Self::Event>, Self::Error> {
        self.take(Turn::Act(seat, action))
    }

    /// As [`GameRound::forfeit`].
    ///
    /// # Errors
    ///
    /// If no round is under way, or the seat has no part in it.
    fn forfeit(&mut self, seat: Seat) -> Result<Events<Self::Event>, Self::Error> {
        self.take(Turn::Forfeit(seat))
    }

    /// As [`GameRound::void`].
    ///
    /// # Errors
    ///
    /// If no round is under way.
    fn void(&mut self) -> Result<Events<Self::Event>, Self::Error> {
        self.take(Turn::Void)
    }

    /// Each seat's gain in the last round, once it is over: what it added to [`chips`](GameMatch::chips).
    fn net(&self) -> Option<Vec<Chips>> {
        self.round()?.net()
    }

    /// Each seat's chips, coins or running score.
    fn chips(&self) -> Vec<Chips>;

    /// Sets each seat's chips between rounds, as when someone buys in.
    ///
    /// # Errors
    ///
    /// During a round, if the table can't have those chips, or in the duel, which has none.
    fn set_chips(&mut self, chips: &[Chips]) -> Result<(), Self::SetupError>;

    /// Changes who sits at the table, between rounds.
    ///
    /// # Errors
    ///
    /// During a round, or if the table can't be seated so.
    fn reseat(&mut self, seating: Self::Seating) -> Result<(), Self::SetupError>;

    /// The text kept under this name.
    fn tag(&self, name: &str) -> Option<&str>;

    /// Keeps some text of yours in the record, such as who plays or when. It means nothing to the rules.
    fn set_tag(&mut self, name: impl Into<String>, text: impl Into<String>);

    /// All that a client needs, with the events from `since` on, or else the whole present round's. It is `None` before
    /// the first round.
    fn update(&self, viewer: impl Into<Viewer>, since: Option<Mark>) -> Option<Update<Self>> {
        Update::new(self, viewer.into(), since)
    }

    /// The seeds of the last round, once it is over, if it was dealt from a [seed of the host's](Start::with_seed).
    fn reveal(&self) -> Option<Reveal> {
        self.round().filter(|round| round.is_over())?;
        Reveal::of(last_page(self)?.start?)
    }

    /// Takes any step, and returns it as a journal should keep it: with a play's very cards and reading.
    ///
    /// # Errors
    ///
    /// If the step is refused.
    fn enter(&mut self, entry: Entry<Self>) -> Result<Entry<Self>, EntryError<Self>> {
        entry.take_in(self)
    }

    /// All that has happened, to be saved. It shows every card and seed, so it is not for clients.
    fn record(&self) -> Self::Record {
        self.own_record().clone()
    }

    /// Starts going through a record, a step at a time.
    ///
    /// # Errors
    ///
    /// If no match could have begun as this one does.
    fn replay(record: &Self::Record) -> Result<Replay<'_, Self>, RecordErrorOf<Self>> {
        Replay::new(record)
    }

    /// The match that a record describes, checked step by step.
    ///
    /// # Errors
    ///
    /// With the first thing in the record that couldn't have happened.
    fn from_record(record: &Self::Record) -> Result<Self, RecordErrorOf<Self>> {
        Self::replay(record)?.finish()
    }

    /// Takes a step within the round, and records it.
    #[doc(hidden)]
    fn take(&mut self, turn: Turn<Self::Action>) -> Result<Events<Self::Event>, Self::Error>;

    #[doc(hidden)]
    fn own_record(&self) -> &Self::Record;

    /// The round before [`round`](GameMatch::round).
    #[doc(hidden)]
    fn previous_round(&self) -> Option<&Self::Round>;

    /// The match as it was before the record's first round.
    #[doc(hidden)]
    fn beginning_of(record: &Self::Record) -> Result<Self, RecordErrorOf<Self>>;

    #[doc(hidden)]
    fn page(record: &Self::Record, round: usize) -> Option<Page<'_, Self>>;

    /// The change of seating before a round, which may be the one that has yet to start.
    #[doc(hidden)]
    fn reseat_before(record: &Self::Record, round: usize) -> Option<&Self::Seating>;

    /// Reseats as a record says, which may hold what is no longer accepted from a host.
    #[doc(hidden)]
    fn reseat_recorded(&mut self, seating: Self::Seating) -> Result<(), Self::SetupError> {
        self.reseat(seating)
    }

    /// Whether the cards that the present round has drawn are the recorded ones, and all of them if it `is_complete`.
    #[doc(hidden)]
    fn has_drawn_as(&self, _record: &Self::Record, _is_complete: bool) -> bool {
        true
    }

    /// Starts a recorded round. A game that deals everything at once compares the cards here.
    #[doc(hidden)]
    fn start_recorded(
        &mut self,
        _record: &Self::Record,
        start: Start<Self::Deal>,
    ) -> Result<(), RecordErrorOf<Self>> {
        let round = self.rounds_started() + 1;
        (self.start_round_with(start).map(drop))
            .map_err(|error| RecordError::Round { round, error })
    }

    /// Whether every card in a round's events, as any one viewer got them, is where this seed puts it.
    #[doc(hidden)]
    fn is_dealt_from(rules: &Self::Rules, seed: Seed, events: &[Self::Event]) -> bool;
}

pub(super) type RecordErrorOf<M> =
    RecordError<<M as GameMatch>::SetupError, <M as GameMatch>::Error>;

pub(super) fn last_page<M: GameMatch>(table: &M) -> Option<Page<'_, M>> {
    M::page(table.own_record(), table.rounds_started().checked_sub(1)?)
}

/// A [`GameMatch`] whose rules, actions, views, events and records serialize: any game with its `serde` feature on.
#[cfg(feature = "serde")]
pub trait SerdeMatch:
    GameMatch<
        Action: Serde,
        View: Serde,
        Event: Serde,
        Rules: Serde,
        Record: Serde,
        Deal: Serde,
        Seating: Serde,
    >
{
}

#[cfg(feature = "serde")]
impl<M> SerdeMatch for M where
    M: GameMatch<
            Action: Serde,
            View: Serde,
            Event: Serde,
            Rules: Serde,
            Record: Serde,
            Deal: Serde,
            Seating: Serde,
        >
{
}

/// Shorthand for both of serde's traits.
#[cfg(feature = "serde")]
#[allow(unreachable_pub)]
pub trait Serde: serde::Serialize + serde::de::DeserializeOwned {}

#[cfg(feature = "serde")]
impl<T: serde::Serialize + serde::de::DeserializeOwned> Serde for T {}

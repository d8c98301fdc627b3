//! Playing cards, decks, shuffles that never change, and card notation: the ground that the paizhuo games stand on.
//!
//! ```
//! use paizhuo_cards::{Card, Deck, Notation, Rank, Seed, Suit};
//!
//! let mut deck = Deck::standard(1).shuffled(&mut Seed::from_u64(7).stream(0));
//! let hand = deck.draw_many(5).unwrap();
//! assert_eq!((hand.len(), deck.len()), (5, 47));
//!
//! let ace: Card = "黑桃A".parse()?;
//! assert_eq!(ace, Card::new(Rank::Ace, Suit::Spades));
//! assert_eq!(ace.written(Notation::Symbols).to_string(), "A♠");
//! # Ok::<(), paizhuo_cards::ParseCardError>(())
//! ```
//!
//! # Where to go next
//!
//! - A [`Card`] is a [`Rank`] and a [`Suit`], or a [`Joker`]. What it is worth is each game's business.
//! - A [`Deck`] is an ordered pile: one or several packs, or cards stacked by hand.
//! - All chance comes from a [`Seed`], which hands out numbered [`Stream`]s and further seeds.
//! - [`Notation`] writes cards. [`read_cards`] and [`read_typed`] read them the way people type them.
//! - The games share [`Seat`], [`Seats`], [`Viewer`], [`Chips`], [`Numbered`] [`Events`], the [`Format`], [`Step`]s and
//!   [`RecordError`] of saved matches, and [`Localize`] for text in English and Chinese.
//! - Every game implements [`GameView`], [`GameRound`] and [`MatchRules`], so one function can [`host`] it as a
//!   [`GameMatch`], and [`GameWords`], so it can be told to players. A game of your own can too. A computer player is a [`Bot`].
//!
//! # What is stable
//!
//! The order of a fresh deck, every number that a seed yields, the shuffle, and the serialized forms are the same in
//! every release and on every platform.
//!
//! # Limits
//!
//! | What | Limit |
//! | --- | --- |
//! | typed cards | [`MAX_TEXT_LEN`] bytes |
//! | an amount of chips | [`Chips::MAX`] either side of zero |
//! | a set of seats | seats below [`Seats::CAPACITY`] |
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `serde` | serialization, with cards, decks and seeds as readable text |
//! | `schema` | a JSON Schema, through `schemars`, for what a game's views and events are made of |
//! | `journal` | the module `journal`: a match as lines of JSON that are only appended; and `check`, a test for any game |
//! | `commitment` | the module `commitment`: deals that players can check, by SHA-256 |
//! | `rand` | `Seed::from_rng`, and a [`Stream`] as a generator of `rand` 0.10 |
//! | `std` | faster streams of the same numbers, by choosing vector instructions at run time |
#![no_std]

extern crate alloc;

mod bot;
mod card;
#[cfg(feature = "journal")]
pub mod check;
mod chips;
#[cfg(feature = "commitment")]
pub mod commitment;
mod deck;
mod error;
mod event;
mod hex;
pub mod host;
#[cfg(feature = "journal")]
pub mod journal;
pub mod kit;
mod lang;
mod name;
mod notation;
mod read;
mod seat;
mod seed;
#[cfg(feature = "serde")]
mod serial;
mod shown;
mod typed;
#[cfg(feature = "rand")]
mod with_rand;
pub mod words;

pub use bot::{Bot, RandomBot};
pub use card::{Card, Joker, Rank, Suit};
pub use chips::{Chips, ChipsOutOfRange};
pub use deck::Deck;
pub use error::GameError;
pub use event::{Events, Numbered};
pub use host::format::{Format, UnknownFormat};
pub use host::game_match::GameMatch;
#[cfg(feature = "serde")]
pub use host::game_match::SerdeMatch;
pub use host::match_rules::MatchRules;
pub use host::record_error::RecordError;
pub use host::replay::Step;
pub use host::round::{GameRound, GameView};
pub use lang::{Lang, Localize, Text};
pub use name::UnknownName;
pub use notation::Notation;
pub use read::{MAX_TEXT_LEN, ParseCardError, TypedCard, fold_text, read_cards, read_typed};
pub use seat::{Seat, Seats, SeatsIter, Viewer};
pub use seed::{ParseSeedError, Seed, Stream};
pub use shown::{MAX_NAME_CHARS, escape, is_name, is_unsafe};
pub use typed::ParseActionError;
pub use words::GameWords;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

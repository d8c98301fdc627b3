//! Blackjack (21点): a duel against the computer, a casino table, exact odds and a fast simulator.
//!
//! ```
//! use paizhuo_blackjack::duel::{Action, Game, PLAYER, Rules};
//! use paizhuo_cards::Seed;
//!
//! let mut game = Game::new(Rules::default(), Seed::from_u64(7))?;
//! while !game.is_over() {
//!     let total = game.view(PLAYER).player().score().total();
//!     game.apply(PLAYER, if total < 17 { Action::Hit } else { Action::Stand })?;
//! }
//! println!("{:?}", game.outcome());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! - [`Score`] counts a hand, the same way in both games. A [`Value`] is a card without its suit or face, and a
//!   [`Composition`] is how many of each a shoe holds.
//! - [`duel`] is one player against the dealer, for points, through a deck that is never reshuffled.
//! - [`casino`] is the table with chips: one to seven seats, doubles, splits, surrender and insurance.
//! - [`analysis`] works out the exact value of any hand or round, and the basic-strategy chart.
//! - [`counting`] has card counts, and works out the plays that change with them.
//! - [`simulation`] plays millions of rounds with a strategy of yours, card counting included.
//!
//! Both games have the shape of every paizhuo game. A `Game` is one round and a `Match` a run of rounds. `to_act` says
//! who may act, `apply` takes an action or refuses it and changes nothing, `view` and `events` hold only what may be
//! seen, and a `Record` saves a match. Cards, seats, seeds and chips come from [`cards`].
//!
//! # Limits
//!
//! | What | Limit |
//! | --- | --- |
//! | decks | 1 to [`MAX_DECKS`] |
//! | a stacked deck, or a new match's shoe | 416 cards |
//! | a composition to analyse or simulate | 65,535 cards of each value |
//! | casino seats | [`casino::MAX_SEATS`] |
//! | a bet | [`casino::Rules::MAX_BET`] |
//! | a seat's chips when a round starts | [`casino::MAX_STACK`] |
//! | each side of a [`casino::Ratio`] | 1 to 1,000 |
//! | a simulation | [`simulation::MAX_ROUNDS`] rounds |
//!
//! Loading a record takes time and memory in proportion to its size.
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`. `serde` serializes rules, actions, views, events and records. `threads` needs
//! `std`, and lets a simulation run on several threads. `csv` needs `std` too, and reads a file of deviations.
//!
//! The feature `schema` gives its rules, actions, views and events a JSON Schema, through `schemars`.
#![no_std]

extern crate alloc;
#[cfg(feature = "csv")]
extern crate std;

pub mod analysis;
pub mod casino;
mod composition;
pub mod counting;
pub mod duel;
mod error;
mod hand;
mod history;
mod score;
#[cfg(feature = "serde")]
mod serial;
pub mod simulation;
mod text;
mod typed;
mod words;

pub use paizhuo_cards as cards;

pub use composition::Composition;
pub use error::{ActionError, AdviceError, RecordError, SetupError};
pub use hand::Hand;
pub use score::{Score, Value, Verdict};
pub use text::ParseError;

/// The most decks in a shoe.
pub const MAX_DECKS: u8 = 8;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

//! Dou Dizhu (斗地主) for two, three and four players: plays, auctions, games and scores.
//!
//! ```
//! use paizhuo_cards::{Seat, Seed};
//! use paizhuo_doudizhu::{Game, Rules};
//!
//! let mut game = Game::new(Rules::competitive(), Seat::new(0), Seed::from_u64(7))?;
//! game.apply(Seat::new(0), game.view(Seat::new(0)).read_action("3")?)?;
//! while let Some(seat) = game.to_act().first() {
//!     let legal = game.view(seat).legal_actions();
//!     game.apply(seat, legal[0])?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!((0..3).map(|seat| outcome.points(Seat::new(seat))).sum::<i64>(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! One landlord (地主) plays against the peasants (农民), and the first empty hand wins for its side.
//!
//! **Cards and plays.** A [`Hand`] is ranks without suits, in one machine word; [`Cards`] keeps the suits. Both parse
//! from what people type, and [`Notation`] reads and writes other programs' forms. A [`Play`] is cards with a
//! [`Reading`]: its [`Kind`], rank and length, which is all that a comparison looks at. [`PlayRules`] classifies cards
//! and generates plays, with or without wild cards (癞子).
//!
//! **Variants** are options of the one [`Rules`], and each [`Preset`] names a set: open hands, kitty bonuses, super
//! doubles, the two-player table, two wild ranks, no-shuffle deals, forced bids and chained bombs.
//!
//! **A server** holds a [`Game`] for one round, or a [`Match`] for many, under [`Rules`]. It asks
//! [`to_act`](Game::to_act), hands that seat its [`View`], and gives the [`Action`] to [`apply`](Game::apply), which
//! returns [`Events`] or else an [`ActionError`] and changes nothing. [`Game::events`] lets a client catch up, and
//! [`Game::default_action`] acts for one whose time has run out. A round ends in an [`Outcome`] with an itemised
//! [`Score`]. A [`Record`] saves a match, and loading replays it. Seats and seeds come from [`cards`].
//!
//! **A chat bot** turns a message into an action with [`View::read_action`], and answers in English or Chinese.
//! [`Match`] tells events, prompts, results and its table's rules through [`GameWords`](paizhuo_cards::GameWords), and plays
//! and errors implement [`Localize`](paizhuo_cards::Localize).
//!
//! **A computer player** gets a [`View`], which holds no secret. Where another program runs the game, a [`ViewBuilder`]
//! makes one. Search and training work on [`Position`], a small `Copy` value that a game wraps too.
//!
//! # What is stable
//!
//! The deal that a seed gives, the default reading of a set of cards, every `name()` and error `code()`, and the
//! serialized forms. The wording of messages may change.
//!
//! # Limits
//!
//! | What | Limit |
//! | --- | --- |
//! | typed text | [`MAX_TEXT_LEN`](paizhuo_cards::MAX_TEXT_LEN) bytes |
//! | seats | two to four |
//! | cards of one rank | [`Hand::MAX_COUNT`] |
//! | a bomb's multiplier | [`Rules::MAX_BOMB_MULTIPLIER`] |
//! | a peasant's whole multiplier | stops at [`Score::MAX_MULTIPLIER`] |
//! | a match | [`Match::MAX_DEALS`] deals, and scores within half of [`Chips::MAX`](paizhuo_cards::Chips::MAX) |
//!
//! The crate is `no_std` with `alloc`. The `serde` feature serializes rules, cards, actions, views, events and records,
//! and checks them on the way in.
//!
//! The feature `schema` gives its rules, actions, views and events a JSON Schema, through `schemars`.
#![no_std]

extern crate alloc;

mod action;
mod auction;
mod coins;
mod deal;
mod error;
mod event;
mod game;
mod hand;
mod host;
mod kitty;
mod r#match;
mod notation;
mod perft;
mod phrase;
mod play;
mod plays;
mod position;
mod preset;
mod rank;
mod reading;
mod rules;
mod score;
#[cfg(feature = "serde")]
mod serial;
mod suited;
mod words;

pub use paizhuo_cards as cards;

pub use action::Action;
pub use auction::{Auction, Bid};
pub use deal::Deal;
pub use error::{ActionError, MoveError, ParseError, PositionError, SetupError, ViewError};
pub use event::{Event, Events};
pub use game::{Game, Phase, View, ViewBuilder};
pub use hand::Hand;
pub use kitty::KittyKind;
pub use r#match::{Match, Record, RecordError, Step};
pub use notation::Notation;
pub use phrase::Phrase;
pub use play::{Move, Play};
pub use plays::{Flaw, PlayRules, Table, WildError};
pub use position::{Position, Side, Trick};
pub use preset::Preset;
pub use rank::{Rank, RankSet, Ranks};
pub use reading::{BombClass, Kind, Reading};
pub use rules::Rules;
pub use score::{Cause, Multiplier, Outcome, Score, Settlement};
pub use suited::Cards;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

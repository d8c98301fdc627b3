//! Ten and a Half (十点半): rules, exact odds and bots.
//!
//! Players bet against a banker (庄家) and draw towards 10.5 points. An ace is 1, a face card (人牌) is a half, and
//! over 10.5 is a bust (爆牌). Special hands, such as five cards, pay a multiple of the stake.
//!
//! ```
//! use paizhuo_ten_half::cards::{Chips, Seat};
//! use paizhuo_ten_half::{Action, Game, Rules, Seating};
//!
//! let (banker, player) = (Seat::new(0), Seat::new(1));
//! let mut game = Game::from_deck(Rules::default(), Seating::new(["East", "South"]), "7s 8h Kd".parse()?)?;
//! game.apply(player, Action::Bet(Chips::new(10)))?;
//! assert_eq!(game.view(player).seats()[0].face_down(), None);
//!
//! game.apply(player, Action::Stand)?;
//! game.apply(banker, Action::Stand)?;
//! assert_eq!(game.outcome().unwrap().net(player), Chips::new(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! - **Set up.** [`Rules`] has three presets and a replaceable [`PayTable`]. A [`Seating`] says who sits where, with how
//!   many chips.
//! - **Play.** A [`Game`] is one round, and a [`Match`] carries the chips, the deck and the bank from round to round.
//!   [`Game::to_act`] says whose turn it is. [`Game::apply`] takes an [`Action`], or refuses it and changes nothing.
//! - **Tell the clients.** A [`View`] and the numbered [`Event`]s hold only what their viewer may know.
//! - **Host.** [`GameMatch`](cards::GameMatch) adds the host's own deals, forfeits, voids and one message for a client.
//! - **Save.** A [`Record`] holds a whole match. Loading replays it, so no file can make an illegal state.
//! - **Speak.** [`GameWords`](cards::GameWords) tells events, prompts, results and the rules in English and Chinese.
//! - **Advise.** [`Odds`] values hitting and standing from a view, and [`Chart`] does so for every hand of a fresh deck.
//! - **Fill seats.** [`SimpleBot`] and [`ExactBot`] play any seat, as can your own [`Bot`].
//!
//! # Limits
//!
//! | What | Limit |
//! | --- | --- |
//! | seats | 2 to 8 |
//! | a name | 1 to 32 characters, one of them visible and none a control character |
//! | a bet | 1 to 10⁶ chips |
//! | a bid for the bank | ×1 to ×10 |
//! | all the chips at a table | 10¹⁴ |
//! | a pay table | 32 rows, each paying ×1 to ×1,000 |
//!
//! The crate is `no_std` with `alloc`. The `serde` feature serializes rules, actions, views, events and records.
//!
//! The feature `schema` gives its rules, actions, views and events a JSON Schema, through `schemars`.
#![no_std]

extern crate alloc;

mod action;
mod bot;
mod error;
mod game;
mod host;
mod r#match;
mod odds;
mod outcome;
mod pay_table;
mod rules;
mod score;
mod seating;
#[cfg(feature = "serde")]
mod serial;
mod typed;
mod view;
mod words;

pub use paizhuo_cards as cards;

pub use action::{Action, Event, Events};
pub use bot::{ExactBot, SimpleBot};
pub use error::{ActionError, RecordError, SetupError};
pub use game::Game;
pub use r#match::{Match, Record, Step};
pub use odds::{Chart, ChartEntry, Odds, Policy, StandOn};
pub use outcome::{Outcome, Settlement, Verdict};
pub use paizhuo_cards::Bot;
pub use pay_table::{PayTable, Special, Total};
pub use rules::{Preset, Rotation, Rules, Showdown, Ties};
pub use score::{ParsePointsError, Points, Score};
pub use seating::{Player, Seating};
pub use view::{Phase, SeatView, Status, View};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

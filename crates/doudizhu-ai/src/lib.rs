//! Computer players, hints and an endgame solver for Dou Dizhu (斗地主).
//!
//! A [`Bot`] is given one seat's [`View`](paizhuo_doudizhu::View) and a seed, and takes that seat's next decision: a
//! bid, a double or a move. It never sees the game, so it can't cheat, and it keeps no state, so one bot can serve any
//! number of seats and threads.
//!
//! ```
//! use paizhuo_cards::{Seat, Seed};
//! use paizhuo_doudizhu::{Game, Rules};
//! use paizhuo_doudizhu_ai::{Bot, Heuristic};
//!
//! let mut game = Game::new(Rules::default(), Seat::new(0), Seed::from_u64(1))?;
//! while let Some(seat) = game.to_act().first() {
//!     let action = Heuristic.act(&game.view(seat), Seed::from_u64(2)).expect("it may act");
//!     game.apply(seat, action)?;
//! }
//! assert!(game.outcome().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! | To | Use |
//! | --- | --- |
//! | choose a bot by its name | [`BotKind`] |
//! | write a bot of your own | [`Bot`] |
//! | seat opponents for a person, from beginner up | `Level` |
//! | offer hints, each with a reason | [`hints()`], [`hints_from`] |
//! | give hints by a search, and review a round by the same judge | `Coach` |
//! | split a hand, rank its leads and follows, or pick kickers | [`Plan`] |
//! | seat a strong player, or estimate a chance of winning | `Neural` |
//! | seat one that searches too | `Expert` |
//! | measure one bot against another | [`arena`] |
//! | solve an ending with open hands | [`solver`] |
//!
//! `Neural`, `Expert`, `Level` and `Coach` come with the default feature `neural`, which embeds 8.7 MB of weights.

pub mod arena;
mod bot;
#[cfg(feature = "networks")]
mod expert;
mod heuristic;
mod hints;
mod holding;
#[cfg(feature = "networks")]
mod level;
#[cfg(feature = "networks")]
// What it shares with a trainer is reachable only through `training`.
#[cfg_attr(not(feature = "training"), allow(unreachable_pub))]
mod neural;
mod no_network;
mod random;
pub mod solver;

pub use bot::{Bot, BotKind};
#[cfg(feature = "networks")]
pub use expert::{Expert, Review};
pub use heuristic::{Choice, Force, Heuristic, Hint, Plan, Role, Tactic};
pub use hints::{Advice, Reason, hints, hints_from};
#[cfg(feature = "networks")]
pub use hints::{Coach, NoReview, RoundReview, Slip};
#[cfg(feature = "networks")]
pub use level::Level;
#[cfg(feature = "training")]
pub use neural::training;
#[cfg(feature = "networks")]
pub use neural::{Neural, RankedMove, Weights, WeightsError};
pub use no_network::NoNetwork;
pub use random::Random;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

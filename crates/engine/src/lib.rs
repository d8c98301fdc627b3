//! The paizhuo games for programs in any language: one JSON request a line in, and one JSON reply a line out.
//!
//! An [`Engine`] hosts tables of every game, in words that are fit to send to players, and answers questions about Dou
//! Dizhu (斗地主). `docs/engine.md` in the repository describes the requests.
//!
//! ```
//! let mut engine = paizhuo_engine::Engine::new();
//! let reply = engine.reply(br#"{"op":"moves","hand":"3333KK","beat":"QQ","id":7}"#);
//! assert_eq!(reply.unwrap(), r#"{"id":7,"moves":["KK","3333"]}"#);
//! ```
//!
//! Without the feature `stdio`, the library does no I/O of its own and asks for neither the time nor entropy.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `neural` | Dou Dizhu's networks, embedded. Without it, [load them](Engine::shelf_mut) |
//! | `stdio` | `Engine::serve_stdio` |
//! | `schema` | `schema`, which gives the protocol's JSON Schema |
//! | `cli` | the binary `paizhuo-engine` |
//!
//! All are on by default.
//!
//! # Where to go next
//!
//! - `docs/chat-bot.md` hosts a game in four requests, and `docs/add-a-game.md` gives an engine a game of your own.
//! - [`client`] asks another engine for Dou Dizhu moves, and [`botzone`] plays on the Botzone ladder.

pub mod botzone;
pub mod client;
mod doudizhu;
mod engine;
mod error;
mod json;
mod ops;
mod reply;
mod request;
#[cfg(feature = "schema")]
mod schema;
#[cfg(feature = "stdio")]
mod stdio;
mod tables;

pub use paizhuo_cards as cards;
pub use paizhuo_doudizhu_ai::Weights;
pub use paizhuo_table as table;

pub use engine::Engine;
#[cfg(feature = "schema")]
pub use schema::schema;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

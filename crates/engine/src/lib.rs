//! The paizhuo games for programs in any language: one JSON request a line in, and one JSON reply a line out.
//!
//! An [`Engine`] answers questions about Dou Dizhu (斗地主), and hosts tables of every game. `docs/engine.md` in the
//! repository describes the requests.
//!
//! ```
//! let mut engine = paizhuo_engine::Engine::new();
//! let reply = engine.reply(br#"{"op":"moves","hand":"3333KK","beat":"QQ","id":7}"#);
//! assert_eq!(reply.unwrap(), r#"{"id":7,"moves":["KK","3333"]}"#);
//! ```
//!
//! The library opens no file or socket, and asks for neither the time nor entropy. The default feature `cli` builds the
//! binary `paizhuo-engine`, which serves standard input and output.

pub mod client;
mod doudizhu;
mod engine;
mod error;
mod fields;
mod ops;
mod reply;
mod tables;

pub use paizhuo_cards as cards;

pub use engine::Engine;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

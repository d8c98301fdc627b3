//! Dou Dizhu (斗地主) for three and four players: plays, auctions, games and scores.
#![no_std]

extern crate alloc;

mod hand;
mod perft;
mod play;
mod plays;
mod position;
mod rank;
mod reading;

pub use hand::Hand;
pub use play::{Move, Play};
pub use plays::{PlayRules, Table, WildError};
pub use position::{MoveError, Position, PositionError, Side, Trick};
pub use rank::{Rank, RankSet, Ranks};
pub use reading::{BombClass, Kind, Reading};

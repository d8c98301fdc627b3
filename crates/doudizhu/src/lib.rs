//! Dou Dizhu (斗地主) for three and four players: plays, auctions, games and scores.
#![no_std]

extern crate alloc;

mod action;
mod auction;
mod cards;
mod deal;
mod error;
mod event;
mod game;
mod hand;
mod perft;
mod play;
mod plays;
mod position;
mod rank;
mod reading;
mod rules;
mod score;
mod text;

pub use action::Action;
pub use auction::{Auction, Bid};
pub use cards::Cards;
pub use deal::Deal;
pub use error::{ActionError, SetupError, UnknownName, ViewError};
pub use event::{Event, Events};
pub use game::{Game, Phase, View, ViewBuilder};
pub use hand::Hand;
pub use play::{Move, Play};
pub use plays::{PlayRules, Table, WildError};
pub use position::{MoveError, Position, PositionError, Side, Trick};
pub use rank::{Rank, RankSet, Ranks};
pub use reading::{BombClass, Kind, Reading};
pub use rules::{Preset, Rules};
pub use score::{Cause, Multiplier, Outcome, Score, Settlement};

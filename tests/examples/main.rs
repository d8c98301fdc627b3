//! The examples, run as a user runs them.

mod arena;
mod blackjack;
mod blackjack_odds;
mod doudizhu;
mod endgames;
pub mod every_game;
mod guides;
pub mod harness;
mod hosted;
mod old_files;
mod one_shape;
mod saving;
mod server;
mod ten_half;
mod ten_half_odds;

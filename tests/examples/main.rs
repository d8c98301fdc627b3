//! The examples, run as a user runs them.

mod doudizhu;
pub mod every_game;
pub mod harness;

//! The examples, run as a user runs them.

pub mod every_game;
pub mod harness;

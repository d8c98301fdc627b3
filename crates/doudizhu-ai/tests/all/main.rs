//! The crate's integration tests, in one binary.

mod bots;
mod plan;
mod solver;
mod solver_minimax;
mod tables;

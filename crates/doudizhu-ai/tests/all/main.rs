//! The crate's integration tests, in one binary.

mod bots;
#[cfg(feature = "neural")]
mod expert;
#[cfg(feature = "neural")]
mod neural;
mod plan;
mod solver;
mod solver_minimax;
mod tables;

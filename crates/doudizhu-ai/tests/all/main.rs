//! The crate's integration tests, in one binary.

mod arena;
mod bots;
#[cfg(feature = "neural")]
mod expert;
mod hints;
#[cfg(feature = "neural")]
mod neural;
#[cfg(feature = "neural")]
mod old_weights;
#[cfg(feature = "neural")]
mod pinned;
mod plan;
mod solver;
mod solver_minimax;
mod tables;

//! The crate's integration tests, in one binary.

mod solver;
mod solver_minimax;

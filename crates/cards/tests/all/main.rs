//! The cards crate, through its public API.

mod cards;
mod formats;

//! The protocol, as a client speaks it.

mod advice;
#[cfg(feature = "cli")]
mod binary;
mod client;
mod fields;
mod lines;
mod questions;
mod saved;
mod solve;
mod support;
mod tables;
mod variants;

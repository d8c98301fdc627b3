//! The protocol, as a client speaks it.

#[cfg(feature = "cli")]
mod binary;
mod client;
mod lines;
mod questions;
mod solve;
mod support;

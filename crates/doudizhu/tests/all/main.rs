//! The crate's tests, as one program.

mod auctions;
mod coins;
mod games;
mod hands;
mod matches;
mod notation;
mod phrases;
mod plays;
mod properties;
mod reference;
mod scores;
#[cfg(feature = "serde")]
mod serialized;
mod support;
mod vectors;
mod views;
mod wilds;

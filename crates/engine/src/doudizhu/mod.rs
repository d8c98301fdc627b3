//! The questions about Dou Dizhu, which keep no state.

pub(crate) mod bidding;
mod bot;
mod described;
pub(crate) mod open_hands;
pub(crate) mod playing;
pub(crate) mod plays;
mod question;

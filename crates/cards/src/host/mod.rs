//! Hosting any game: what [`GameMatch`](crate::GameMatch) takes and gives.
//!
//! | To | Use |
//! | --- | --- |
//! | open a match | [`Opening`] |
//! | decide a round's cards, first seat or multiplier | [`Start`] |
//! | tell a client all that it needs | [`Update`] |
//! | take a step and keep it | [`Entry`] |
//! | go through a record | [`Replay`] |
//! | let players check a deal | [`Reveal`] |

mod entry;
mod error;
pub(crate) mod r#match;
mod opening;
mod replay;
mod reveal;
pub(crate) mod round;
mod start;
mod update;

pub use entry::{Entry, EntryError};
pub use error::{Choice, HostError};
pub use opening::Opening;
pub use replay::Replay;
pub use reveal::Reveal;
pub use start::{Never, Start};
pub use update::{Mark, RoundEvent, Update};

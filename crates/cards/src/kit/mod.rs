//! Parts for writing a game's crate. Using a game needs none of them.
//!
//! The [crate's macros](crate#macros), such as [`declare_match!`](crate::declare_match), belong to it too.

pub mod drawing;
mod forward;
mod macros;
mod transcript;
pub mod typed;

pub use transcript::transcript;

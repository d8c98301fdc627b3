//! What the game crates share among themselves. It is not part of the API, and may change in any release.

mod macros;
mod refusal;
mod turn;
pub mod typed;

pub use refusal::Refusal;
pub use turn::{Page, Turn};

#[doc(inline)]
pub use crate::{
    __coded as coded, __forward_match as forward_match, __forward_round as forward_round,
    __named_enum as named_enum, __public_debug as public_debug, __replay as replay,
    __serde_as_text as serde_as_text,
};

/// The most that a host may multiply a round by.
pub const MAX_HOST_MULTIPLIER: u32 = 100;

/// What the macros name, wherever they expand.
pub mod prelude {
    pub use alloc::string::String;
    pub use alloc::vec::Vec;
}

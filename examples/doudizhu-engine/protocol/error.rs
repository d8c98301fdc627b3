//! What a bad request is told.

use std::fmt::Display;

use paizhuo_doudizhu::{MoveError, ParseError, PositionError, SetupError, ViewError, WildError};
use serde::Serialize;

/// Messages may quote the request, which can be long.
const MAX_MESSAGE_CHARS: usize = 400;

#[derive(Debug, Serialize)]
pub(super) struct Error {
    code: &'static str,
    message: String,
}

impl Error {
    pub(super) fn new(code: &'static str, message: impl Display) -> Self {
        let message = message
            .to_string()
            .chars()
            .take(MAX_MESSAGE_CHARS)
            .collect();
        Self { code, message }
    }

    pub(super) fn bad_request(message: impl Display) -> Self {
        Self::new("bad-request", message)
    }

    /// The same error, saying which field of the request it concerns.
    pub(super) fn in_field(self, field: &str) -> Self {
        Self::new(self.code, format_args!("{field}: {}", self.message))
    }
}

macro_rules! from_library_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::new(error.code(), error)
            }
        }
    )*};
}

from_library_errors!(
    MoveError,
    ParseError,
    PositionError,
    SetupError,
    ViewError,
    WildError
);

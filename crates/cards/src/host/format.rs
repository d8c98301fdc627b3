//! The versions of a saved match's layout.

use core::fmt::{self, Formatter};

use crate::{Lang, Localize};

/// The version of a record's layout. It serializes as a number, and one that this release can't read is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "u64", into = "u64"))]
pub struct Format(u64);

impl Format {
    /// The format that records are written in. Every earlier one is read too.
    pub const NEWEST: Format = Format(3);

    /// The version number.
    pub const fn number(self) -> u64 {
        self.0
    }
}

impl From<Format> for u64 {
    fn from(format: Format) -> u64 {
        format.0
    }
}

impl TryFrom<u64> for Format {
    type Error = UnknownFormat;

    fn try_from(number: u64) -> Result<Format, UnknownFormat> {
        if (1..=Format::NEWEST.0).contains(&number) {
            Ok(Format(number))
        } else {
            Err(UnknownFormat(number))
        }
    }
}

/// A record is in a format that this release can't read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
pub struct UnknownFormat(u64);

impl UnknownFormat {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        "unknown-format"
    }
}

impl Localize for UnknownFormat {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (found, known) = (self.0, Format::NEWEST.0);
        match (lang, found > known) {
            (Lang::English, true) => write!(
                f,
                "the record is in format {found}, newer than the format {known} that this version reads"
            ),
            (Lang::English, false) => write!(f, "there is no record format {found}"),
            (Lang::Chinese, true) => {
                write!(f, "记录的格式是 {found}，比本版本能读的格式 {known} 更新")
            }
            (Lang::Chinese, false) => write!(f, "不存在记录格式 {found}"),
        }
    }
}

//! What the games' saved matches have in common.

use core::fmt::{self, Formatter};

use crate::{Lang, Localize, Seat};

/// The version of a record's layout. It serializes as a number, and one that this release can't read is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "u64", into = "u64")
)]
pub struct Format(u64);

impl Format {
    /// Format 1, in which a match is written unless it uses something that only a later format holds.
    pub const CURRENT: Format = Format(1);

    /// The newest format. This release reads it and every earlier one.
    pub const NEWEST: Format = Format(2);

    /// Moves on to format 2, unless format 1 holds what a record is about to keep.
    #[doc(hidden)]
    pub fn hold(&mut self, is_in_format_1: bool) {
        if !is_in_format_1 {
            *self = Format(2).max(*self);
        }
    }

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

/// What one step of a replay did. `A` is a game's action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step<A> {
    /// A round started.
    RoundStarted,
    /// A seat acted.
    Acted(Seat, A),
    /// A seat forfeited the round.
    Forfeited(Seat),
    /// The host voided the round.
    Voided,
}

/// Why a record doesn't replay. `S` is a game's setup error and `A` its action error.
///
/// Rounds and actions are counted from 1, as a person reading the file would count them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError<S, A> {
    /// The rules or the opening chips are impossible.
    Setup(S),
    /// A round couldn't have started.
    Round {
        /// Which round.
        round: usize,
        /// Why not.
        error: S,
    },
    /// The game refuses an action. It is the first such action in the record.
    Action {
        /// Which round.
        round: usize,
        /// Which of that round's actions.
        action: usize,
        /// Why it is refused.
        error: A,
    },
    /// The recorded cards or other chance outcomes aren't those that the match deals.
    Chance {
        /// Which round.
        round: usize,
    },
}

impl<S, A> RecordError<S, A> {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Setup(_) => "record-setup",
            Self::Round { .. } => "record-round",
            Self::Action { .. } => "record-action",
            Self::Chance { .. } => "record-chance",
        }
    }
}

impl<S: Localize, A: Localize> Localize for RecordError<S, A> {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        use Lang::{Chinese, English};
        match (self, lang) {
            (Self::Setup(error), English) => {
                write!(f, "the match can't be set up: {}", error.in_lang(lang))
            }
            (Self::Setup(error), Chinese) => write!(f, "无法开局：{}", error.in_lang(lang)),
            (Self::Round { round, error }, English) => {
                write!(f, "round {round} can't start: {}", error.in_lang(lang))
            }
            (Self::Round { round, error }, Chinese) => {
                write!(f, "第 {round} 局无法开始：{}", error.in_lang(lang))
            }
            (
                Self::Action {
                    round,
                    action,
                    error,
                },
                English,
            ) => write!(f, "round {round}, action {action}: {}", error.in_lang(lang)),
            (
                Self::Action {
                    round,
                    action,
                    error,
                },
                Chinese,
            ) => write!(f, "第 {round} 局第 {action} 步：{}", error.in_lang(lang)),
            (Self::Chance { round }, English) => write!(
                f,
                "round {round}: the recorded cards are not the ones dealt"
            ),
            (Self::Chance { round }, Chinese) => write!(f, "第 {round} 局：记录的牌与发出的牌不符"),
        }
    }
}

impl<S: Localize, A: Localize> fmt::Display for RecordError<S, A> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.fmt_in(Lang::English, f)
    }
}

impl<S: Localize + fmt::Debug, A: Localize + fmt::Debug> core::error::Error for RecordError<S, A> {}

//! Text for players. It travels in both languages, so the server needn't know who reads which.

use std::fmt::Display;

use paizhuo_cards::{Lang, Localize};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Text {
    pub(crate) en: String,
    pub(crate) zh: String,
}

impl Text {
    pub(crate) fn by(write: impl Fn(Lang) -> String) -> Text {
        Text {
            en: write(Lang::English),
            zh: write(Lang::Chinese),
        }
    }

    /// In a library's own words.
    pub(crate) fn of(thing: impl Localize) -> Text {
        Text::by(|lang| thing.in_lang(lang).to_string())
    }

    /// The same in either language, as a number is.
    pub(crate) fn plain(thing: impl Display) -> Text {
        Text::by(|_| thing.to_string())
    }

    /// This, and then that.
    pub(crate) fn and(self, more: Text) -> Text {
        Text {
            en: format!("{} · {}", self.en, more.en),
            zh: format!("{} · {}", self.zh, more.zh),
        }
    }
}

/// A [`Text`] from an English and a Chinese format string.
macro_rules! text {
    ($en:literal, $zh:literal $(, $argument:expr)*) => {
        $crate::text::Text {
            en: format!($en $(, $argument)*),
            zh: format!($zh $(, $argument)*),
        }
    };
}
pub(crate) use text;

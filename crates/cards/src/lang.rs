//! Text for players, in both languages.

use core::fmt::{self, Display, Formatter};

/// A language that players read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Lang {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Lang {
    /// Both languages.
    pub const ALL: [Lang; 2] = [Lang::English, Lang::Chinese];

    /// Whichever of the two belongs to this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Lang::English => english,
            Lang::Chinese => chinese,
        }
    }
}

/// Something that can be told to a player in either language.
///
/// ```
/// use paizhuo_cards::{Joker, Lang, Localize};
///
/// assert_eq!(Joker::Big.in_lang(Lang::Chinese).to_string(), "大王");
/// ```
pub trait Localize {
    /// Writes the text in `lang`.
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result;

    /// The text in `lang`, ready for `format!`.
    fn in_lang(&self, lang: Lang) -> impl Display {
        InLang(self, lang)
    }
}

impl<T: Localize + ?Sized> Localize for &T {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        (**self).fmt_in(lang, f)
    }
}

struct InLang<'a, T: ?Sized>(&'a T, Lang);

impl<T: Localize + ?Sized> Display for InLang<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt_in(self.1, f)
    }
}

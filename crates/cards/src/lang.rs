//! Text for players, in both languages.

use alloc::string::{String, ToString};
use core::fmt::{self, Display, Formatter};

/// A language that players read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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

/// Text in both languages, for when the reader isn't known yet. [`tr!`](crate::tr) makes one from two format strings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Text {
    en: String,
    zh: String,
}

impl Text {
    /// Writes it in each language.
    pub fn new(write: impl Fn(Lang) -> String) -> Text {
        let [en, zh] = Lang::ALL.map(write);
        Text { en, zh }
    }

    /// What something says of itself.
    pub fn of(thing: impl Localize) -> Text {
        Text::new(|lang| thing.in_lang(lang).to_string())
    }
}

impl Localize for Text {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick(&self.en, &self.zh))
    }
}

/// `format!` in English or Chinese. Given a [`Lang`] it makes a `String`, and given none a [`Text`] with both.
///
/// ```
/// use paizhuo_cards::{Lang, Localize, tr};
///
/// let chips = 5;
/// assert_eq!(tr!(Lang::Chinese, "bet {chips}", "下注 {chips}"), "下注 5");
/// assert_eq!(tr!("bet {chips}", "下注 {chips}").in_lang(Lang::English).to_string(), "bet 5");
/// ```
#[macro_export]
macro_rules! tr {
    ($english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {
        $crate::Text::new(|lang| $crate::tr!(lang, $english, $chinese $(, $argument)*))
    };
    ($lang:expr, $english:literal, $chinese:literal $(, $argument:expr)* $(,)?) => {{
        extern crate alloc;
        match $lang {
            $crate::Lang::English => alloc::format!($english $(, $argument)*),
            $crate::Lang::Chinese => alloc::format!($chinese $(, $argument)*),
        }
    }};
}

//! Choosing by name.

use alloc::vec::Vec;
use core::fmt::{self, Formatter};

use crate::{Lang, Localize};

/// Some text names no preset, option or bot. Its message lists the names that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
pub struct UnknownName {
    known: Vec<&'static str>,
}

impl UnknownName {
    /// The one of `choices` that has this name, in either letter case.
    ///
    /// ```
    /// use paizhuo_cards::{Rank, UnknownName};
    ///
    /// let rank = |name| UnknownName::look_up(name, &[Rank::Ten, Rank::King], Rank::label);
    /// assert_eq!(rank("k"), Ok(Rank::King));
    /// assert_eq!(rank("9").unwrap_err().to_string(), "the name must be one of 10, K");
    /// ```
    ///
    /// # Errors
    ///
    /// If none has it.
    pub fn look_up<T: Copy>(
        name: &str,
        choices: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Result<T, UnknownName> {
        let all = || choices.iter().copied();
        all()
            .find(|&choice| name_of(choice).eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownName {
                known: all().map(name_of).collect(),
            })
    }

    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        "unknown-name"
    }
}

impl Localize for UnknownName {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick("the name must be one of ", "名称应为以下之一："))?;
        f.write_str(&self.known.join(lang.pick(", ", "、")))
    }
}

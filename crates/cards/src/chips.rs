//! Amounts of chips.

use core::fmt::{self, Formatter};
use core::ops::Neg;

use crate::{Lang, Localize};

const LIMIT: i64 = 1_000_000_000_000_000;

/// A whole number of chips (筹码), negative for a loss or a debt.
///
/// It stays within ±10¹⁵, which every JSON reader holds exactly, and its arithmetic reports the limit and never wraps.
///
/// ```
/// use paizhuo_cards::Chips;
///
/// assert_eq!(Chips::new(20).checked_mul(3), Some(Chips::new(60)));
/// assert_eq!(Chips::MAX.checked_add(Chips::new(1)), None);
/// assert_eq!(format!("{:+}", Chips::new(5)), "+5");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "i64", into = "i64"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Chips(i64);

impl Chips {
    /// No chips.
    pub const ZERO: Chips = Chips(0);
    /// The largest amount, 10¹⁵.
    pub const MAX: Chips = Chips(LIMIT);
    /// The largest debt, −10¹⁵.
    pub const MIN: Chips = Chips(-LIMIT);

    /// This many chips. Larger amounts come from `Chips::try_from(i64)`.
    #[inline]
    pub const fn new(amount: i32) -> Chips {
        Chips(amount as i64)
    }

    /// This many chips, or the limit if the amount is past it.
    #[inline]
    pub const fn saturating_from(amount: i64) -> Chips {
        match amount {
            LIMIT.. => Chips::MAX,
            _ if amount < -LIMIT => Chips::MIN,
            _ => Chips(amount),
        }
    }

    /// The amount.
    #[inline]
    pub const fn get(self) -> i64 {
        self.0
    }

    /// The sum, unless it is past the limit.
    #[inline]
    pub fn checked_add(self, other: Chips) -> Option<Chips> {
        Chips::try_from(self.0 + other.0).ok()
    }

    /// The difference, unless it is past the limit.
    #[inline]
    pub fn checked_sub(self, other: Chips) -> Option<Chips> {
        self.checked_add(-other)
    }

    /// The product, unless it is past the limit.
    #[inline]
    pub fn checked_mul(self, factor: i64) -> Option<Chips> {
        Chips::try_from(self.0.checked_mul(factor)?).ok()
    }

    /// The sum, stopping at the limit.
    #[inline]
    #[must_use]
    pub fn saturating_add(self, other: Chips) -> Chips {
        Chips::saturating_from(self.0 + other.0)
    }

    /// The difference, stopping at the limit.
    #[inline]
    #[must_use]
    pub fn saturating_sub(self, other: Chips) -> Chips {
        self.saturating_add(-other)
    }

    /// The product, stopping at the limit.
    #[inline]
    #[must_use]
    pub fn saturating_mul(self, factor: i64) -> Chips {
        Chips::saturating_from(self.0.saturating_mul(factor))
    }
}

impl Neg for Chips {
    type Output = Chips;

    #[inline]
    fn neg(self) -> Chips {
        Chips(-self.0)
    }
}

impl From<u32> for Chips {
    fn from(amount: u32) -> Chips {
        Chips(amount.into())
    }
}

impl From<Chips> for i64 {
    fn from(chips: Chips) -> i64 {
        chips.0
    }
}

impl TryFrom<i64> for Chips {
    type Error = ChipsOutOfRange;

    #[inline]
    fn try_from(amount: i64) -> Result<Chips, ChipsOutOfRange> {
        if (-LIMIT..=LIMIT).contains(&amount) {
            Ok(Chips(amount))
        } else {
            Err(ChipsOutOfRange)
        }
    }
}

impl fmt::Display for Chips {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An amount is past [`Chips::MAX`] or [`Chips::MIN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub struct ChipsOutOfRange;

impl ChipsOutOfRange {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        "chips-out-of-range"
    }
}

impl Localize for ChipsOutOfRange {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(lang.pick(
            "an amount of chips must be within ±10^15",
            "筹码数必须在 ±10^15 以内",
        ))
    }
}

//! The named sets of rules.

use core::fmt;
use core::str::FromStr;

use paizhuo_cards::UnknownName;

use crate::Rules;

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Preset {
    /// Three players, with [`PlayRules::competitive`](crate::PlayRules::competitive).
    #[default]
    Competitive,
    /// Three players, with [`PlayRules::strict`](crate::PlayRules::strict).
    Strict,
    /// Three players, with [`PlayRules::casual`](crate::PlayRules::casual).
    Casual,
    /// Four players and two decks, with [`PlayRules::four_player`](crate::PlayRules::four_player).
    FourPlayer,
    /// [`Rules::phone`].
    Phone,
    /// [`Rules::two_player`].
    TwoPlayer,
    /// [`Rules::double_wild`].
    DoubleWild,
    /// [`Rules::botzone`].
    Botzone,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[
        Self::Competitive,
        Self::Strict,
        Self::Casual,
        Self::FourPlayer,
        Self::Phone,
        Self::TwoPlayer,
        Self::DoubleWild,
        Self::Botzone,
    ];

    /// Its stable name, such as `four-player`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Competitive => "competitive",
            Self::Strict => "strict",
            Self::Casual => "casual",
            Self::FourPlayer => "four-player",
            Self::Phone => "phone",
            Self::TwoPlayer => "two-player",
            Self::DoubleWild => "double-wild",
            Self::Botzone => "botzone",
        }
    }

    /// Its rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Competitive => Rules::competitive(),
            Self::Strict => Rules::strict(),
            Self::Casual => Rules::casual(),
            Self::FourPlayer => Rules::four_player(),
            Self::Phone => Rules::phone(),
            Self::TwoPlayer => Rules::two_player(),
            Self::DoubleWild => Rules::double_wild(),
            Self::Botzone => Rules::botzone(),
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL, Self::name)
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        preset.rules()
    }
}

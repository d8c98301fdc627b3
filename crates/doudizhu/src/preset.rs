//! The named sets of rules.

use paizhuo_cards::named_enum;

use crate::Rules;

named_enum! {
    /// A named set of rules.
    #[derive(Default)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    pub enum Preset {
        /// Three players, with [`PlayRules::competitive`](crate::PlayRules::competitive).
        #[default]
        Competitive = "competitive",
        /// [`Rules::phone`].
        Phone = "phone",
        /// [`Rules::phone`] with a [no-shuffle deal](Rules::with_no_shuffle) (不洗牌) and
        /// [chained bombs](crate::PlayRules::with_chained_bombs).
        NoShuffle = "no-shuffle",
        /// [`Rules::competitive`] with [a wild rank](Rules::with_wilds) (癞子).
        Wild = "wild",
        /// [`Rules::double_wild`].
        DoubleWild = "double-wild",
        /// [`Rules::two_player`].
        TwoPlayer = "two-player",
        /// Four players and two decks, with [`PlayRules::four_player`](crate::PlayRules::four_player).
        FourPlayer = "four-player",
        /// Three players, with [`PlayRules::casual`](crate::PlayRules::casual).
        Casual = "casual",
        /// Three players, with [`PlayRules::strict`](crate::PlayRules::strict).
        Strict = "strict",
        /// [`Rules::botzone`].
        Botzone = "botzone",
    }
}

impl Preset {
    /// Its rules.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Competitive => Rules::competitive(),
            Self::Strict => Rules::strict(),
            Self::Casual => Rules::casual(),
            Self::FourPlayer => Rules::four_player(),
            Self::Phone => Rules::phone(),
            Self::NoShuffle => Rules::phone()
                .with_plays(Rules::phone().plays().with_chained_bombs(true))
                .with_no_shuffle(Some(Rules::USUAL_SWAPS)),
            Self::Wild => Rules::competitive().with_wilds(true),
            Self::TwoPlayer => Rules::two_player(),
            Self::DoubleWild => Rules::double_wild(),
            Self::Botzone => Rules::botzone(),
        }
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        preset.rules()
    }
}

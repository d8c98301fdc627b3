//! The kitties that earn a bonus.

use paizhuo_cards::named_enum;

use crate::{Cards, RankSet};

named_enum! {
    /// A kind of three-card kitty that may multiply the stake (底牌翻倍). A kitty is of the first kind that fits.
    ///
    /// ```
    /// use paizhuo_doudizhu::{KittyKind, Rules};
    ///
    /// assert_eq!(KittyKind::of("Qh Kh Ah".parse()?), Some(KittyKind::StraightFlush));
    /// assert_eq!(KittyKind::of("Kh Ah 2s".parse()?), None);
    /// assert_eq!(Rules::phone().kitty_bonus(KittyKind::StraightFlush), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(PartialOrd, Ord)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    #[non_exhaustive]
    #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
    pub enum KittyKind {
        /// Both jokers (双王). Usually ×4.
        BothJokers = "both-jokers",
        /// One joker (单王). Usually ×2.
        OneJoker = "one-joker",
        /// A straight of one suit (同花顺). Usually ×4.
        StraightFlush = "straight-flush",
        /// Three of a rank (三条). Usually ×3.
        Triple = "triple",
        /// Three of a suit (同花). Usually ×3.
        Flush = "flush",
        /// Three ranks in a row, from `345` to `QKA` (顺子). Usually ×3.
        Straight = "straight",
    }
}

impl KittyKind {
    /// The kind of a kitty, if it has three cards and any kind fits.
    pub fn of(kitty: Cards) -> Option<Self> {
        let ranks = kitty.hand().ranks();
        let is_straight = !ranks.chain_starts(3).is_empty();
        match (ranks & RankSet::JOKERS).len() {
            _ if kitty.len() != 3 => None,
            2 => Some(Self::BothJokers),
            1 => Some(Self::OneJoker),
            _ if is_straight && kitty.is_flush() => Some(Self::StraightFlush),
            _ if ranks.len() == 1 => Some(Self::Triple),
            _ if kitty.is_flush() => Some(Self::Flush),
            _ => is_straight.then_some(Self::Straight),
        }
    }
}

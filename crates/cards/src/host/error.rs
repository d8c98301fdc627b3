//! Why a host's choices are refused.

use core::fmt::{self, Formatter};

use super::start::MAX_PLAYER_SEEDS;
use crate::Lang::{Chinese, English};
use crate::{Lang, Localize};

crate::internal::named_enum! {
    /// A part of an [`Opening`](super::Opening) or a [`Start`](super::Start). It displays as that field's name.
    #[non_exhaustive]
    pub enum Choice {
        /// Each seat's chips.
        Chips = "chips",
        /// The coins that a point is worth.
        Stake = "stake",
        /// The most coins in a round.
        Limit = "limit",
        /// Who bids first, or has the bank.
        First = "first",
        /// The host's seed.
        Seed = "seed",
        /// The players' seeds.
        PlayerSeeds = "player_seeds",
        /// The host's multiplier.
        Multiplier = "multiplier",
        /// The open hands.
        Shown = "shown",
        /// The hands themselves.
        Deal = "deal",
        /// A stacked deck.
        Deck = "deck",
    }
}

/// Why a host's choices are refused. Each game's `SetupError` carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(English))]
#[non_exhaustive]
pub enum HostError {
    /// The game has no use for this.
    Unused(Choice),
    /// Each of these decides the cards.
    Both(Choice, Choice),
    /// The first means nothing without the second.
    Needs(Choice, Choice),
    /// This isn't from 1 to that.
    OutOfRange(Choice, u64),
    /// There are over 32 players' seeds.
    TooManySeeds,
}

impl HostError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unused(_) => "unused-choice",
            Self::Both(..) => "conflicting-choices",
            Self::Needs(..) => "missing-choice",
            Self::OutOfRange(..) | Self::TooManySeeds => "choice-out-of-range",
        }
    }

    pub(super) fn refuse_unused(made: &[(Choice, bool)], used: &[Choice]) -> Result<(), Self> {
        let is_unused = |(choice, is_made): &&(Choice, bool)| *is_made && !used.contains(choice);
        (made.iter().find(is_unused)).map_or(Ok(()), |&(choice, _)| Err(Self::Unused(choice)))
    }
}

crate::internal::coded!(HostError);

impl Localize for HostError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match (*self, lang) {
            (Self::Unused(it), English) => write!(f, "this game has no use for `{it}`"),
            (Self::Unused(it), Chinese) => write!(f, "这个游戏用不到 `{it}`"),
            (Self::Both(one, other), English) => {
                write!(f, "`{one}` and `{other}` each decide the cards: give one")
            }
            (Self::Both(one, other), Chinese) => {
                write!(f, "`{one}` 和 `{other}` 都决定发牌，只能给一个")
            }
            (Self::Needs(it, other), English) => write!(f, "`{it}` needs `{other}`"),
            (Self::Needs(it, other), Chinese) => write!(f, "`{it}` 须与 `{other}` 一起给出"),
            (Self::OutOfRange(it, most), English) => write!(f, "`{it}` must be from 1 to {most}"),
            (Self::OutOfRange(it, most), Chinese) => write!(f, "`{it}` 须在 1 到 {most} 之间"),
            (Self::TooManySeeds, English) => {
                write!(f, "a round takes at most {MAX_PLAYER_SEEDS} players' seeds")
            }
            (Self::TooManySeeds, Chinese) => write!(f, "一局最多 {MAX_PLAYER_SEEDS} 个玩家种子"),
        }
    }
}

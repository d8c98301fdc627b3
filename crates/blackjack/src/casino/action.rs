//! What a seat can do.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Chips, Lang, Localize};

use super::{Move, SideBet};

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Action {
    /// Stake this many chips (下注).
    Bet(Chips),
    /// Take insurance (保险) for half the bet, or even money on a natural.
    Insure,
    /// Take neither insurance nor early surrender.
    Decline,
    /// [`Move::Stand`].
    Stand,
    /// [`Move::Hit`].
    Hit,
    /// [`Move::Double`].
    Double,
    /// [`Move::Split`].
    Split,
    /// [`Move::Surrender`].
    Surrender,
    /// Stake this many chips on a side bet (边注). It comes before the seat's [`Bet`](Action::Bet).
    SideBet(SideBet, Chips),
    /// Make no bet, and get no cards this round (轮空).
    SitOut,
}

impl Action {
    /// The move, if the action is one.
    pub fn as_move(self) -> Option<Move> {
        Move::ALL.into_iter().find(|&choice| self == choice.into())
    }
}

impl From<Move> for Action {
    fn from(choice: Move) -> Action {
        match choice {
            Move::Stand => Action::Stand,
            Move::Hit => Action::Hit,
            Move::Double => Action::Double,
            Move::Split => Action::Split,
            Move::Surrender => Action::Surrender,
        }
    }
}

impl Localize for Action {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match (self, self.as_move()) {
            (_, Some(choice)) => choice.fmt_in(lang, f),
            (Action::Bet(chips), _) => write!(f, "{} {chips}", lang.pick("bet", "下注")),
            (Action::SideBet(bet, chips), _) => write!(f, "{} {chips}", bet.in_lang(lang)),
            (Action::SitOut, _) => f.write_str(lang.pick("sit out", "轮空")),
            (Action::Insure, _) => f.write_str(lang.pick("insure", "保险")),
            _ => f.write_str(lang.pick("decline", "不用")),
        }
    }
}

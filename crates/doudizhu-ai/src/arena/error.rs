//! Why a match ends early.

use std::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize, Seat, Seats};
use paizhuo_doudizhu::{ActionError, SetupError};

/// One of a match's two bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contestant {
    /// The one that is measured.
    First,
    /// Its opponent.
    Second,
}

impl Contestant {
    #[inline]
    pub(super) const fn at(seat: Seat, first_bots_seats: Seats) -> Self {
        match first_bots_seats.contains(seat) {
            true => Self::First,
            false => Self::Second,
        }
    }

    /// 0 for the first, and 1 for the second.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Why a match has no report. Deals are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum ArenaError {
    /// No game can be played by the rules.
    Setup(SetupError),
    /// A bot took no action on its turn.
    NoAction {
        /// The deal's number.
        deal: u64,
        /// Which bot.
        bot: Contestant,
    },
    /// A bot took an action that the game refused.
    Illegal {
        /// The deal's number.
        deal: u64,
        /// Which bot.
        bot: Contestant,
        /// The refusal.
        error: ActionError,
    },
}

impl ArenaError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Setup(error) => error.code(),
            Self::NoAction { .. } => "no-action",
            Self::Illegal { .. } => "illegal-action",
        }
    }

    /// The bot that is at fault, if one is.
    pub const fn contestant(&self) -> Option<Contestant> {
        match *self {
            Self::Setup(_) => None,
            Self::NoAction { bot, .. } | Self::Illegal { bot, .. } => Some(bot),
        }
    }
}

impl Localize for ArenaError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (deal, bot, fault) = match self {
            Self::Setup(error) => return error.fmt_in(lang, f),
            Self::NoAction { deal, bot } => {
                (deal, bot, lang.pick("took no action", "没有行动").into())
            }
            Self::Illegal { deal, bot, error } => {
                let lead = lang.pick("took an illegal action: ", "的行动不合规则：");
                (deal, bot, format!("{lead}{}", error.in_lang(lang)))
            }
        };
        let bot = lang.pick(["first", "second"], ["一", "二"])[bot.index()];
        match lang {
            Lang::English => write!(f, "in deal {deal}, the {bot} bot {fault}"),
            Lang::Chinese => write!(f, "第 {deal} 副牌中，第{bot}个电脑玩家{fault}"),
        }
    }
}

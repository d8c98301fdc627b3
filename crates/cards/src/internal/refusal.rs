//! The refusals that every game has.

use core::fmt::{self, Formatter};

use crate::Lang::{Chinese, English};
use crate::{Lang, Localize, Seat};

/// The code and text of a variant that the games' own errors have in common.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Refusal {
    NoRound,
    RoundOver,
    NoSuchSeat(Seat),
    NotYourTurn,
    NothingAtStake,
    RoundInProgress,
    MatchOver,
}

impl Refusal {
    /// A name for the error that never changes.
    pub const fn code(self) -> &'static str {
        match self {
            Self::NoRound => "no-round",
            Self::RoundOver => "round-over",
            Self::NoSuchSeat(_) => "no-such-seat",
            Self::NotYourTurn => "not-your-turn",
            Self::NothingAtStake => "nothing-at-stake",
            Self::RoundInProgress => "round-in-progress",
            Self::MatchOver => "match-over",
        }
    }
}

impl Localize for Refusal {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        let (english, chinese) = match (*self, lang) {
            (Self::NoSuchSeat(seat), English) => return write!(f, "there is no seat {seat}"),
            (Self::NoSuchSeat(seat), Chinese) => return write!(f, "没有 {seat} 号座位"),
            (Self::NoRound, _) => ("no round has started", "还没有开局"),
            (Self::RoundOver, _) => ("the round is over", "这一局已经结束"),
            (Self::NotYourTurn, _) => ("it is not your turn", "还没轮到你"),
            (Self::NothingAtStake, _) => (
                "that seat has nothing at stake in this round",
                "这个座位在这一局没有未结的注",
            ),
            (Self::RoundInProgress, _) => ("the last round is not over", "上一局还没有结束"),
            (Self::MatchOver, _) => ("the match is over", "比赛已经结束"),
        };
        f.write_str(lang.pick(english, chinese))
    }
}

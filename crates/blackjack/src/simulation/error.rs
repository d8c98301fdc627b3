//! Why a simulation is refused.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use crate::SetupError;

/// Why a simulation gave no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum SimulationError {
    /// The rules are impossible, the seats too many, or the shoe too small.
    Setup(SetupError),
    /// The number of rounds isn't from 1 to [`MAX_ROUNDS`](super::MAX_ROUNDS).
    Rounds,
    /// The strategy chose a move that wasn't allowed.
    IllegalMove,
}

impl SimulationError {
    /// A name for the error that never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Setup(error) => error.code(),
            Self::Rounds => "bad-rounds",
            Self::IllegalMove => "illegal-move",
        }
    }
}

impl Localize for SimulationError {
    fn fmt_in(&self, lang: Lang, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup(error) => error.fmt_in(lang, f),
            Self::Rounds => f.write_str(lang.pick(
                "a simulation has 1 to 10^12 rounds",
                "模拟的局数应在 1 到 10^12 之间",
            )),
            Self::IllegalMove => f.write_str(lang.pick(
                "the strategy chose a move that wasn't allowed",
                "策略选了规则不允许的打法",
            )),
        }
    }
}

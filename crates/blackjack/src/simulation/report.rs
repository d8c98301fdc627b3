//! What a simulation found.

use core::fmt::{self, Formatter};

use paizhuo_cards::{Lang, Localize};

use crate::SetupError;

/// The result of a simulation, in betting units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    /// The chips in a unit.
    unit: i64,
    rounds: u64,
    units_bet: u64,
    gain: i128,
    squares: u128,
}

impl Report {
    pub(super) const fn new(unit: i64) -> Report {
        Report {
            unit,
            rounds: 0,
            units_bet: 0,
            gain: 0,
            squares: 0,
        }
    }

    #[inline]
    pub(super) fn add_round(&mut self, units: u16, gain: i64) {
        self.rounds += 1;
        self.units_bet += u64::from(units);
        self.gain += i128::from(gain);
        self.squares += (i128::from(gain) * i128::from(gain)) as u128;
    }

    pub(super) fn add(&mut self, other: &Report) {
        self.rounds += other.rounds;
        self.units_bet += other.units_bet;
        self.gain += other.gain;
        self.squares += other.squares;
    }

    /// The number of rounds played.
    pub const fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The mean gain in a round.
    pub fn ev(&self) -> f64 {
        self.gain as f64 / self.unit as f64 / self.rounds as f64
    }

    /// The mean first bet.
    pub fn mean_bet(&self) -> f64 {
        self.units_bet as f64 / self.rounds as f64
    }

    /// The standard deviation of one round's gain.
    pub fn standard_deviation(&self) -> f64 {
        let rounds = self.rounds as f64;
        let spread =
            self.squares as f64 / (self.unit * self.unit) as f64 - rounds * self.ev() * self.ev();
        libm::sqrt(spread.max(0.0) / (rounds - 1.0).max(1.0))
    }

    /// The standard error of [`ev`](Self::ev), taking the rounds as independent.
    pub fn standard_error(&self) -> f64 {
        self.standard_deviation() / libm::sqrt(self.rounds as f64)
    }
}

/// Why a simulation gave no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_lang(Lang::English))]
#[non_exhaustive]
pub enum SimulationError {
    /// The rules are impossible, or their shoe too small.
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

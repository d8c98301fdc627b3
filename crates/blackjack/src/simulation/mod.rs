//! Millions of casino rounds a second, for questions that the exact analysis can't answer: cut cards, counting, and
//! strategies of your own.
//!
//! ```
//! use paizhuo_blackjack::analysis::Analysis;
//! use paizhuo_blackjack::casino::Rules;
//! use paizhuo_blackjack::simulation::{HiLo, Simulation};
//! use paizhuo_cards::Seed;
//!
//! let rules = Rules::default();
//! let chart = Analysis::new(&rules)?.chart();
//! let report = Simulation::new(rules, 100_000, Seed::from_u64(1)).run(&HiLo::new(&chart))?;
//! println!("{:+.4} ± {:.4} units a round", report.ev(), report.standard_error());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! One seat plays, with no limit on its chips or bets, and nothing is rounded. The rounds are dealt in runs of up to
//! 65,536, each with a fresh shoe, a fresh copy of the strategy and a stream of its own, and the totals are integers.
//! So a seed gives the same report on any number of threads.

mod lookup;
mod report;
mod round;
mod run;
mod shoe;
mod strategy;

pub use report::{Report, SimulationError};
pub use run::Simulation;
pub use strategy::{HiLo, Strategy, Turn};

/// The most rounds in one simulation.
pub const MAX_ROUNDS: u64 = 1_000_000_000_000;

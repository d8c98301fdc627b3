//! Card counting (算牌): counts, and the plays that change with them.
//!
//! A [`Count`] is ten tags. [`Count::indices`] works out its [`Deviation`]s for any rules, and a
//! [`Counter`](crate::simulation::Counter) bets and plays by them in a simulation.
//!
//! ```
//! use paizhuo_blackjack::analysis::Analysis;
//! use paizhuo_blackjack::casino::Rules;
//! use paizhuo_blackjack::counting::System;
//! use paizhuo_blackjack::simulation::{Counter, Simulation};
//! use paizhuo_cards::Seed;
//!
//! let (rules, count) = (Rules::downtown(), System::Zen.count());
//! let chart = Analysis::new(&rules)?.chart();
//! let counter = Counter::new(&rules, &chart, count)
//!     .with_deviations(&count.indices(&rules)?)
//!     .with_ramp(2, &[1, 2, 3, 4, 6, 8]);
//! let results = Simulation::new(rules, 500_000, Seed::from_u64(1)).run_counter(&counter, |_| {})?;
//! assert!(results.report().risk_of_ruin(1000.0).value() < 0.2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod deviation;
#[cfg(feature = "csv")]
mod file;
mod indices;
mod playbook;

pub use count::{Count, System};
pub use deviation::{Deviation, ILLUSTRIOUS_18, deviations_to_csv};
#[cfg(feature = "csv")]
pub use file::{CsvError, MAX_CSV_BYTES, deviations_from_csv};
pub(crate) use playbook::Playbook;

/// The highest count that is told apart, and the negative of the lowest. Any beyond is taken for that one.
pub const MAX_COUNT: i16 = 200;

/// The number of counts that are told apart. A count's *place* is its rank among them.
pub(crate) const PLACES: usize = 2 * MAX_COUNT as usize + 1;

pub(crate) const fn count_at(place: usize) -> i16 {
    place as i16 - MAX_COUNT
}

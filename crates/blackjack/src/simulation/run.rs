//! Sharing the rounds out.

use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use paizhuo_cards::Seed;

use super::lookup::Lookup;
use super::round::Table;
use super::shoe::Shoe;
use super::{MAX_ROUNDS, Report, SimulationError, Strategy};
use crate::casino::Rules;

/// Rounds in a batch: enough that the shoes cut short at its end don't show in the mean.
const BATCH: u64 = 1 << 17;
/// Tables that take turns in a batch. A round must wait for the one before it, but a processor overlaps two tables'.
const TABLES: usize = 2;

type Outcome = Result<Report, SimulationError>;

/// A number of rounds to play under some rules.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    rules: Rules,
    rounds: u64,
    seed: Seed,
    #[cfg(feature = "threads")]
    threads: usize,
}

impl Simulation {
    /// A simulation on the calling thread.
    pub const fn new(rules: Rules, rounds: u64, seed: Seed) -> Simulation {
        Simulation {
            rules,
            rounds,
            seed,
            #[cfg(feature = "threads")]
            threads: 1,
        }
    }

    /// Uses this many threads, kept within 1 to 256. The report doesn't depend on it.
    #[cfg(feature = "threads")]
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Simulation {
        Simulation {
            threads: threads.clamp(1, 256),
            ..self
        }
    }

    /// Plays the rounds with copies of `strategy`.
    pub fn run<S: Strategy + Clone + Sync>(&self, strategy: &S) -> Result<Report, SimulationError> {
        self.run_with_progress(strategy, |_| {})
    }

    /// The same, telling `progress` the number of rounds in each batch as it ends.
    pub fn run_with_progress<S: Strategy + Clone + Sync>(
        &self,
        strategy: &S,
        progress: impl Fn(u64) + Sync,
    ) -> Result<Report, SimulationError> {
        self.rules
            .check_for_one_seat()
            .map_err(SimulationError::Setup)?;
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return Err(SimulationError::Rounds);
        }
        let batches = self.rounds.div_ceil(BATCH) as u32;
        let (next, lookup) = (AtomicU32::new(0), Lookup::new(&self.rules, self.unit()));
        self.share_out(|| {
            let mut total = Report::new(self.unit());
            loop {
                let batch = next.fetch_add(1, Relaxed);
                if batch >= batches {
                    return Ok(total);
                }
                let report = self
                    .batch(batch.into(), &lookup, strategy)
                    .inspect_err(|_| next.store(batches, Relaxed))?;
                progress(report.rounds());
                total.add(&report);
            }
        })
    }

    /// Enough chips that neither half a bet nor a natural's payout is ever rounded.
    fn unit(&self) -> i64 {
        2 * i64::from(self.rules.natural_pays().bet())
    }

    fn batch(&self, batch: u64, lookup: &Lookup, strategy: &(impl Strategy + Clone)) -> Outcome {
        let mut tables: [_; TABLES] = core::array::from_fn(|table| {
            let stream = self.seed.stream(batch * TABLES as u64 + table as u64);
            Table::new(
                self.rules,
                lookup,
                Shoe::new(&self.rules, stream),
                strategy.clone(),
            )
        });
        let mut report = Report::new(self.unit());
        for round in 0..BATCH.min(self.rounds - batch * BATCH) as usize {
            let (units, gain) = tables[round % TABLES].round()?;
            report.add_round(units, gain);
        }
        Ok(report)
    }

    #[cfg(not(feature = "threads"))]
    fn share_out(&self, work: impl Fn() -> Outcome + Sync) -> Outcome {
        work()
    }

    #[cfg(feature = "threads")]
    fn share_out(&self, work: impl Fn() -> Outcome + Sync) -> Outcome {
        std::thread::scope(|scope| {
            // A thread that can't be started leaves its share to the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, &work).ok();
            let others: alloc::vec::Vec<_> = (1..self.threads).map_while(spawn).collect();
            let mut total = work()?;
            for other in others {
                total.add(
                    &other
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                );
            }
            Ok(total)
        })
    }
}

//! Playing deals on any thread, and taking their results in order.

use std::ops::ControlFlow;

use super::ArenaError;

/// Gives `take` what `play` makes of each deal, by number, until it breaks or a deal fails.
pub(super) fn run<T: Send>(
    deals: u64,
    play: impl Fn(u64) -> Result<T, ArenaError> + Sync,
    mut take: impl FnMut(u64, T) -> ControlFlow<()> + Send,
) -> Result<(), ArenaError> {
    let mut take = |number, played: Result<T, ArenaError>| match played {
        Ok(played) => take(number, played).map_break(Ok),
        Err(error) => ControlFlow::Break(Err(error)),
    };
    #[cfg(feature = "threads")]
    if rayon::current_num_threads() > 1 {
        return on_threads(deals, play, take).unwrap_or(Ok(()));
    }
    let end = (0..deals).try_for_each(|number| take(number, play(number)));
    end.break_value().unwrap_or(Ok(()))
}

/// Returns what `take` broke with.
#[cfg(feature = "threads")]
fn on_threads<T: Send, B: Send>(
    deals: u64,
    play: impl Fn(u64) -> T + Sync,
    mut take: impl FnMut(u64, T) -> ControlFlow<B> + Send,
) -> Option<B> {
    use std::collections::BTreeMap;
    use std::sync::Mutex;

    use rayon::iter::{ParallelBridge, ParallelIterator};

    let (mut next, mut waiting, mut end) = (0, BTreeMap::new(), None);
    let deliver = Mutex::new(|number, played| {
        waiting.insert(number, played);
        while let (None, Some(played)) = (&end, waiting.remove(&next)) {
            end = take(next, played).break_value();
            next += 1;
        }
        end.is_none().then_some(())
    });
    // The bridge hands the numbers out in order, so few results wait.
    (0..deals).par_bridge().try_for_each(|number| {
        let played = play(number);
        deliver.lock().ok()?(number, played)
    });
    end
}

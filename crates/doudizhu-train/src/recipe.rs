//! What a run of self-play plays for, and how it learns.

use std::ops::RangeInclusive;

use clap::Args;

use crate::trainer::BATCH;

#[derive(Args, Clone, Copy, Debug)]
pub(crate) struct Recipe {
    /// How much of a bomb's rise in the score counts: 1 plays for points alone, and 0 for the win alone
    #[arg(long, default_value_t = 0.8, value_parser = within(0.0..=1.0))]
    pub(crate) stake: f32,
    /// How far a return looks past the critic's next estimate
    #[arg(long, default_value_t = 0.7, value_parser = within(0.0..=1.0))]
    pub(crate) lambda: f32,
    /// How much of the critic's error on the move played reaches the player: all of it is unbiased, but noisy
    #[arg(long, default_value_t = 0.25, value_parser = within(0.0..=1.0))]
    pub(crate) correction: f32,
    /// How many games one counts for at most, when others that look as decided are cut short
    #[arg(long, default_value_t = 6.0, value_parser = within(1.0..=100.0))]
    pub(crate) most_weight: f32,
    /// Games for each step, a multiple of 256
    #[arg(long, default_value_t = BATCH, value_parser = batch)]
    pub(crate) batch: u64,
    /// The weight decay
    #[arg(long, default_value_t = DECAY, value_parser = within(0.0..=0.5))]
    pub(crate) decay: f32,
}

pub(crate) const DECAY: f32 = 0.02;
const MOST_BATCH: u64 = 1 << 16;

/// A parser of the numbers in a range.
pub(crate) fn within(range: RangeInclusive<f32>) -> impl Fn(&str) -> Result<f32, String> + Clone {
    move |text| {
        (text.parse().ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
    }
}

fn batch(text: &str) -> Result<u64, String> {
    (text.parse().ok())
        .filter(|games: &u64| (1..=MOST_BATCH).contains(games) && games.is_multiple_of(BATCH))
        .ok_or_else(|| format!("give a multiple of {BATCH}, up to {MOST_BATCH}"))
}

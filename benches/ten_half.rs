//! Ten and a Half: how long a hint takes, and what the exact bot wins from the simple one.
//!
//!     cargo bench --bench ten_half -- hints
//!     cargo bench --bench ten_half -- bots

use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use paizhuo_cards::{Chips, Seat, Seats, Seed};
use paizhuo_examples::progress_bar;
use paizhuo_ten_half::{
    Action, Bot, ExactBot, Match, Odds, Player, Preset, Seating, SimpleBot, StandOn, View,
};
use paizhuo_terminal::print_line;
use rayon::prelude::*;

/// Each match is a unit of parallel work with a seed of its own, and one sample for the margin.
const ROUNDS_PER_MATCH: u64 = 1000;

#[derive(Parser)]
struct Args {
    /// What to measure [default: both]
    only: Option<Part>,
    /// Rounds for each line-up of bots
    #[arg(long, default_value_t = 1_000_000)]
    rounds: u64,
    #[arg(long, default_value_t)]
    rules: Preset,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Hints,
    Bots,
}

fn main() {
    let args = Args::parse();
    // Without the flag this is `cargo test --all-targets`, which has no time for either.
    if args.bench && args.only != Some(Part::Bots) {
        for seats in [2, 4, 8] {
            time_hints(args.rules, seats, Seats::EMPTY);
            time_hints(args.rules, seats, Seats::all(seats as u8));
        }
    }
    if args.bench && args.only != Some(Part::Hints) {
        let (banker, player) = (Seat::new(0), Seat::new(1));
        for (title, seat, is_exact) in [
            ("simple player", player, false),
            ("exact player", player, true),
            ("simple banker", banker, false),
            ("exact banker", banker, true),
        ] {
            let (mean, margin) = winnings(&args, seat, is_exact);
            print_line(format!(
                "{title}, at a table of simple bots: {mean:+.4} ± {margin:.4} per chip staked"
            ));
        }
    }
}

/// Plays a match in which nobody runs out of chips, and `act` takes every decision.
fn play(preset: Preset, seats: usize, seed: Seed, mut act: impl FnMut(&View) -> Action) -> Match {
    let seating = Seating::new(vec![
        Player::new("Bot").with_chips(Chips::new(i32::MAX));
        seats
    ]);
    let mut table = Match::new(preset.rules(), seating, seed).expect("a sound table");
    for _ in 0..ROUNDS_PER_MATCH {
        table.start_round().expect("chips enough");
        while let Some((game, seat)) = table.round().zip(table.to_act().first()) {
            table
                .apply(seat, act(&game.view(seat)))
                .expect("a legal action");
        }
    }
    table
}

fn time_hints(preset: Preset, seats: usize, shrewd: Seats) {
    let mut times = Vec::new();
    play(preset, seats, Seed::from_u64(1), |view| {
        let start = Instant::now();
        if black_box(Odds::among(view, &StandOn::default(), shrewd)).is_some() {
            times.push(start.elapsed());
        }
        SimpleBot::default()
            .act(view, Seed::from_u64(2))
            .expect("the bot's turn")
    });
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().expect("someone drew");
    print_line(format!(
        "{} hints at {seats} seats, {} of them shrewd: mean {mean:.2?}, slowest {slowest:.2?}",
        times.len(),
        shrewd.len()
    ));
}

/// What `seat` wins per chip that it has at stake at a table of four, and the 95% margin of that.
fn winnings(args: &Args, seat: Seat, is_exact: bool) -> (f64, f64) {
    let matches = args.rounds.div_ceil(ROUNDS_PER_MATCH).max(2);
    let bar = progress_bar(matches);
    let one_match = |number| {
        let (seed, mut staked) = (Seed::from_u64(1).derive(number), 0);
        let table = play(args.rules, 4, seed, |view| {
            let is_ours = view.viewer() == seat.into();
            let bot: &dyn Bot<View> = if is_ours && is_exact {
                &ExactBot::default()
            } else {
                &SimpleBot::default()
            };
            let action = bot.act(view, seed.derive(0)).expect("the bot's turn");
            match action {
                Action::Bet(stake) if is_ours || seat == view.seating().banker() => {
                    staked += stake.get()
                }
                _ => {}
            }
            action
        });
        bar.inc(1);
        (table.seating().players()[seat.index()].chips().get() - i64::from(i32::MAX)) as f64
            / staked as f64
    };
    let samples: Vec<f64> = (0..matches).into_par_iter().map(one_match).collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples
        .iter()
        .map(|sample| (sample - mean).powi(2))
        .sum::<f64>()
        / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

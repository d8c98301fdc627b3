//! Trains the networks of the neural Dou Dizhu player by self-play.
//!
//! ```sh
//! doudizhu-train train runs/small --games 20000
//! doudizhu-train duel runs/small/20224.weights crates/doudizhu-ai/weights/three-player.weights
//! ```
//!
//! `docs/neural.md` explains the method. In the code, start from `selfplay` for the cards and `stakes` for the bids.

mod appraiser;
mod calibrate;
mod checkpoint;
mod curve;
mod dead_units;
mod duel;
mod files;
mod game;
mod habit;
mod network;
mod optimiser;
mod recipe;
mod run;
mod selfplay;
mod stakes;
#[cfg(test)]
mod tests;
mod trainer;
mod vector;

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use paizhuo_cards::Seed;
use paizhuo_doudizhu_ai::Weights;
use paizhuo_doudizhu_ai::training::{Variant, dequantise_bidder};

use crate::duel::Contestant;
use crate::files::Kind;
use crate::network::Network;
use crate::recipe::{Recipe, within};
use crate::run::Run;
use crate::trainer::{Schedule, State};

/// Trains the networks of the neural Dou Dizhu player by self-play.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Decides the first weights and every deal
    #[arg(long, global = true, default_value = "1")]
    seed: Seed,
    /// How many threads to use, which changes no result [default: one for each core]
    #[arg(long, global = true)]
    threads: Option<NonZeroUsize>,
    /// How many duplicate deals two networks play against each other
    #[arg(long, global = true, default_value = "2000")]
    deals: NonZeroU32,
}

#[derive(Subcommand)]
enum Command {
    /// Trains, or goes on from the folder's checkpoint
    Train(Training),
    /// Trains the network that bids, doubles and shows for a file of weights, on one thread
    Bidder(Bidding),
    /// Plays two checkpoints or files of weights against each other, and prints the first one's win rate and points
    Duel { first: PathBuf, second: PathBuf },
    /// Draws the learning curve of the run in a folder, as an SVG picture
    Curve { folder: PathBuf, picture: PathBuf },
}

#[derive(Args)]
struct Training {
    /// Where the checkpoint and the quantised weights go
    folder: PathBuf,
    /// Which table to train for
    #[arg(long, default_value = "three-player", value_parser = variant_by_name())]
    table: Variant,
    /// How many games the whole run has
    #[arg(long, default_value = "8000000")]
    games: NonZeroU64,
    /// How many games lie between checkpoints
    #[arg(long, default_value = "250000")]
    checkpoint_every: NonZeroU64,
    /// Starts from this checkpoint or file of weights, of any table, instead of random networks. If repeated, starts from
    /// their mean, which plays well only if one of them was trained on from the other, or both from a third
    #[arg(long, value_name = "FILE")]
    from: Vec<PathBuf>,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.006, value_parser = within(0.0..=0.5))]
    rate: f32,
    /// The reward for entropy at the start
    #[arg(long, default_value_t = 0.02, value_parser = within(0.0..=0.5))]
    entropy: f32,
    #[command(flatten)]
    recipe: Recipe,
}

#[derive(Args)]
struct Bidding {
    /// The weights that play the cards
    weights: PathBuf,
    /// Where the bidder goes
    bidder: PathBuf,
    /// Starts from this bidder, of any table, instead of a random network
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many games the run has
    #[arg(long, default_value = "400000")]
    games: NonZeroU64,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.004, value_parser = within(0.0..=0.5))]
    rate: f32,
    /// The reward for entropy at the start, in points
    #[arg(long, default_value_t = 0.15, value_parser = within(0.0..=0.5))]
    entropy: f32,
}

fn variant_by_name() -> impl TypedValueParser<Value = Variant> {
    let named = |name: String| {
        Variant::ALL
            .into_iter()
            .find(|variant| variant.name() == name)
    };
    PossibleValuesParser::new(Variant::ALL.map(Variant::name))
        .try_map(move |name| named(name).ok_or("there is no such table"))
}

/// Prints a line. A closed pipe is no reason to lose a run.
fn say(line: &str) {
    _ = writeln!(io::stdout(), "{}", printable(line));
}

fn execute(
    Arguments {
        command,
        seed,
        threads,
        deals,
    }: Arguments,
) -> Result<()> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.map_or(0, NonZeroUsize::get))
        .build_global()?;
    match command {
        Command::Train(training) => {
            let variant = training.table;
            let load = |path: &PathBuf| files::load(path, checkpoint::networks_in);
            let parents = training.from.iter().map(load).collect::<Result<_>>()?;
            let start = State::new(variant, seed, parents);
            let run = Run {
                folder: training.folder,
                schedule: Schedule {
                    games: training.games.get(),
                    rate: training.rate,
                    entropy: training.entropy,
                },
                recipe: training.recipe,
                checkpoint_every: training.checkpoint_every.get(),
                duel_deals: deals.get(),
            };
            // Inside the pool, so that a single thread hands no work over.
            rayon::scope(|_| run.train(start))
        }
        Command::Bidder(bidding) => {
            let weights = files::load(&bidding.weights, Weights::from_bytes)?;
            let start = bidding
                .from
                .map(|path| files::load(&path, dequantise_bidder));
            let start = (start.transpose()?).map(|(_, weights)| Network::from_weights(weights));
            let kind = Kind::Bidder(Variant::of_weights(&weights));
            files::check(&bidding.bidder, kind)?;
            let schedule = Schedule {
                games: bidding.games.get(),
                rate: bidding.rate,
                entropy: bidding.entropy,
            };
            let bar = run::progress_bar(schedule.games)?;
            let bytes = stakes::train(&weights, start, schedule, seed, &bar)?;
            bar.finish_and_clear();
            files::write(&bidding.bidder, kind, &bytes)
        }
        Command::Duel { first, second } => {
            let score = duel::duel(
                &Contestant::load(&first)?,
                &Contestant::load(&second)?,
                deals.get(),
                seed,
            )?;
            say(&score.to_string());
            Ok(())
        }
        Command::Curve { folder, picture } => {
            files::check(&picture, Kind::Curve)?;
            let drawn = curve::draw(&folder, deals.get(), seed)?;
            files::write(&picture, Kind::Curve, drawn.as_bytes())
        }
    }
}

/// Text that could steer a terminal, such as an escape or a change of direction, written out instead.
fn printable(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '\\' | '\'' | '"' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    text.chars().map(escaped).collect()
}

fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // Its complaint quotes the arguments, so it comes from a printable copy of them.
        let copy = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Arguments::try_parse_from(copy)
            .err()
            .unwrap_or(error)
            .exit()
    });
    let Err(error) = execute(arguments) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {}", printable(&format!("{error:#}")));
    ExitCode::FAILURE
}
